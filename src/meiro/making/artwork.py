"""The picture that a user brings: an image, words, or pixel art typed in a text file."""

from __future__ import annotations

import os
from pathlib import Path

from meiro.core.files import FilePath
from meiro.formats.loading import read_text
from meiro.pictures.images import ImageSource
from meiro.pictures.ink import Ink, ink_of


def read_ink(
    image: ImageSource | None, text: str | None, font: FilePath | bytes | None, invert: bool, threshold: float | None
) -> Ink:
    if isinstance(image, str | os.PathLike) and Path(image).suffix.lower() == ".txt":
        image = read_text(image).splitlines()
    return ink_of(image, text=text, font=font, invert=invert, threshold=threshold)

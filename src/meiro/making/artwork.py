"""The picture that a user brings: an image, words, or pixel art typed in a text file."""

from __future__ import annotations

import os
from pathlib import Path

from meiro.formats.loading import read_text
from meiro.pictures.ink import Ink, PictureSource, ink_of
from meiro.pictures.lettering import FontSource


def read_ink(
    image: PictureSource | None, text: str | None, font: FontSource, invert: bool, threshold: float | None
) -> Ink:
    if isinstance(image, str | os.PathLike) and Path(image).suffix.lower() == ".txt":
        image = read_text(image).splitlines()
    return ink_of(image, text=text, font=font, invert=invert, threshold=threshold)

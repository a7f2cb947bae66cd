"""The ink of a picture: what is drawn and what is background, whether it came as an image, as words or typed."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from PIL import Image

from meiro.core.arrays import Bytes, Flags, Floats
from meiro.core.errors import MazeError, number_between
from meiro.core.limits import MAX_TILES
from meiro.core.masks import box_around
from meiro.core.progress import track
from meiro.pictures.background import HALF, coverage_by_threshold, guess_coverage, without_dust
from meiro.pictures.images import ImageSource, name_of, open_image
from meiro.pictures.layout import Box, Size
from meiro.pictures.lettering import FontSource, draw_words
from meiro.pictures.typed import read_typed

PictureSource: TypeAlias = "ImageSource | Sequence[str]"

WORKING_PIXELS = 4_200_000  # a larger image is scaled down to this before anything is guessed

_SVG_SIDE = 768
_SPRITE_SIDE = 128
_ICON_SIDE = 64  # a larger bitmap of one colour is a smooth shape with jagged edges, not pixel art
_CLEAR_WHITE = 0x00FFFFFF
_WORD_COLOR = (85, 172, 238)


@dataclass(frozen=True, eq=False)
class Ink:
    """A picture apart from its background."""

    levels: Bytes  # [y, x]: how much of each pixel the picture covers, from 0 to 255
    colors: Bytes  # [y, x, 3]
    block: int = 0  # of pixel art, the side of one of its squares in pixels; 0 for any other picture
    em: int = 0  # of words, the size of the font in pixels; 0 for any other picture
    inverted: bool = False

    @property
    def pixel_art(self) -> bool:
        return self.block > 0

    @property
    def size(self) -> tuple[int, int]:
        """The width and height in pixels."""
        return self.levels.shape[1], self.levels.shape[0]

    @property
    def coverage(self) -> Floats:
        """[y, x], from 0 for background to 1 for picture."""
        return self.levels / np.float32(255)

    @cached_property
    def solid(self) -> Flags:
        """[y, x]: the pixels that are more picture than background."""
        return self.levels >= HALF

    def cropped(self) -> Ink:
        """Without the background around it."""
        box = box_around(self.solid)
        return replace(self, levels=self.levels[box], colors=self.colors[box])

    def resample(self, width: int, height: int) -> Floats:
        """`coverage`, stretched to this size."""
        return self.stretch(self.levels, (width, height)) / np.float32(255)

    def stretch(self, pixels: Bytes, size: Size, box: Box | None = None) -> Bytes:
        """Pixels of this picture at another size: averaged if they shrink; if they grow, smooth unless pixel art."""
        if self.pixel_art and size[0] * size[1] * self.block**2 >= self.levels.size:
            method = Image.Resampling.NEAREST
        elif size[0] * size[1] > self.levels.size:
            method = Image.Resampling.BICUBIC
        else:
            method = Image.Resampling.BOX
        return np.asarray(Image.fromarray(pixels).resize(size, method, box))


def ink_of(
    source: PictureSource | None = None,
    *,
    text: str | None = None,
    font: FontSource = None,
    invert: bool = False,
    threshold: float | None = None,
    max_pixels: int = MAX_TILES,
) -> Ink:
    """The ink of an image, of pixel art typed as rows of text, or of the words in `text`."""
    if (source is None) == (text is None):
        raise MazeError("give either a picture or words to draw" + ("" if source is None else ", not both"))
    if text is None and font is not None:
        raise MazeError("--font applies only to words, not to a picture; leave it out")
    typed = _typed_rows(source)
    if threshold is not None and (text is not None or typed is not None):
        raise MazeError("--threshold applies only to an image, not to words or typed pixel art; leave it out")
    if source is None:
        ink = _ink_of_words(str(text), font, framed=invert)
    elif typed is not None:
        drawn, colors = read_typed(typed)
        ink = Ink(drawn * np.uint8(255), colors, block=1)
    else:
        ink = _ink_of_image(source, threshold, max_pixels)
    name = name_of(source) if typed is None and text is None else "the picture"
    advice = "try another --threshold" if threshold is not None else "use one with a clear shape"
    if not ink.solid.any():
        raise MazeError(f"{name} is blank: nothing stands out from its background; {advice}")
    if invert and ink.solid.all():
        raise MazeError(f"{name} has no background, so --invert leaves it blank; leave that out")
    return replace(ink, levels=~ink.levels, inverted=True) if invert else ink


def _typed_rows(source: object) -> str | Sequence[str] | None:
    if isinstance(source, str):
        return source if "\n" in source else None
    return source if isinstance(source, list | tuple) and all(isinstance(row, str) for row in source) else None


def _ink_of_words(text: str, font: FontSource, framed: bool) -> Ink:
    words, em = draw_words(text, font)
    levels = np.pad(np.asarray(words), em // 4 if framed else 0)
    return Ink(levels, np.broadcast_to(np.array(_WORD_COLOR, np.uint8), (*levels.shape, 3)), em=em)


def _ink_of_image(source: Any, threshold: float | None, max_pixels: int) -> Ink:
    level = None if threshold is None else number_between("--threshold", threshold, 0, 255)
    if isinstance(source, list | tuple):
        source = _as_array(source)
    image = _working_copy(open_image(source, max_pixels=max_pixels, svg_side=_SVG_SIDE))
    if level is not None:
        levels = coverage_by_threshold(image, level * 255 if level <= 1 else level)
    elif isinstance(source, np.ndarray) and source.ndim == 2 and source.dtype.kind != "f" and source.max() <= 1:
        levels = np.asarray(image.getchannel("R"))  # a mask says outright what the picture is
    else:
        levels = without_dust(guess_coverage(image))
    pixels = np.array(image)
    pixels.view("<u4")[:, :, 0][pixels[:, :, 3] == 0] = _CLEAR_WHITE  # the colour under a clear pixel is arbitrary
    return Ink(levels, pixels[:, :, :3], block=_block_of(levels, pixels))


def _as_array(rows: Sequence[Any]) -> Any:
    try:
        return np.array(rows)
    except ValueError as error:
        raise MazeError("the rows of the picture differ in length; make them equal") from error


def _working_copy(image: Image.Image) -> Image.Image:
    """The image as RGBA. A huge one is converted and reduced strip by strip, to spare the memory."""
    width, height = image.size
    factor = math.ceil(math.sqrt(width * height / WORKING_PIXELS))
    if factor == 1:
        return image.convert("RGBA")
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    copy = Image.new("RGBA", (math.ceil(width / factor), math.ceil(height / factor)))
    rows = factor * math.ceil(WORKING_PIXELS / (width * factor))
    for top in track("Scaling the image down", range(0, height, rows)):
        bottom = min(top + rows, height)
        # A crop would be held to Pillow's own limit on pixels.
        strip = image.resize((width, bottom - top), Image.Resampling.NEAREST, (0, top, width, bottom))
        copy.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return copy


def _block_of(levels: Bytes, pixels: Bytes) -> int:
    """The side of the squares that a small picture with hard edges is made of, however it was enlarged; or else 0."""
    solid = levels >= HALF
    if not solid.any():
        return 0
    box = box_around(solid)
    art = (pixels.view("<u4")[:, :, 0][box] | 1 << 24) * solid[box]
    columns = np.flatnonzero((art[:, 1:] != art[:, :-1]).any(axis=0)) + 1
    rows = np.flatnonzero((art[1:] != art[:-1]).any(axis=1)) + 1
    if not len(columns) + len(rows):
        return int(max(art.shape) <= _ICON_SIDE)  # a plain rectangle
    block = int(np.gcd.reduce([*columns, *rows, *art.shape]))
    side = max(art.shape) // block
    if side > _SPRITE_SIDE or (block == 1 and ((levels[box] > 0) & (levels[box] < 255)).any()):
        return 0
    return block if block > 1 or side <= _ICON_SIDE or len(np.unique(art)) > 2 else 0

"""Chooses the size of a picture maze, and the cells that its picture covers."""

from __future__ import annotations

import math
import textwrap

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Flags, Ints
from meiro.core.errors import MazeError, whole_number
from meiro.core.limits import refuse_above
from meiro.core.masks import SIDES_AND_CORNERS
from meiro.pictures.background import HALF
from meiro.pictures.hidden.worth import thickened
from meiro.pictures.ink import Ink
from meiro.pictures.layout import Size
from meiro.pictures.lettering import lines_of
from meiro.pictures.outlines import stroke_width

MAX_PICTURE_CELLS = 4_000_000

# Lengths are in cells. The usual longest side, with its margins, leaves a cell 1.5 mm on A4 or Letter.
_USUAL_AREA, _USUAL_STROKE, _USUAL_LONGEST = 2500, 5, 106
_LONG_LINE_EM = 16  # the size of the letters, where words are too long for the usual page
_LEAST_EM, _LEAST_SIDE, _SMALL_SPRITE = 10, 8, 32
_BOLD_FROM = 80
_MARGIN_SHARE = 16  # the margin is this fraction of the maze's longer side
_SHORTEST_WRAP = 10  # characters


def wrapped(text: str) -> str:
    """A long line of words broken into a block, which fits a page in larger letters."""
    if len(lines_of(text)) > 1:
        return text
    columns = max(_SHORTEST_WRAP, math.isqrt(3 * len(text)))
    return textwrap.fill(text, columns, break_long_words=False, break_on_hyphens=False) or text


def frame(ink: Ink, width: int | None, height: int | None, margin: int | None) -> Flags:
    """The picture as [y, x] cells, centred. A side that is left out follows from its proportions."""
    width = None if width is None else whole_number("the width", width, 1)
    height = None if height is None else whole_number("the height", height, 1)
    margin = None if margin is None else whole_number("--margin", margin, 0, MAX_PICTURE_CELLS)
    _refuse_large(width or 1, height or 1)
    refuse_above(MAX_PICTURE_CELLS, (2 * (margin or 0)) ** 2, "cells", "the margin", "choose a smaller --margin")
    if margin != 0:
        ink = ink.cropped()
    scale, border = _fitted(ink, width, height, margin) if width or height else _usual(ink, margin)
    inner = _size_at(ink, scale)
    size = width or inner[0] + 2 * border, height or inner[1] + 2 * border
    if not _is_legible(ink, scale) or min(size) < 2:
        raise _too_small(ink, size, margin)
    _refuse_large(*size)
    spare = size[1] - inner[1], size[0] - inner[0]
    cells = np.pad(_cells_of(ink, inner), [(extra // 2, extra - extra // 2) for extra in spare])
    return cells if inner == ink.size or ink.pixel_art else _emboldened(cells, ink)


def _refuse_large(width: int, height: int) -> None:
    refuse_above(MAX_PICTURE_CELLS, width * height, "cells", "the picture maze")


def _size_at(ink: Ink, scale: float) -> Size:
    return max(1, round(ink.size[0] * scale)), max(1, round(ink.size[1] * scale))


def _fitted(ink: Ink, width: int | None, height: int | None, margin: int | None) -> tuple[float, int]:
    """The cells to a pixel that fill the sides given, and the margin that they leave."""
    sides = [(cells, pixels) for cells, pixels in zip((width, height), ink.size, strict=True) if cells]
    if margin is None:
        longer = min(cells / pixels for cells, pixels in sides) * max(ink.size)
        margin = min(max(1, int(longer) // _MARGIN_SHARE), min(sides)[0] // 4)
    scale = min((cells - 2 * margin) / pixels for cells, pixels in sides)
    if ink.pixel_art and margin and scale * ink.block >= 2:
        scale = math.floor(scale * ink.block + 1e-9) / ink.block  # keeps its squares equal
    return scale, margin


def _usual(ink: Ink, margin: int | None) -> tuple[float, int]:
    """The scale and margin of a puzzle for one page, with room for the route to wander in every stroke."""
    longer = max(ink.size)
    roomy = max(math.sqrt(_USUAL_AREA / np.count_nonzero(ink.solid)), _USUAL_STROKE / stroke_width(ink.solid))
    scale = max(min(roomy, _USUAL_LONGEST / longer), _LONG_LINE_EM / ink.em if ink.em else 0)
    if ink.pixel_art:
        scale = max(1, math.floor(scale * ink.block)) / ink.block
    scale = max(scale, 2 / min(ink.size)) if margin == 0 else scale
    return scale, max(4, round(scale * longer) // (_MARGIN_SHARE - 2)) if margin is None else margin


def _is_legible(ink: Ink, scale: float) -> bool:
    if ink.em:
        return scale * ink.em >= _LEAST_EM
    if max(ink.size) <= _SMALL_SPRITE * ink.block:
        return scale * ink.block >= 1 - 1e-9
    return scale >= 1 or scale * max(ink.size) >= _LEAST_SIDE


def _too_small(ink: Ink, asked: Size, margin: int | None) -> MazeError:
    """The error, which names about the least size that works."""
    longer = 1
    while True:
        longer += 1 + longer // 20
        border = max(1, longer // _MARGIN_SHARE) if margin is None else margin
        width, height = (max(2, side + 2 * border) for side in _size_at(ink, longer / max(ink.size)))
        if _is_legible(ink, _fitted(ink, width, height, margin)[0]):
            subject = ("these words" if ink.em else "this picture") + (f" within --margin {margin}" if margin else "")
            return MazeError(f"{asked[0]}x{asked[1]} is too small for {subject}; --size {width}x{height} works")


def _cells_of(ink: Ink, size: Size) -> Flags:
    if size == ink.size:
        return ink.solid
    cells = ink.stretch(ink.levels, size) >= HALF
    return cells | _fine_lines(ink.solid, cells) if cells.size < ink.levels.size else cells


def _fine_lines(solid: Flags, cells: Flags) -> Flags:
    """The lines and dots that cover less than half of any cell, but not the soft edges of the `cells` that are."""
    pixels: Ints = solid.view(np.uint8)
    for axis, count in enumerate(cells.shape):
        pixels = np.add.reduceat(pixels, np.arange(count) * solid.shape[axis] // count, axis, np.int32)
    touched = pixels > ndimage.maximum_filter(pixels, 3) // 2
    apart = touched & ~ndimage.binary_dilation(cells, SIDES_AND_CORNERS)
    return np.logical_and(touched, ndimage.binary_dilation(apart, SIDES_AND_CORNERS))


def _emboldened(cells: Flags, ink: Ink) -> Flags:
    """With room for the route in every stroke. Line art must also stand out from the corridors that join its parts."""
    is_line_art = not ink.em and max(cells.shape) >= _BOLD_FROM and stroke_width(cells) < 2
    return thickened(ndimage.binary_dilation(cells) if is_line_art else cells)

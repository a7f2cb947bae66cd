"""The cells of a maze in the shape of a picture."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from meiro.core.arrays import Bytes, Flags
from meiro.core.errors import MazeError, whole_number
from meiro.core.grids import GRIDS, Grid, PolarGrid, make_grid
from meiro.core.limits import refuse_above
from meiro.core.progress import Stage
from meiro.core.registry import match_name
from meiro.pictures.background import HALF
from meiro.pictures.ink import Ink
from meiro.pictures.joining import join_parts
from meiro.pictures.layout import Layout, Size
from meiro.pictures.outlines import fill_outlines, stroke_width
from meiro.pictures.parts import rim_cells

__all__ = ["Shape", "rim_cells", "shape_of"]

# Lengths are in the grid's own unit, the distance between neighbours.
_USUAL_AREA = 1400
_USUAL_STROKE = 4
_USUAL_LONGEST = 120
_USUAL_EM, _LONG_LINE_EM, _LEAST_EM = 28, 16, 10
_LONG_LINE = 180
_LEAST_SIDE = 5
_SMALL_SPRITE = 16  # pixel art of up to so many squares a side cannot spare one

_WHOLE_MULTIPLE_FILLS = 0.8  # pixel art gives up this little of the size asked for, to keep its squares equal
_FAINTEST_STROKE, _FAINTEST_COLOR = 2, 8  # coverage, of 255
_CORRIDOR_COLOR = 200


@dataclass(frozen=True, eq=False)
class Shape:
    """Connected cells of a grid, two at least."""

    grid: Grid
    mask: Flags  # [y, x]
    _ink: Ink = field(repr=False)
    _size: Size = field(repr=False)  # of the cells that the picture spans

    @cached_property
    def colors(self) -> Bytes:
        """[y, x, 3]: the picture's colour at each cell, unmixed with its background. Corridors are grey."""
        pixels = np.dstack([self._ink.colors, self._ink.levels])
        sampled = _centered(Layout(type(self.grid)).sample(pixels, self._size, self._ink.stretch), self.grid)
        return np.where(sampled[:, :, 3:] >= _FAINTEST_COLOR, sampled[:, :, :3], np.uint8(_CORRIDOR_COLOR))


def shape_of(ink: Ink, width: int | None = None, height: int | None = None, grid: str = "square") -> Shape:
    """The picture as cells. A side that is left out follows from its proportions; with both, it is centred."""
    kind = GRIDS[match_name("grid", grid, GRIDS)]
    if kind is PolarGrid:
        raise MazeError("--grid polar is always round and cannot take a shape; use square, hex or triangle")
    width = None if width is None else whole_number("the width", width, 1)
    height = None if height is None else whole_number("the height", height, 1)
    layout = Layout(kind)
    with Stage("Fitting the shape"):
        ink = fill_outlines(ink.cropped())
        size = _fitted(ink, layout, width, height) if width or height else _usual_size(ink, layout)
        asked = width or size[0], height or size[1]
        refuse_above(kind.max_cells, asked[0] * asked[1], "cells", f"a {asked[0]}x{asked[1]} {kind.name} grid")
        cells = _cells_of(ink, layout, size)
        if cells is None:
            works = _size_that_works(ink, layout, _least_scale(ink))
            subject = "these words" if ink.em else "this picture"
            raise MazeError(f"{asked[0]}x{asked[1]} is too small for {subject}; --size {works[0]}x{works[1]} works")
        whole = make_grid(kind.name, *asked)
        return Shape(whole, join_parts(whole, _centered(cells, whole)), ink, size)


def _size_at(ink: Ink, layout: Layout, scale: float) -> Size:
    return layout.cells(0, ink.size[0] * scale), layout.cells(1, ink.size[1] * scale)


def _fitted(ink: Ink, layout: Layout, width: int | None, height: int | None) -> Size:
    """The most cells that the picture can span within the sides given."""
    scale = min(layout.span(axis, cells) / ink.size[axis] for axis, cells in enumerate((width, height)) if cells)
    if ink.pixel_art and layout.square:
        multiple = math.floor(scale * ink.block + 1e-9)
        if multiple >= _WHOLE_MULTIPLE_FILLS * scale * ink.block:
            scale = multiple / ink.block
    return _size_at(ink, layout, scale)


def _usual_size(ink: Ink, layout: Layout) -> Size:
    """A size that makes a puzzle for one page, with room to turn in every stroke."""
    scale = math.sqrt(_USUAL_AREA / np.count_nonzero(ink.solid))
    if ink.em:
        scale = min(max(scale, _USUAL_EM / ink.em), max(_LONG_LINE / max(ink.size), _LONG_LINE_EM / ink.em))
    else:
        scale = min(max(scale, _USUAL_STROKE / stroke_width(ink.solid)), _USUAL_LONGEST / max(ink.size))
    if ink.pixel_art:
        scale = max(1, round(scale * ink.block)) / ink.block
    return _fitted(ink, layout, *_size_that_works(ink, layout, scale))


def _least_scale(ink: Ink) -> float:
    """The scale below which the picture can no longer be told."""
    if ink.em:
        return _LEAST_EM / ink.em
    if max(ink.size) <= _SMALL_SPRITE * ink.block:
        return 1 / ink.block
    return _LEAST_SIDE / max(ink.size)


def _size_that_works(ink: Ink, layout: Layout, scale: float) -> Size:
    """The first size, from this scale up, that is large enough when it is asked for."""
    while _cells_of(ink, layout, _fitted(ink, layout, *_size_at(ink, layout, scale))) is None:
        scale *= 1.04
    return _size_at(ink, layout, scale)


def _cells_of(ink: Ink, layout: Layout, size: Size) -> Flags | None:
    """The cells that the picture covers. None if they are too few to tell it, or to hold a start and a goal."""
    longer = int(ink.size[1] > ink.size[0])
    if size[longer] < _size_at(ink, layout, _least_scale(ink))[longer] or (size[0] == 1 and not layout.square):
        return None
    cells = layout.sample(ink.levels, size, ink.stretch) >= HALF
    if cells.size < ink.levels.size:
        cells |= _fine_strokes(layout.sample(ink.solid * np.uint8(255), size, ink.stretch), cells)
    return cells if np.count_nonzero(cells) >= 2 else None


def _fine_strokes(levels: Bytes, cells: Flags) -> Flags:
    """The cells along lines and dots too fine to cover half of any: darker than those on either side of them."""
    faint = (levels >= _FAINTEST_STROKE) & ~cells
    near = np.pad(cells, 1)
    near = near[:-2] | near[1:-1] | near[2:]
    faint &= ~(near[:, :-2] | near[:, 1:-1] | near[:, 2:])  # beside the shape, it is only a soft edge
    if not faint.any():
        return faint
    framed = np.pad(levels, 1)
    upright = (levels > framed[1:-1, :-2]) & (levels >= framed[1:-1, 2:])
    level = (levels > framed[:-2, 1:-1]) & (levels >= framed[2:, 1:-1])
    return faint & (upright | level)


def _centered(cells: Any, grid: Grid) -> Any:
    """[y, x] values in the middle of a larger grid, moved only by whole repeats of its pattern."""
    repeat = 1 if grid.name == "square" else 2
    spare = grid.height - cells.shape[0], grid.width - cells.shape[1]
    before = [extra // (2 * repeat) * repeat for extra in spare]
    margins = [(first, extra - first) for first, extra in zip(before, spare, strict=True)]
    return np.pad(cells, margins + [(0, 0)] * (cells.ndim - 2)) if any(spare) else cells

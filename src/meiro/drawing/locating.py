"""The cell under each pixel."""

from __future__ import annotations

import math

import numpy as np

from meiro.core.arrays import Floats, Ints
from meiro.core.grids import Grid, HexGrid, PolarGrid, TriangleGrid

_HEX_COLUMN = _TRIANGLE_COLUMN = math.sqrt(3) / 2
_TRIANGLE_ROW = 1.5


def cells_under(grid: Grid, x: Floats, y: Floats) -> Ints:
    """[y, x], the cell at each point of a mesh. A point off the grid gets a cell of the border."""
    y = y[:, None]
    if isinstance(grid, PolarGrid):
        column, row = _in_rings(grid, x - grid.height, y - grid.height)
    elif isinstance(grid, HexGrid):
        column, row = _in_hexagons(x, y)
    elif isinstance(grid, TriangleGrid):
        column, row = _in_triangles(x, y)
    else:
        column, row = np.floor(x), np.floor(y)
    column, row = column.clip(-1, grid.width), row.clip(-1, grid.height)
    return (row.astype(np.int32) + 1) * grid.stride + column.astype(np.int32) + 1


def _in_rings(grid: PolarGrid, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    ring = np.floor(np.sqrt(x * x + y * y))
    length = grid.lengths.astype(np.float32).take(ring.astype(np.intp), mode="clip")
    turns = 0.5 - np.arctan2(x, y) / math.tau
    return np.minimum(np.floor(turns * length), length - 1), ring


def _in_hexagons(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The nearer of two middles: one in an even column, one in an odd."""
    across = x / _HEX_COLUMN - 2 / 3
    even, odd = 2 * np.rint(across / 2), 2 * np.floor(across / 2) + 1
    even_row, odd_row = np.floor(y), np.floor(y - 0.5)
    sideways = ((across - even) ** 2 - (across - odd) ** 2) * _HEX_COLUMN**2
    in_even = sideways < (y - odd_row - 1) ** 2 - (y - even_row - 0.5) ** 2
    return np.where(in_even, even, odd), np.where(in_even, even_row, odd_row)


def _in_triangles(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """A column counts the slanting lines to the left of a point, those that rise and those that fall."""
    across, (row, down) = x / _TRIANGLE_COLUMN, np.divmod(y / _TRIANGLE_ROW, 1)
    down = np.where(row % 2, 1 - down, down)
    return np.floor((across + down - 1) / 2) + np.floor((across - down + 1) / 2), row

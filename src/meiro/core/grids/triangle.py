"""Triangles that point up and down in turn; the one at 0,0 points up."""

from __future__ import annotations

import math

import numpy as np

from meiro.core.arrays import Flags, Floats, Ints
from meiro.core.errors import MazeError
from meiro.core.grids.base import Grid, step_entry

_SIDE = math.sqrt(3)
_ROW_HEIGHT = 1.5


class TriangleGrid(Grid):
    name = "triangle"
    ways = 3  # clockwise from the level side
    sideways = 0b110
    doorways = (0, 1, 2)
    max_cells = 100_000_000

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        if self.width == 1 and self.height > 2:
            raise MazeError("triangles in a single column touch only at their tips; make the width at least 2")

    def _stride(self) -> int:
        return self.width + 3 - self.width % 2  # odd, so that a cell's parity tells which way it points

    def _steps(self) -> Ints:
        pointing_up = np.array([self.stride, -1, 1], np.int32)
        return np.array([step_entry(offsets, np.arange(3)) for offsets in (pointing_up, -pointing_up)], np.int32)

    @property
    def extent(self) -> tuple[float, float]:
        return (self.width + 1) * _SIDE / 2, self.height * _ROW_HEIGHT

    def centers(self, cells: Ints) -> Floats:
        x, y = self.positions(cells).T
        return np.column_stack([(x + 1) * _SIDE / 2, y * _ROW_HEIGHT + np.where(_points_up(cells), 1.0, 0.5)])

    def corners(self, cells: Ints) -> Floats:
        upright = np.array([(_SIDE / 2, 0.5), (-_SIDE / 2, 0.5), (0, -1)])
        return self.centers(cells)[:, None] + np.where(_points_up(cells)[:, None, None], upright, -upright)


def _points_up(cells: Ints) -> Flags:
    return ~(cells & 1).astype(bool)

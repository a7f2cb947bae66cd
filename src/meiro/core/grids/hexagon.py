"""Hexagons with flat tops, in columns; the odd columns sit half a cell lower."""

from __future__ import annotations

import math

import numpy as np

from meiro.core.arrays import Floats, Ints
from meiro.core.grids.base import Grid, step_entry

_RADIUS = 1 / math.sqrt(3)
_MOVES_FROM_ODD_COLUMN = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_MOVES_FROM_EVEN_COLUMN = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))


class HexGrid(Grid):
    name = "hex"
    ways = 6  # clockwise from north
    sideways = 0b110110
    doorways = (0, 3, 5, 2, 1, 4)
    max_cells = 100_000_000
    column_steps = (0, 1)

    def _stride(self) -> int:
        return self.width + 2 + self.width % 2  # even, so that a cell's parity tells its column's

    def _steps(self) -> Ints:
        rows = [
            [step_entry(dy * self.stride + dx, (way + 3) % 6) for way, (dx, dy) in enumerate(moves)]
            for moves in (_MOVES_FROM_ODD_COLUMN, _MOVES_FROM_EVEN_COLUMN)
        ]
        return np.array(rows, np.int32)

    @property
    def extent(self) -> tuple[float, float]:
        return (1.5 * self.width + 0.5) * _RADIUS, self.height + 0.5 * (self.width > 1)

    def centers(self, cells: Ints) -> Floats:
        x, y = self.positions(cells).T
        return np.column_stack([(1.5 * x + 1) * _RADIUS, y + 0.5 + 0.5 * (x % 2)])

    def corners(self, cells: Ints) -> Floats:
        angles = np.radians(np.arange(-120, 240, 60))
        spokes: Floats = _RADIUS * np.column_stack([np.cos(angles), np.sin(angles)])
        return self.centers(cells)[:, None] + spokes

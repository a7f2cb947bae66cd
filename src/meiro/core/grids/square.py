"""Squares: the grid of most mazes, and of every tile map and image."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Bytes, Flags, Floats, Ints
from meiro.core.cells import EAST, FLOOR, NORTH, SOUTH, TILE_SHIFT, WEST
from meiro.core.grids.base import Grid

_SPOKES: Floats = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
_CHUNK = 1 << 18  # cells at a time, so that temporary arrays stay in the processor's cache


class SquareGrid(Grid):
    name = "square"
    ways = 4
    sideways = 1 << EAST | 1 << WEST
    doorways = (NORTH, SOUTH, WEST, EAST)

    def _steps(self) -> Ints:
        return np.array([-self.stride, 1, self.stride, -1], np.int64)

    def across(self, cells: Ints, ways: Ints | int) -> tuple[Ints, Ints]:
        return cells + self.steps[ways], np.broadcast_to(ways ^ 2, cells.shape)

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    def centers(self, cells: Ints) -> Floats:
        centers: Floats = self.positions(cells) + 0.5
        return centers

    def corners(self, cells: Ints) -> Floats:
        return self.centers(cells)[:, None] + _SPOKES

    def field(self, mask: Flags | None = None) -> Bytes:
        """Like `blank`, but with no walls between the cells."""
        cells = self.blank(mask)
        if mask is not None:
            self.open_all(cells)
            return cells
        rooms = self.view(cells)
        rooms[:] = FLOOR | 0b1111
        for way, edge in ((NORTH, rooms[0]), (EAST, rooms[:, -1]), (SOUTH, rooms[-1]), (WEST, rooms[:, 0])):
            edge -= np.uint8(1 << way)
        return cells

    def open_all(self, cells: Bytes) -> None:
        """Open every way between two floor cells."""
        last = self.size - self.stride
        for low in range(self.stride, last, _CHUNK):
            high = min(low + _CHUNK, last)
            ways = np.zeros(high - low, np.uint8)
            for offset in self.steps[::-1]:
                ways += ways  # a shift, which NumPy does more slowly
                ways += (cells[low + offset : high + offset] & FLOOR != 0).view(np.uint8)
            ways *= (cells[low:high] & FLOOR != 0).view(np.uint8)
            cells[low:high] |= ways

    def from_tiles(self, tiles: Bytes) -> Bytes:
        """The cells of a [y, x] array of `Tile`, one for each."""
        cells = np.zeros(self.size, np.uint8)
        np.multiply(tiles, np.uint8(1 << TILE_SHIFT), out=self.view(cells))
        self.open_all(cells)
        return cells

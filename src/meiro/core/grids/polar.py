"""Rings that split as they grow. Ring 0 is the one cell in the centre; places count clockwise from the top."""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from meiro.core.arrays import Bytes, Flags, Floats, Ints
from meiro.core.cells import FLOOR
from meiro.core.errors import whole_number
from meiro.core.grids.base import Grid, step_entry

MAX_RINGS = 2000
INWARD, ANTICLOCKWISE, OUTWARD, SECOND_OUTWARD, CLOCKWISE = range(5)


def ring_length(ring: int) -> int:
    """A ring has twice the cells of the one within it wherever they would grow half as wide again as they are deep."""
    return (1, 6, 12)[ring] if ring < 3 else 12 << (ring // 3).bit_length()


class PolarGrid(Grid):
    """Its height is the number of rings, from which its width follows: the cells of the outermost."""

    name = "polar"
    ways = 6  # only the centre has six: all lead outward
    sideways = 1 << ANTICLOCKWISE | 1 << CLOCKWISE
    doorways = (OUTWARD,)
    column_steps = (0, 0)

    def __init__(self, width: int, height: int) -> None:
        rings = whole_number("the number of rings", height, 2, MAX_RINGS)
        super().__init__(ring_length(rings - 1), rings)

    @cached_property
    def lengths(self) -> Ints:
        """The cells in each ring."""
        return np.array([ring_length(ring) for ring in range(self.height)], np.int32)

    @cached_property
    def _splits(self) -> Ints:
        """For each ring, how many cells of the next lie against one of its own."""
        return np.append(self.lengths[1:] // self.lengths[:-1], 1)

    def blank(self, mask: Flags | None = None) -> Bytes:
        cells = super().blank(mask)
        for row, length in zip(self.view(cells), self.lengths, strict=True):
            row[length:] &= ~np.uint8(FLOOR)
        return cells

    def _steps(self) -> Ints:
        # A power of two, as rows are found by masking. Those beyond the last cell are never touched.
        table = np.zeros((1 << self.size.bit_length(), self.ways), np.int32)
        for ring, length in enumerate(self.lengths):
            first = self.cell((0, ring))
            if ring > 2 and self._splits[ring - 2] == self._splits[ring - 1] == self._splits[ring] == 1:
                table[first : first + length] = table[first - self.stride :][:length]  # like the ring within it
            else:
                self._wire_ring(table[first : first + length], ring)
        return table

    def _wire_ring(self, rows: Ints, ring: int) -> None:
        place = np.arange(len(rows))
        if ring == 0:
            rows[0] = step_entry(self.stride + np.arange(6), INWARD)
            return
        inner, outer = self._splits[ring - 1], self._splits[ring]
        rows[:] = step_entry(-1 - place, 0)[:, None]  # a way that the cell lacks leads to the border
        first_outward = OUTWARD if ring > 1 else 0
        rows[:, INWARD] = step_entry(place // inner - place - self.stride, first_outward + place % inner)
        rows[:, ANTICLOCKWISE] = step_entry(np.roll(place, 1) - place, CLOCKWISE)
        rows[:, CLOCKWISE] = step_entry(np.roll(place, -1) - place, ANTICLOCKWISE)
        for child in range(outer):
            rows[:, OUTWARD + child] = step_entry(place * outer + child - place + self.stride, INWARD)

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.height, 2 * self.height

    def centers(self, cells: Ints) -> Floats:
        place, ring = self.positions(cells).T
        return self._points(np.where(ring > 0, ring + 0.5, 0), (place + 0.5) / self.lengths[ring])

    def corners(self, cells: Ints) -> Floats:
        """A side whose two corners are equally far from the centre is an arc."""
        place, ring = self.positions(cells).T[:, :, None]
        halfway = np.where(self._splits[ring] == 2, 0.5, 1)
        along = np.array([1, 0, 0, 0, 1, 1]) + halfway * np.array([0, 0, 0, 1, 0, 0])
        radius = np.where(ring > 0, ring + np.array([0, 0, 1, 1, 1, 0]), 1)
        turns = np.where(ring > 0, (place + along) / self.lengths[ring], np.arange(6) / 6)
        return self._points(radius, turns)

    def _points(self, radius: Floats | Ints, turns: Floats) -> Floats:
        angle = math.tau * turns
        return np.stack([self.height + radius * np.sin(angle), self.height - radius * np.cos(angle)], axis=-1)

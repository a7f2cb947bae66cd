"""Lays a picture on the cells of a grid without distorting it."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from meiro.core.arrays import Bytes
from meiro.core.grids import Grid, SquareGrid

Size = tuple[int, int]
Box = tuple[float, float, float, float]
Resampler = Callable[[Bytes, Size, Box | None], Bytes]

_PROBE = 4


class Layout:
    """The spacing of a kind of grid, measured on a small one. The pattern of its centres repeats every two cells."""

    def __init__(self, kind: type[Grid]) -> None:
        probe = kind(_PROBE, _PROBE)
        self.square = kind is SquareGrid
        self.pitch = np.diff(probe.centers(probe.cells_at(np.array([(0, 0), (2, 2)]))), axis=0)[0] / 2
        self._overhang = np.array(probe.extent) - _PROBE * self.pitch
        places = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])
        origins = probe.centers(probe.cells_at(places)) - (places + 0.5) * self.pitch
        self._places_by_origin: dict[tuple[float, ...], list[Size]] = {}
        for (x, y), origin in zip(places, origins.round(9), strict=True):
            self._places_by_origin.setdefault(tuple(origin), []).append((x, y))

    def span(self, axis: int, cells: int) -> float:
        """The length of so many cells along x (axis 0) or y."""
        return float(cells * self.pitch[axis] + self._overhang[axis])

    def cells(self, axis: int, span: float) -> int:
        """How many cells come nearest to that length."""
        return max(1, math.floor((span - self._overhang[axis]) / self.pitch[axis] + 0.5))

    def sample(self, pixels: Bytes, size: Size, resample: Resampler) -> Bytes:
        """For each cell of a grid that the picture fills, the value of the pixels about its centre."""
        if self.square:
            return resample(pixels, size, None)
        scale = np.array([pixels.shape[1] / self.span(0, size[0]), pixels.shape[0] / self.span(1, size[1])])
        margin = math.ceil(max(scale * self.pitch))
        framed = np.pad(pixels, [(margin, margin)] * 2 + [(0, 0)] * (pixels.ndim - 2), mode="edge")
        cells = np.empty((size[1], size[0], *pixels.shape[2:]), np.uint8)
        for origin, places in self._places_by_origin.items():
            left, top = origin * scale + margin
            right, bottom = (origin + size * self.pitch) * scale + margin
            shifted = resample(framed, size, (left, top, right, bottom))
            for x, y in places:
                cells[y::2, x::2] = shifted[y::2, x::2]
        return cells

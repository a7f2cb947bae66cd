"""Views of the grids that are not square."""

from __future__ import annotations

import math

import numpy as np

from meiro.animation.boards import ALWAYS_OUTSIDE, ALWAYS_WALL, NOWHERE, PolygonBoard
from meiro.animation.inks import SHADES, Ink
from meiro.animation.views import Box
from meiro.core.arrays import Bytes, Ints
from meiro.core.cells import FLOOR
from meiro.drawing.locating import cells_under

_NO_CELL = 0  # a cell of the border
_BAND = 1 << 18  # pixels planned at a time
_CELL_REACH = 1.3  # no part of a cell lies farther from its centre


class PolygonView:
    """Hexagons, triangles and rings. A pixel belongs to a side if two cells lie within a wall's width of it."""

    def __init__(
        self, board: PolygonBoard, scale: tuple[float, float], wall: int = 1, margin: int = 0, smooth: bool = False
    ) -> None:
        self._board, self._scale, self._origin = board, np.array(scale), margin + wall / 2
        self._samples = 2 if smooth else 1  # across a pixel
        self._reach = wall * self._samples
        width, height = np.ceil(self._scale * board.grid.extent + 2 * self._origin - 1e-6).astype(int).tolist()
        self.whole = Box(0, 0, width, height)
        self._planned = Box(0, 0, 0, 0)

    def paint(self, box: Box) -> Bytes:
        left, top, right, bottom = self._planned
        if box.left < left or box.top < top or box.right > right or box.bottom > bottom:
            self._plan(box)
            left, top = box.left, box.top
        part = Box(box.left - left, box.top - top, box.right - left, box.bottom - top).slices
        rooms, sides, shades = (
            self._board.inks[self._rooms[part]],
            self._board.inks[self._sides[part]],
            self._shades[part],
        )
        walled = sides == Ink.WALL
        inks = np.where(walled | (shades < SHADES // 2), rooms, sides)
        pixels: Bytes = inks * np.uint8(SHADES) + shades * walled
        return pixels

    def box_around(self, spots: Ints) -> Box:
        centers = self._board.grid.centers(spots // self._board.spots_per_cell)
        corners = np.array([centers.min(axis=0) - _CELL_REACH, centers.max(axis=0) + _CELL_REACH])
        edges = corners * self._scale + self._origin + [[-self._reach], [self._reach + 1]]
        return Box(*edges.clip(0, self.whole[2:]).astype(int).ravel().tolist())

    def _plan(self, box: Box) -> None:
        """Work out, for each pixel, its room, the side that covers it, and how much of it that covers."""
        rows = max(1, _BAND // (box.right - box.left))
        bands = [box._replace(top=top, bottom=min(top + rows, box.bottom)) for top in range(box.top, box.bottom, rows)]
        self._rooms, self._sides, self._shades = map(np.concatenate, zip(*map(self._plan_band, bands), strict=True))
        self._planned = box

    def _plan_band(self, box: Box) -> tuple[Ints, Ints, Bytes]:
        samples, reach = self._samples, self._reach
        cells = self._sampled_cells(box)
        height, width = cells.shape[0] - reach, cells.shape[1] - reach
        near = [cells[y : y + height, x : x + width] for x, y in _ring(reach)]
        sides = self._sides_among(near)
        middle = cells[reach // 2 :: samples, reach // 2 :: samples][: height // samples, : width // samples]
        rooms = np.where(middle == _NO_CELL, ALWAYS_OUTSIDE, self._board.rooms(middle))
        parts = np.array([sides[y::samples, x::samples] for y in range(samples) for x in range(samples)])
        covered = parts != NOWHERE
        chosen = np.take_along_axis(parts, covered.argmax(axis=0)[None], axis=0)[0]
        shades = (covered.mean(axis=0) * (SHADES - 1)).round()
        return rooms.astype(np.int32), chosen.astype(np.int32), shades.astype(np.uint8)

    def _sampled_cells(self, box: Box) -> Ints:
        """The floor cells under a box's samples, and under those half a wall beyond it."""
        samples, reach = self._samples, self._reach
        x, y = (
            ((np.arange(low * samples, high * samples + reach) + 0.499 - reach / 2) / samples - self._origin) / scale
            for low, high, scale in zip(box[:2], box[2:], self._scale, strict=True)
        )
        cells = cells_under(self._board.grid, x, y)
        return np.where(self._board.maze.cells[cells] & FLOOR, cells, _NO_CELL)

    def _sides_among(self, near: list[Ints]) -> Ints:
        """Where two cells meet there is a side. Where more do, or the floor ends, there is always wall."""
        low, high = np.minimum.reduce(near), np.maximum.reduce(near)
        sides = np.where(low == high, NOWHERE, ALWAYS_WALL)
        pair = (low != high) & (low != _NO_CELL)
        for cells in near:
            pair &= (cells == low) | (cells == high)
        passages = self._board.passages(low[pair], high[pair])
        sides[pair] = np.where(passages == NOWHERE, ALWAYS_WALL, passages)
        return sides


class ShrunkPolygonView(PolygonView):
    """Too small for walls: a pixel shows a room beneath it, unless a trail or a mark passes near."""

    def __init__(self, board: PolygonBoard, scale: float) -> None:
        super().__init__(board, (scale, scale))

    def paint(self, box: Box) -> Bytes:
        rooms = self._board.by_cell[:, 0]
        inks = rooms[self._sampled_cells(self.whole)[1:, 1:]]
        drawn = np.flatnonzero(rooms >= Ink.TRAIL)
        x, y = (self._board.grid.centers(drawn) * self._scale).astype(int).T
        np.maximum.at(inks, (y, x), rooms[drawn])
        pixels: Bytes = inks * np.uint8(SHADES) + ((inks > Ink.OUTSIDE) & (inks < Ink.TRAIL))
        return pixels[box.slices]


def _ring(width: int) -> set[tuple[int, int]]:
    """Whole points on a circle that fills a square of `width` + 1 points a side."""
    if width == 1:
        return {(0, 0), (1, 0), (0, 1)}
    angles = np.arange(12) * math.tau / 12
    return {(round(width / 2 * (1 + math.cos(angle))), round(width / 2 * (1 + math.sin(angle)))) for angle in angles}

"""Views turn a board into pixels, a box at a time. Each pixel is an ink and a shade, as `inks.py` says."""

from __future__ import annotations

import math
from typing import NamedTuple, Protocol

import numpy as np

from meiro.animation.boards import TileBoard
from meiro.animation.inks import SHADES, Ink
from meiro.core.arrays import Bytes, Ints
from meiro.core.grids import Position

_OUTLINE_SHARE = 15  # a tile is so many outlines wide
_ROWS_SAMPLED = 8  # of a shrunk pixel's, to judge its share of wall
_SHADE_THRESHOLDS = (0, 0.7)  # a finished maze is about half wall, and one that is not dug yet three quarters
_SOLID = SHADES - 1


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)


class View(Protocol):
    whole: Box

    def paint(self, box: Box) -> Bytes:
        """The [y, x] pixels of a part of the picture."""

    def box_around(self, spots: Ints) -> Box:
        """A box that holds every pixel of some spots."""


class TileView:
    """Tiles as rectangles: `thin` in the rows and columns of the posts, one of which is `post`, and else `wide`."""

    def __init__(
        self,
        board: TileBoard,
        wide: int = 1,
        thin: int = 1,
        margin: int = 0,
        post: Position = (0, 0),
        outlined: bool = False,
    ) -> None:
        self._tiles = board.tiles
        self._rows = _tile_of_each_pixel(board.tiles.shape[0], np.roll([thin, wide], post[1]), margin)
        self._columns = _tile_of_each_pixel(board.tiles.shape[1], np.roll([thin, wide], post[0]), margin)
        self.whole = Box(0, 0, len(self._columns), len(self._rows))
        self._depths = None
        if outlined:
            within = (np.arange(max(self.whole)) - margin) % wide
            self._depths = np.minimum(within, wide - 1 - within) // max(1, round(wide / _OUTLINE_SHARE))

    def paint(self, box: Box) -> Bytes:
        rows, columns = self._rows[box.top : box.bottom], self._columns[box.left : box.right]
        inks = self._tiles[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] * np.uint8(SHADES)
        if inks.shape != (len(rows), len(columns)):
            inks = inks.take(columns - columns[0], axis=1).take(rows - rows[0], axis=0)
        if self._depths is not None:
            depths = np.minimum.outer(*(self._depths[part] for part in box.slices))
            inks[(depths == 1) & (inks == Ink.WALL * SHADES)] = Ink.OUTLINE * SHADES
        return inks

    def box_around(self, spots: Ints) -> Box:
        rows, columns = np.divmod(spots, self._tiles.shape[1])
        left, right = np.searchsorted(self._columns, [columns.min(), columns.max() + 1]).tolist()
        top, bottom = np.searchsorted(self._rows, [rows.min(), rows.max() + 1]).tolist()
        return Box(left, top, right, bottom)


class ShrunkView:
    """Many tiles to a pixel. It takes the strongest ink among them, shaded by their share of wall."""

    def __init__(self, board: TileBoard, factor: int) -> None:
        self._tiles, self._factor, self._stride = board.tiles[1:-1, 1:-1], factor, board.tiles.shape[1]
        self._walls_stay_apart = factor < board.corridor
        self.whole = Box(0, 0, *(math.ceil(count / factor) for count in self._tiles.shape[::-1]))

    def paint(self, box: Box) -> Bytes:
        tiles = self._tiles[Box(*(edge * self._factor for edge in box)).slices]
        bands = [tiles[top : top + self._factor] for top in range(0, len(tiles), self._factor)]
        lefts = np.arange(0, tiles.shape[1], self._factor)
        strongest = np.maximum.reduceat([band.max(axis=0) for band in bands], lefts, axis=1)
        if self._walls_stay_apart:
            shades = np.logical_or.reduceat([(band == Ink.WALL).any(axis=0) for band in bands], lefts, axis=1) * _SOLID
        else:
            strongest[strongest == Ink.WALL] = Ink.FLOOR  # or the outer wall would show on two sides of four
            columns = [(band[:_ROWS_SAMPLED] == Ink.WALL).mean(axis=0) for band in bands]
            share = np.add.reduceat(columns, lefts, axis=1) / self._factor
            shades = np.digitize(share, _SHADE_THRESHOLDS, right=True)
        pixels: Bytes = (strongest * SHADES + shades * (strongest < Ink.TRAIL)).astype(np.uint8)
        return pixels

    def box_around(self, spots: Ints) -> Box:
        rows, columns = (np.array(np.divmod(spots, self._stride)) - 1) // self._factor
        return Box(int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1)


def _tile_of_each_pixel(tiles: int, sizes: Ints, margin: int) -> Ints:
    """Along one side: the border takes the margin, and the tiles within it take `sizes` in turn."""
    return np.repeat(np.arange(tiles), np.pad(np.resize(sizes, tiles - 2), 1, constant_values=margin))

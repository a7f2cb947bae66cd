"""The board that a replay paints on: an ink for each *spot*, which is a room, or a side between two rooms."""

from __future__ import annotations

from abc import ABC, abstractmethod

import numpy as np

from meiro.animation.inks import Ink
from meiro.core import lattice
from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.cells import FLOOR, TILE_SHIFT
from meiro.core.grids import SquareGrid
from meiro.core.maze import Maze

# Three spots follow the maze's own: one takes strokes that paint nothing, and two never change.
NOWHERE, ALWAYS_WALL, ALWAYS_OUTSIDE = -1, -2, -3

_INK_OF_TILE = np.array([Ink.OUTSIDE, Ink.FLOOR, Ink.WALL], np.uint8)
_WIDEST_BRUSH = 3  # pixels to each side


class Board(ABC):
    has_wide_sides = False  # a walker can be seen on a side, as it passes from room to room

    def __init__(self, maze: Maze, spots: int) -> None:
        self.maze, self.grid = maze, maze.grid
        self.inks = np.zeros(spots + 3, np.uint8)
        self.inks[ALWAYS_WALL] = Ink.WALL
        self._tints: Bytes | None = None

    @abstractmethod
    def rooms(self, cells: Ints) -> Ints:
        """The spots in the middle of cells."""

    @abstractmethod
    def sides(self, cells: Ints, ways: Ints) -> Ints:
        """The spots that lie those ways from cells. A side is one spot from both its ends."""

    @abstractmethod
    def lay(self, cells: Bytes) -> None:
        """Paint the bare walls and floor of `cells` over everything."""

    def tint(self, inks: Bytes) -> None:
        """Give the floor of each position, [y, x], an ink of its own."""
        cells = np.flatnonzero(self.maze.cells & FLOOR)
        own = inks[self.maze.floor()]
        self._tints = np.full(len(self.inks), Ink.FLOOR, np.uint8)
        for way in range(self.grid.ways):
            self._tints[self.sides(cells, np.full(len(cells), way))] = own
        self._tints[self.rooms(cells)] = own
        self.apply_tints()

    def apply_tints(self, spots: Ints | slice = slice(None)) -> None:
        """Turn plain floor, where it was just painted, to its own ink."""
        if self._tints is not None:
            self.inks[spots] = np.where(self.inks[spots] == Ink.FLOOR, self._tints[spots], self.inks[spots])

    def passages(self, here: Ints, there: Ints) -> Ints:
        """The sides between pairs of cells, or NOWHERE for a pair that does not touch."""
        found = np.full(len(here), NOWHERE, np.int64)
        for way in range(self.grid.ways):
            touching = self.grid.across(here, way)[0] == there
            found[touching] = self.sides(here[touching], np.full(np.count_nonzero(touching), way))
        return found

    def brush(self, spots: Ints) -> Ints:
        """For each spot, a row of the spots that a pen covers there."""
        return spots[:, None]


class TileBoard(Board):
    """A board whose spots are square tiles, row by row, within a border of outside."""

    corridor = 1.0  # the usual width of the floor between two walls, in tiles

    def __init__(self, maze: Maze, width: int, height: int) -> None:
        super().__init__(maze, (width + 2) * (height + 2))
        self.tiles = self.inks[:ALWAYS_OUTSIDE].reshape(height + 2, width + 2)


class LatticeBoard(TileBoard):
    """Square cells, with a tile for each room, side and post."""

    has_wide_sides = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze, 2 * maze.width + 1, 2 * maze.height + 1)
        self._offsets = np.array(lattice.MOVES) @ (1, self.tiles.shape[1])

    def rooms(self, cells: Ints) -> Ints:
        rows, columns = np.divmod(cells.astype(np.int64), self.grid.stride)
        spots: Ints = 2 * (rows * self.tiles.shape[1] + columns)
        return spots

    def sides(self, cells: Ints, ways: Ints) -> Ints:
        spots: Ints = self.rooms(cells) + self._offsets[ways]
        return spots

    def lay(self, cells: Bytes) -> None:
        self.tiles[1:-1, 1:-1] = _INK_OF_TILE[lattice.to_tiles(self.grid, cells, self.maze.doors)]


class MapBoard(TileBoard):
    """A map of tiles or pixels, each of which is a cell. Its walls are cells too, so it has no sides."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze, maze.width, maze.height)
        self._reach = 0
        if maze.unit == "pixels":
            floor = maze.floor()
            self.corridor = _thickness(floor)
            # A line of one pixel is lost in a wide corridor, and one wider than a wall would show beyond it.
            self._reach = int(min(self.corridor / 4, _thickness(~floor), _WIDEST_BRUSH))

    def rooms(self, cells: Ints) -> Ints:
        return cells

    def sides(self, cells: Ints, ways: Ints) -> Ints:
        return np.full(len(cells), NOWHERE)

    def lay(self, cells: Bytes) -> None:
        self.inks[:ALWAYS_OUTSIDE] = _INK_OF_TILE[cells >> TILE_SHIFT]

    def brush(self, spots: Ints) -> Ints:
        span = np.arange(-self._reach, self._reach + 1)
        covered = (spots[:, None] + (span[:, None] * self.grid.stride + span).ravel()).clip(0, self.grid.size - 1)
        return np.where((self.maze.cells[covered] & FLOOR != 0) & (spots != NOWHERE)[:, None], covered, NOWHERE)


class PolygonBoard(Board):
    """Cells of any other shape. Each has a spot for its room, and after it one for each way."""

    def __init__(self, maze: Maze) -> None:
        self.spots_per_cell = maze.grid.ways + 1
        super().__init__(maze, maze.grid.size * self.spots_per_cell)
        self.by_cell = self.inks[:ALWAYS_OUTSIDE].reshape(-1, self.spots_per_cell)

    def rooms(self, cells: Ints) -> Ints:
        return cells.astype(np.int64) * self.spots_per_cell

    def sides(self, cells: Ints, ways: Ints) -> Ints:
        beyond, back = self.grid.across(cells, ways)
        spots: Ints = np.minimum(self.rooms(cells) + ways, self.rooms(beyond) + back) + 1
        return spots

    def lay(self, cells: Bytes) -> None:
        self.by_cell[:, 0] = _INK_OF_TILE[cells >> TILE_SHIFT]
        for way in range(self.grid.ways):
            self.by_cell[:, 1 + way] = np.where(cells & 1 << way, np.uint8(Ink.FLOOR), np.uint8(Ink.WALL))


def new_board(maze: Maze) -> Board:
    if not isinstance(maze.grid, SquareGrid):
        return PolygonBoard(maze)
    return LatticeBoard(maze) if maze.unit == "cells" else MapBoard(maze)


def _thickness(mask: Flags) -> float:
    """The mean width of the strokes in a bitmap: their area over half their outline."""
    outline = np.count_nonzero(mask[1:] != mask[:-1]) + np.count_nonzero(mask[:, 1:] != mask[:, :-1])
    return max(1.0, 2 * int(np.count_nonzero(mask)) / max(int(outline), 2 * sum(mask.shape)))

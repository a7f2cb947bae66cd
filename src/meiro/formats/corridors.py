"""Wider corridors for tile exports."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.errors import whole_number
from meiro.core.grids import Position
from meiro.core.lattice import tiles_along
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.maze import Maze


def as_tiles(maze: Maze, path: Ints | None, corridor: int = 1) -> tuple[Maze, Ints | None]:
    """The maze and its route in tiles, with corridors `corridor` tiles wide between walls of one."""
    width = whole_number("--corridor", corridor, 1)
    if path is not None and maze.unit == "cells":
        path = tiles_along(path)
    tiled = maze.to_tiles()
    if width == 1:
        return tiled, path
    maze.to_cells()  # only a map on the lattice has corridors to widen, and this says why another is not on it
    count = (tiled.width // 2 * (width + 1) + 1) * (tiled.height // 2 * (width + 1) + 1)
    refuse_above(MAX_TILES, count, "tiles", "the export", "choose a smaller --corridor")
    tiles = tiled.tiles()
    heights, widths = (_repeats(tiles.max(axis=across) > 0, width) for across in (1, 0))
    columns, rows = (repeats.cumsum() - 1 - repeats // 2 for repeats in (widths, heights))

    def middle(tile: Position) -> Position:
        return int(columns[tile[0]]), int(rows[tile[1]])

    wide = Maze.from_tiles(tiles.repeat(heights, 0).repeat(widths, 1))
    wide = wide.marked(tiled.start and middle(tiled.start), map(middle, tiled.goals))
    return wide, None if path is None else _joined(np.column_stack([columns[path[:, 0]], rows[path[:, 1]]]))


def _repeats(used: Flags, width: int) -> Ints:
    """How often each row, or column, of tiles is repeated. The first that is used is one of walls."""
    return np.where((np.arange(len(used)) - used.argmax()) % 2, width, 1)


def _joined(points: Ints) -> Ints:
    """Every tile on the straight lines between points."""
    leaps = np.diff(points, axis=0)
    return np.vstack([points[:1], np.sign(leaps).repeat(np.abs(leaps).sum(axis=1), axis=0)]).cumsum(axis=0)

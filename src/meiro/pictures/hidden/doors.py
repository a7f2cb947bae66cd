"""Where the route may begin and end."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.errors import MazeError
from meiro.core.grids import Position, SquareGrid
from meiro.core.maze import Maze
from meiro.solvers.ends import Place, locate


def door_choices(grid: SquareGrid, picture: Flags, start: Place | None, goal: Place | None) -> tuple[Ints, Ints]:
    """The n×2 positions for the start and for the goal: the one asked for, or else a whole side across from the other.

    With its doors close together, a wall follower would walk straight through the maze.
    """
    begin, end = _asked(grid, start, "start"), _asked(grid, goal, "goal")
    if begin and begin == end:
        raise MazeError(
            f"the start and the goal are both {begin[0]},{begin[1]}; a picture maze needs them apart", begin
        )
    if begin or end:
        return _door_or_far_side(grid, begin, end), _door_or_far_side(grid, end, begin)
    left, right, top, bottom = _sides(grid)
    return (top, bottom) if _reach(picture) > _reach(picture.T) else (left, right)


def _reach(picture: Flags) -> int:
    """How far the picture extends down the rows, less the margins that the route would have to cross."""
    return 2 * int(np.ptp(np.flatnonzero(picture.any(axis=1)))) - len(picture)


def _asked(grid: SquareGrid, place: Place | None, role: str) -> Position | None:
    if place is None:
        return None
    position = locate(Maze(grid, grid.blank(), trusted=True), place, f"the {role}")
    if position is None:
        raise MazeError(
            f"--{role} farthest cannot apply, since the route is drawn first; give X,Y or a side, such as top"
        )
    return position


def _door_or_far_side(grid: SquareGrid, door: Position | None, other: Position | None) -> Ints:
    if door or not other:
        return np.array([door])
    x, y = other
    gaps = grid.width - 1 - x, x, grid.height - 1 - y, y  # from the sides across from the left, right, top and bottom
    return _sides(grid)[gaps.index(min(gaps))]


def _sides(grid: SquareGrid) -> tuple[Ints, ...]:
    """The positions along the left, right, top and bottom."""
    columns, rows = np.arange(grid.width), np.arange(grid.height)
    sides = (0, rows), (grid.width - 1, rows), (columns, 0), (columns, grid.height - 1)
    return tuple(np.column_stack(np.broadcast_arrays(x, y)) for x, y in sides)

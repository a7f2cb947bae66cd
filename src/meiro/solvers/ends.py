"""Places the start and the goal, from positions or from names such as `top-left` and `farthest`."""

from __future__ import annotations

import re

import numpy as np

from meiro.core.arrays import Floats, Ints
from meiro.core.cells import FLOOR
from meiro.core.errors import MazeError
from meiro.core.grids import Position, SquareGrid
from meiro.core.maze import Maze
from meiro.core.registry import match_name
from meiro.solvers.farthest import farthest_from, farthest_pair

Place = Position | str

FARTHEST = "farthest"
# Each name is a point in the box around the maze, as shares of its width and height.
PLACES = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}
_CHUNK = 1 << 20


def with_ends(maze: Maze, start: Place | None = None, goal: Place | None = None) -> Maze:
    """The maze with the ends that the user asks for in place of its own."""
    if start is None and goal is None:
        return maze
    begin = maze.start if start is None else locate(maze, start, "the start")
    ends = maze.goals if goal is None else (locate(maze, goal, "the goal"),)
    goals = tuple(end for end in ends if end is not None)
    start_is_farthest, goal_is_farthest = start is not None and not begin, goal is not None and not goals
    if (start_is_farthest or goal_is_farthest) and not (begin or goals):
        begin, end = farthest_pair(maze)
        goals = (end,)
    elif start_is_farthest:
        begin = farthest_from(maze, goals[0])
    elif goal_is_farthest and begin:
        goals = (farthest_from(maze, begin),)
    return maze.replace(start=begin, goals=goals)


def ready_to_solve(maze: Maze, start: Place | None = None, goal: Place | None = None) -> Maze:
    """`with_ends`, and then a start and a goal without fail: a missing goal is the farthest place, with a note."""
    maze = with_ends(checked_maze(maze), start, goal)
    if maze.start is None:
        cause = "the maze has no start, such as an @" if maze.image is None else "the image has no clear doors or marks"
        raise MazeError(f"{cause}; give --start and --goal, each as X,Y or a name such as top-left")
    if maze.goals:
        return maze
    x, y = farthest_from(maze, maze.start)
    note = f"the maze has no goal, so it is the farthest place from the start: {x},{y}"
    return maze.replace(goals=((x, y),), notes=(*maze.notes, note))


def checked_maze(maze: object) -> Maze:
    if not isinstance(maze, Maze):
        raise MazeError(f"expected a maze, not {type(maze).__name__}; make one with generate, load or parse")
    return maze


def locate(maze: Maze, place: Place, role: str) -> Position | None:
    """The floor position that `place` means, or None for `farthest`, which depends on the other end."""
    spot = read_place(place, role)
    if not isinstance(spot, str):
        return maze.floor_at(spot, role)
    return None if spot == FARTHEST else nearest_floor(maze, PLACES[spot])


def read_place(place: Place, role: str) -> Place:
    """A typed `X,Y` as a position, and a name in its plain spelling."""
    if not isinstance(place, str):
        return place
    if typed := re.fullmatch(r"\s*\(?(-?\d{1,12})\s*[, ]\s*(-?\d{1,12})\)?\s*", place):
        return int(typed[1]), int(typed[2])
    if re.search(r"\d", place):
        raise MazeError(f"{role} must be X,Y or a name such as top-left, not {place!r}")
    return match_name("place", place.replace("centre", "center"), [*PLACES, FARTHEST])


def nearest_floor(maze: Maze, shares: tuple[float, float]) -> Position:
    """The floor nearest to a point of the box around the maze."""
    grid = maze.grid
    if isinstance(grid, SquareGrid):
        spot = int(shares[0] * (grid.width - 1)), int(shares[1] * (grid.height - 1))
        if maze.cells[grid.cell(spot)] & FLOOR:
            return spot
    point = np.multiply(shares, grid.extent)
    chunks = (np.flatnonzero(maze.cells[low : low + _CHUNK] & FLOOR) + low for low in range(0, grid.size, _CHUNK))
    best = np.array([_nearest(maze, cells, point) for cells in chunks if len(cells)])
    return grid.position(_nearest(maze, best, point))


def _nearest(maze: Maze, cells: Ints, point: Floats) -> int:
    gaps = np.square(maze.grid.centers(cells) - point).sum(axis=1)
    return int(cells[np.argmin(gaps.round(6))])  # rounded, so that a tie falls the same way on every machine

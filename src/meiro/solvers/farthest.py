"""The places that are farthest apart, measured along shortest routes."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Ints
from meiro.core.grids import Position
from meiro.core.maze import Maze
from meiro.solvers.regions import count_passages, largest_region
from meiro.solvers.running import distance_field

_PATIENCE = 100_000_000  # cell visits


def farthest_from(maze: Maze, position: Position) -> Position:
    return maze.grid.position(int(distance_field(maze, position).argmax()))


def farthest_pair(maze: Maze) -> tuple[Position, Position]:
    """The ends of the longest route in the largest region, the upper one first."""
    grid = maze.grid
    first = farthest_from(maze, grid.position(largest_region(maze)))
    field = distance_field(maze, first)
    ends = grid.cell(first), int(field.argmax())
    region = field >= 0
    if count_passages(maze.cells[region]) >= np.count_nonzero(region):
        ends = _longest_among_loops(maze, np.flatnonzero(region), ends, int(field.max()))
    return grid.position(min(ends)), grid.position(max(ends))


def _longest_among_loops(maze: Maze, cells: Ints, ends: tuple[int, int], longest: int) -> tuple[int, int]:
    """Two sweeps are exact only without loops. Here more sweeps bound each cell's reach, until none can do better.

    They start in turn from the cell that may reach farthest and from the most central one, which tightens the bounds
    most. On a very large maze patience may run out first, and the best pair so far stands.
    """
    least, most = np.zeros(len(cells), np.int32), np.full(len(cells), 2 * longest, np.int32)
    for sweep in range(_PATIENCE // maze.grid.size):
        if most.max() <= longest:
            break
        unsettled = least < most
        source = int(cells[np.where(unsettled, least, 2 * longest).argmin() if sweep % 2 else most.argmax()])
        steps = distance_field(maze, maze.grid.position(source))[cells]
        reach = int(steps.max())
        if reach > longest:
            ends, longest = (source, int(cells[steps.argmax()])), reach
        least, most = np.maximum(least, np.maximum(steps, reach - steps)), np.minimum(most, reach + steps)
    return ends

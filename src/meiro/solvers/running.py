"""Sets up the buffers for a solver's kernel and runs it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import numpy as np

from meiro.core.arrays import Bytes, Ints
from meiro.core.grids import Grid, Position
from meiro.core.kernels import run
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.solvers.breadth_first import flood
from meiro.solvers.search import GOAL, QUEUE_FULL, Compass, Search, Solver, follow_home

_NO_SCRATCH = np.zeros(0, np.uint8)


def run_solver(maze: Maze, solver: Solver, log: Ints | None = None) -> Ints | None:
    """The cells of the route from the maze's start to a goal, or None if the solver finds none."""
    assert maze.start is not None
    size = maze.grid.size
    with Stage("Solving"):
        search, goal = _search(
            maze, maze.start, maze.goals, lambda search: run(size, solver.kernel, search), solver.needs_scratch, log
        )
    if goal < 0:
        return None
    route = np.empty(size, np.int32)  # only the part that is written takes up memory
    length = run(size // 8, follow_home, search.marks, search.steps, search.start, goal, route)
    return route[length - 1 :: -1]


def distance_field(maze: Maze, start: Position) -> Ints:
    """For each cell the steps from `start`, or -1."""
    field = np.full(maze.grid.size, -1, np.int32)
    with Stage("Measuring distances"):
        _search(maze, start, (), lambda search: run(maze.grid.size, flood, search, search.cells, field))
    return field


def _search(
    maze: Maze,
    start: Position,
    goals: Sequence[Position],
    job: Callable[[Search], int],
    needs_scratch: bool = False,
    log: Ints | None = None,
) -> tuple[Search, int]:
    grid = maze.grid
    compass = _compass(grid, goals or (start,))
    # A frontier is seldom longer than a few times the maze's side, and a short queue stays in the cache.
    queue_length = 16 << math.isqrt(grid.size).bit_length()
    while True:
        queue = np.empty(queue_length, np.int64)
        scratch = np.zeros(grid.size, np.uint8) if needs_scratch else _NO_SCRATCH
        search = Search(
            maze.cells, grid.steps, _goal_marks(maze, goals), queue, scratch, log, grid.cell(start), compass
        )
        outcome = job(search)
        if outcome != QUEUE_FULL:
            return search, outcome
        queue_length *= 16
        if log is not None:
            log[0] = 0


def _compass(grid: Grid, goals: Sequence[Position]) -> Compass:
    low = high = goals[0]
    if len(goals) > 1:
        low, high = np.min(goals, axis=0).tolist(), np.max(goals, axis=0).tolist()
    return Compass(grid.stride, *low, *high, *grid.column_steps)


def _goal_marks(maze: Maze, goals: Sequence[Position]) -> Bytes:
    marks = np.zeros(maze.grid.size, np.uint8)
    for goal in goals:
        marks[maze.grid.cell(goal)] = GOAL
    return marks

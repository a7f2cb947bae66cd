"""Gives a large maze a direct route with few forks, which no draw would ever have by chance."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Buffer, Ints
from meiro.core.cells import FLOOR, WAYS, at, has, link, neighbor, way_count
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, run
from meiro.core.maze import Maze
from meiro.core.sets import unite, unite_linked
from meiro.solvers.running import distance_field

_FORKS = 8  # up to about so many of the old passages still meet the new route
_STRETCH = 2  # the route picks a way afresh at one cell in so many


def straightened(maze: Maze, dice: Ints) -> Maze:
    """The maze round a new route that is as short as if there were no walls. Most other passages stay."""
    assert maze.start is not None
    assert maze.goal is not None
    grid, field, cells = maze.grid, maze.cells.copy(), maze.cells & np.uint8(FLOOR)
    run(grid.size, _open_all, field, grid.steps)
    to_goal = distance_field(Maze(grid, field, trusted=True), maze.goal)
    length = run(grid.size // 8, _lay_route, cells, grid.steps, to_goal, grid.cell(maze.start), dice)
    on_route, leaps = cells & WAYS, np.zeros(grid.size, np.int32)
    on_route[to_goal <= 1] = 0  # what hangs on within sight of the goal leads nobody astray
    run(grid.size, unite_linked, cells, grid.steps, leaps)
    forks = below(roll(dice.data), _FORKS + 1)
    spacing = max(1, length // forks) if forks else grid.size
    for sides, one_in in ((maze.cells, spacing), (field, grid.size), (field, 1)):
        run(grid.size, _join, cells, grid.steps, sides, on_route, one_in, leaps, dice)
    return maze.replace(cells=cells)


@kernel
def _open_all(cells: Buffer, steps: Buffer) -> None:
    for cell in range(len(cells)):
        for way in range(way_count(steps)):
            if at(cells, cell) & FLOOR and at(cells, neighbor(steps, cell, way)) & FLOOR:
                link(cells, steps, cell, way)


@kernel
def _lay_route(cells: Buffer, steps: Buffer, to_goal: Buffer, start: int, dice: Buffer) -> int:
    cell, way = start, 0
    while at(to_goal, cell):
        if below(roll(dice), _STRETCH) and at(to_goal, neighbor(steps, cell, way)) == at(to_goal, cell) - 1:
            cell = link(cells, steps, cell, way)
        else:
            way = below(roll(dice), way_count(steps))
    return at(to_goal, start)


@kernel
def _join(
    cells: Buffer, steps: Buffer, sides: Buffer, on_route: Buffer, one_in: int, leaps: Buffer, dice: Buffer
) -> None:
    """Open each of the `sides` that closes no loop; of those that meet the route, only one in so many."""
    for cell in range(len(cells)):
        for way in range(way_count(steps)):
            beyond = neighbor(steps, cell, way)
            if has(at(sides, cell), way) and beyond > cell:
                is_free = at(on_route, cell) + at(on_route, beyond) == 0 or below(roll(dice), one_in) == 0
                if is_free and unite(leaps, cell, beyond):
                    link(cells, steps, cell, way)

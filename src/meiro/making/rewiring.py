"""Makes a perfect maze easier or harder by moving single walls beside its route."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Buffer, Ints
from meiro.core.cells import FLOOR, WAYS, at, has, link, neighbor, unlink, way_count
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, run
from meiro.core.maze import Maze
from meiro.solvers import DEFAULT_SOLVER, SOLVERS
from meiro.solvers.running import run_solver


def route_cells(maze: Maze) -> Ints:
    route = run_solver(maze, SOLVERS[DEFAULT_SOLVER])
    assert route is not None
    return route.copy()


def rewired(maze: Maze, route: Ints, dice: Ints, at_fork: bool) -> Maze:
    """Close a passage at a cell of the route, which parts the maze in two, and join the parts elsewhere."""
    grid, cells = maze.grid, maze.cells.copy()
    forks = route[np.bitwise_count(cells[route] & WAYS) > 2]
    marks, queue = np.zeros(grid.size, np.uint8), np.empty(grid.size, np.int32)
    run(grid.size, _move_a_wall, cells, grid.steps, dice, forks if at_fork and len(forks) else route, marks, queue)
    return Maze(grid, cells, maze.start, maze.goals, recipe=maze.recipe, colors=maze.colors, trusted=True)


@kernel
def _move_a_wall(cells: Buffer, steps: Buffer, dice: Buffer, route: Buffer, marks: Buffer, queue: Buffer) -> None:
    cell, way = at(route, below(roll(dice), len(route))), below(roll(dice), way_count(steps))
    while not has(at(cells, cell), way):
        way = below(roll(dice), way_count(steps))
    unlink(cells, steps, cell, way)
    walls = 0
    for index in range(_list_part(cells, steps, neighbor(steps, cell, way), marks, queue)):
        inside = at(queue, index)
        for side in range(way_count(steps)):
            beyond = neighbor(steps, inside, side)
            if at(cells, beyond) & FLOOR and not at(marks, beyond):
                walls += 1
                if below(roll(dice), walls) == 0:  # leaves every wall between the parts equally likely
                    cell, way = inside, side
    link(cells, steps, cell, way)


@kernel
def _list_part(cells: Buffer, steps: Buffer, first: int, marks: Buffer, queue: Buffer) -> int:
    """Mark and list the cells that can be reached from `first`, and return how many they are."""
    queue[0], marks[first] = first, 1
    head, tail = 0, 1
    while head < tail:
        cell = at(queue, head)
        for way in range(way_count(steps)):
            beyond = neighbor(steps, cell, way)
            if has(at(cells, cell), way) and not at(marks, beyond):
                queue[tail], marks[beyond] = beyond, 1
                tail += 1
        head += 1
    return tail

"""Gives a large maze a direct route with a few short decoys, which no draw would ever have by chance.

The route and its decoys keep off the rim, so that all the rest can hang on beside the goal, where it misleads nobody.
"""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Flags, Ints
from meiro.core.cells import FLOOR, WAYS, at, has, link, neighbor, way_count
from meiro.core.dice import below, roll
from meiro.core.grids import Grid
from meiro.core.kernels import kernel, run
from meiro.core.maze import Maze
from meiro.core.sets import unite, unite_linked
from meiro.solvers.running import distance_field

_STRETCH = 2  # the route picks a way afresh at one cell in so many
_MOVES_FOR_A_DECOY = 100  # which dig about twenty cells
_EFFORT_FOR_A_DECOY = 4  # at the least


def straightened(maze: Maze, dice: Ints, rating: float) -> Maze:
    """The maze round a new route that is as short as if there were no walls, with decoys for up to about `rating`."""
    assert maze.start is not None
    assert maze.goal is not None
    grid, field, cells = maze.grid, maze.cells.copy(), maze.cells & np.uint8(FLOOR)
    run(grid.size, _open_all, field, grid.steps)
    to_goal = distance_field(Maze(grid, field, trusted=True), maze.goal)
    is_inner = _inner_cells(grid, field)
    run(grid.size // 8, _lay_route, cells, grid.steps, to_goal, is_inner, grid.cell(maze.start), dice)
    decoys = below(roll(dice.data), int(2**rating / _EFFORT_FOR_A_DECOY) + 1)
    route = np.flatnonzero(cells & WAYS)
    run(decoys * _MOVES_FOR_A_DECOY, _dig_decoys, cells, grid.steps, route, is_inner, decoys, dice)
    laid, leaps = (cells & WAYS != 0) & (to_goal > 1), np.zeros(grid.size, np.int32)
    run(grid.size, unite_linked, cells, grid.steps, leaps)
    for sides, shunned in ((maze.cells, laid), (field, laid), (field, np.zeros_like(laid))):
        run(grid.size, _join, cells, grid.steps, sides, shunned, leaps)
    return maze.replace(cells=cells)


def _inner_cells(grid: Grid, field: Bytes) -> Flags:
    """Neither on the rim nor next to it: a corridor along the rim takes two rows of triangles."""
    sides = np.bitwise_count(field & WAYS)
    is_inner = sides >= np.median(sides[sides > 0])
    rim = np.flatnonzero((sides > 0) & ~is_inner)
    for way in range(grid.ways):
        is_inner[grid.across(rim, way)[0]] = False
    return np.asarray(is_inner)


@kernel
def _open_all(cells: Buffer, steps: Buffer) -> None:
    for cell in range(len(cells)):
        for way in range(way_count(steps)):
            if at(cells, cell) & FLOOR and at(cells, neighbor(steps, cell, way)) & FLOOR:
                link(cells, steps, cell, way)


@kernel
def _lay_route(cells: Buffer, steps: Buffer, to_goal: Buffer, is_inner: Buffer, start: int, dice: Buffer) -> None:
    cell, way = start, 0
    while at(to_goal, cell):
        nearer, inward = 0, 0
        for side in range(way_count(steps)):
            beyond = neighbor(steps, cell, side)
            if at(to_goal, beyond) == at(to_goal, cell) - 1:
                nearer |= 1 << side
                inward |= at(is_inner, beyond) << side
        if below(roll(dice), _STRETCH) and has(inward or nearer, way):
            cell = link(cells, steps, cell, way)
        else:
            way = below(roll(dice), way_count(steps))


@kernel
def _dig_decoys(cells: Buffer, steps: Buffer, route: Buffer, is_inner: Buffer, decoys: int, dice: Buffer) -> None:
    """Each is a short random walk from the route, which digs where it meets rock."""
    for _ in range(decoys):
        cell = at(route, below(roll(dice), len(route)))
        for _ in range(_MOVES_FOR_A_DECOY):
            way = below(roll(dice), way_count(steps))
            beyond = neighbor(steps, cell, way)
            if has(at(cells, cell), way) or (at(cells, beyond) == FLOOR and at(is_inner, beyond)):
                cell = link(cells, steps, cell, way)


@kernel
def _join(cells: Buffer, steps: Buffer, sides: Buffer, shunned: Buffer, leaps: Buffer) -> None:
    """Open each of the `sides` that closes no loop and touches no `shunned` cell."""
    for cell in range(len(cells)):
        for way in range(way_count(steps)):
            beyond = neighbor(steps, cell, way)
            is_free = has(at(sides, cell), way) and beyond > cell and not (at(shunned, cell) or at(shunned, beyond))
            if is_free and unite(leaps, cell, beyond):
                link(cells, steps, cell, way)

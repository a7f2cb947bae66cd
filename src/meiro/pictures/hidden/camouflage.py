"""Reshapes the background until it looks like the route, which has hardly a fork or a dead end.

The one move swings a passage about a cell, its pivot, from one neighbour to another, where the maze stays perfect.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.cells import FLOOR, at, has, link, neighbor, unlink
from meiro.core.dice import roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run, uint64
from meiro.core.progress import track
from meiro.pictures.hidden.forest import ROOT, Forest, plant
from meiro.pictures.hidden.texture import (
    DEAD_END,
    FORK,
    NAT,
    STRAIGHTS,
    SHAPE_OF,
    blurred,
    Market,
    accepts,
    new_market,
    steer,
    toggle_cost,
    used_cells,
)

ROUNDS = 30
SWEEPS = 8  # in a round
CRAWL = 30  # tries for a dead end in a sweep, against one for any other cell
LONGEST_CLIMB = 150
LONG_WALL = 8
LONG_WALL_PRICE = 4 * NAT
DW = 500
MUL = 1
BASE = 4 * NAT
GAIN, LIMIT = 60, 3 * NAT
GAIN2, LIMIT2 = 400, 8 * NAT


def camouflage(grid: SquareGrid, cells: Bytes, start: int, dice: Ints) -> None:
    """Make a perfect maze of `cells`, which hold only the route."""
    route = used_cells(grid, cells)
    beside_route = np.zeros(grid.size, np.uint8)
    grid.view(beside_route)[:] = ndimage.binary_dilation(used_cells(grid, cells), iterations=2)
    forest, market = plant(grid, cells, start, dice), new_market(grid, dice)
    market.prices[[DEAD_END, FORK]] = BASE
    for _ in track("Hiding the route", range(ROUNDS)):
        run(ROUNDS * SWEEPS * grid.size, stir, forest, market, beside_route, SWEEPS)
        steer(market, grid, cells, STRAIGHTS, GAIN, LIMIT)
        shapes = SHAPE_OF[grid.view(cells)]
        share = int(
            blurred(((shapes == DEAD_END) * np.int32(DW) + (shapes == FORK) * np.int32(1000 - DW)))[route].mean() * MUL
        )
        steer(market, grid, cells, {DEAD_END: share, FORK: share}, GAIN2, LIMIT2)


@kernel
def stir(forest: Forest, market: Market, beside_route: Buffer, sweeps: int) -> None:
    for _ in range(sweeps):
        for first in range(len(forest.cells)):
            if at(forest.cells, first) > FLOOR:
                cell = first
                for _ in range(CRAWL if at(market.shape_of, at(forest.cells, cell)) == DEAD_END else 1):
                    cell = try_swing(forest, market, beside_route, cell)


@kernel
def try_swing(forest: Forest, market: Market, beside_route: Buffer, gainer: int) -> int:
    """Try to swing a passage of a neighbour round to `gainer`. Return the cell that lost it, or else `gainer`."""
    cells, steps, bits = forest.cells, forest.steps, roll(market.dice)
    opened = bits & 3
    shut = (opened + 1 + (bits >> 2) % 3) & 3
    pivot = neighbor(steps, gainer, opened ^ 2)
    if at(forest.homeward, pivot) == ROOT or at(cells, pivot) & (1 << opened | 1 << shut) != 1 << shut:
        return gainer
    loser = neighbor(steps, pivot, shut)
    cost = toggle_cost(market, cells, pivot, 1 << opened | 1 << shut)
    cost += toggle_cost(market, cells, gainer, 1 << (opened ^ 2)) + toggle_cost(market, cells, loser, 1 << (shut ^ 2))
    if at(beside_route, pivot):
        cost += LONG_WALL_PRICE * (long_walls(forest, pivot, shut) - long_walls(forest, pivot, opened))
    if not (accepts(market, cost) and rehang(forest, pivot, opened, shut)):
        return gainer
    link(cells, steps, pivot, opened)
    unlink(cells, steps, pivot, shut)
    return loser


@kernel
def long_walls(forest: Forest, cell: int, way: int) -> int:
    """How many straight stretches of LONG_WALL walls a wall on this side of the cell would be part of."""
    length = 1 + wall_run(forest, cell, way, (way + 1) & 3) + wall_run(forest, cell, way, (way + 3) & 3)
    return max(0, length + 1 - LONG_WALL)


@kernel
def wall_run(forest: Forest, cell: int, way: int, along: int) -> int:
    for length in range(LONG_WALL - 1):
        cell = neighbor(forest.steps, cell, along)
        if at(forest.cells, cell) & (FLOOR | 1 << way) != FLOOR:
            return length
    return LONG_WALL - 1


@kernel
def rehang(forest: Forest, pivot: int, opened: int, shut: int) -> bool:
    """Mend the ways home for a swing. False, and no change, unless it is sure to leave the maze perfect."""
    gainer = neighbor(forest.steps, pivot, opened)
    if shut == at(forest.homeward, pivot):
        if not leads_past(forest, gainer, pivot):
            return False
        forest.homeward[uint64(pivot)] = opened
        return True
    loser = neighbor(forest.steps, pivot, shut)
    if climb(forest, gainer, loser, pivot, LONGEST_CLIMB) != loser:
        return False
    cell, way = gainer, opened ^ 2  # the branch is cut off at one end and hung up by the other
    while cell != pivot:
        old_way = at(forest.homeward, cell)
        forest.homeward[uint64(cell)] = way
        cell, way = neighbor(forest.steps, cell, old_way), old_way ^ 2
    return True


@kernel
def leads_past(forest: Forest, cell: int, pivot: int) -> bool:
    """Whether the way home from `cell` is seen to miss `pivot`: it comes to a root, or to a cell beyond the pivot."""
    beyond = climb(forest, pivot, 0, 0, LONGEST_CLIMB // 3)
    end = climb(forest, cell, pivot, beyond, LONGEST_CLIMB)
    return end == beyond or at(forest.homeward, end) == ROOT


@kernel
def climb(forest: Forest, cell: int, stop: int, other_stop: int, most: int) -> int:
    """Go homeward to a root or one of two cells, but no more than `most` steps."""
    for _ in range(most):
        way = at(forest.homeward, cell)
        if way == ROOT or cell == stop or cell == other_stop:
            break
        cell = neighbor(forest.steps, cell, way)
    return cell

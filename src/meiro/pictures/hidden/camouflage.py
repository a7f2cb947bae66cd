"""Reshapes the background until it looks like the route, which has hardly a fork or a dead end.

The one move swings a passage about a cell, its pivot, from one neighbour to another, where the maze stays perfect.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Bytes, Flags, Ints
from meiro.core.cells import FLOOR, at, link, neighbor, unlink
from meiro.core.dice import roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run
from meiro.core.progress import track
from meiro.pictures.hidden.forest import ROOT, Forest, plant
from meiro.pictures.hidden.rehanging import rehang
from meiro.pictures.hidden.texture import (
    ACROSS,
    DEAD_END,
    FORK,
    MILLE,
    NAT,
    UPRIGHT,
    Market,
    accepts,
    blurred,
    new_market,
    shapes_of,
    steer,
    toggle_cost,
    used_cells,
)

ROUNDS = 30
SWEEPS = 8  # in a round
CRAWL = 30  # tries for a dead end in a sweep, against one for any other cell
LONG_WALL = 8  # cells
LONG_WALL_PRICE = 6 * NAT
BRANCHING_PRICE = 4 * NAT  # of a fork or a dead end, before any steering
# How briskly prices follow shares. Each fork ends in one more dead end, so those two can only be steered together.
GAINS = {(ACROSS,): 3 * NAT, (UPRIGHT,): 3 * NAT, (DEAD_END, FORK): 12 * NAT}


def camouflage(grid: SquareGrid, cells: Bytes, start: int, dice: Ints) -> None:
    """Make a perfect maze of `cells`, which hold only the route."""
    route, near_route = used_cells(grid, cells), np.zeros(grid.size, np.uint8)
    grid.view(near_route)[:] = ndimage.binary_dilation(route, iterations=2)
    forest, market = plant(grid, cells, start, dice), new_market(grid, dice)
    market.prices[[DEAD_END, FORK]] = BRANCHING_PRICE
    # The forks on the route's rim stand out less among dead ends, as they are everywhere else.
    grid.view(market.prices[DEAD_END])[ndimage.binary_dilation(route)] = 0
    for _ in track("Hiding the route", range(ROUNDS)):
        run(ROUNDS * SWEEPS * grid.size, stir, forest, market, near_route, SWEEPS)
        shapes = shapes_of(grid, cells)
        for steered, gain in GAINS.items():
            steer(market, grid, shapes, steered, _share_seen(shapes, steered, route), gain)


def _share_seen(shapes: Bytes, steered: tuple[int, ...], route: Flags) -> int:
    """The mean share that these shapes seem to have where the route is."""
    seen = blurred(np.isin(shapes, steered) * np.int32(MILLE))[route]
    return int(seen.sum(dtype=np.int64)) // (len(steered) * len(seen))


@kernel
def stir(forest: Forest, market: Market, near_route: Buffer, sweeps: int) -> None:
    for _ in range(sweeps):
        for first in range(len(forest.cells)):
            if at(forest.cells, first) > FLOOR:
                cell = first
                for _ in range(CRAWL if at(market.shape_of, at(forest.cells, cell)) == DEAD_END else 1):
                    cell = try_swing(forest, market, near_route, cell)


@kernel
def try_swing(forest: Forest, market: Market, near_route: Buffer, gainer: int) -> int:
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
    if at(near_route, pivot):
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

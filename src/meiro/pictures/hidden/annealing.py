"""Shakes a route until it fits the picture closely and has lost every trace of how it grew."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.cells import WAYS, at, first_way, neighbor
from meiro.core.dice import below, roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run, uint64
from meiro.core.progress import track
from meiro.pictures.hidden.squares import are_parallel, edges_of, square_beside, square_cost, toggle
from meiro.pictures.hidden.texture import (
    ACROSS,
    FORBIDDEN,
    FORK,
    NAT,
    UNUSED,
    UPRIGHT,
    Market,
    accepts,
    new_market,
    shapes_of,
    steer,
)

STIFFNESS = range(48, 160, 3)  # the price of a unit of worth, round by round: the route cools as it rises
SWEEPS = 10  # in a round
LONGEST_LOOP = 20
STRAIGHT_SHARE = 170  # thousandths of the cells, across and upright alike
GAIN = 3 * NAT // 2


class Route(NamedTuple):
    cells: Buffer
    steps: Buffer
    stride: int
    loop: Buffer  # the cells of a loop that has split off
    in_loop: Buffer


def anneal(grid: SquareGrid, cells: Bytes, worth: Ints, dice: Ints) -> None:
    """Reshape the route in `cells`, whose ends stay where they are."""
    route = Route(cells, grid.steps, grid.stride, np.zeros(LONGEST_LOOP, np.int64), np.zeros(grid.size, np.uint8))
    market = new_market(grid, dice)
    market.prices[FORK] = FORBIDDEN
    market.prices[UNUSED + 1 :, cells == 0] = FORBIDDEN  # the border
    for stiffness in track("Drawing the route", STIFFNESS):
        market.prices[UNUSED] = worth * stiffness
        run(SWEEPS * len(STIFFNESS) * grid.size, shake, route, market, SWEEPS)
        steer(market, grid, shapes_of(grid, cells), (ACROSS, UPRIGHT), STRAIGHT_SHARE, GAIN)


@kernel
def shake(route: Route, market: Market, sweeps: int) -> None:
    """Try the move on every square. A fork is forbidden, so the route stays one simple path."""
    cells, stride = route.cells, route.stride
    for third in range(3 * sweeps):
        # Neighbouring squares in a row would drag the route along with the sweep.
        for square in range(stride + third % 3, len(cells) - 2 * stride, 3):
            edges = edges_of(cells, stride, square)
            if are_parallel(edges):
                move_loop(route, market, square)
            elif edges and accepts(market, square_cost(market, cells, stride, square)):
                toggle(cells, stride, square)


@kernel
def move_loop(route: Route, market: Market, square: int) -> None:
    """Swapping parallel edges splits off a loop. If it is a short one, try to join it again somewhere else."""
    cells, stride = route.cells, route.stride
    cost = square_cost(market, cells, stride, square)
    toggle(cells, stride, square)
    length = trace_loop(route, square) or trace_loop(route, square + stride + 1)
    joint = find_joint(route, length, square, roll(market.dice)) if length else square
    if joint != square and not accepts(market, cost + square_cost(market, cells, stride, joint)):
        joint = square
    toggle(cells, stride, joint)


@kernel
def trace_loop(route: Route, first: int) -> int:
    """Note the cells of the short loop through `first`, and return their number, or 0 if there is none."""
    cell, ways = first, at(route.cells, first) & WAYS
    for length in range(LONGEST_LOOP):
        route.loop[length] = cell
        way = first_way(ways)
        cell = neighbor(route.steps, cell, way)
        if cell == first:
            return length + 1
        ways = at(route.cells, cell) & WAYS & ~(1 << (way ^ 2))
        if not ways:
            break
    return 0


@kernel
def find_joint(route: Route, length: int, split: int, bits: int) -> int:
    """A square where an edge of the loop faces one of the route; `split`, if there is no other."""
    mark_loop(route, length, 1)
    joint, index = split, below(bits, length)
    for _ in range(length):
        cell = route.loop[index]
        index = index + 1 if index + 1 < length else 0
        way = way_between(route, cell, route.loop[index])
        for side in ((way + 1) & 3, (way + 3) & 3):
            square = square_beside(route.steps, cell, way, side)
            faces_route = not at(route.in_loop, neighbor(route.steps, cell, side))
            if square != split and faces_route and are_parallel(edges_of(route.cells, route.stride, square)):
                joint = square
        if joint != split:
            break
    mark_loop(route, length, 0)
    return joint


@kernel
def way_between(route: Route, cell: int, other: int) -> int:
    gap = other - cell
    return (gap == 1) + 2 * (gap == route.stride) + 3 * (gap == -1)


@kernel
def mark_loop(route: Route, length: int, mark: int) -> None:
    for index in range(length):
        route.in_loop[uint64(route.loop[index])] = mark

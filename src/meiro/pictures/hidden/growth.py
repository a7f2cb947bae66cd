"""Spreads a route over the picture by pushing its edges out over pairs of unused cells.

A trial floods the whole grid, the picture first, and so finds a short way to every part. Then only the pushes that
paid are made for real. A push is named by the edge that it moves and the side to which it moves it.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Bytes, Flags, Ints
from meiro.core.cells import FLOOR, at, has, neighbor
from meiro.core.dice import below, roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run
from meiro.core.masks import SIDES_AND_CORNERS
from meiro.pictures.hidden.squares import square_beside, toggle
from meiro.pictures.hidden.worth import PINNED

ATTEMPTS = 6  # a flood can pass by a speck on both sides
PRICELESS = 1 << 40


class Flood(NamedTuple):
    cells: Buffer
    steps: Buffer
    stride: int
    dice: Buffer
    worth: Buffer
    near: Buffer  # whether a cell is in the picture or touches it
    parts: Buffer  # the number of the part that a cell is in, or 0
    reached: Buffer  # by the number of a part
    pushes: Buffer  # all that were ever possible, packed by `offer`
    parents: Buffer  # for each of those, the one that laid its edge
    profits: Buffer
    pool: Buffer  # offers near the picture, taken at random
    queue: Buffer  # other offers, taken in turn
    made: Buffer  # the offers taken, in order
    counts: Buffer  # the lengths of those four lists


OFFERED, POOLED, QUEUED, MADE = range(4)


def grow(grid: SquareGrid, cells: Bytes, picture: Flags, worth: Ints, dice: Ints) -> None:
    """Extend the route in `cells` to every part of the picture, and pin it there by raising `worth`."""
    parts, near = np.zeros(grid.size, np.int32), np.zeros(grid.size, np.uint8)
    grid.view(parts)[:], count = ndimage.label(picture, SIDES_AND_CORNERS)
    grid.view(near)[:] = ndimage.binary_dilation(picture, SIDES_AND_CORNERS)
    spine = np.flatnonzero((cells > FLOOR) & (parts > 0))
    worth[spine[np.unique(parts[spine], return_index=True)[1]]] = PINNED
    for _ in range(ATTEMPTS):
        reached = np.zeros(count + 1, np.uint8)
        reached[0] = reached[parts[cells > FLOOR]] = True
        pushes, parents, pool, queue, made = np.zeros((5, 2 * grid.size), np.int32)
        profits, counts = np.zeros(2 * grid.size, np.int64), np.array([1, 0, 0, 0])  # push 0 stands for the route
        survey = cells.copy(), grid.steps, grid.stride, dice, worth, near, parts, reached
        run(20 * grid.size, _grow, Flood(*survey, pushes, parents, profits, pool, queue, made, counts), cells)
        if reached.all():
            return


@kernel
def _grow(flood: Flood, cells: Buffer) -> None:
    """Flood the trial, credit each push with those that built on it, and repeat in `cells` the ones that paid."""
    offer_route(flood)
    spread(flood)
    for index in range(flood.counts[MADE] - 1, -1, -1):
        push = flood.made[index]
        flood.profits[flood.parents[push]] += max(0, flood.profits[push])
    for index in range(flood.counts[MADE]):
        push = flood.made[index]
        cell, way, side = unpack(flood, push)
        if flood.profits[push] > 0 and has(cells[cell], way):
            toggle(cells, flood.stride, square_beside(flood.steps, cell, way, side))


@kernel
def offer_route(flood: Flood) -> None:
    for cell in range(len(flood.cells)):
        for way in range(2):  # the other two are offered from their far ends
            if has(flood.cells[cell], way):
                offer(flood, cell, way, way + 1, 0)
                offer(flood, cell, way, (way + 3) & 3, 0)


@kernel
def spread(flood: Flood) -> None:
    counts, next_queued = flood.counts, 0
    while counts[POOLED] or next_queued < counts[QUEUED]:
        if counts[POOLED]:
            index = below(roll(flood.dice), counts[POOLED])
            push = flood.pool[index]
            counts[POOLED] -= 1
            flood.pool[index] = flood.pool[counts[POOLED]]
        else:
            push = flood.queue[next_queued]
            next_queued += 1
        try_push(flood, push)


@kernel
def try_push(flood: Flood, push: int) -> None:
    cell, way, side = unpack(flood, push)
    first, second = pair_beside(flood, cell, way, side)
    if has(flood.cells[cell], way) and are_unused(flood, first, second):
        toggle(flood.cells, flood.stride, square_beside(flood.steps, cell, way, side))
        flood.profits[push] = claim(flood, first) + claim(flood, second)
        append(flood.made, flood.counts, MADE, push)
        offer(flood, first, way, side, push)
        offer(flood, first, side ^ 2, way ^ 2, push)
        offer(flood, second, side ^ 2, way, push)


@kernel
def claim(flood: Flood, cell: int) -> int:
    """What a cell adds to the profit. The first of a part is worth any detour."""
    part = flood.parts[cell]
    if flood.reached[part]:
        return at(flood.worth, cell)
    flood.reached[part] = True
    flood.worth[cell] = PINNED
    return PRICELESS


@kernel
def offer(flood: Flood, cell: int, way: int, side: int, parent: int) -> None:
    """Note that the edge which leaves `cell` by `way` could be pushed to that `side`."""
    first, second = pair_beside(flood, cell, way, side)
    if are_unused(flood, first, second):
        push = flood.counts[OFFERED]
        flood.parents[push] = parent
        append(flood.pushes, flood.counts, OFFERED, cell << 4 | way << 2 | side)
        if flood.near[first] and flood.near[second]:
            append(flood.pool, flood.counts, POOLED, push)
        else:
            append(flood.queue, flood.counts, QUEUED, push)


@kernel
def unpack(flood: Flood, push: int) -> tuple[int, int, int]:
    packed = at(flood.pushes, push)
    return packed >> 4, packed >> 2 & 3, packed & 3


@kernel
def pair_beside(flood: Flood, cell: int, way: int, side: int) -> tuple[int, int]:
    first = neighbor(flood.steps, cell, side)
    return first, neighbor(flood.steps, first, way)


@kernel
def are_unused(flood: Flood, first: int, second: int) -> bool:
    return at(flood.cells, first) == FLOOR and at(flood.cells, second) == FLOOR


@kernel
def append(items: Buffer, counts: Buffer, which: int, item: int) -> None:
    items[counts[which]] = item
    counts[which] += 1

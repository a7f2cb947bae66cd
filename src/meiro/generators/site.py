"""The building site that every generator works on, and the moves that they share."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Bytes
from meiro.core.cells import FLOOR, at, link, neighbor, way_count
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel
from meiro.core.trace import OPEN, record

TICKETS = 240  # shared out among the ways of a choice; it divides evenly among any number up to six
ODDS_ROW = 256  # a power of two, so that finding a row is a shift
CERTAIN = 1 << 15


class Site(NamedTuple):
    cells: Buffer
    steps: Buffer
    odds: Buffer  # see `odds_table`
    dice: Buffer
    numbers: Buffer  # int32 scratch, all zero
    marks: Buffer  # byte scratch, all zero
    fixed: Buffer | None  # for each cell, the sides that a sketch has already decided
    log: Buffer | None
    width: int
    height: int
    stride: int
    sideways: int  # the ways that count as horizontal
    bias: int  # in CERTAIN parts
    run: int
    long_walls: int


@lru_cache(maxsize=16)
def odds_table(ways: int, sideways: int, bias: float) -> Bytes:
    """For each set of ways, a row whose first TICKETS entries name each way as often as its weight deserves."""
    members = np.arange(1 << ways)[:, None] >> np.arange(ways) & 1
    weights = members * np.where(sideways >> np.arange(ways) & 1, round(bias * 10_000), round((1 - bias) * 10_000))
    weights = np.where(weights.any(axis=1, keepdims=True), weights, members)  # a way of weight 0 is the last resort
    bounds = weights.cumsum(axis=1)
    tickets = (2 * np.arange(ODDS_ROW) + 1) * bounds[:, -1:]
    table = (tickets[:, :, None] > 2 * TICKETS * bounds[:, None, :]).sum(axis=2)
    return np.ascontiguousarray(table.ravel(), np.uint8)


@kernel
def pick_way(site: Site, ways: int, bits: int) -> int:
    """One of a set of ways, chosen by random `bits` with the weights of the bias."""
    return at(site.odds, ways * ODDS_ROW + below(bits, TICKETS))


@kernel
def choose_way(site: Site, ways: int) -> int:
    return pick_way(site, ways, roll(site.dice))


@kernel
def goes_sideways(site: Site, bits: int) -> bool:
    """A toss between a horizontal and a vertical move, which uses the low 15 of the random `bits`."""
    return bits & (CERTAIN - 1) < site.bias


@kernel
def fixed_sides(fixed: Buffer | None, cell: int) -> int:
    if fixed is None:
        return 0
    return at(fixed, cell)


@kernel
def is_floor(site: Site, cell: int) -> bool:
    return at(site.cells, cell) >= FLOOR


@kernel
def is_undug(site: Site, cell: int) -> bool:
    return at(site.cells, cell) == FLOOR


@kernel
def is_dug(site: Site, cell: int) -> bool:
    return at(site.cells, cell) > FLOOR


@kernel
def undug_ways(site: Site, cell: int) -> int:
    """The ways that lead to a cell which no passage has reached."""
    ways = 0
    for way in range(way_count(site.steps)):
        ways |= is_undug(site, neighbor(site.steps, cell, way)) << way
    return ways & ~fixed_sides(site.fixed, cell)


@kernel
def dug_ways(site: Site, cell: int) -> int:
    """The ways that lead to a cell of the maze so far."""
    ways = 0
    for way in range(way_count(site.steps)):
        ways |= is_dug(site, neighbor(site.steps, cell, way)) << way
    return ways


@kernel
def floor_ways(site: Site, cell: int) -> int:
    """The ways that lead to floor, through a wall or not, unless a sketch has decided them."""
    ways = 0
    for way in range(way_count(site.steps)):
        ways |= is_floor(site, neighbor(site.steps, cell, way)) << way
    return ways & ~fixed_sides(site.fixed, cell)


@kernel
def dig(site: Site, cell: int, way: int) -> int:
    """Open a passage, and return the cell that it leads to."""
    record(site.log, OPEN, cell, way)
    return link(site.cells, site.steps, cell, way)


@kernel
def floor_from(site: Site, cell: int) -> int:
    """The first floor cell at or after `cell`, going on from the top when the rows run out."""
    while not is_floor(site, cell):
        cell = (cell + 1) % len(site.cells)
    return cell


@kernel
def random_cell(site: Site) -> int:
    bits = roll(site.dice)
    return floor_from(site, cell_at(site, below(bits, site.width), below(bits >> 32, site.height)))


@kernel
def cell_at(site: Site, x: int, y: int) -> int:
    return (y + 1) * site.stride + x + 1

"""Joins the separate parts of a shape by short corridors.

All parts grow outwards at once, a cell at a time. Where two meet that are not yet joined, the way back to each becomes
a corridor. The narrowest gaps close first, as in Kruskal's method, and the growing stops with the last.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Flags, Ints
from meiro.core.cells import at, neighbor, way_back, way_count
from meiro.core.grids import Grid
from meiro.core.kernels import kernel, run, uint64
from meiro.core.sets import unite
from meiro.pictures.parts import edge_cells, find_parts, members_of

FREE, SHAPE, BORDER = range(3)
REACHED = 8  # plus the way back towards the part that reached it


class Growth(NamedTuple):
    steps: Buffer
    states: Buffer
    owners: Buffer  # the part, from 1, that a cell is on the edge of or was reached by
    parents: Buffer  # the sets of parts that are joined
    queue: Buffer


def join_parts(grid: Grid, mask: Flags) -> Flags:
    """The [y, x] mask, with corridors that make it one part."""
    members = members_of(grid, mask)
    parts = find_parts(grid, members)
    if parts.total < 2:
        return mask
    states = np.full(grid.size, BORDER, np.uint8)
    grid.view(states)[:] = mask
    owners, queue = np.zeros(grid.size, np.int32), np.empty(grid.size, np.int32)
    edge = edge_cells(grid, members)
    owners[edge] = edge_parts = parts.of(edge) + 1
    queue[: len(edge)] = _middle_first(grid, edge, edge_parts)
    growth = Growth(grid.steps, states, owners, np.zeros(parts.total + 1, np.int32), queue)
    run(grid.size, _grow_until_joined, growth, len(edge), parts.total - 1)
    return np.equal(grid.view(states), SHAPE)


def _middle_first(grid: Grid, edge: Ints, parts: Ints) -> Ints:
    """Of gaps equally narrow the first is closed, and a corridor looks best at the middle of a side."""
    sizes = np.maximum(np.bincount(parts), 1)
    off_center = sum(abs(along - (np.bincount(parts, along) // sizes)[parts]) for along in grid.positions(edge).T)
    return edge[np.argsort(np.minimum(off_center, 0xFFFF).astype(np.uint16), kind="stable")]


@kernel
def _grow_until_joined(growth: Growth, queued: int, gaps: int) -> None:
    steps, states, owners, parents, queue = growth
    head = 0
    while gaps > 0 and head < queued:
        cell = at(queue, head)
        owner = at(owners, cell)
        head += 1
        for way in range(way_count(steps)):
            beyond = neighbor(steps, cell, way)
            if at(states, beyond) == FREE:
                states[uint64(beyond)] = REACHED + way_back(steps, cell, way)
                owners[uint64(beyond)] = owner
                queue[uint64(queued)] = beyond
                queued += 1
            elif at(owners, beyond) != owner and at(owners, beyond) != 0 and unite(parents, owner, at(owners, beyond)):
                _lay_corridor(states, steps, cell)
                _lay_corridor(states, steps, beyond)
                gaps -= 1


@kernel
def _lay_corridor(states: Buffer, steps: Buffer, cell: int) -> None:
    while at(states, cell) >= REACHED:
        way = at(states, cell) - REACHED
        states[uint64(cell)] = SHAPE
        cell = neighbor(steps, cell, way)

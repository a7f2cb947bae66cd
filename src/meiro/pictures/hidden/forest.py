"""Hangs the background on the route: long wrong turns at even spaces, and then all the rest.

Every cell off the route knows its way home, so the background is a forest whose roots are on the route.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.cells import FLOOR, at, link, neighbor
from meiro.core.dice import below, roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run
from meiro.pictures.hidden.rim import route_and_rim

ROOT = 4  # in place of a way home: a cell of the route, or of the mouth of a decoy, whose passages are settled
DECOY_DEPTH = 12  # cells, which the camouflage cannot shorten
DECOYS = 40  # where the rim is neither short nor long
CLOSEST, FARTHEST = 8, 30  # cells of rim between decoys


class Forest(NamedTuple):
    cells: Buffer
    steps: Buffer
    homeward: Buffer
    dice: Buffer


def plant(grid: SquareGrid, cells: Bytes, start: int, dice: Ints) -> Forest:
    """Make a perfect maze of `cells`, which hold only the route."""
    forest = Forest(cells, grid.steps, np.full(grid.size, ROOT, np.uint8), dice)
    route, rim = route_and_rim(grid, cells, start)
    count = max(min(DECOYS, len(rim) // CLOSEST), len(rim) // FARTHEST)
    run(10 * grid.size, _plant, forest, route[rim], _decoys_due(rim, len(route), count), np.zeros(count, np.int64))
    return forest


def _decoys_due(rim: Ints, length: int, count: int) -> Ints:
    """For each place on the rim, how many decoys belong before it: half spaced along the route, half along the rim."""
    widths = np.minimum(np.diff(rim, append=length) + length // max(1, len(rim)), 2 * length // max(1, count))
    return np.asarray(np.cumsum(widths) * count // (widths.sum() + 1))


@kernel
def _plant(forest: Forest, rim: Buffer, due: Buffer, tips: Buffer) -> None:
    count = 0
    for index in range(len(rim)):
        if count <= due[index] < len(tips):
            tips[count] = dig_decoy(forest, rim[index])
            count += tips[count] != 0
    while count:  # the decoys take turns, and so share the background
        for index in range(count - 1, -1, -1):
            tips[index] = advance(forest, tips[index])
            if not tips[index]:
                count -= 1
                tips[index] = tips[count]
    fill_pockets(forest)


@kernel
def fill_pockets(forest: Forest) -> None:
    """Dig into the spaces that no decoy leads to."""
    for cell in range(len(forest.cells)):
        tip = cell if at(forest.cells, cell) > FLOOR and unused_ways(forest, cell) else 0
        while tip and (tip != cell or unused_ways(forest, cell)):
            tip = advance(forest, tip)


@kernel
def dig_decoy(forest: Forest, fork: int) -> int:
    """Dig from a cell of the route until DECOY_DEPTH cells deep, and return that cell, or 0 if there is no room."""
    tip, depth = fork, 0
    while tip and depth < DECOY_DEPTH:
        depth += 1 if unused_ways(forest, tip) else -1
        tip = advance(forest, tip)
    cell = tip
    while cell and cell != fork:
        parent = neighbor(forest.steps, cell, forest.homeward[cell])
        forest.homeward[cell] = ROOT
        cell = parent
    return tip


@kernel
def advance(forest: Forest, tip: int) -> int:
    """One step of a backtracker: to a new cell if there is one, or else back, and from a root to 0."""
    ways = unused_ways(forest, tip)
    if not ways:
        return 0 if forest.homeward[tip] == ROOT else neighbor(forest.steps, tip, forest.homeward[tip])
    way = below(roll(forest.dice), 4)
    while not ways >> way & 1:
        way = below(roll(forest.dice), 4)
    tip = link(forest.cells, forest.steps, tip, way)
    forest.homeward[tip] = way ^ 2
    return tip


@kernel
def unused_ways(forest: Forest, cell: int) -> int:
    ways = 0
    for way in range(4):
        ways |= (at(forest.cells, neighbor(forest.steps, cell, way)) == FLOOR) << way
    return ways

"""The separate regions of a maze: the sets of cells that can reach each other."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.cells import FLOOR, WAYS, at
from meiro.core.kernels import kernel, run
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.core.sets import parent_of, unite_linked


def count_passages(cells: Bytes) -> int:
    return int(np.bitwise_count(cells & WAYS).sum(dtype=np.int64)) // 2


def region_sizes(maze: Maze) -> Ints:
    """An item for each cell: the size of its region at the region's first cell, and 0 at every other."""
    leaps, sizes = np.zeros(maze.grid.size, np.int32), np.zeros(maze.grid.size, np.int32)
    with Stage("Finding regions"):
        run(maze.grid.size, _measure_regions, maze.cells, maze.grid.steps, leaps, sizes)
    return sizes


def largest_region(maze: Maze) -> int:
    """A cell of the largest region."""
    return int(region_sizes(maze).argmax())


@kernel
def _measure_regions(cells: Buffer, steps: Buffer, leaps: Buffer, sizes: Buffer) -> None:
    unite_linked(cells, steps, leaps)
    for cell in range(len(cells) - 1, 0, -1):
        if at(cells, cell) & FLOOR:
            sizes[cell] += 1
        if at(leaps, cell):
            sizes[parent_of(leaps, cell)] += sizes[cell]
            sizes[cell] = 0

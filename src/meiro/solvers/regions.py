"""The separate regions of a maze: the sets of cells that can reach each other."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.cells import FLOOR, WAYS, at, has, neighbor, way_count
from meiro.core.kernels import kernel, run
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.core.sets import unite


def count_passages(cells: Bytes) -> int:
    return int(np.bitwise_count(cells & WAYS).sum(dtype=np.int64)) // 2


def region_sizes(maze: Maze) -> Ints:
    """An item for each cell: the size of its region at the region's last cell, and 0 at every other."""
    parents, sizes = np.zeros(maze.grid.size, np.int32), np.zeros(maze.grid.size, np.int32)
    with Stage("Finding regions"):
        run(maze.grid.size, _measure_regions, maze.cells, maze.grid.steps, parents, sizes)
    return sizes


def largest_region(maze: Maze) -> int:
    """A cell of the largest region."""
    return int(region_sizes(maze).argmax())


@kernel
def unite_linked(cells: Buffer, steps: Buffer, parents: Buffer) -> None:
    """Put the two ends of every open passage in one set."""
    for cell in range(len(cells)):
        if at(cells, cell) & WAYS:
            for way in range(way_count(steps)):
                if has(at(cells, cell), way) and neighbor(steps, cell, way) < cell:
                    unite(parents, neighbor(steps, cell, way), cell)


@kernel
def _measure_regions(cells: Buffer, steps: Buffer, parents: Buffer, sizes: Buffer) -> None:
    unite_linked(cells, steps, parents)
    for cell in range(len(cells)):
        if at(cells, cell) & FLOOR:
            sizes[cell] += 1
        if at(parents, cell):
            sizes[at(parents, cell)] += sizes[cell]
            sizes[cell] = 0

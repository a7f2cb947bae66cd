"""A maze as its solver sees it: places, the links between them, and how far each looks from the goal."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Floats, Ints
from meiro.core.cells import FLOOR, WALL, WAYS, at, has, neighbor, way_count
from meiro.core.kernels import kernel, run
from meiro.core.maze import Maze
from meiro.solvers.running import distance_field

PARTS = 16  # of a cell: distances are whole numbers, so that every machine compares them alike

_CHUNK = 1 << 16
_CORNER_CUT = 0.25  # of a corridor's width: what a shortest line saves on each cell by hugging the corners


class Network(NamedTuple):
    """The places next to place p are `links[first[p] : first[p + 1]]`."""

    first: Buffer
    links: Buffer
    away: Buffer  # as the crow flies, in PARTS
    start: int
    goal: int


def cell_network(maze: Maze) -> Network:
    """A place for each cell."""
    assert maze.start is not None
    assert maze.goal is not None
    grid, goal = maze.grid, maze.grid.cell(maze.goal)
    first = np.zeros(grid.size + 1, np.int32)
    np.cumsum(np.bitwise_count(maze.cells & WAYS), out=first[1:])
    links, away = np.empty(first[-1], np.int32), np.zeros(grid.size, np.int32)
    run(grid.size, _list_links, maze.cells, grid.steps, links)
    target = grid.centers(np.array([goal]))[0]
    for low in range(0, grid.size, _CHUNK):
        cells = np.flatnonzero(maze.cells[low : low + _CHUNK]) + low
        away[cells] = _distances(grid.centers(cells) - target)
    return Network(first, links, away, grid.cell(maze.start), goal)


def wave_network(maze: Maze) -> tuple[Network, Floats]:
    """For corridors of any width: a place for each piece of a wave from the start. Also the places' points, in cells.

    The waves are one cell apart, so a wide corridor or an open room is a chain of places, as a narrow corridor is.
    """
    assert maze.start is not None
    assert maze.goal is not None
    grid, (corridor, wall) = maze.grid, _widths(maze)
    pieces, count = _wave_pieces(maze, max(2, round(corridor + wall - _CORNER_CUT * (corridor - 1))))
    cells = np.flatnonzero(pieces)
    own, sizes = pieces[cells], np.bincount(pieces, minlength=count)
    sums = np.column_stack([np.bincount(own, axis, count) for axis in grid.positions(cells).T])
    points = sums / (np.maximum(sizes, 1)[:, None] * (corridor + wall))
    pairs = []
    for step in grid.steps:
        beyond = pieces[cells + step]
        meet = (beyond != own) & (beyond > 0)
        pairs.append(own[meet].astype(np.int64) * count + beyond[meet])
    ordered = np.sort(np.concatenate(pairs))
    sources, links = np.divmod(ordered[np.diff(ordered, prepend=-1) > 0], count)
    first = np.searchsorted(sources, np.arange(count + 1)).astype(np.int32)
    start, goal = (int(pieces[grid.cell(end)]) for end in (maze.start, maze.goal))
    return Network(first, links.astype(np.int32), _distances(points - points[goal]), start, goal), points


def _distances(offsets: Floats) -> Ints:
    x, y = offsets.T
    return np.asarray(np.rint(np.sqrt(x * x + y * y) * PARTS), np.int32)


def _widths(maze: Maze) -> tuple[float, float]:
    """The mean width of a corridor and of a wall: each is twice an area, over the length of the corridors' sides."""
    floor = int(np.count_nonzero(maze.cells & FLOOR))
    sides = 4 * floor - int(np.bitwise_count(maze.cells & WAYS).sum(dtype=np.int64))
    corridor = max(1, 2 * floor / sides)
    return corridor, min(corridor, 2 * int(np.count_nonzero(maze.cells == WALL)) / sides)  # solid rock is no wall


def _wave_pieces(maze: Maze, length: int) -> tuple[Ints, int]:
    """For each cell the number of its piece, or 0 where no wave comes; and one more than the highest."""
    from scipy.ndimage import label

    assert maze.start is not None
    steps = distance_field(maze, maze.start).reshape(-1, maze.grid.stride)
    reached, odd = steps >= 0, steps // length & 1 == 1
    (pieces, evens), (odd_pieces, odds) = label(reached & ~odd), label(reached & odd)
    np.add(odd_pieces, evens, out=pieces, where=odd_pieces > 0)
    return pieces.ravel(), evens + odds + 1


@kernel
def _list_links(cells: Buffer, steps: Buffer, links: Buffer) -> None:
    count = 0
    for cell in range(len(cells)):
        for way in range(way_count(steps)):
            if has(at(cells, cell), way):
                links[count] = neighbor(steps, cell, way)
                count += 1

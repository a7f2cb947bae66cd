"""What all solvers share: their workspace, their marks, and the way home from the goal."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from meiro.core.arrays import Buffer
from meiro.core.cells import at, neighbor
from meiro.core.kernels import kernel, uint64

# A cell's mark: the way by which it was first entered, and two flags.
WAY_HOME = 7
SEEN = 8
GOAL = 16

# A solver returns the goal that it reached, or one of these.
STUCK = -1
QUEUE_FULL = -2


class Search(NamedTuple):
    cells: Buffer
    steps: Buffer
    marks: Buffer
    queue: Buffer  # a power of two long; on QUEUE_FULL the search is run again with a longer one
    scratch: Buffer  # a zero byte for each cell, for the solvers that ask
    log: Buffer | None
    start: int
    compass: Compass


class Compass(NamedTuple):
    """What a solver may know of where the goals lie: the box around them, and what a column costs at least."""

    stride: int
    left: int
    top: int
    right: int
    bottom: int
    slant: int
    across: int


@dataclass(frozen=True)
class Solver:
    name: str
    summary: str
    kernel: Callable[[Search], int]
    walks: bool  # it moves one step at a time, as a person in the maze must
    aliases: tuple[str, ...] = ()
    needs_scratch: bool = False


@kernel
def is_seen(marks: Buffer, cell: int) -> bool:
    return at(marks, cell) & SEEN != 0


@kernel
def is_goal(marks: Buffer, cell: int) -> bool:
    return at(marks, cell) & GOAL != 0


@kernel
def see(marks: Buffer, cell: int, way_home: int) -> None:
    marks[uint64(cell)] |= SEEN | way_home


@kernel
def follow_home(marks: Buffer, steps: Buffer, start: int, goal: int, route: Buffer) -> int:
    """Write the cells from the goal back to the start, and return how many they are."""
    cell, length = goal, 1
    route[0] = cell
    while cell != start:
        cell = neighbor(steps, cell, at(marks, cell) & WAY_HOME)
        route[uint64(length)] = cell
        length += 1
    return length

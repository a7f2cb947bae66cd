"""Makes any method serve any shape or sketch.

A method that cannot work within the plan by itself makes a draft without it. The maze is then the route, the draft's
passages where they are allowed and close no loop, and whatever else connects the rest.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Flags, Ints
from meiro.core.cells import FLOOR, NORTH, WAYS, WEST, at, has, link, neighbor
from meiro.core.grids import Grid, SquareGrid
from meiro.core.kernels import kernel, run
from meiro.core.progress import Stage
from meiro.core.sets import unite, unite_linked
from meiro.core.trace import CLOSE, OPEN, Trace, capture
from meiro.generators.building import Tuning, build, starting_cells
from meiro.generators.method import Generator


class Plan(NamedTuple):
    """What a maze must keep to. The floor must be connected around the walls, and the route have no loop."""

    grid: Grid
    mask: Flags | None = None  # [y, x], the cells that exist
    walls: Bytes | None = None  # for each cell of a square grid, the sides that stay closed
    route: Bytes | None = None  # and those that stay open

    def fixed(self) -> Bytes | None:
        if self.walls is None or self.route is None:
            return self.route if self.walls is None else self.walls
        return self.walls | self.route

    def starting_cells(self, method: Generator) -> Bytes:
        cells = starting_cells(method, self.grid, self.mask)
        if self.walls is not None:
            cells &= ~self.walls
        if self.route is not None:
            cells |= self.route
        return cells

    def free_sides(self) -> Bytes:
        """The sides between two cells that are left to the method."""
        assert isinstance(self.grid, SquareGrid)
        sides, fixed = self.grid.field(self.mask) & np.uint8(WAYS), self.fixed()
        return sides if fixed is None else sides & ~fixed

    def suits(self, method: Generator) -> bool:
        if self.walls is not None or self.route is not None:
            return method.handles == "sketch"
        return self.mask is None or method.handles != "rectangle"


def fit(method: Generator, plan: Plan, seed: int, tuning: Tuning) -> Bytes:
    """The cells of a perfect maze that keeps to the plan."""
    draft = _draft(method, plan, seed, tuning)
    if plan.suits(method):
        return draft
    cells, free = plan.grid.blank(plan.mask), plan.free_sides()
    if plan.route is not None:
        cells |= plan.route
    with Stage("Fitting the maze"):
        run(plan.grid.size, _mend, cells, plan.grid.steps, draft & free, free, np.zeros(plan.grid.size, np.int32))
    return cells


def trace_fit(method: Generator, plan: Plan, seed: int, tuning: Tuning, finished: Bytes) -> Trace:
    """How the `finished` cells came about: the method's steps within the plan, then any later mending or braiding."""
    before = plan.starting_cells(method)
    trace = capture(before, lambda log: _draft(method, plan, seed, tuning, log))
    drafted = _draft(method, plan, seed, tuning)
    if not plan.suits(method):
        free = plan.free_sides()
        is_free = free[trace.cells] >> trace.ways & 1 == 1
        keep = np.where(np.isin(trace.actions, (OPEN, CLOSE)), is_free, before[trace.cells] & FLOOR != 0)
        trace = Trace(before, trace.actions[keep], trace.cells[keep], trace.ways[keep])
        drafted = before & ~free | drafted & free
    events = [(trace.actions, trace.cells, trace.ways)]
    events += [_events(plan.grid, CLOSE, drafted & ~finished), _events(plan.grid, OPEN, finished & ~drafted)]
    return Trace(before, *map(np.concatenate, zip(*events, strict=True)))


def _events(grid: Grid, action: int, sides: Bytes) -> tuple[Ints, Ints, Ints]:
    """One event for each passage among `sides`."""
    cells, ways = np.nonzero(sides[:, None] >> np.arange(grid.ways, dtype=np.uint8) & 1)
    once = grid.across(cells, ways)[0] > cells
    return np.full(once.sum(), action, np.uint8), cells[once].astype(np.int32), ways[once].astype(np.uint8)


def _draft(method: Generator, plan: Plan, seed: int, tuning: Tuning, log: Ints | None = None) -> Bytes:
    grid, fixed = plan.grid, plan.fixed()
    if plan.suits(method):
        return build(method, grid, plan.starting_cells(method), seed, tuning, fixed, log)
    if method.read_fixed and fixed is not None:
        cells = plan.starting_cells(method)
        return build(method, grid, cells, seed, tuning, method.read_fixed(grid, cells, fixed), log)
    mask = None if method.handles == "rectangle" else plan.mask
    return build(method, grid, starting_cells(method, grid, mask), seed, tuning, None, log)


@kernel
def _mend(cells: Buffer, steps: Buffer, drafted: Buffer, free: Buffer, leaps: Buffer) -> None:
    unite_linked(cells, steps, leaps)
    _connect(cells, steps, drafted, leaps)
    _connect(cells, steps, free, leaps)


@kernel
def _connect(cells: Buffer, steps: Buffer, sides: Buffer, leaps: Buffer) -> None:
    """Open each of the `sides` that closes no loop."""
    for cell in range(len(cells)):
        closed = at(sides, cell) & ~at(cells, cell)
        for way in (NORTH, WEST):
            if has(closed, way) and unite(leaps, cell, neighbor(steps, cell, way)):
                link(cells, steps, cell, way)

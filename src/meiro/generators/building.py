"""Sets up the site for a generator's kernel and runs it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.dice import new_dice
from meiro.core.grids import Grid, SquareGrid
from meiro.core.kernels import run
from meiro.core.progress import Stage
from meiro.generators.method import Generator
from meiro.generators.site import Site, odds_table


class Tuning(NamedTuple):
    """The options that steer a method."""

    bias: float = 0.5
    run: int = 1
    long_walls: int = 0


def starting_cells(method: Generator, grid: Grid, mask: Flags | None = None) -> Bytes:
    """Solid rock to dig in, or an open field to raise walls on."""
    cells = grid.blank(mask)
    if method.raises_walls and isinstance(grid, SquareGrid):
        grid.open_all(cells)
    return cells


def new_site(
    method: Generator,
    grid: Grid,
    cells: Bytes,
    dice: Ints,
    tuning: Tuning,
    fixed: Bytes | None = None,
    log: Ints | None = None,
) -> Site:
    odds = odds_table(grid.ways, grid.sideways, tuning.bias)
    numbers, marks = np.zeros(method.numbers(grid), np.int32), np.zeros(method.marks(grid), np.uint8)
    shape = grid.width, grid.height, grid.stride
    return Site(cells, grid.steps, odds, dice, numbers, marks, fixed, log, *shape, tuning.run, tuning.long_walls)


def build(
    method: Generator,
    grid: Grid,
    cells: Bytes,
    seed: int,
    tuning: Tuning,
    fixed: Bytes | None = None,
    log: Ints | None = None,
) -> Bytes:
    """Turn `cells`, which must be connected floor of at least two cells, into a perfect maze in place."""
    with Stage(f"Making the maze by {method.name}"):
        run(method.effort * grid.size, method.kernel, new_site(method, grid, cells, new_dice(seed), tuning, fixed, log))
    return cells

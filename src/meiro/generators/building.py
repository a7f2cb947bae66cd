"""Sets up the site for a generator's kernel and runs it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.cells import FLOOR
from meiro.core.dice import new_dice
from meiro.core.grids import Grid, SquareGrid
from meiro.core.kernels import run
from meiro.core.progress import Stage
from meiro.generators.method import Generator
from meiro.generators.site import CERTAIN, Site, odds_table


class Tuning(NamedTuple):
    """The options that steer a method."""

    bias: float = 0.5
    run: int = 1
    long_walls: int = 0


def starting_cells(method: Generator, grid: Grid, mask: Flags | None = None) -> Bytes:
    """Solid rock to dig in, or an open field to raise walls on."""
    return grid.field(mask) if method.raises_walls and isinstance(grid, SquareGrid) else grid.blank(mask)


def new_site(
    grid: Grid,
    cells: Bytes,
    dice: Ints,
    tuning: Tuning,
    method: Generator | None = None,
    fixed: Bytes | None = None,
    log: Ints | None = None,
) -> Site:
    """A site with the scratch that `method` needs."""
    odds = odds_table(grid.ways, grid.sideways, tuning.bias)
    numbers = np.zeros(method.numbers(grid) if method else 0, np.int32)
    marks = np.zeros(method.marks(grid) if method else 0, np.uint8)
    layout = grid.width, grid.height, grid.stride, grid.sideways
    steering = round(tuning.bias * CERTAIN), tuning.run, tuning.long_walls
    return Site(cells, grid.steps, odds, dice, numbers, marks, fixed, log, *layout, *steering)


def build(
    method: Generator,
    grid: Grid,
    cells: Bytes,
    seed: int,
    tuning: Tuning,
    fixed: Bytes | None = None,
    log: Ints | None = None,
) -> Bytes:
    """Run a method in place on `cells`, which must be connected floor of at least two cells."""
    site = new_site(grid, cells, new_dice(seed), tuning, method, fixed, log)
    with Stage(f"Making the maze by {method.name}", None if method.raises_walls else lambda: _share_dug(cells)):
        run(method.work(grid), method.kernel, site)
    return cells


def _share_dug(cells: Bytes) -> float:
    """Progress as another thread sees it in a sample of the cells, which costs the kernel nothing."""
    sample = cells[:: len(cells) // 5000 | 1]
    return float(np.count_nonzero(sample > FLOOR) / max(1, int(np.count_nonzero(sample))))

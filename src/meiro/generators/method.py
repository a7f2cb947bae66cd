"""What the registry knows of a generator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from meiro.core.grids import Grid, Position
from meiro.core.limits import MAX_CELLS
from meiro.generators.site import Site

Scratch = Callable[[Grid], int]


def nothing(grid: Grid) -> int:
    return 0


def one_per_cell(grid: Grid) -> int:
    return grid.size


@dataclass(frozen=True)
class Generator:
    name: str
    summary: str
    kernel: Callable[[Site], None]
    aliases: tuple[str, ...] = ()
    options: tuple[str, ...] = ("bias",)
    bias_range: tuple[float, float] = (0.0, 1.0)
    squares_only: bool = False
    # The most that the kernel can work on by itself. For more, its passages are fitted afterwards.
    handles: Literal["rectangle", "shape", "sketch"] = "shape"
    raises_walls: bool = False  # it starts from an open field, not from solid rock
    numbers: Scratch = nothing  # the length of `Site.numbers`
    marks: Scratch = nothing  # the length of `Site.marks`
    effort: int = 1  # cell visits for each cell
    max_cells: int = MAX_CELLS
    ends: Callable[[Grid, int], tuple[Position, Position]] | None = None  # its own start and goal, from the seed

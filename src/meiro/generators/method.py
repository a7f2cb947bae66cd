"""What the registry knows of a generator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from meiro.core.arrays import Buffer, Bytes
from meiro.core.grids import Grid
from meiro.core.kernels import kernel
from meiro.core.limits import MAX_CELLS, refuse_above
from meiro.generators.site import Site

MAX_WANDERING_SIDE = 40_000

Scratch = Callable[[Grid], int]
Corners = Callable[[Buffer, int, int, int], tuple[int, int]]


@kernel
def opposite_corners(cells: Buffer, width: int, height: int, stride: int) -> tuple[int, int]:
    return stride + 1, height * stride + width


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
    wanders: bool = False  # by a random walk, whose time grows with the square of the longer side
    max_cells: int = MAX_CELLS
    corners: Corners = opposite_corners  # a kernel that finds the usual start and goal in its finished cells
    read_fixed: Callable[[Grid, Bytes, Bytes], Bytes] | None = None  # turns cells and fixed sides into its own terms

    def work(self, grid: Grid) -> int:
        """About how many cell visits a maze takes."""
        return self.effort * grid.size + self.wanders * max(grid.width, grid.height) ** 2

    def check_size(self, grid: Grid) -> None:
        subject, advice = f"this {self.name} maze", "choose a smaller size or another method"
        refuse_above(self.max_cells, grid.width * grid.height, "cells", subject, advice)
        if self.wanders:
            refuse_above(MAX_WANDERING_SIDE, max(grid.width, grid.height), "cells along one side", subject, advice)

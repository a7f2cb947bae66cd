"""What is asked for: the options that all the mazes of a batch share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from meiro.core.arrays import Ints
from meiro.core.dice import checked_seed, noise
from meiro.core.errors import number_between
from meiro.core.grids import Grid, SquareGrid
from meiro.core.limits import refuse_above
from meiro.core.registry import match_name
from meiro.generators import DEFAULT_GENERATOR, GENERATORS
from meiro.generators.building import Tuning
from meiro.generators.choosing import method_for, tuning_for
from meiro.generators.method import Generator
from meiro.making.orders import plain_grid
from meiro.making.recipes import recipe_of

ENDS = ("corners", "random")
MAX_ITEM_CELLS = 25_000_000

_SEED_STREAM = 3
_SPARE_BITS = 11  # a seed then survives the floating point of JSON readers and data frames


@dataclass(frozen=True)
class Order:
    """Checked options, as plain values that can travel to another machine."""

    width: int
    height: int
    algorithm: str
    seed: int
    ends: str
    braid: float
    tuning: Tuning

    @property
    def grid(self) -> Grid:
        return SquareGrid(self.width, self.height)

    @property
    def method(self) -> Generator:
        return GENERATORS[self.algorithm]

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def work(self) -> int:
        """About how many cell visits it takes to make and solve one maze."""
        return self.method.work(self.grid) + self.cells * (3 if self.braid else 1)

    def options(self) -> dict[str, Any]:
        """The keywords of `generate` that every maze has, but for those left at their defaults."""
        defaults = {"braid": 0, **Tuning()._asdict()}
        chosen = {"braid": self.braid, **self.tuning._asdict()}
        return {"algorithm": self.algorithm} | {name: chosen[name] for name in chosen if chosen[name] != defaults[name]}

    def recipe(self, **more: Any) -> dict[str, Any]:
        size = {"width": self.width, "height": self.height}
        return recipe_of("batch", self.seed, **size, **self.options(), ends=self.ends, **more)

    def seeds(self, items: range) -> Ints:
        """The mazes' own seeds, which count up from a random number."""
        return np.arange(items.start, items.stop, dtype=np.int64) + (noise(self.seed, _SEED_STREAM) >> _SPARE_BITS)


def checked_order(
    width: int | None = None,
    height: int | None = None,
    *,
    algorithm: str = DEFAULT_GENERATOR,
    seed: int | None = None,
    ends: str = "corners",
    braid: float = 0,
    bias: float | None = None,
    run: int | None = None,
    long_walls: int | None = None,
) -> Order:
    grid = plain_grid("square", width, height)
    refuse_above(MAX_ITEM_CELLS, grid.width * grid.height, "cells", "each maze of the batch", "generate it alone")
    method = method_for(algorithm, grid)
    return Order(
        grid.width,
        grid.height,
        method.name,
        checked_seed(seed),
        match_name("ends", ends, ENDS),
        number_between("--braid", braid, 0, 1),
        tuning_for(method, bias, run, long_walls),
    )


def pieces(count: int, most: int, first: int = 0) -> list[range]:
    """`count` items in runs of at most `most`, or of one."""
    items, length = range(first, first + count), max(1, most)
    return [items[low : low + length] for low in range(0, count, length)]

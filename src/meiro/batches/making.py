"""`batch`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from meiro.batches.crews import thread_crew
from meiro.batches.memory import refuse_beyond_memory
from meiro.batches.order import Order, checked_order, pieces
from meiro.batches.routes import Routes
from meiro.batches.workshop import solve_into
from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.cells import Tile
from meiro.core.errors import whole_number
from meiro.core.maze import Maze
from meiro.core.progress import track
from meiro.generators import DEFAULT_GENERATOR
from meiro.making.generating import generate

PIECE_WORK = 2_000_000  # cell visits: a few hundredths of a second

# The most that a maze can take: two flags for each cell, and a route through them all, as cells and then as x, y.
_BYTES_A_CELL, _BYTES_A_MAZE = 2 + 4 + 8, 48

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


@dataclass(frozen=True, eq=False, repr=False)
class Batch:
    """Solved mazes of one size, as arrays. `batch[i]` is one of them as a `Maze`."""

    passages: Flags  # [n, 2, y, x]; plane 0 is open down, plane 1 open right
    starts: Ints  # [n, 2], as x, y
    goals: Ints
    steps: Ints
    routes: Routes
    seeds: Ints  # each maze's own, for `generate`
    _order: Order

    @property
    def seed(self) -> int:
        """The seed of the whole batch."""
        return self._order.seed

    def recipe(self, index: int) -> dict[str, Any]:
        """The keywords with which `generate` makes this maze alone."""
        order = self._order
        keywords = {"width": order.width, "height": order.height, "seed": self.seeds[index].item(), **order.options()}
        ends = {"start": tuple(self.starts[index].tolist()), "goal": tuple(self.goals[index].tolist())}
        return keywords | ends if order.ends == "random" else keywords

    def tiles(self) -> Bytes:
        """[n, 2H+1, 2W+1] of `Tile`: the `tiles()` of each maze."""
        shape = len(self), 2 * self._order.height + 1, 2 * self._order.width + 1
        refuse_beyond_memory(shape[0] * shape[1] * shape[2], f"the tiles of {len(self):,} mazes", "make fewer at once")
        wall = np.uint8(Tile.WALL)
        tiles = np.full(shape, wall)
        tiles[:, 1::2, 1::2] = Tile.FLOOR
        np.subtract(wall, self.passages[:, 0], out=tiles[:, 2::2, 1::2])
        np.subtract(wall, self.passages[:, 1], out=tiles[:, 1::2, 2::2])
        return tiles

    def __len__(self) -> int:
        return len(self.seeds)

    def __getitem__(self, index: int) -> Maze:
        if isinstance(index, slice):
            raise TypeError("a batch gives one maze at a time; slice its arrays instead, as in batch.passages[:100]")
        return generate(**self.recipe(index))

    def __iter__(self) -> Iterator[Maze]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        order = self._order
        return f"<Batch of {len(self):,} {order.width}x{order.height} {order.algorithm} mazes, seed {order.seed}>"


def batch(
    count: int,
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
    threads: int | None = None,
) -> Batch:
    """Make and solve `count` mazes of `width` by `height` cells. Their `ends` are "corners" or "random".

    The result is the same for any number of `threads`; by default there is one for each core.
    """
    count = whole_number("the count", count, 1)
    order = checked_order(
        width, height, algorithm=algorithm, seed=seed, ends=ends, braid=braid, bias=bias, run=run, long_walls=long_walls
    )
    need, subject = count * (_BYTES_A_CELL * order.cells + _BYTES_A_MAZE), f"{count:,} mazes of this size"
    refuse_beyond_memory(need, subject, "make fewer at once, or write them to disk with `meiro batch`")
    with thread_crew(threads) as crew:
        return solved(order, order.seeds(range(count)), crew.map)


def solved(order: Order, seeds: Ints, mapper: Mapper = map) -> Batch:
    """The mazes of these seeds. Each piece of the work fills its own part of the arrays."""
    count, grid = len(seeds), order.grid
    passages, steps = np.empty((count, 2, order.height, order.width), np.bool_), np.empty(count, np.int32)
    parts = [slice(piece.start, piece.stop) for piece in pieces(count, PIECE_WORK // order.work)]

    def solve(part: slice) -> Ints:
        return solve_into(order, seeds[part], passages[part], steps[part])

    # Where a route belongs is known only once all are found.
    route_cells = [cells for _, cells in zip(track("Making mazes", parts), mapper(solve, parts), strict=True)]
    offsets = np.concatenate(([0], np.cumsum(steps + 1, dtype=np.int64)))
    positions = np.empty((offsets[-1], 2), np.int32)
    starts, goals = np.empty((count, 2), np.int32), np.empty((count, 2), np.int32)

    def lay_out(index: int) -> None:
        part, cells = parts[index], route_cells[index]
        first = offsets[part.start]
        positions[first : first + len(cells)] = grid.positions(cells)
        starts[part] = grid.positions(cells[offsets[:-1][part] - first])
        goals[part] = grid.positions(cells[offsets[1:][part] - first - 1])

    list(mapper(lay_out, range(len(parts))))
    return Batch(passages, starts, goals, steps, Routes(positions, offsets), seeds, order)

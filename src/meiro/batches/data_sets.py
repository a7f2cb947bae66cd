"""`data_set`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from importlib.util import find_spec
from typing import Any

from meiro.batches.card import Card
from meiro.batches.crews import Crew, thread_crew
from meiro.batches.folder import Folder
from meiro.batches.order import Order, checked_order
from meiro.batches.sifting import different_mazes
from meiro.batches.splits import checked_shares, split_of
from meiro.core.errors import MazeError, whole_number
from meiro.core.files import FilePath
from meiro.core.progress import Stage

DEFAULT_COUNT = 10_000
MAX_COUNT = 1_000_000_000
SHARD_CELLS, MAX_SHARD_CELLS = 10_000_000, 100_000_000
SHARD_ROWS = 100_000
MAX_SHARDS = 99_999


def data_set(
    folder: FilePath,
    count: int = DEFAULT_COUNT,
    width: int | None = None,
    height: int | None = None,
    *,
    seed: int | None = None,
    split: str | Sequence[float] | None = None,
    tiles: bool = False,
    shard_size: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Card:
    """Write `count` different, solved mazes as Parquet, or finish a run that was cut short. `options` are `batch`'s.

    The card that is returned has the `.recipe` and the `.rows` of each split.
    """
    _require("pyarrow", "data", "a data set needs PyArrow")
    count, shares = whole_number("--count", count, 1, MAX_COUNT), checked_shares(split)
    home = Folder(folder)
    if seed is None and home.card:
        seed = home.card.recipe.get("seed")
    order = checked_order(width, height, seed=seed, **options)
    layout = {"count": count, "shard_size": _checked_shard_size(order, count, shard_size)}
    recipe = order.recipe(**layout, split=None if split is None else shares, tiles=bool(tiles) or None)
    home.check(recipe)
    with _crew(threads, scheduler) as crew:
        if home.needs_seeds():
            chosen = different_mazes(order, count, crew)
            home.begin(recipe, ((seeds, split_of(hashes, shares)) for seeds, hashes in chosen))
        _write_shards(home, order, count, tiles, crew)
    home.tidy()
    assert home.card
    return home.card


def _write_shards(home: Folder, order: Order, count: int, tiles: bool, crew: Crew) -> None:
    from meiro.batches.shards import shard_bytes

    missing = home.missing_shards()
    done = count - sum(len(shard.rows) for shard in missing)
    files = crew.map(partial(shard_bytes, order, tiles), map(home.seeds_of, missing))
    with Stage("Writing the data set", lambda: max(done, 1) / count):  # at 0, a thread's own stage would show instead
        for shard, data in zip(missing, files, strict=True):
            home.put(shard, data)
            done += len(shard.rows)


def _checked_shard_size(order: Order, count: int, shard_size: int | None) -> int:
    least, most = -(-count // MAX_SHARDS), MAX_SHARD_CELLS // order.cells
    if least > most:
        raise MazeError(f"a data set holds at most {most * MAX_SHARDS:,} mazes of this size; give a smaller --count")
    if shard_size is None:
        return max(least, min(SHARD_ROWS, SHARD_CELLS // order.cells))
    return whole_number("--shard-size", shard_size, least, most)


def _crew(threads: int | None, scheduler: str | None) -> AbstractContextManager[Crew]:
    if scheduler is None:
        return thread_crew(threads)
    if threads is not None:
        raise MazeError("--threads does not apply with --scheduler; a cluster's workers have their own threads")
    _require("distributed", "cluster", "--scheduler needs Dask")
    from meiro.batches.cluster import cluster_crew

    return cluster_crew(scheduler)


def _require(module: str, extra: str, need: str) -> None:
    if find_spec(module) is None:
        raise MazeError(f'{need}; in your clone of Meiro, run: pip install ".[{extra}]"')

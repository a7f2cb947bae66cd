"""Mazes as a Parquet file."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from meiro.batches.making import Batch, solved
from meiro.batches.order import Order, pieces
from meiro.core.arrays import Ints

GROUP_CELLS = 500_000  # in a row group, which is all that is in memory at once

# Only the first version of pages compresses the nesting of lists, which would be half of the file.
_ENCODING = {"compression": "zstd", "data_page_version": "1.0", "write_statistics": ["seed", "steps"]}


def shard_bytes(order: Order, with_tiles: bool, seeds: Ints) -> bytes:
    """A file of these mazes. It goes back as bytes, so a cluster's workers need not see the folder."""
    groups = (seeds[rows.start : rows.stop] for rows in pieces(len(seeds), GROUP_CELLS // order.cells))
    tables = (_table(solved(order, group), with_tiles) for group in groups)
    first, file = next(tables), pa.BufferOutputStream()
    with pq.ParquetWriter(file, first.schema, **_ENCODING) as writer:
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)
    return bytes(file.getvalue())


def _table(mazes: Batch, with_tiles: bool) -> pa.Table:
    columns = {
        "seed": mazes.seeds,
        "passages": _nested(mazes.passages),
        "start": _nested(mazes.starts),
        "goal": _nested(mazes.goals),
        "steps": mazes.steps,
        "route": pa.ListArray.from_arrays(mazes.routes.offsets.astype(np.int32), _nested(mazes.routes.positions)),
    }
    return pa.table(columns | {"tiles": _nested(mazes.tiles())} if with_tiles else columns)


def _nested(array: NDArray[np.generic]) -> pa.Array:
    """A row for each item of the first axis, and a list for each further axis."""
    values = pa.array(array.ravel())
    for length in reversed(array.shape[1:]):
        values = pa.FixedSizeListArray.from_arrays(values, length)
    return values

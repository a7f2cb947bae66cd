import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from meiro.cli.groups import Group
from meiro.cli.messages import showing_progress, tell
from meiro.cli.options import Braid, Size, Steering, option, read_size


@dataclass(frozen=True)
class DataSet(Group):
    count: Annotated[int | None, option(None, "How many mazes; by default 10,000.", metavar="N")] = None
    ends: Annotated[str | None, option(None, "The start and the goal: corners or random.", metavar="NAME")] = None
    split: Annotated[
        str | None, option("Data set", "The shares of train, validation and test, such as 80,10,10.", metavar="A,B,C")
    ] = None
    tiles: Annotated[bool, option("Data set", "Add each maze as an image of tiles.", "--tiles")] = False
    shard_size: Annotated[int | None, option("Data set", "The mazes in each file.", metavar="N")] = None
    threads: Annotated[int | None, option("Working", "By default one for each core.", metavar="N")] = None
    scheduler: Annotated[str | None, option("Working", "Work on this Dask cluster.", metavar="ADDRESS")] = None


def batch(
    output: Annotated[str, option(None, "A new folder, or one to finish.", "--output", "-o", metavar="FOLDER")],
    data: DataSet,
    steering: Steering,
    size: Size = None,
    braid: Braid = None,
) -> None:
    """Write many different, solved mazes as Parquet. To finish a run that was cut short, repeat the command."""
    from meiro.batches.data_sets import data_set

    width, height = read_size(size)
    with showing_progress(), _without_logs():
        card = data_set(output, width=width, height=height, braid=braid or 0, **data.given(), **steering.given())
    rows = ", ".join(f"{count:,} in {split}" for split, count in card.rows.items())
    tell(
        f"{output} holds {card.recipe['count']:,} mazes: {rows}",
        *[f"seed {card.recipe['seed']}"] * (steering.seed is None),
    )


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask logs a traceback for each lost connection. What ends the run is told in one line."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)

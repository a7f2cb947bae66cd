"""A data set's folder. Each file appears whole or not at all, in an order that lets any later run carry on.

First comes a hidden list of seeds for each split, then the card, then the shards. Last, the lists are removed.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from meiro.batches.card import Card, as_option, read_card
from meiro.batches.order import pieces
from meiro.batches.splits import SPLITS
from meiro.core.arrays import Ints
from meiro.core.errors import MazeError
from meiro.core.files import FilePath, reading, writing

CARD = "README.md"
_SEED = np.dtype("<i8")
_SCRATCH = ".meiro-*"  # the lists of seeds, and the drafts that `writing` leaves when it is killed
_ADVICE = "give -o a new or empty folder"


class Shard(NamedTuple):
    path: Path
    split: str
    rows: range


class Folder:
    def __init__(self, path: FilePath) -> None:
        """Refuse a folder that holds anything but a data set. Hidden files, such as Git's, are left alone."""
        self.path = Path(path)
        if self.path.exists() and not self.path.is_dir():
            raise MazeError(f"{path} is a file; {_ADVICE}")
        self.card = self._card()
        if self.card is None:
            self._refuse_all_but(set())

    def _card(self) -> Card | None:
        if not (self.path / CARD).is_file():
            return None
        with reading(self.path / CARD) as file:
            return read_card(file.read(100_000).decode(errors="replace"))

    def check(self, recipe: dict[str, Any]) -> None:
        """Refuse to mix this recipe's mazes with another's."""
        if self.card is None:
            return
        held = self.card.recipe
        if held.get("version") != recipe["version"]:
            versions = f"recipe version {held.get('version')}, and this Meiro makes version {recipe['version']}"
            raise MazeError(f"{self.path} holds a data set of {versions}; {_ADVICE}")
        held, asked = _as_typed(held), _as_typed(recipe)
        for name in asked | held:
            if held.get(name) != asked.get(name):
                old, new = as_option(name, held.get(name)), as_option(name, asked.get(name))
                difference = f"a data set of another recipe: it has {old}, and this run has {new}"
                raise MazeError(f"{self.path} holds {difference}; repeat the command in its {CARD}, or {_ADVICE}")
        splits = {self.path / split for split in self.card.rows}
        self._refuse_all_but({self.path / CARD, *splits, *(shard.path for shard in self._shards(self.card))})

    def _refuse_all_but(self, ours: set[Path]) -> None:
        for path in chain(self.path.glob("[!.]*"), self.path.glob("[!.]*/[!.]*")):
            if path not in ours:
                stranger = path.relative_to(self.path)
                raise MazeError(f"{self.path} holds {stranger}, which is no part of this data set; {_ADVICE}")

    def _shards(self, card: Card) -> Iterator[Shard]:
        for split, count in card.rows.items():
            parts = pieces(count, card.recipe["shard_size"])
            for number, rows in enumerate(parts):
                yield Shard(self.path / split / f"{number:05}-of-{len(parts):05}.parquet", split, rows)

    def missing_shards(self) -> list[Shard]:
        assert self.card
        return [shard for shard in self._shards(self.card) if not shard.path.exists()]

    def needs_seeds(self) -> bool:
        return self.card is None or not all(self._list(shard.split).exists() for shard in self.missing_shards())

    def begin(self, recipe: dict[str, Any], chosen: Iterable[tuple[Ints, Ints]]) -> None:
        """Keep the chosen seeds, which come with the index of each one's split, and write the card."""
        if self._card() != self.card:
            raise MazeError(f"another run has just begun a data set in {self.path}; {_ADVICE}")
        _make_folder(self.path)
        self.tidy()
        with ExitStack() as stack:
            lists = [stack.enter_context(_lasting(self._list(split))) for split in SPLITS]
            for seeds, splits in chosen:
                for index, file in enumerate(lists):
                    file.write(seeds[splits == index].astype(_SEED).data)
            rows = {split: file.tell() // _SEED.itemsize for split, file in zip(SPLITS, lists, strict=True)}
        if self.card is None:
            self.card = Card(recipe, {split: count for split, count in rows.items() if count})
            with _lasting(self.path / CARD) as file:
                file.write(self.card.text().encode())

    def seeds_of(self, shard: Shard) -> Ints:
        return np.fromfile(self._list(shard.split), _SEED, len(shard.rows), offset=shard.rows.start * _SEED.itemsize)

    def put(self, shard: Shard, data: bytes) -> None:
        _make_folder(shard.path.parent)
        with _lasting(shard.path) as file:
            file.write(data)

    def tidy(self) -> None:
        for folder in (self.path, *(self.path / split for split in SPLITS)):
            for path in folder.glob(_SCRATCH):
                path.unlink(missing_ok=True)

    def _list(self, split: str) -> Path:
        return self.path / _SCRATCH.replace("*", f"{split}.seeds")


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MazeError(f"cannot make the folder {path}: {error.strerror}") from error


@contextmanager
def _lasting(path: Path) -> Iterator[BinaryIO]:
    """A later run trusts any file that has its name, so its bytes must outlast a power cut."""
    with writing(path) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _as_typed(recipe: dict[str, Any]) -> dict[str, Any]:
    return {"size": f"{recipe.get('width')}x{recipe.get('height')}"} | recipe

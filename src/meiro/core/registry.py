"""Things that users choose by name."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Iterator, Mapping
from typing import Generic, Protocol, TypeVar

from meiro.core.errors import MazeError


def match_name(kind: str, name: object, known: Collection[str]) -> str:
    """The known name that `name` spells in any case, or an error that suggests the nearest."""
    if isinstance(name, str) and name in known:
        return name
    plain = str(name).strip().lower().replace("_", "-").replace(" ", "-")
    if plain in known:
        return plain
    nearest = difflib.get_close_matches(plain, known, n=1) or [other for other in known if plain and plain in other]
    advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(filter(str.isascii, known))}"
    raise MazeError(f"unknown {kind} {name!r}; {advice}")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...


Entry = TypeVar("Entry", bound=Named)


class Registry(Mapping[str, Entry], Generic[Entry]):
    """Entries by name: the one source for help, menus, docs, benchmarks and tests."""

    def __init__(self, kind: str, *entries: Entry) -> None:
        self._kind = kind
        self._entries = {entry.name: entry for entry in entries}
        self._spellings = self._entries | {alias: entry for entry in entries for alias in entry.aliases}

    def find(self, name: object) -> Entry:
        """The entry that a user means by `name`."""
        return self._spellings[match_name(self._kind, name, self._spellings)]

    def __getitem__(self, name: str) -> Entry:
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

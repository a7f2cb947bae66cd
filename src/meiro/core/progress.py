"""Long jobs say here what they are doing. The library prints nothing; the command line polls and shows it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

Item = TypeVar("Item")

under_way: list[Stage] = []


class Stage:
    """`with Stage("Drawing"):` names a part of a job. `share` tells how much of it is done, from 0 to 1."""

    def __init__(self, label: str, share: Callable[[], float] | None = None) -> None:
        self.label = label
        self.share = share

    def __enter__(self) -> None:
        under_way.append(self)

    def __exit__(self, *_: object) -> None:
        under_way.remove(self)


def track(label: str, items: Collection[Item]) -> Iterator[Item]:
    """Go through `items` as a stage."""
    done = 0
    with Stage(label, lambda: done / max(1, len(items))):
        for item in items:
            yield item
            done += 1

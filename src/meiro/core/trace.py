"""The steps that a kernel took. The terminal, the GIF and the studio all replay these."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.kernels import kernel
from meiro.core.limits import refuse_above

OPEN = 0  # a passage is opened from the cell
CLOSE = 1  # a wall is raised on that side of the cell
MOVE = 2  # the digger or walker steps onto the cell
MARK = 3  # the cell is noted: put on a frontier, searched or filled in

MAX_EVENTS = 50_000_000
_ACTION_SHIFT = 3
_CELL_SHIFT = 5


@dataclass(frozen=True, eq=False)
class Trace:
    """Events in order, as three arrays of one length, and the cells as they stood before the first."""

    before: Bytes
    actions: Ints
    cells: Ints
    ways: Ints

    def __len__(self) -> int:
        return len(self.actions)


@kernel
def record(log: Buffer | None, action: int, cell: int, way: int) -> None:
    """Note an event. Item 0 counts them, even those that no longer fit."""
    if log is not None:
        log[0] += 1
        if log[0] < len(log):
            log[log[0]] = cell << _CELL_SHIFT | action << _ACTION_SHIFT | way


def capture(before: Bytes, job: Callable[[Ints], object], most: int = MAX_EVENTS) -> Trace:
    """Trace `job`, which must do the same each time: it runs again if its events overflow the first log."""
    log = np.zeros(min(4 * len(before), most) + 1, np.int64)
    job(log)
    count = int(log[0])
    refuse_above(most, count, "steps", "the animation", "choose a smaller size or another method")
    if count >= len(log):
        log = np.zeros(count + 1, np.int64)
        job(log)
    events = log[1 : count + 1]
    low = events.astype(np.uint8)
    return Trace(before, low >> _ACTION_SHIFT & 3, (events >> _CELL_SHIFT).astype(np.int32), low & 7)

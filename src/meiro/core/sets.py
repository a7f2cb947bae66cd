"""Disjoint sets of cells. `parents` starts as zeros: a cell whose parent is 0, the border, is its set's root."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import at
from meiro.core.kernels import kernel, uint64


@kernel
def unite(parents: Buffer, cell: int, other: int) -> bool:
    """Make the sets of two cells one. False if they were already.

    This is Rem's method: a parent always comes later than its child, so the two climbs can take turns, stop as soon
    as they meet, and hang each cell that they pass on the other's parent.
    """
    while cell != other:
        cell, other = min(cell, other), max(cell, other)
        parent = at(parents, cell)
        parents[uint64(cell)] = max(parent, other)
        if parent == 0:
            return True
        cell = parent
    return False

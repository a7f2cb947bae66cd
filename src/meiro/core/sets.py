"""Disjoint sets of cells. Each cell holds how far back its parent lies, so zeros put each in a set of its own."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import WAYS, at, has, neighbor, way_count
from meiro.core.kernels import kernel, uint64


@kernel
def parent_of(leaps: Buffer, cell: int) -> int:
    return cell - at(leaps, cell)


@kernel
def unite(leaps: Buffer, cell: int, other: int) -> bool:
    """Make the sets of two cells one. False if they were already.

    This is Rem's method: the climb with the later parent goes on, and hangs its cell on the other's parent as it
    passes. So the two stop as soon as they meet, and leave shorter paths behind.
    """
    parent, other_parent = parent_of(leaps, cell), parent_of(leaps, other)
    while parent != other_parent:
        if parent < other_parent:
            cell, other, parent, other_parent = other, cell, other_parent, parent
        leaps[uint64(cell)] = cell - other_parent
        if parent == cell:
            return True
        cell, parent = parent, parent_of(leaps, parent)
    return False


@kernel
def unite_linked(cells: Buffer, steps: Buffer, leaps: Buffer) -> None:
    """Put the two ends of every open passage in one set."""
    for cell in range(len(cells)):
        if at(cells, cell) & WAYS:
            for way in range(way_count(steps)):
                if neighbor(steps, cell, way) < cell and has(at(cells, cell), way):
                    unite(leaps, cell, neighbor(steps, cell, way))

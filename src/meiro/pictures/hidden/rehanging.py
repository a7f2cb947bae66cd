"""Tells whether a passage can swing about a cell and leave the maze perfect, by following the ways home.

No climb is longer than a fixed number of steps, so a move costs the same in a maze of any size.
"""

from __future__ import annotations

from meiro.core.cells import at, neighbor
from meiro.core.kernels import kernel, uint64
from meiro.pictures.hidden.forest import ROOT, Forest

LONGEST_CLIMB = 150


@kernel
def rehang(forest: Forest, pivot: int, opened: int, shut: int) -> bool:
    """Mend the ways home for a swing. False, and no change, unless it is sure to leave the maze perfect."""
    gainer = neighbor(forest.steps, pivot, opened)
    if shut == at(forest.homeward, pivot):
        if not leads_past(forest, gainer, pivot):
            return False
        forest.homeward[uint64(pivot)] = opened
        return True
    loser = neighbor(forest.steps, pivot, shut)
    if climb(forest, gainer, loser, pivot, LONGEST_CLIMB) != loser:
        return False
    cell, way = gainer, opened ^ 2  # the branch is cut off at one end and hung up by the other
    while cell != pivot:
        old_way = at(forest.homeward, cell)
        forest.homeward[uint64(cell)] = way
        cell, way = neighbor(forest.steps, cell, old_way), old_way ^ 2
    return True


@kernel
def leads_past(forest: Forest, cell: int, pivot: int) -> bool:
    """Whether the way home from `cell` is seen to miss `pivot`: it comes to a root, or to a cell beyond the pivot."""
    beyond = climb(forest, pivot, 0, 0, LONGEST_CLIMB // 3)
    end = climb(forest, cell, pivot, beyond, LONGEST_CLIMB)
    return end == beyond or at(forest.homeward, end) == ROOT


@kernel
def climb(forest: Forest, cell: int, stop: int, other_stop: int, most: int) -> int:
    """Go homeward to a root or one of two cells, but no more than `most` steps."""
    for _ in range(most):
        way = at(forest.homeward, cell)
        if way == ROOT or cell in (stop, other_stop):
            break
        cell = neighbor(forest.steps, cell, way)
    return cell

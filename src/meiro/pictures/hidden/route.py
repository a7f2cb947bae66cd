"""Draws the route that covers a picture."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.grids import Position, SquareGrid
from meiro.core.progress import Stage
from meiro.pictures.hidden.annealing import anneal
from meiro.pictures.hidden.growth import grow
from meiro.pictures.hidden.rim import even_out
from meiro.pictures.hidden.spine import spine_of
from meiro.pictures.hidden.worth import leave_gaps, worth_of


def draw_route(
    grid: SquareGrid, picture: Flags, starts: Ints, goals: Ints, dice: Ints, *, gaps: bool = True
) -> tuple[Bytes, Position, Position]:
    """Cells in which only the route is open, and which of the n×2 `starts` and `goals` it joins."""
    spine = grid.cells_at(spine_of(picture, starts, goals))
    cells, worth = _opened(grid, spine), worth_of(grid, picture)
    if gaps:
        leave_gaps(grid, picture, worth, dice)
    with Stage("Covering the picture"):
        grow(grid, cells, picture, worth, dice)
    anneal(grid, cells, worth, dice)
    with Stage("Evening out the route"):
        even_out(grid, cells, int(spine[0]))
    return cells, grid.position(spine[0]), grid.position(spine[-1])


def _opened(grid: SquareGrid, path: Ints) -> Bytes:
    cells = grid.blank()
    for way, step in enumerate(grid.steps):
        cells[path[:-1][np.diff(path) == step]] |= 1 << way
        cells[path[1:][np.diff(path) == -step]] |= 1 << way
    return cells

"""Draws the route that covers a picture."""

from __future__ import annotations

from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.grids import Position, SquareGrid
from meiro.core.progress import Stage
from meiro.pictures.hidden.annealing import anneal
from meiro.pictures.hidden.growth import grow
from meiro.pictures.hidden.spine import cheapest_path
from meiro.pictures.hidden.worth import worth_of


def draw_route(
    grid: SquareGrid, picture: Flags, starts: Ints, goals: Ints, dice: Ints
) -> tuple[Bytes, Position, Position]:
    """Cells in which only the route is open, and which of the n×2 `starts` and `goals` it joins."""
    with Stage("Reaching every part of the picture"):
        cells, start, goal = cheapest_path(grid, picture, starts, goals)
        worth = worth_of(grid, picture)
        grow(grid, cells, picture, worth, dice)
    anneal(grid, cells, worth, dice)
    return cells, start, goal

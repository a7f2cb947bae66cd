"""The first route: the cheapest path from door to door, where the picture is nearly free to cross."""

from __future__ import annotations

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from meiro.core.arrays import Bytes, Flags, Ints
from meiro.core.cells import link
from meiro.core.grids import Position, SquareGrid

BACKGROUND_TOLL = 40  # against 1 for a cell of the picture


def cheapest_path(grid: SquareGrid, picture: Flags, starts: Ints, goals: Ints) -> tuple[Bytes, Position, Position]:
    """Cells in which only the path is open, and which of the n×2 `starts` and `goals` it joins."""
    tolls = np.full(grid.size, np.inf)
    grid.view(tolls)[:] = np.where(picture, 1, BACKGROUND_TOLL)
    # An edge costs the toll of the cell that it leaves.
    graph = sparse.dia_array((np.tile(tolls, (4, 1)), grid.steps), shape=(grid.size, grid.size)).T.tocsr()
    to_goal = csgraph.dijkstra(graph, indices=grid.cells_at(goals), min_only=True)
    remaining = to_goal + tolls

    # SciPy's own predecessors may break ties differently in another release.
    cells, doors = grid.blank(), grid.cells_at(starts)
    cell = start = int(doors[np.argmin(remaining[doors])])
    while to_goal[cell]:
        cell = link(cells.data, grid.steps.data, cell, int(np.argmin(remaining[cell + grid.steps])))
    return cells, grid.position(start), grid.position(cell)

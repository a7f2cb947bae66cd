"""A book's mazes are entered at the very top and left at the very bottom, where the page has room for the marks."""

from __future__ import annotations

import numpy as np

from meiro.core.grids import PolarGrid
from meiro.core.grids.polar import OUTWARD
from meiro.core.lattice import Door
from meiro.generators.fitting import Plan


def doors_of(plan: Plan, to_center: bool) -> tuple[Door, ...]:
    """The entrance and the exit. A round maze that leads `to_center` has no exit."""
    grid = plan.grid
    if isinstance(grid, PolarGrid):
        places = [0] if to_center else [0, grid.width // 2]
        return tuple(Door((place, grid.height - 1), OUTWARD) for place in places)
    floor = grid.blank(plan.mask)
    cells = np.flatnonzero(floor)
    corners = grid.corners(cells).round(6)
    is_level = corners[:, :, 1] == np.roll(corners[:, :, 1], -1, axis=1)
    is_outer = np.column_stack([floor[grid.across(cells, way)[0]] == 0 for way in range(grid.ways)])
    rows, ways = np.nonzero(is_level & is_outer)
    order = np.lexsort(corners[rows, ways].T)
    return tuple(Door(grid.position(cells[rows[side]]), int(ways[side])) for side in order[[0, -1]])

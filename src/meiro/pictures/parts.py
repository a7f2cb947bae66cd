"""The separate parts of a set of cells, on any grid of rows.

Cells that follow each other in a row are neighbours on all these grids, so the work is done on whole runs of them
and grows with the length of the outline, not with the area.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Grid


class Parts(NamedTuple):
    total: int
    starts: Ints  # the first cell of each run
    of_run: Ints

    def of(self, cells: Ints) -> Ints:
        """The part, from 0, that each of these members is in."""
        return self.of_run[np.searchsorted(self.starts, cells, "right") - 1]


def members_of(grid: Grid, mask: Flags) -> Flags:
    """A [y, x] mask as a flag for each cell, the border included."""
    members = np.zeros(grid.size, bool)
    grid.view(members)[:] = mask
    return members


def find_parts(grid: Grid, members: Flags) -> Parts:
    """Which members are joined to each other through members."""
    starts = np.flatnonzero(members[1:] > members[:-1]) + 1
    if members[0]:
        starts = np.insert(starts, 0, 0)
    runs, touched = [], []
    # Two runs that touch do so at the first cell of one of them, or, where triangles point apart, at its second.
    for cells in (starts, starts + members.take(starts + 1, mode="clip"))[: 1 + (grid.ways == 3)]:
        for way in range(grid.ways):
            beyond = grid.across(cells, way)[0]
            elsewhere = (abs(beyond - cells) > 1) & (beyond >= 0) & (beyond < grid.size)
            runs.append(np.flatnonzero(elsewhere & members.take(beyond, mode="clip")))
            touched.append(np.searchsorted(starts, beyond[runs[-1]], "right") - 1)
    pairs = np.concatenate(runs), np.concatenate(touched)
    touching = coo_array((np.ones(len(pairs[0])), pairs), shape=(len(starts), len(starts)))
    total, of_run = connected_components(touching, directed=False)
    return Parts(total, starts, of_run)


def edge_cells(grid: Grid, members: Flags) -> Ints:
    """In order, the members that have a side or a corner beside a cell that is none."""
    reach = grid.stride + 1
    amid = members[:-2] & members[1:-1] & members[2:]
    inner = amid[: -2 * grid.stride] & amid[grid.stride : -grid.stride]
    inner &= amid[2 * grid.stride :]
    return np.flatnonzero(np.greater(members[reach:-reach], inner, out=inner)) + reach


def rim_cells(grid: Grid, mask: Flags) -> Ints:
    """In order, the cells of a [y, x] mask with a side on the open space around it; a hole does not count."""
    members = members_of(grid, mask)
    edge = edge_cells(grid, members)
    spaces = find_parts(grid, ~members)
    on_rim = np.zeros(len(edge), bool)
    for way in range(grid.ways):
        beyond = grid.across(edge, way)[0]
        facing = np.flatnonzero(~members[beyond])
        on_rim[facing] |= spaces.of(beyond[facing]) == spaces.of_run[0]
    return edge[on_rim]

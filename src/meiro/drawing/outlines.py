"""The sides of cells as paths: the walls of a maze, and the borders of areas of one colour."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.cells import FLOOR
from meiro.core.grids import Grid, PolarGrid
from meiro.drawing.paths import MOVE, TINY, Paths, bent_round, joined, polylines, simplified
from meiro.drawing.plan import Plan


def fitted(grid: Grid, paths: Paths) -> Paths:
    """On a polar grid, what runs along a ring is an arc."""
    return bent_round(paths, (grid.height, grid.height)) if isinstance(grid, PolarGrid) else paths


def wall_sides(plan: Plan, low: int = 0, high: int | None = None) -> Paths:
    """The walls of the cells from `low` to `high`, each once, as loose sides."""
    grid, store = plan.drawn.grid, plan.drawn.cells
    cells = np.flatnonzero(store[low:high] & FLOOR) + low
    ways = store[cells]
    doors = np.array([(grid.cell(door.position), 1 << door.way) for door in plan.doors], np.int64).reshape(-1, 2)
    doors = doors[np.isin(doors[:, 0], cells)]
    np.bitwise_or.at(ways, np.searchsorted(cells, doors[:, 0]), doors[:, 1].astype(np.uint8))
    walled = np.empty((len(cells), grid.ways), bool)
    for way in range(grid.ways):
        beyond = grid.across(cells, way)[0]
        walled[:, way] = (ways & 1 << way == 0) & ((beyond > cells) | (store[beyond] & FLOOR == 0))
    return _sides(grid, cells, walled)[0]


def wall_strokes(plan: Plan) -> Paths:
    return simplified(joined(wall_sides(plan))[0])


def areas(grid: Grid, labels: Ints) -> Iterator[tuple[int, Paths]]:
    """For each of the [y, x] `labels` but 0, the loops around it, to be filled by the even-odd rule."""
    store = np.zeros(grid.size, labels.dtype)
    grid.view(store)[:] = labels
    cells = np.flatnonzero(store)
    cells = cells[np.argsort(store[cells], kind="stable")]
    borders = np.column_stack([store[grid.across(cells, way)[0]] != store[cells] for way in range(grid.ways)])
    sides, owners = _sides(grid, cells, borders)
    loops, groups = joined(sides, store[owners])
    firsts = groups[loops.codes == MOVE]
    loops = simplified(loops)
    found, places = np.unique(firsts, return_index=True)
    bounds = [*np.flatnonzero(loops.codes == MOVE)[places].tolist(), len(loops)]
    for label, low, high in zip(found.tolist(), bounds, bounds[1:], strict=False):
        yield label, loops[low:high]


def _sides(grid: Grid, cells: Ints, chosen: Flags) -> tuple[Paths, Ints]:
    """The sides that [cell, way] picks, but for those of no length, and the cell of each."""
    corners = grid.corners(cells).reshape(-1, 2)
    first = np.flatnonzero(chosen)
    owner = first // grid.ways
    second = owner * grid.ways + (first + 1) % grid.ways
    ends = corners.take(np.column_stack([first, second]), axis=0)
    real = np.abs(ends[:, 0, 0] - ends[:, 1, 0]) + np.abs(ends[:, 0, 1] - ends[:, 1, 1]) > TINY
    return fitted(grid, polylines(ends.compress(real, axis=0))), cells[owner[real]]

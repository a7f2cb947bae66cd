"""Kernels check no bounds, so cells that come from outside are checked here first."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Buffer, Bytes
from meiro.core.cells import FLOOR, WALL, WAYS, at, has, neighbor, way_back, way_count
from meiro.core.errors import MazeError
from meiro.core.grids import Grid
from meiro.core.kernels import kernel, run


def sound_copy(grid: Grid, cells: Bytes) -> Bytes:
    """A copy of cells in which every passage joins two floor cells of the grid, and is open from both."""
    if not (isinstance(cells, np.ndarray) and cells.dtype == np.uint8 and cells.shape == (grid.size,)):
        raise MazeError(f"a {grid.width}x{grid.height} {grid.name} grid needs a flat array of {grid.size} bytes")
    copy = np.array(cells)
    fault = run(grid.size, _first_fault, copy, grid.blank(), grid.steps)
    if fault >= 0:
        x, y = grid.position(fault)
        raise MazeError(f"the cell at {x},{y} is damaged: it lies off the grid, or has a passage to nowhere", (x, y))
    return copy


@kernel
def _first_fault(cells: Buffer, places: Buffer, steps: Buffer) -> int:
    for cell in range(len(cells)):
        byte = at(cells, cell)
        if byte and not (at(places, cell) and (byte == WALL or byte & ~WAYS == FLOOR)):
            return cell
        if byte & WAYS and not _answered(cells, steps, cell):
            return cell
    return -1


@kernel
def _answered(cells: Buffer, steps: Buffer, cell: int) -> bool:
    """Whether each open way of a cell is open from its other end too."""
    answers = 0
    for way in range(way_count(steps)):
        answers |= has(at(cells, neighbor(steps, cell, way)), way_back(steps, cell, way)) << way
    return at(cells, cell) & WAYS & ~answers == 0

"""Where a drawing opens the outer wall."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Floats
from meiro.core.cells import FLOOR, neighbor, way_back
from meiro.core.grids import Grid, Position
from meiro.core.lattice import Door
from meiro.core.maze import Maze


def door_beside(maze: Maze, position: Position) -> Door | None:
    """The door that a cell has already, or else the best side of it that faces the outside."""
    for door in maze.doors:
        if door.position == position:
            return door
    cell = maze.grid.cell(position)
    return next((Door(position, way) for way in maze.grid.doorways if _faces_outside(maze, cell, way)), None)


def threshold(grid: Grid, door: Door) -> tuple[Floats, Floats]:
    """The middle of a door, and the unit vector that leads out of it."""
    corners = grid.corners(np.array([grid.cell(door.position)]))[0]
    left, right = corners[door.way], corners[(door.way + 1) % grid.ways]
    dx, dy = (right - left) / np.hypot(*(right - left))
    return (left + right) / 2, np.array([dy, -dx])


def _faces_outside(maze: Maze, cell: int, way: int) -> bool:
    """Follow the shore of the empty space beyond a side. Round a hole in the maze, that is a clockwise loop."""
    grid, steps, cells = maze.grid, maze.grid.steps.data, maze.cells.data
    first = here, side = neighbor(steps, cell, way), way_back(steps, cell, way)
    if cells[here] & FLOOR:
        return False
    shore = []
    while _on_grid(grid, here):
        side = (side + 1) % grid.ways
        beyond = neighbor(steps, here, side)
        if not cells[beyond] & FLOOR:
            here, side = beyond, way_back(steps, here, side)
            continue
        shore.append((here, side))
        if (here, side) == first:
            places, sides = np.array(shore).T
            x, y = grid.corners(places)[np.arange(len(shore)), sides].T
            return bool(x @ np.roll(y, -1) < y @ np.roll(x, -1))
    return True


def _on_grid(grid: Grid, cell: int) -> bool:
    x, y = grid.position(cell)
    return 0 <= x < grid.width and 0 <= y < grid.height

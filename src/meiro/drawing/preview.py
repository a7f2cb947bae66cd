"""A picture that fits a notebook, whatever the size of the maze."""

from __future__ import annotations

import numpy as np
from PIL import Image

from meiro.core.arrays import Ints
from meiro.core.cells import TILE_SHIFT
from meiro.core.grids import SquareGrid
from meiro.core.maze import Maze
from meiro.drawing.locating import cells_under
from meiro.drawing.look import Look
from meiro.drawing.plan import make_plan
from meiro.drawing.rendering import draw
from meiro.drawing.scale import FINE_CELL, USUAL_CELL
from meiro.drawing.themes import PAPER
from meiro.solvers.solving import Route, route_of

SIDE = 900  # pixels

_BLUR = (150, 150, 150)  # walls and floor too fine to tell apart


def preview(maze: Maze, solution: Route) -> Image.Image:
    cells = max(maze.grid.extent) / (1 if maze.unit == "cells" else 2) + 3  # with the margin
    if maze.image is not None:
        look = Look()
    elif 2 * cells <= SIDE:
        least = 2 if isinstance(maze.grid, SquareGrid) else FINE_CELL
        look = Look(cell_size=max(least, min(USUAL_CELL, SIDE // cells)))
    else:
        return _from_afar(*route_of(maze, solution))
    image = draw(make_plan(maze, solution, look))
    image.thumbnail((SIDE, SIDE))
    return image


def _from_afar(maze: Maze, route: Ints | None) -> Image.Image:
    """The shape of the maze and the course of its route, from one cell for each pixel."""
    grid, step = maze.grid, max(maze.grid.extent) / SIDE
    counts = [max(1, round(side / step)) for side in grid.extent]
    x, y = ((np.arange(count) + 0.5) * side / count for count, side in zip(counts, grid.extent, strict=True))
    colors = np.array([PAPER.background, _BLUR if maze.unit == "cells" else PAPER.floor, PAPER.wall], np.uint8)
    pixels = colors[maze.cells[cells_under(grid, x, y)] >> TILE_SHIFT]
    if route is not None:
        columns, rows = (grid.centers(grid.cells_at(route)) / grid.extent * counts).astype(int).T
        pixels[rows, columns] = PAPER.route
    return Image.fromarray(pixels)

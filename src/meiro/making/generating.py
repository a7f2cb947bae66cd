"""`generate`."""

from __future__ import annotations

from meiro.core.dice import checked_seed
from meiro.core.grids import make_grid
from meiro.core.maze import RECIPE_VERSION, Maze
from meiro.generators import GENERATORS
from meiro.generators.building import Tuning, build, starting_cells


def generate(
    width: int, height: int, *, algorithm: str = "backtracker", seed: int | None = None, grid: str = "square"
) -> Maze:
    method, layout, seed = GENERATORS.find(algorithm), make_grid(grid, width, height), checked_seed(seed)
    cells = build(method, layout, starting_cells(method, layout), seed, Tuning())
    goal = (0, 0) if grid == "polar" else (width - 1, height - 1)
    start = (0, height - 1) if grid == "polar" else (0, 0)
    return Maze(layout, cells, start, (goal,), recipe={"version": RECIPE_VERSION, "seed": seed}, trusted=True)

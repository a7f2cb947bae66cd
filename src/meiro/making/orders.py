"""The options of `generate`, checked once, which then make a maze from any seed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from meiro.core.arrays import Bytes
from meiro.core.errors import MazeError, number_between
from meiro.core.grids import Grid, PolarGrid, Position, make_grid
from meiro.core.maze import Maze
from meiro.generators import DEFAULT_GENERATOR, braiding
from meiro.generators.building import Tuning
from meiro.generators.choosing import method_for, tuning_for
from meiro.generators.fitting import Plan, fit
from meiro.generators.method import Generator
from meiro.solvers.ends import Place, with_ends

DEFAULT_SIZE = 20

_PLAIN = {int, str, type(None)}


class Order(NamedTuple):
    plan: Plan
    method: Generator
    tuning: Tuning
    colors: Bytes | None
    braid: float
    start: Place | None
    goal: Place | None
    layout: dict[str, Any]  # the grid and the size as `generate` must be given them to make this plan again

    def make(self, seed: int, recipe: Mapping[str, Any] | None = None) -> Maze:
        cells = fit(self.method, self.plan, seed, self.tuning)
        start, goal = self._usual_ends(cells)
        if self.braid:
            braiding.braid(self.plan.grid, cells, self.braid, seed)
        maze = Maze(self.plan.grid, cells, start, (goal,), recipe=recipe, colors=self.colors, trusted=True)
        return maze if self.start is None and self.goal is None else self._with_asked_ends(maze)

    def _usual_ends(self, cells: Bytes) -> tuple[Position, Position]:
        grid = self.plan.grid
        if self.plan.mask is not None:
            from meiro.making.shaping import rim_ends

            return rim_ends(grid, self.plan.mask)
        if isinstance(grid, PolarGrid):
            return (0, grid.height - 1), (0, 0)
        start, goal = self.method.corners(cells.data, grid.width, grid.height, grid.stride)
        return grid.position(start), grid.position(goal)

    def _with_asked_ends(self, maze: Maze) -> Maze:
        """Where the one end that is asked for falls on the usual other, that other takes the place left free."""
        placed = with_ends(maze, self.start, self.goal)
        if placed.start != placed.goal or (self.start is not None and self.goal is not None):
            return placed
        return with_ends(placed, maze.goal if self.start is None else None, maze.start if self.goal is None else None)


def order_for(width: int | None, height: int | None, grid: str, options: dict[str, Any]) -> Order:
    """Plain mazes are often made by the thousand, so their last order is kept."""
    is_plain = options.keys() <= {"algorithm"} and {*map(type, (width, height, grid, *options.values()))} <= _PLAIN
    return (_last_order if is_plain else _checked_order)(width, height, grid, **options)


def _checked_order(
    width: int | None,
    height: int | None,
    grid: str,
    algorithm: str = DEFAULT_GENERATOR,
    start: Place | None = None,
    goal: Place | None = None,
    braid: float = 0,
    bias: float | None = None,
    run: int | None = None,
    long_walls: int | None = None,
    **shape: Any,
) -> Order:
    """`shape` holds those of the options for a shape that were given."""
    if shape:
        from meiro.making.shaping import shaped_plan

        plan, colors = shaped_plan(grid, width, height, **shape)
    else:
        plan, colors = Plan(plain_grid(grid, width, height)), None
        height = plan.grid.height
        width = height if isinstance(plan.grid, PolarGrid) else plan.grid.width
    method = method_for(algorithm, plan.grid)
    share = braid and number_between("--braid", braid, 0, 1)
    layout = {"grid": plan.grid.name, "width": width, "height": height}
    return Order(plan, method, tuning_for(method, bias, run, long_walls), colors, share, start, goal, layout)


_last_order = lru_cache(maxsize=1)(_checked_order)


def plain_grid(name: str, width: int | None, height: int | None) -> Grid:
    """The grid of a maze without a shape. One side that is given serves for both."""
    if width is None:
        width = DEFAULT_SIZE if height is None else height
    if height is None:
        height = width
    grid = make_grid(name, width, height)
    if isinstance(grid, PolarGrid) and width != height:
        raise MazeError(f"the size of a polar maze is one number, its rings, not {width}x{height}")
    if grid.width * grid.height < 2:
        raise MazeError("a maze needs at least two cells, a start and a goal; the smallest size is 1x2")
    return grid

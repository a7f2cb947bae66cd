"""`generate`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from meiro.core.arrays import Bytes
from meiro.core.dice import checked_seed
from meiro.core.errors import MazeError, number_between
from meiro.core.files import FilePath
from meiro.core.grids import PolarGrid, Position, make_grid
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.generators import DEFAULT_GENERATOR, braiding
from meiro.generators.building import Tuning
from meiro.generators.choosing import method_for, tuning_for
from meiro.generators.fitting import Plan, fit, trace_fit
from meiro.generators.method import Generator
from meiro.making.recipes import recipe_of
from meiro.solvers.ends import FARTHEST, Place, read_place, with_ends

if TYPE_CHECKING:
    from meiro.pictures.images import ImageSource

DEFAULT_SIZE = 20


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate`, for callers that pass them on."""

    algorithm: str | None
    seed: int | None
    grid: str
    difficulty: str | None
    start: Place | None
    goal: Place | None
    braid: float
    bias: float | None
    run: int | None
    long_walls: int | None
    shape: ImageSource | None
    shape_text: str | None
    font: FilePath | bytes | None
    invert: bool
    threshold: float | None
    colorize: bool


def generate(
    width: int | None = None,
    height: int | None = None,
    *,
    algorithm: str | None = None,
    seed: int | None = None,
    grid: str = "square",
    difficulty: str | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    braid: float = 0,
    bias: float | None = None,
    run: int | None = None,
    long_walls: int | None = None,
    shape: ImageSource | None = None,
    shape_text: str | None = None,
    font: FilePath | bytes | None = None,
    invert: bool = False,
    threshold: float | None = None,
    colorize: bool = False,
    trace: bool = False,
) -> Maze:
    """Make a maze of `width` by `height` cells: square if one is given, or as wide as that where a shape is.

    `difficulty` is easy, medium, hard or expert, and chooses the size unless one is given.
    `trace=True` keeps the steps of the building with the maze, so that `watch` and a GIF can show them.
    """
    seed = checked_seed(seed)
    braid = braid and number_between("--braid", braid, 0, 1)
    ink = {"font": font, "invert": invert or None, "threshold": threshold}
    options: dict[str, Any] = {"start": start, "goal": goal, "braid": braid or None}
    options |= {"bias": bias, "run": run, "long_walls": long_walls}
    options |= {"shape": shape, "shape_text": shape_text, **ink, "colorize": colorize or None}
    name = DEFAULT_GENERATOR if algorithm is None else algorithm

    def order_at(chosen_width: int | None) -> Order:
        if shape is None and shape_text is None:
            _refuse_without_shape(**ink, colorize=colorize or None)
            plan, colors = _plain_plan(grid, chosen_width or width, height), None
        else:
            from meiro.making.shaping import shaped_plan

            size = chosen_width or width, height
            plan, colors = shaped_plan(grid, *size, shape, shape_text, font, invert, threshold, colorize)
        method = method_for(name, plan.grid)
        return Order(plan, method, tuning_for(method, bias, run, long_walls), colors, braid, start, goal)

    if difficulty is None:
        order = order_at(None)
        recipe = recipe_of("generate", seed, order.plan.grid, algorithm=order.method.name, **options)
        maze = order.make(seed, recipe)
    else:
        order, maze, seed = _graded(order_at, difficulty, algorithm, width is None and height is None, seed, options)
    return maze.replace(trace=trace_fit(order.method, order.plan, seed, order.tuning, maze.cells)) if trace else maze


class Order(NamedTuple):
    """Checked options, which make a maze from any seed."""

    plan: Plan
    method: Generator
    tuning: Tuning
    colors: Bytes | None = None
    braid: float = 0
    start: Place | None = None
    goal: Place | None = None

    def make(self, seed: int, recipe: dict[str, Any] | None = None) -> Maze:
        cells = fit(self.method, self.plan, seed, self.tuning)
        start, goal = default_ends(self.method, self.plan, cells)
        if self.braid:
            braiding.braid(self.plan.grid, cells, self.braid, seed)
        maze = Maze(self.plan.grid, cells, start, (goal,), recipe=recipe, colors=self.colors, trusted=True)
        return maze if self.start is None and self.goal is None else _with_asked_ends(maze, self.start, self.goal)


def _graded(
    order_at: Callable[[int | None], Order],
    difficulty: str,
    algorithm: str | None,
    size_is_free: bool,
    seed: int,
    options: dict[str, Any],
) -> tuple[Order, Maze, int]:
    """The order that was filled, its maze, and the seed from which the method drew that."""
    from meiro.analysis.difficulty import MAX_RATED
    from meiro.making.grading import graded

    orders = [order_at(None)]
    refuse_above(MAX_RATED, orders[0].plan.grid.width * orders[0].plan.grid.height, "cells", "a graded maze")

    def drawing_at(width: int | None) -> Callable[[int], Maze]:
        orders.append(orders[0] if width is None else order_at(width))
        return orders[-1].make

    found = graded(difficulty, drawing_at, size_is_free, seed, _keeps_walls(orders[0], algorithm))
    order = orders[-1]
    chosen = {"algorithm": algorithm and order.method.name, "difficulty": found.level}
    return (
        order,
        found.maze.replace(recipe=recipe_of("generate", seed, order.plan.grid, **chosen, **options)),
        found.seed,
    )


def _keeps_walls(order: Order, algorithm: str | None) -> str | None:
    """The option, if any, whose promise would be broken by moving a wall."""
    if algorithm is not None:
        return "--algorithm"
    if order.braid:
        return "--braid"
    ends = (
        read_place(end, role)
        for role, end in (("the start", order.start), ("the goal", order.goal))
        if isinstance(end, str)
    )
    return FARTHEST if FARTHEST in ends else None


def default_ends(method: Generator, plan: Plan, cells: Bytes) -> tuple[Position, Position]:
    grid = plan.grid
    if plan.mask is not None:
        from meiro.making.shaping import rim_ends

        return rim_ends(grid, plan.mask)
    if isinstance(grid, PolarGrid):
        return (0, grid.height - 1), (0, 0)
    return method.ends(grid, cells) if method.ends else ((0, 0), (grid.width - 1, grid.height - 1))


def _plain_plan(grid: str, width: int | None, height: int | None) -> Plan:
    if width is None:
        width = DEFAULT_SIZE if height is None else height
    if height is None:
        height = width
    layout = make_grid(grid, width, height)
    if isinstance(layout, PolarGrid) and width != height:
        raise MazeError(f"the size of a polar maze is one number, its rings, not {width}x{height}")
    if layout.width * layout.height < 2:
        raise MazeError("a maze needs at least two cells, a start and a goal; the smallest size is 1x2")
    return Plan(layout)


def _refuse_without_shape(**options: Any) -> None:
    for name, value in options.items():
        if value is not None:
            raise MazeError(f"--{name} applies only to a shape; give --shape or --shape-text too")


def _with_asked_ends(maze: Maze, start: Place | None, goal: Place | None) -> Maze:
    """Where the one end that is asked for falls on the usual other, that other takes the place left free."""
    placed = with_ends(maze, start, goal)
    if placed.start != placed.goal or (start is not None and goal is not None):
        return placed
    return with_ends(placed, maze.goal if start is None else None, maze.start if goal is None else None)

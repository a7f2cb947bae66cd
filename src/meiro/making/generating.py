"""`generate`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

from meiro.core.dice import checked_seed
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.core.options import given
from meiro.generators.fitting import trace_fit
from meiro.making.orders import Order, order_for
from meiro.making.recipes import recipe_of
from meiro.solvers.ends import FARTHEST, Place, read_place

if TYPE_CHECKING:
    from meiro.making.grading import Draw, Find
    from meiro.pictures.ink import PictureSource
    from meiro.pictures.lettering import FontSource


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
    shape: PictureSource | None
    shape_text: str | None
    font: FontSource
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
    shape: PictureSource | None = None,
    shape_text: str | None = None,
    font: FontSource = None,
    invert: bool = False,
    threshold: float | None = None,
    colorize: bool = False,
    trace: bool = False,
) -> Maze:
    """Make a maze of `width` by `height` cells: square if one is given, or as wide as that where a shape is.

    `difficulty` is easy, medium, hard or expert, and chooses the size unless one is given.
    `trace=True` keeps the steps of the building with the maze, so that `watch` and a GIF can show them.
    """
    seed = drawn_from = checked_seed(seed)
    options = given(
        algorithm=algorithm,
        start=start,
        goal=goal,
        braid=braid or None,
        bias=bias,
        run=run,
        long_walls=long_walls,
        shape=shape,
        shape_text=shape_text,
        font=font,
        invert=invert,
        threshold=threshold,
        colorize=colorize,
    )
    order = order_for(width, height, grid, options)
    if difficulty is None:
        options["algorithm"] = order.method.name
        maze = order.make(seed, recipe_of("generate", seed, **order.layout, **options))
    else:
        order, found = _graded(order, difficulty, width is None and height is None, seed, options)
        recipe = recipe_of("generate", seed, difficulty=found.level, **order.layout, **options)
        maze, drawn_from = found.maze.replace(recipe=recipe), found.seed
    if trace:
        return maze.replace(trace=trace_fit(order.method, order.plan, drawn_from, order.tuning, maze.cells))
    return maze


def _graded(
    order: Order, difficulty: str, size_is_free: bool, seed: int, options: dict[str, Any]
) -> tuple[Order, Find]:
    """A maze of that level, and the order at the size that it has."""
    from meiro.analysis.difficulty import MAX_RATED
    from meiro.making.grading import graded

    grid = order.plan.grid
    refuse_above(MAX_RATED, grid.width * grid.height, "cells", "a graded maze")

    def drawing_at(width: int | None) -> Draw:
        nonlocal order
        if width is not None:
            order = order_for(width, None, grid.name, options)
        return order.make

    found = graded(difficulty, drawing_at, size_is_free, seed, _keeps_walls(options))
    return order, found


def _keeps_walls(options: dict[str, Any]) -> str | None:
    """The option, if any, whose promise would be broken by moving a wall."""
    promises = [f"--{name}" for name in ("algorithm", "braid") if name in options]
    named_ends = [
        read_place(options[end], f"the {end}") for end in ("start", "goal") if isinstance(options.get(end), str)
    ]
    return next(iter(promises), FARTHEST if FARTHEST in named_ends else None)

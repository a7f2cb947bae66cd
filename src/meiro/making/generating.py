"""`generate`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

from meiro.core.arrays import Bytes
from meiro.core.dice import checked_seed
from meiro.core.errors import MazeError, number_between
from meiro.core.files import FilePath
from meiro.core.grids import PolarGrid, Position, make_grid
from meiro.core.maze import Maze
from meiro.generators import DEFAULT_GENERATOR, braiding
from meiro.generators.choosing import method_for, tuning_for
from meiro.generators.fitting import Plan, fit, trace_fit
from meiro.generators.method import Generator
from meiro.making.recipes import recipe_of
from meiro.solvers.ends import Place, with_ends

if TYPE_CHECKING:
    from meiro.pictures.images import ImageSource

DEFAULT_SIZE = 20


class GenerateOptions(TypedDict, total=False):
    """The keywords of `generate`, for callers that pass them on."""

    algorithm: str
    seed: int | None
    grid: str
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
    algorithm: str = DEFAULT_GENERATOR,
    seed: int | None = None,
    grid: str = "square",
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

    `trace=True` keeps the steps of the building with the maze, so that `watch` and a GIF can show them.
    """
    seed = checked_seed(seed)
    braid = braid and number_between("--braid", braid, 0, 1)
    ink = {"font": font, "invert": invert or None, "threshold": threshold}
    if shape is None and shape_text is None:
        _refuse_without_shape(**ink, colorize=colorize or None)
        plan, colors = _plain_plan(grid, width, height), None
    else:
        from meiro.making.shaping import shaped_plan

        plan, colors = shaped_plan(grid, width, height, shape, shape_text, font, invert, threshold, colorize)
    method = method_for(algorithm, plan.grid)
    tuning = tuning_for(method, bias, run, long_walls)

    cells = fit(method, plan, seed, tuning)
    usual_start, usual_goal = default_ends(method, plan, cells)
    if braid:
        braiding.braid(plan.grid, cells, braid, seed)

    options = {"start": start, "goal": goal, "braid": braid or None, "bias": bias, "run": run, "long_walls": long_walls}
    options |= {"shape": shape, "shape_text": shape_text, **ink, "colorize": colorize or None}
    recipe = recipe_of("generate", seed, plan.grid, algorithm=method.name, **options)
    steps = trace_fit(method, plan, seed, tuning, cells) if trace else None
    maze = Maze(plan.grid, cells, usual_start, (usual_goal,), recipe=recipe, colors=colors, trace=steps, trusted=True)
    return maze if start is None and goal is None else _with_asked_ends(maze, start, goal)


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

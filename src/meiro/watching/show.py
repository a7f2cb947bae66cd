"""`watch`: checks what is to be shown, and shows it in the way that suits where it is called."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any, Unpack

from rich.console import Console

from meiro.animation.pace import read_speed
from meiro.animation.replay import own_walk, replay_solver, replay_walk
from meiro.core.dice import MAX_SEED, checked_seed
from meiro.core.errors import MazeError, whole_number
from meiro.core.files import FilePath
from meiro.core.grids import GRIDS, PolarGrid, Position, SquareGrid
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.core.options import flag, given
from meiro.core.registry import match_name
from meiro.drawing.look import LookOptions
from meiro.making.generating import GenerateOptions, generate
from meiro.solvers import SOLVERS
from meiro.solvers.ends import checked_maze, ready_to_solve, with_ends
from meiro.solvers.search import Solver
from meiro.watching.outlets import Progress, Show, tell
from meiro.watching.rounds import OWN_WALK, Round

DEFAULT_SIZE, DEFAULT_RINGS = 10, 5
DEFAULT_ALGORITHM, DEFAULT_SOLVER = "pole-toppling", "left-hand"
MAX_CELLS = 10_000_000  # of a maze that is made to be watched


class WatchOptions(GenerateOptions, LookOptions, total=False):
    """The keywords that `watch` passes on."""


def watch(
    maze: Maze | None = None,
    *,
    solver: str | None = None,
    walk: Iterable[Position] | None = None,
    speed: str | float | None = None,
    rounds: int | None = None,
    output: FilePath | None = None,
    width: int | None = None,
    height: int | None = None,
    progress: Progress = nullcontext,
    **options: Unpack[WatchOptions],
) -> None:
    """Show `maze` being solved by `solver`, or your own `walk` in it. With no maze, make one after another.

    A terminal shows it live, a notebook as a GIF, and a pipe gets text; `output` records a GIF instead. The other
    keywords are those of `generate` and `render`. `progress` makes a context manager, which is entered for each wait.
    Raises `NoRouteError` if the last round's solver did not arrive.
    """
    chosen: Any = given(**options)
    look: Any = {key: chosen.pop(key) for key in LookOptions.__annotations__ if key in chosen}
    for key in chosen.keys() - GenerateOptions.__annotations__.keys():
        raise MazeError(f"unknown option {key!r}; watch takes those of generate and render")
    pace, console = read_speed(speed), Console()
    count = None if rounds is None else whole_number("--rounds", rounds, 1)
    if maze is None:
        make = _new_rounds(width, height, solver, walk, chosen)
    else:
        size = {} if width is None and height is None else {"size": True}
        make = _given_round(checked_maze(maze), solver, walk, chosen | size)

    show = Show(make, pace, look, progress)
    if output is not None:
        show.record(output, count or 1)
    elif console.is_jupyter:
        show.display(count or 1)
    elif sys.stdout.isatty() and not console.is_dumb_terminal:
        show.play(console, count or (None if maze is None else 1))
    else:
        show.print_text(count or 1)
        if unused := [*look, *([] if speed is None else ["speed"])]:
            tell(f"this is not a terminal, so it got plain text, without {' and '.join(map(flag, unused))}")


def _new_rounds(
    width: int | None, height: int | None, solver: str | None, walk: object, options: GenerateOptions
) -> Callable[[int], Round]:
    if walk is not None:
        raise MazeError("a walk needs the maze that it was made in: watch(maze, walk=...)")
    method, first_seed = _solver(solver), checked_seed(options.get("seed"))
    grid = match_name("grid", options.get("grid", SquareGrid.name), GRIDS)
    if grid == SquareGrid.name and "difficulty" not in options:  # a level is easier met with the method left free
        options.setdefault("algorithm", DEFAULT_ALGORITHM)
    if width is None and height is None:
        has_own_size = options.keys() & {"shape", "shape_text", "difficulty"}
        width = None if has_own_size else DEFAULT_RINGS if grid == PolarGrid.name else DEFAULT_SIZE
    sides = [whole_number("the size", side, 1) for side in (width, height) if side is not None] or [1]
    refuse_above(MAX_CELLS, sides[0] * sides[-1], "cells", "a maze to watch")

    def make(number: int) -> Round:
        options["seed"] = (first_seed + number) % (MAX_SEED + 1)
        return Round(replay_solver(generate(width, height, **options, trace=True), method), method.name)

    return make


def _given_round(
    maze: Maze, solver: str | None, walk: Iterable[Position] | None, options: dict[str, Any]
) -> Callable[[int], Round]:
    start, goal = options.pop("start", None), options.pop("goal", None)
    for option in options:
        raise MazeError(f"{flag(option)} is for making a maze, and cannot apply to one that is given")
    if walk is None:
        method, ready = _solver(solver), ready_to_solve(maze, start, goal)
        for note in ready.notes[len(maze.notes) :]:
            tell(note)
        return lambda _: Round(replay_solver(ready, method), method.name)
    if solver is not None:
        raise MazeError("give a solver or a walk of your own, not both")
    marked, cells = with_ends(maze, start, goal), own_walk(maze, walk)
    return lambda _: Round(replay_walk(marked, cells), OWN_WALK)


def _solver(name: str | None) -> Solver:
    return SOLVERS.find(DEFAULT_SOLVER if name is None else name)

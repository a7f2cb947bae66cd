"""A maze at rest on a terminal."""

from __future__ import annotations

import math
import sys
from typing import Unpack

import numpy as np
from rich.console import Console
from rich.segment import SegmentLines

from meiro.animation.acts import Routing
from meiro.animation.boards import Board
from meiro.animation.inks import Ink
from meiro.animation.palettes import color_board
from meiro.animation.replay import replay_walk
from meiro.core.arrays import Bytes
from meiro.core.cells import FLOOR
from meiro.core.errors import MazeError
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.core.options import flag
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.plan import make_plan
from meiro.solvers.solving import Route
from meiro.watching.camera import Camera
from meiro.watching.characters import Blocks, characters_for
from meiro.watching.fitting import Density, close_fit

MAX_PRINTED = 100_000_000  # cells

_DIM_WALL = (138, 150, 176)
_MOST_ROWS = 1000  # a terminal scrolls, but forgets
_ONLY_IN_FILES = ("style", "cell_size", "wall_width", "dpi")


def terminal_look(options: LookOptions) -> Look:
    """With no theme named, the dark one, whose walls are dimmed: as whole blocks they would outshine the route."""
    if not options.get("theme"):
        options = options | {"theme": "dark", "wall_color": options.get("wall_color") or _DIM_WALL}
    look = Look(**options)
    for option in look.given:
        if option in _ONLY_IN_FILES:
            raise MazeError(f"{flag(option)} cannot apply to a terminal; add -o to draw a file")
    return look


def print_maze(maze: Maze, path: Route = None, **look: Unpack[LookOptions]) -> None:
    """Print a maze, and a route if one is given, as wide as the window allows."""
    checked = terminal_look(look)
    refuse_above(MAX_PRINTED, maze.width * maze.height, maze.unit, "a maze for the terminal", "give -o FILE")
    plan = make_plan(maze, path, checked)
    route = None if plan.route is None else maze.grid.cells_at(plan.route)
    replay = replay_walk(plan.maze.replace(trace=None), route, Routing)
    replay.finish()
    print_board(Console(), replay.board, checked)


def print_board(console: Console, board: Board, look: Look) -> None:
    characters = characters_for(console, color_board(board, look))
    frame = int(isinstance(characters, Blocks))  # background, to part the outer wall from the terminal's own colour
    if console.is_terminal:
        pixels, density, note = _within(max(1, console.width - 4 * frame), console.height, board, characters.dense)
    else:
        (view, density), note = close_fit(board, math.inf, math.inf, characters.dense), ""
        pixels = view.paint(view.whole)
    console.print(SegmentLines(characters.lines(np.pad(pixels, frame), density), new_lines=True), end="", crop=False)
    if note:
        print(f"too large for this window, so {note}; -o maze.png draws it in full", file=sys.stderr)


def _within(columns: int, rows: int, board: Board, dense: Density) -> tuple[Bytes, Density, str]:
    """All of the maze if that fits. Else the course of its route, or where it has none, a part that can be read."""
    view, density = fit = close_fit(board, columns, _MOST_ROWS, dense)
    if fit.overflow(columns, _MOST_ROWS) <= 1:
        return view.paint(view.whole), density, ""
    maze = board.maze
    if maze.unit == "pixels" or any((board.inks == ink).any() for ink in (Ink.TRAIL, Ink.ROUTE)):
        return *Camera(board, columns, 2 * rows, dense).whole(), "it is shrunk"
    first = maze.grid.cell(maze.start) if maze.start else (maze.cells & FLOOR).argmax()
    spot = int(board.rooms(np.array([first]))[0])
    return *Camera(board, columns, max(1, rows - 4), dense).close_up(spot), "this is only a part"

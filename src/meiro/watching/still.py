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
from meiro.animation.palettes import color_board
from meiro.animation.replay import replay_walk
from meiro.core.errors import MazeError
from meiro.core.maze import Maze
from meiro.drawing.look import Look, LookOptions, flag
from meiro.drawing.plan import Route, make_plan
from meiro.watching.characters import Blocks, characters_for
from meiro.watching.fitting import close_fit, whole_fit

TERMINAL_THEME = "dark"
_MOST_ROWS = 1000  # a terminal scrolls, but forgets
_ONLY_IN_FILES = ("style", "cell_size", "wall_width", "dpi")


def terminal_look(options: LookOptions) -> Look:
    look = Look(**options | {"theme": options.get("theme") or TERMINAL_THEME})
    for option in look.given:
        if option in _ONLY_IN_FILES:
            raise MazeError(f"{flag(option)} cannot apply to a terminal; add -o to draw a file")
    return look


def print_maze(maze: Maze, path: Route = None, **look: Unpack[LookOptions]) -> None:
    """Print a maze, and a route if one is given, as wide as the window allows."""
    checked = terminal_look(look)
    plan = make_plan(maze, path, checked)
    route = None if plan.route is None else maze.grid.cells_at(plan.route)
    replay = replay_walk(plan.maze.replace(trace=None), route, Routing)
    replay.finish()
    print_board(Console(), replay.board, checked)


def print_board(console: Console, board: Board, look: Look) -> None:
    characters = characters_for(console, color_board(board, look))
    frame = int(isinstance(characters, Blocks))  # background, to part the outer wall from the terminal's own colour
    columns, rows = (max(1, console.width - 4 * frame), _MOST_ROWS) if console.is_terminal else (math.inf, math.inf)
    view, density = whole_fit(board, columns, rows, characters.dense)
    lines = characters.lines(np.pad(view.paint(view.whole), frame), density)
    console.print(SegmentLines(lines, new_lines=True), end="", crop=False)
    if close_fit(board, columns, rows, characters.dense).overflow(columns, rows) > 1:
        print("the maze is too large for this window, so it is shrunk; -o maze.png draws it in full", file=sys.stderr)

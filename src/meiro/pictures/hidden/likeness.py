"""How faithfully the solution of a picture maze draws its picture."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Flags
from meiro.core.errors import MazeError
from meiro.core.maze import Maze
from meiro.solvers.solving import solve


def fidelity(maze: Maze) -> float:
    """The cells that the solution and the picture share, out of all that are in either: 1 is a perfect likeness."""
    path = solve(maze).path
    if maze.picture is None:
        raise MazeError("this maze hides no picture; make one with `picture`")
    drawn = np.zeros_like(maze.picture)
    drawn[path[:, 1], path[:, 0]] = True
    return _overlap(drawn, maze.picture)


def describe_likeness(drawn: Flags, picture: Flags) -> str:
    covered, astray = picture[drawn].sum() / picture.sum(), 1 - picture[drawn].mean()
    return (
        f"fidelity {_overlap(drawn, picture):.1%}: the solution covers {covered:.1%} of the picture, "
        f"and {astray:.1%} of it lies outside"
    )


def _overlap(drawn: Flags, picture: Flags) -> float:
    return float((drawn & picture).sum() / (drawn | picture).sum())

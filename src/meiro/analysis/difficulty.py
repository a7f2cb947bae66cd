"""How hard a maze is: the effort of simulated solvers, and the features of the route that cause it."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from meiro.analysis.network import Network, cell_network, wave_network
from meiro.analysis.person import STEP_IN_VAIN, Survey, list_route, take_survey, total_effort, wrong_turns
from meiro.core.arrays import Floats, Ints
from meiro.core.dice import new_dice
from meiro.core.errors import MazeError
from meiro.core.kernels import run
from meiro.core.maze import Maze
from meiro.core.progress import Stage

LEVELS = {"easy": 0.0, "medium": 5.5, "hard": 6.5, "expert": 7.5}  # the rating at which each begins
MAX_RATED = 100_000_000  # cells, tiles or pixels: rating takes some 30 bytes for each

_SOLVERS = 16
_PLACES_FOR_ALL = 4_000_000  # a larger maze is walked by fewer solvers
_TURN = math.cos(math.radians(50))
_SURVEY_TYPES = np.int32, np.int32, np.uint8, np.int32


class Difficulty(NamedTuple):
    difficulty: str  # the level
    rating: float  # one more is twice the effort
    decisions: int  # forks on the route, where a wrong way is not seen through at a glance
    wrong_turn_depth: float  # the mean, in cells
    deepest_wrong_turn: int
    turns: int


def level_of(rating: float) -> str:
    return list(LEVELS)[bisect_right(list(LEVELS.values()), rating) - 1]


def rating_of(maze: Maze) -> float:
    """The rating alone and unrounded, of a maze of cells with a route to its one goal."""
    network = cell_network(maze)
    return _rating(network, _surveyed(network))


def difficulty_of(maze: Maze) -> Difficulty:
    """All the figures of any maze with a route to its one goal."""
    with Stage("Rating the maze"):
        network, survey, points_of = _as_seen(maze)
        rating, work = round(_rating(network, survey), 1), len(network.away) // 8
        route = survey.trail[: run(work, list_route, network, survey)]
        decisions, count, total, deepest = run(work, wrong_turns, network, survey, route)
    depth = round(total / max(count, 1), 1)
    return Difficulty(level_of(rating), rating, decisions, depth, deepest, _turns(points_of(route), maze))


def _as_seen(maze: Maze) -> tuple[Network, Survey, Callable[[Ints], Floats]]:
    """A map on the post lattice is seen as its cells, and any other by its waves."""
    with suppress(MazeError):
        cells = maze.to_cells()
        network = cell_network(cells)
        survey = _surveyed(network)
        if survey.parent[network.goal]:
            return network, survey, cells.grid.centers
    network, points = wave_network(maze)
    return network, _surveyed(network), points.__getitem__


def _surveyed(network: Network) -> Survey:
    survey = Survey(*(np.zeros(len(network.away), kind) for kind in _SURVEY_TYPES))
    run(len(network.away), take_survey, network, survey)
    return survey


def _rating(network: Network, survey: Survey) -> float:
    places = len(network.away)
    solvers = min(_SOLVERS, max(1, _PLACES_FOR_ALL // places))
    effort = run(places * solvers // 2, total_effort, network, survey, new_dice(0), solvers)
    return math.log2(1 + effort / (solvers * STEP_IN_VAIN))


def _turns(points: Floats, maze: Maze) -> int:
    if maze.grid.ways == 3:  # a straight run of triangles zigzags, so it is judged by the sides that it crosses
        points = (points[:-1] + points[1:]) / 2
    x, y = np.diff(points, axis=0).T
    lengths = np.hypot(x, y)
    return int(np.count_nonzero(x[:-1] * x[1:] + y[:-1] * y[1:] < _TURN * lengths[:-1] * lengths[1:]))

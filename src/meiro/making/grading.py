"""Mazes of a wanted difficulty: draw several, keep the nearest, and move its walls until it fits."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from meiro.analysis.difficulty import LEVELS, level_of, rating_of
from meiro.core.dice import new_dice, noise
from meiro.core.errors import MazeError
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.core.registry import match_name
from meiro.making.rewiring import rewired, route_cells
from meiro.making.straightening import straightened

Draw = Callable[[int], Maze]  # from a seed

_STREAM = 11
_CLEARANCE = 0.2  # a graded maze keeps this far from the levels on either side, if it can
_USUAL = {"easy": 4.6, "medium": 6.0, "hard": 7.1, "expert": 8.6}  # the rating that a free size is chosen for
_CELLS_FOR_A_STEP = 4.6  # of effort, in an ordinary maze
_DRAWS_BEFORE_REWIRING = 8
_ROUND, _STRAIGHTENINGS = 64, 24  # each round of tries ends with so many new routes, if the first draw was too hard
_BEYOND_REWIRING = 5  # a maze that rates so much too high gets a new route at once
_MOST_TRIES, _MOST_CELLS_TRIED = 2000, 20_000_000
_RESIZINGS, _TRIES_BEFORE_RESIZING = 8, 100
_LARGEST_CHOSEN = 400


class Aim(NamedTuple):
    """The ratings that will do, both included."""

    lowest: float
    highest: float

    def miss(self, rating: float) -> float:
        """How much must be added to an exact rating; 0 if it will do as it is reported."""
        if self.lowest <= round(rating, 1) <= self.highest:
            return 0
        return (self.lowest if rating < self.lowest else self.highest) - rating


class Find(NamedTuple):
    maze: Maze
    seed: int  # of the draw that it came from
    rating: float

    @property
    def level(self) -> str:
        return level_of(round(self.rating, 1))


def aim_of(level: str) -> Aim:
    above = min((bound for bound in LEVELS.values() if bound > LEVELS[level]), default=math.inf)
    return Aim(LEVELS[level] and round(LEVELS[level] + _CLEARANCE, 1), round(above - _CLEARANCE, 1))


def cells_for(rating: float) -> int:
    """About how many cells an ordinary maze of that rating has."""
    return round(_CELLS_FOR_A_STEP * 2**rating)


def rating_for(cells: int) -> float:
    return math.log2(cells / _CELLS_FOR_A_STEP)


def nearest(draw: Draw, aim: Aim, seed: int, rewire: bool, tries: int = _MOST_TRIES) -> Find:
    """The first maze that will do, or else the one that came nearest. More `tries` only carry the same search on."""
    best = _rated(draw(seed), seed)
    dice, route, began_too_hard = new_dice(seed, _STREAM), None, best.rating > aim.highest
    for attempt in range(1, min(tries, _MOST_CELLS_TRIED // best.maze.grid.size)):
        if not aim.miss(best.rating):
            break
        is_due = began_too_hard and attempt % _ROUND >= _ROUND - _STRAIGHTENINGS
        if rewire and (is_due or best.rating > aim.highest + _BEYOND_REWIRING):
            other = _rated(straightened(draw(best.seed), dice, aim.highest), best.seed)
        elif rewire and attempt >= _DRAWS_BEFORE_REWIRING:
            route = route_cells(best.maze) if route is None else route
            other = _rated(rewired(best.maze, route, dice, at_fork=attempt % 3 > 0), best.seed)
        else:
            other_seed = noise(seed, _STREAM + attempt)
            other = _rated(draw(other_seed), other_seed)
        if abs(aim.miss(other.rating)) <= abs(aim.miss(best.rating)):
            best, route = other, None
    return best


def graded(
    difficulty: str, drawing_at: Callable[[int | None], Draw], size_is_free: bool, seed: int, obstacle: str | None
) -> Find:
    """A maze of that level. `drawing_at` takes a width, or None for the size as given.

    `obstacle` names the option, if any, that forbids moving walls.
    """
    level = match_name("difficulty", difficulty, LEVELS)
    aim, draw = aim_of(level), drawing_at(None)
    with Stage(f"Looking for a maze that is {level}"):
        if size_is_free:
            found = _at_any_size(drawing_at, draw(seed), level, seed, not obstacle)
        else:
            found = nearest(draw, aim, seed, not obstacle)
    if found.level != level:
        raise MazeError(_failure(level, found, size_is_free, obstacle))
    return found


def _at_any_size(drawing_at: Callable[[int | None], Draw], sample: Maze, level: str, seed: int, rewire: bool) -> Find:
    aim = aim_of(level)
    width = resized(sample, cells_for(_USUAL[level]) / np.count_nonzero(sample.cells))
    for _ in range(_RESIZINGS):
        width, draw = least_drawing(drawing_at, min(width, _LARGEST_CHOSEN))
        found = nearest(draw, aim, seed, rewire, _MOST_TRIES if rewire else _TRIES_BEFORE_RESIZING)
        if not (miss := aim.miss(found.rating)):
            break
        width = resized(found.maze, 2 ** round(miss + math.copysign(1, miss)))
    return found


def resized(maze: Maze, factor: float) -> int:
    """The size that gives a maze like this one `factor` times the cells."""
    size = maze.height if maze.grid.name == "polar" else maze.width
    return max(2, round(size * math.sqrt(factor)))


def least_drawing(drawing_at: Callable[[int], Draw], width: int) -> tuple[int, Draw]:
    """The first width from this one up at which a shape can be told."""
    while True:
        try:
            return width, drawing_at(width)
        except MazeError:
            if width >= _LARGEST_CHOSEN:
                raise
            width += 1 + width // 8


def _rated(maze: Maze, seed: int) -> Find:
    return Find(maze, seed, rating_of(maze))


def _failure(level: str, found: Find, size_is_free: bool, obstacle: str | None) -> str:
    maze, rating = found.maze, round(found.rating, 1)
    size = f"{maze.height} rings" if maze.grid.name == "polar" else f"{maze.width}x{maze.height}"
    way = "larger" if aim_of(level).miss(found.rating) > 0 else "smaller"
    advice = [f"choose a {way} --size or none"] * (not size_is_free) + [f"leave out {obstacle}"] * bool(obstacle)
    return (
        f"found no {level} maze {'with these options' if size_is_free else f'of {size}'}: the nearest rates {rating} "
        f"({found.level}); {', or '.join(advice) or 'choose another --difficulty'}"
    )

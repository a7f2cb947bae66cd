"""Where each post may fall in a sketch.

A pocket in a drawn route leaves some posts no way but up, and falling up at will would close rings of walls. So each
post gets a level: the fewest upward falls that chain it to a standing wall without crossing the route. A post may
fall up only to a lower level, and down only within its own.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Buffer, Bytes
from meiro.core.cells import EAST, NORTH, SOUTH, WEST, at, has, neighbor
from meiro.core.grids import Grid
from meiro.core.kernels import kernel, run
from meiro.generators.posts import sides_around, stands_free

STANDING = -1  # below level 0, since a fall onto a standing wall is free, upward too
UNKNOWN = 2**31 - 1


class Survey(NamedTuple):
    cells: Buffer
    steps: Buffer
    fixed: Buffer
    levels: Buffer
    queue: Buffer
    falls: Buffer
    stride: int


def allowed_falls(grid: Grid, cells: Bytes, fixed: Bytes) -> Bytes:
    """For each post, the set of ways in which it may fall; none for one that a wall holds already."""
    levels, queue = np.full(grid.size, STANDING, np.int32), np.empty(2 * grid.size, np.int32)
    falls = np.zeros(grid.size, np.uint8)
    run(2 * grid.size, _survey, Survey(cells, grid.steps, fixed, levels, queue, falls, grid.stride))
    return falls


@kernel
def _survey(survey: Survey) -> None:
    for post in range(survey.stride + 1, len(survey.cells)):
        if stands_free(survey.cells, survey.stride, post):
            survey.levels[post] = UNKNOWN
    _find_levels(survey)
    has_exit = False  # somewhere to the right in this unbroken stretch of the row
    for post in range(len(survey.cells) - 1, 0, -1):
        if survey.levels[post] == STANDING:
            has_exit = True
        else:
            falls = _vertical_falls(survey, post) | has_exit << EAST | 1 << WEST
            survey.falls[post] = falls & ~sides_around(survey.fixed, survey.stride, post)
            has_exit = survey.falls[post] > 1 << WEST  # it can be reached from the left, and has another way on


@kernel
def _vertical_falls(survey: Survey, post: int) -> int:
    level = at(survey.levels, post)
    above, beneath = at(survey.levels, post - survey.stride), at(survey.levels, post + survey.stride)
    return (above < level) << NORTH | (beneath <= level) << SOUTH


@kernel
def _find_levels(survey: Survey) -> None:
    """A 0-1 breadth-first search back from the standing walls, with the queue as a ring that grows at both ends."""
    queue, size = survey.queue, len(survey.queue)
    head = tail = 0
    for post in range(len(survey.cells)):
        if survey.levels[post] == UNKNOWN and _can_reach_wall(survey, post):
            survey.levels[post], queue[tail] = 0, post
            tail += 1
    while head < tail:
        post = at(queue, head % size)
        head += 1
        for way in range(4):
            other, level = neighbor(survey.steps, post, way), at(survey.levels, post) + (way == SOUTH)
            if level < survey.levels[other] and not has(sides_around(survey.fixed, survey.stride, post), way):
                survey.levels[other] = level
                head, tail = (head, tail + 1) if way == SOUTH else (head - 1, tail)
                queue[(tail - 1 if way == SOUTH else head) % size] = other


@kernel
def _can_reach_wall(survey: Survey, post: int) -> bool:
    walls = 0
    for way in range(4):
        walls |= (survey.levels[neighbor(survey.steps, post, way)] == STANDING) << way
    return walls & ~sides_around(survey.fixed, survey.stride, post) != 0

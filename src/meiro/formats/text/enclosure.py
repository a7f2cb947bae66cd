"""Works out the inside, the outside and the doors of a map that draws only its walls."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags
from meiro.core.grids import Position
from meiro.core.masks import beside, box_around, reached_from_edge, regions, rim, spots

_NEXT_TO_NOTHING = 0.25
_WIDEST_DOOR = 8  # tiles, in an outline that is not a rectangle
_FIELD = "no outer wall encloses the map, so every blank in it is floor"
_CORNERS = "the outer wall is open, so the blank corners of the map are floor; fill them with dots if they are outside"


class Enclosure(NamedTuple):
    floor: Flags
    notes: tuple[str, ...] = ()


def enclose(walls: Flags, marks: Flags, may_fill_box: bool = True) -> Enclosure:
    """The floor of a [y, x] map in which all that is not wall is blank, or one of the `marks`.

    A map with doors fills the box around its walls if that is mostly wall, unless it is known to have another outline.
    """
    if not walls.any():
        return Enclosure(~walls, (_FIELD,))
    box = box_around(walls)
    floor = np.zeros_like(walls)
    floor[box] = ~walls[box]
    mostly_wall = may_fill_box and rim(walls[box]).mean() > 0.5
    if not (mostly_wall and rim(marks[box]).any()):  # a mark in a doorway settles it without a search
        enclosed = floor.copy()
        enclosed[box] &= ~reached_from_edge(floor[box])
        if _holds_the_maze(enclosed, floor, walls, marks):
            return Enclosure(enclosed)
        if not mostly_wall:
            floor = enclosed | _behind_doors(walls, ~walls & ~enclosed, marks)
    stranded = marks & ~floor
    if not floor.any() or (stranded.any() and (stranded & ~beside(floor)).any()):
        return Enclosure(~walls, (_FIELD,))
    return Enclosure(floor | marks, (_CORNERS,) if mostly_wall and _has_open_corner(walls[box]) else ())


def find_doors(floor: Flags, walls: Flags) -> list[Position]:
    """The middle of each gap in the outer wall, in reading order. A map that is mostly open has none."""
    gaps = floor & beside(~(floor | walls), edge=True)
    if np.count_nonzero(gaps) > sum(floor.shape) // 2:
        return []
    unseen = dict.fromkeys(spots(gaps))
    doors = []
    for spot in list(unseen):
        door = [spot] if spot in unseen else []
        unseen.pop(spot, None)
        for x, y in door:
            near = [other for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if other in unseen]
            door += near
            for other in near:
                del unseen[other]
        if door:
            doors.append(sorted(door)[(len(door) - 1) // 2])
    return doors


def _has_open_corner(walls: Flags) -> bool:
    ends = slice(2), slice(-2, None)
    return any(not walls[rows, columns].any() for rows in ends for columns in ends)


def _holds_the_maze(enclosed: Flags, boxed: Flags, walls: Flags, marks: Flags) -> bool:
    if marks.any():
        return not (marks & ~enclosed).any()
    inner = np.count_nonzero(enclosed)
    return bool(inner > _NEXT_TO_NOTHING * min(np.count_nonzero(walls), np.count_nonzero(boxed) - inner))


def _behind_doors(walls: Flags, reached: Flags, marks: Flags) -> Flags:
    """The corridors among the blanks that can be reached from outside: what a body too wide for the doors leaves."""
    best = np.zeros_like(walls)
    for width in range(2, _WIDEST_DOOR + 2):
        corridors = _without_notches(reached & ~_open_space(walls, width), marks)
        if not (marks & ~corridors & ~beside(corridors)).any():
            if np.count_nonzero(corridors) > _NEXT_TO_NOTHING * np.count_nonzero(walls):
                return corridors
            if marks.any() and not best.any():
                best = corridors
    return best


def _open_space(walls: Flags, width: int) -> Flags:
    """What a square body of that width can sweep, coming from beyond the edge."""
    from scipy import ndimage

    fits = ndimage.minimum_filter(~np.pad(walls, width), width, mode="nearest")
    swept = ndimage.maximum_filter(reached_from_edge(fits), width, origin=width % 2 - 1)
    return np.asarray(swept[width:-width, width:-width], np.bool_)


def _without_notches(narrow: Flags, marks: Flags) -> Flags:
    """A narrow place is part of the maze if it holds a mark, or leads on for long and round a corner."""
    from scipy import ndimage

    labels, count = regions(narrow)
    sizes = np.bincount(labels[narrow], minlength=count + 1)
    kept = np.zeros(count + 1, np.bool_)
    long = _NEXT_TO_NOTHING * sizes.max()
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        kept[label] = labels[box].size > sizes[label] >= long
    kept[labels[marks & narrow]] = True
    return kept[labels]

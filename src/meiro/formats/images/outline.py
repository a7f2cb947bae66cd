"""The outside and the doors of a maze of any shape.

A ball too large for the corridors is rolled all round the walls. What it covers is the outside, and a door is where
the floor of the maze meets that.
"""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Position
from meiro.core.masks import box_around
from meiro.formats.images import masks
from meiro.formats.images.layout import Layout
from meiro.formats.images.rooms import central_room
from meiro.formats.images.structure import Structure

_BALLS = (1.25, 3.0)  # radii in corridors; the larger is for doors so wide that the smaller rolls in
_APART = 4  # corridors between two doors that cannot be the halves of one
_WIDEST_DOOR = 3  # corridors
_FLOODED = 1.12  # if the larger ball leaves this many times the floor, the smaller has rolled in
_LEAST_SHARE = 0.2  # of all the lines in the picture
_MOST_OPEN = 0.4  # of an outer wall
_SIZABLE = 0.25  # of the largest region; a smaller one that is open to the outside is a notch in the outer wall
_DEEP = 2  # square corridors of floor in a bay
_LEAST_FLOOR = 30  # square corridors, in a maze that is not the longest drawing
_MOST_BAYS = 4  # with more, that hold most of the floor, the outer wall is missing


class _Door(NamedTuple):
    position: Position
    region: int
    width: int  # in pixels


def outline_layout(walls: Flags) -> Layout | None:
    """The layout, unless the walls are too small a part of the picture to be its maze."""
    structure = Structure(walls)
    if structure.share < _LEAST_SHARE:
        return None
    small, large = (math.ceil(ball * structure.corridor) for ball in _BALLS)
    layout = _layout(walls, structure.walls(), structure.corridor, small)
    if _is_clear(layout) and (len(layout.doors) == 2 or layout.widest_door <= _WIDEST_DOOR * layout.corridor):
        return layout
    coarse = _layout(walls, structure.walls(), structure.corridor, large) if layout.doors else layout
    if len(coarse.doors) in (1, 2) and _has_more_floor(coarse, layout):
        return coarse
    better = _layout_beside_drawing(walls, structure) or _simpler_layout(walls, structure, layout, small)
    return better or (coarse if _is_clear(coarse) else layout)


def _layout_beside_drawing(walls: Flags, structure: Structure) -> Layout | None:
    """A clear layout of the rest, where clip art has more lines than any piece of the maze."""
    rest = structure.beside_drawing()
    if rest is None:
        return None
    maze = Structure(rest)
    layout = _layout(walls, maze.walls(), maze.corridor, math.ceil(_BALLS[0] * maze.corridor))
    is_roomy = np.count_nonzero(layout.floor) >= _LEAST_FLOOR * maze.corridor**2
    return layout if is_roomy and layout.walled and len(layout.doors) == 2 and _is_clear(layout) else None


def _simpler_layout(walls: Flags, structure: Structure, layout: Layout, radius: int) -> Layout | None:
    """A clear layout of fewer walls, where a drawing has split a door in two or a frame has hidden them all."""
    if len(layout.doors) > 1 or (structure.framed and not layout.doors):
        for fewer in structure.fewer_walls():
            other = _layout(walls, fewer, structure.corridor, radius)
            fits = _is_clear(other) or (len(other.doors) == 1 and not layout.doors)
            if fits and other.walled and other.widest_door <= _WIDEST_DOOR * structure.corridor:
                return other
    return None


def _has_more_floor(layout: Layout, other: Layout) -> bool:
    return bool(np.count_nonzero(layout.floor) > _FLOODED * np.count_nonzero(other.floor))


def _is_clear(layout: Layout) -> bool:
    """Whether it has two doors well apart, or one that leads to a room."""
    if len(layout.doors) == 2:
        return math.dist(*layout.doors) > _APART * layout.corridor
    return len(layout.doors) == 1 and central_room(layout) is not None


def _layout(walls: Flags, structure: Flags, corridor: int, radius: int) -> Layout:
    box = box_around(structure)
    inside, rim = _inside(structure[box], radius)
    regions, count = masks.label(inside & ~walls[box])
    area, exposed = masks.areas(regions, count), np.unique(regions[rim])
    sizable, kept = area >= max(1, _SIZABLE * area.max()), area > 0
    kept[exposed] = sizable[exposed]
    floor = np.zeros_like(walls)
    floor[box] = masks.select(regions, kept)
    doors = _main_doors(_doors(rim & ~structure[box], regions, sizable, corridor), area)
    bays = np.count_nonzero(area[exposed] > _DEEP * corridor**2)
    if bays > _MOST_BAYS and doors and area[doors[0].region] < 0.45 * area[exposed].sum():
        return Layout(floor, box, corridor, [], walled=False)
    widths = [door.width for door in doors]
    positions = [(x + box[1].start, y + box[0].start) for (x, y), _, _ in doors]
    walled = sum(widths) < _MOST_OPEN * int(np.count_nonzero(rim))
    return Layout(floor, box, corridor, positions, walled, max(widths, default=0))


def _inside(structure: Flags, radius: int) -> tuple[Flags, Flags]:
    """The pixels that the ball cannot cover, and the outermost of them."""
    radius = min(radius, max(structure.shape))
    margin = radius + 1
    spaces, _ = masks.label(~masks.grown(np.pad(structure, margin), radius))
    outside = spaces == spaces[0, 0]
    del spaces
    outside = masks.grown(outside, radius)
    crop = (slice(margin, -margin),) * 2
    inside = ~outside[crop]
    return inside, masks.grown(outside, 1)[crop] & inside


def _doors(gaps: Flags, regions: Ints, sizable: Flags, corridor: int) -> list[_Door]:
    """A floor pixel in the middle of each gap that leads into a sizable region."""
    doors = []
    for box, gap in masks.pieces(gaps):
        threshold = gap & sizable[regions[box]]
        spot = masks.nearest(threshold, masks.middle(box), box)
        if spot and np.count_nonzero(gap) >= min(corridor / 3, 8 + corridor / 10):  # less is a flaw in a line
            doors.append(_Door(spot, int(regions[spot[::-1]]), int(np.count_nonzero(threshold))))
    return doors


def _main_doors(doors: list[_Door], area: Ints) -> list[_Door]:
    """The doors of the largest region that has several, since one with a single door may be just a bay."""
    doors = sorted(doors, key=lambda door: (-area[door.region], door.region))
    main = next((one.region for one, other in pairwise(doors) if one.region == other.region), None)
    return [door for door in doors if main in (None, door.region)]

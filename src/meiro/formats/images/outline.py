"""The outside and the doors of a maze of any shape.

A ball too large for the corridors is rolled all round the walls. What it covers is the outside, and a door is where
the floor of the maze meets that.
"""

from __future__ import annotations

import math
from collections import Counter

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Position
from meiro.formats.images import masks
from meiro.formats.images.layout import Layout
from meiro.formats.images.rooms import central_room
from meiro.formats.images.structure import Structure

_BALLS = (1.25, 3.0)  # radii in corridors; the larger is for doors so wide that the smaller rolls in
_APART = 4  # corridors
_LEAST_SHARE = 0.2  # of all the lines in the picture
_DEEP = 4  # square corridors of floor
_MOST_BAYS = 6  # with more deep regions open to the outside, the outer wall is missing
_MOST_OPEN = 0.4  # of an outer wall
_SIZABLE = 0.25  # of the largest region; a smaller one that is open to the outside is a notch in the outer wall


def outline_layout(walls: Flags) -> Layout | None:
    """The layout, unless the walls are too small a part of the picture to be its maze."""
    structure = Structure(walls)
    if structure.share < _LEAST_SHARE:
        return None
    layout = _best_layout(walls, structure.walls(), structure.corridor)
    if len(layout.doors) == 1 or _is_clear(layout):
        return layout
    others = (_best_layout(walls, fewer, structure.corridor) for fewer in structure.fewer_walls())
    # Without doors, the outermost wall may be a frame round a maze that has a door and a mark.
    fitting = (other for other in others if _is_clear(other) or (len(other.doors) == 1 and not layout.doors))
    return next((other for other in fitting if other.walled), layout)


def _is_clear(layout: Layout) -> bool:
    """Whether it has two doors that cannot be the halves of one, or one that leads to a room."""
    if len(layout.doors) == 2:
        return math.dist(*layout.doors) > _APART * layout.corridor
    return len(layout.doors) == 1 and central_room(layout) is not None


def _best_layout(walls: Flags, structure: Flags, corridor: int) -> Layout:
    small, large = (math.ceil(ball * corridor) for ball in _BALLS)
    layout = _layout(walls, structure, corridor, small)
    if len(layout.doors) < 2 or _is_clear(layout):
        return layout
    other = _layout(walls, structure, corridor, large)
    return other if _is_clear(other) else layout


def _layout(walls: Flags, structure: Flags, corridor: int, radius: int) -> Layout:
    box = masks.bounds(structure)
    inside, rim = _inside(structure[box], radius)
    regions, count = masks.label(inside & ~walls[box])
    area, exposed = masks.areas(regions, count), np.unique(regions[rim])
    sizable, kept = area >= max(1, _SIZABLE * area.max()), area > 0
    kept[exposed] = sizable[exposed]
    floor = np.zeros_like(walls)
    floor[box] = masks.select(regions, kept)
    if _is_in_shreds(area[exposed], corridor):
        return Layout(floor, box, corridor, [], walled=False)
    gaps = rim & ~structure[box]
    doors = _main_doors(_doors(gaps, regions, sizable, corridor), regions, area)
    walled = bool(np.count_nonzero(gaps & floor[box]) < _MOST_OPEN * np.count_nonzero(rim))
    return Layout(floor, box, corridor, [(x + box[1].start, y + box[0].start) for x, y in doors], walled)


def _is_in_shreds(exposed: Ints, corridor: int) -> bool:
    """Whether regions of these areas, all open to the outside, are what is left where an outer wall is missing."""
    return bool(np.count_nonzero(exposed > _DEEP * corridor**2) > _MOST_BAYS and exposed.max() < 0.7 * exposed.sum())


def _main_doors(doors: list[Position], regions: Ints, area: Ints) -> list[Position]:
    """The doors of the largest region that has several, since one with a single door may be just a bay."""
    entered = Counter(regions[y, x] for x, y in doors)
    main = max((region for region in entered if entered[region] > 1), key=lambda region: area[region], default=None)
    return [(x, y) for x, y in doors if main in (None, regions[y, x])]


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


def _doors(gaps: Flags, regions: Ints, sizable: Flags, corridor: int) -> list[Position]:
    """A floor pixel in the middle of each gap that leads into a sizable region."""
    doors = []
    for box, gap in masks.pieces(gaps):
        if np.count_nonzero(gap) >= min(corridor / 3, 8 + corridor / 10):  # a smaller gap is a flaw in a line
            doors.append(masks.nearest(gap & sizable[regions[box]], masks.middle(box), box))
    return [door for door in doors if door]

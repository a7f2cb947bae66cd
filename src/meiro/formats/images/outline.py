"""The outside and the doors of a maze of any shape.

A ball too large for the corridors is rolled all round the walls. What it covers is the outside, and a door is where
the floor of the maze meets that.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Position
from meiro.formats.images import masks
from meiro.formats.images.layout import Layout
from meiro.formats.images.structure import Structure

_BALLS = (1.25, 3.0)  # radii in corridors; the larger is for doors so wide that the smaller rolls in
_LEAST_SHARE = 0.2  # of all the lines in the picture
_SIZABLE = 0.25  # of the largest region; a smaller one that is open to the outside is a notch in the outer wall


def outline_layout(walls: Flags) -> Layout | None:
    """The layout, unless the walls are too small a part of the picture to be its maze."""
    structure = Structure(walls)
    if structure.share < _LEAST_SHARE:
        return None
    layout = _best_layout(walls, structure.walls(), structure.corridor)
    if len(layout.doors) in (1, 2):
        return layout
    fewer = structure.without_scraps() if layout.doors else structure.without_frame()
    if fewer is not None:
        other = _best_layout(walls, fewer, structure.corridor)
        if len(other.doors) in (1, 2) and other.walled:
            return other
    return layout


def _best_layout(walls: Flags, structure: Flags, corridor: int) -> Layout:
    small, large = (math.ceil(ball * corridor) for ball in _BALLS)
    layout = _layout(walls, structure, corridor, small)
    if len(layout.doors) > 2 or _are_neighbors(layout.doors, 2 * large):
        other = _layout(walls, structure, corridor, large)
        return other if 0 < len(other.doors) < min(3, len(layout.doors)) else layout
    return layout


def _are_neighbors(doors: list[Position], reach: int) -> bool:
    return len(doors) == 2 and math.dist(*doors) < reach


def _layout(walls: Flags, structure: Flags, corridor: int, radius: int) -> Layout:
    box = masks.bounds(structure)
    inside, rim = _inside(structure[box], radius)
    regions, count = masks.label(inside & ~walls[box])
    area = masks.areas(regions, count)
    sizable = area >= _SIZABLE * area.max()
    kept = area > 0
    kept[regions[rim]] = sizable[regions[rim]]
    floor = np.zeros_like(walls)
    floor[box] = masks.select(regions, kept)
    gaps = rim & ~structure[box]
    doors = _main_doors(_doors(gaps, regions, sizable, corridor), regions, area)
    walled = np.count_nonzero(gaps & floor[box]) < 0.4 * np.count_nonzero(rim)
    return Layout(floor, box, corridor, [(x + box[1].start, y + box[0].start) for x, y in doors], walled)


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
        if 3 * np.count_nonzero(gap) >= corridor:
            doors.append(masks.nearest(gap & sizable[regions[box]], masks.middle(box), box))
    return [door for door in doors if door]


def opened(layout: Layout, walls: Flags, spots: Iterable[Position]) -> Layout:
    """A map without an outer wall is floor up to its edge. Blocks fill their image; lines reach to the `spots`."""
    tile, corridor = masks.breadth(walls), masks.breadth(walls, False)
    blocks = 4 * tile > corridor and any(edge.any() for edge in (walls[0], walls[-1], walls[:, 0], walls[:, -1]))
    if layout.walled and not (blocks and len(layout.doors) > 2):
        return layout
    held = walls | blocks
    for spot in spots:
        held[masks.around(spot, corridor // 2)] = True
    box = masks.bounds(held)
    floor = np.zeros_like(walls)
    floor[box] = ~walls[box]
    return Layout(floor, box, corridor, [], walled=False)

"""Maps without an outer wall, whose floor runs up to their edge. They are read so only between two known ends."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Flags
from meiro.core.grids import Position
from meiro.core.masks import box_around, rim
from meiro.formats.images.layout import Layout
from meiro.formats.images.marks import Mark
from meiro.formats.images.masks import around, breadth

_BLOCKY = 4  # corridors are at most this many times as broad as walls that are blocks
_AT_THE_EDGE = 0.04  # the least share of the edge of the image that the blocks of such a map take up


def edgeless_layout(walls: Flags, outlined: Layout | None, marks: list[Mark], given: list[Position]) -> Layout | None:
    """The layout of such a map, if the picture is one. `outlined` is what came of looking for an outer wall."""
    tile, corridor = breadth(walls), breadth(walls, False)
    ends = [mark for mark in marks if mark.color != "blue"]
    plain = all(mark.solid and mark.size <= corridor + 1 for mark in ends)  # clip art would bring other shapes
    spots = [*given, *(mark.position for mark in ends if plain)]
    if len(spots) < 2 or rim(walls).all():
        return None
    blocks = _BLOCKY * tile > corridor and bool(rim(walls).mean() > _AT_THE_EDGE)
    if outlined and outlined.walled and (not blocks or _serves(outlined, spots)):
        return None
    held = walls | blocks
    for spot in spots:
        held[around(spot, corridor // 2)] = True
    box = box_around(held)
    floor = np.zeros_like(walls)
    floor[box] = ~walls[box]
    return Layout(floor, box, corridor, [], walled=False)


def _serves(layout: Layout, spots: list[Position]) -> bool:
    """Whether the spots lie within an outer wall that has no more gaps than a maze needs."""
    return len(layout.doors) <= 2 and all(layout.floor_near(spot, layout.corridor) for spot in spots)

"""Finds the room at the heart of a maze that has one door."""

from __future__ import annotations

import numpy as np

from meiro.core.grids import Position
from meiro.formats.images.layout import Layout
from meiro.formats.images.masks import around, middle

_ROOMY = 0.8  # the least radius of a room, in corridors; a crossroads has 0.7
_OUTSTANDING = 1.2  # how many times as wide as any other place near the middle it must be
_FARTHEST = 1000  # pixels from the middle


def central_room(layout: Layout) -> Position | None:
    """The centre of the one place near the middle that is clearly wider than a corridor, if a door leads there."""
    from scipy import ndimage

    size = max(layout.floor[layout.box].shape)
    box = around(middle(layout.box), min(_FARTHEST, size // 2))
    clearance = ndimage.distance_transform_edt(np.pad(layout.floor[box], 1))[1:-1, 1:-1] - 0.5
    radius = clearance.max()
    y, x = np.argwhere(clearance > radius - 0.5).mean(axis=0).round().astype(int).tolist()
    rows, columns = np.ogrid[: clearance.shape[0], : clearance.shape[1]]
    elsewhere = np.hypot(columns - x, rows - y) > 2 * radius
    room = x + box[1].start, y + box[0].start
    central = np.hypot(*np.subtract(room, middle(layout.box))) <= size / 5
    rival = clearance[elsewhere].max(initial=0)
    is_room = central and clearance[y, x] >= max(_ROOMY * layout.corridor, _OUTSTANDING * rival)
    return room if is_room and layout.joins(room, tuple(layout.doors)) else None

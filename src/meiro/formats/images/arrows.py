"""Recognises arrows, which are no part of the walls, and tell the way in from the way out."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from meiro.core.arrays import Flags, Floats
from meiro.core.grids import Position
from meiro.core.masks import Box, corner_of
from meiro.formats.images.masks import around, middle, pieces

_REACH = 3  # corridors from a door
_NEAREST_FEW = 5
_SMALLEST = 5  # pixels
_LOPSIDED = 0.22  # the most by which its two halves may differ
_FILLED = 0.45  # the least share of its outline that is ink
_STEP = 1.25  # pixels; a step of one would fall between the pixels of a slanting shaft
_AXES = np.exp(1j * np.linspace(0, np.pi, 24, endpoint=False))


class Arrow(NamedTuple):
    tail: tuple[float, float]
    tip: tuple[float, float]

    @property
    def position(self) -> Position:
        return round((self.tail[0] + self.tip[0]) / 2), round((self.tail[1] + self.tip[1]) / 2)

    def points_at(self, spot: Position) -> bool:
        return math.dist(self.tip, spot) < math.dist(self.tail, spot)


def arrows_near(walls: Flags, door: Position, corridor: int) -> list[Arrow]:
    """The arrows that stand free around a door, the nearest first."""
    if corridor < _SMALLEST:
        return []
    reach = _REACH * corridor
    shapes = [(box, shape) for box, shape in pieces(walls, around(door, reach)) if _is_whole(box, door, reach)]
    shapes.sort(key=lambda piece: math.dist(middle(piece[0]), door))
    return [arrow for box, shape in shapes[:_NEAREST_FEW] if (arrow := as_arrow(box, shape))]


def _is_whole(box: Box, door: Position, reach: int) -> bool:
    """Whether a piece is small and clear of the window's edge, where the cut end of a wall can look like anything."""
    spans = zip(box, door[::-1], strict=True)
    return all(max(at - span.start, span.stop - 1 - at, span.stop - span.start) < reach for span, at in spans)


def as_arrow(box: Box, shape: Flags) -> Arrow | None:
    """The arrow that the flags in a box draw, if they draw one."""
    if max(shape.shape) < _SMALLEST:
        return None
    spots = np.argwhere(shape) @ (1j, 1) + complex(*corner_of(box))
    center = spots.mean()
    axis = min(_AXES, key=lambda axis: _lopsidedness(_half_widths((spots - center) / axis)))
    turned = (spots - center) / axis
    halves = _half_widths(turned)
    if _lopsidedness(halves) > _LOPSIDED or len(spots) < _FILLED * halves.sum() * _STEP:
        return None
    back, front = center + axis * turned.real.min(), center + axis * turned.real.max()
    for tail, tip, widths in ((back, front, halves.sum(axis=0)), (front, back, halves.sum(axis=0)[::-1])):
        if _ends_in_head(widths):
            return Arrow((tail.real, tail.imag), (tip.real, tip.imag))
    return None


def _half_widths(spots: NDArray[np.complex128]) -> Floats:
    """2×n, how far a shape reaches to either side of the real axis, at each step along it."""
    places = ((spots.real - spots.real.min()) / _STEP).astype(int)
    halves = np.zeros((2, places.max() + 1))
    np.maximum.at(halves[0], places, 0.5 + spots.imag)
    np.maximum.at(halves[1], places, 0.5 - spots.imag)
    return halves


def _lopsidedness(halves: Floats) -> float:
    return float(np.abs(halves[0] - halves[1]).sum() / halves.sum())


def _ends_in_head(widths: Floats) -> bool:
    """Whether a narrow shaft is followed by a wide head that tapers."""
    widest = int(widths.argmax())
    if widest < 0.3 * len(widths) or widest > len(widths) - 3:
        return False
    shaft, head = widths[: math.ceil(0.6 * widest)], widths[widest:]
    even = np.median(shaft) >= 0.6 * shaft.max()
    return bool(even and shaft.max() < 0.6 * head[0] and head[-1] < 0.6 * head[0] and np.median(head) > shaft.max())

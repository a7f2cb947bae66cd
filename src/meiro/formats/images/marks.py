"""Finds the spots of colour that may mark a start or a goal."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Flags
from meiro.core.grids import Position
from meiro.core.masks import Box
from meiro.formats.images.masks import contains, middle, pieces
from meiro.formats.images.tones import BLUE, GREEN, RED

_HUES = {"green": GREEN, "red": RED, "blue": BLUE}
_MOST_SPOTS = 200  # more are a pattern or a photograph


class Mark(NamedTuple):
    color: str
    box: Box
    area: int
    solid: bool  # plump, and a fair share of all its colour, so it cannot be a stretch of coloured wall

    @property
    def position(self) -> Position:
        return middle(self.box)

    @property
    def size(self) -> int:
        return int(max(span.stop - span.start for span in self.box))

    @property
    def is_bar(self) -> bool:
        return self.area >= 0.7 * math.prod(span.stop - span.start for span in self.box)


def find_marks(flags: Bytes, present: int) -> list[Mark]:
    """The green, red and blue spots, the largest of each colour first. `present` is the union of all `flags`."""
    return [mark for color, hue in _HUES.items() if present & hue for mark in _spots(flags & hue != 0, color)]


def _spots(mask: Flags, color: str) -> list[Mark]:
    found = sorted(pieces(mask), key=lambda piece: -piece[1].size)[:_MOST_SPOTS]
    total = int(np.count_nonzero(mask))
    marks: list[Mark] = []
    for box, shape in found:
        area, plump = int(np.count_nonzero(shape)), max(shape.shape) <= 2.5 * min(shape.shape)
        mark = Mark(color, box, area, plump and area >= 0.3 * shape.size and area >= total / 10)
        if not any(ring.solid and contains(ring.box, mark.position) for ring in marks):
            marks.append(mark)
    return marks

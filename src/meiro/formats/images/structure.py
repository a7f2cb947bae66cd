"""Tells the walls of the maze from the words, arrows, clip art and frames around it.

The longest piece of ink belongs to the maze. So does any other that faces it across a corridor for much of its own
length, which a word or a drawing does not. All of this is measured along scan lines.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags, Floats, Ints
from meiro.formats.images.arrows import as_arrow
from meiro.formats.images.masks import SIDES_AND_CORNERS, label, narrow, runs_of, scan_step, select

_SIZABLE = 0.1  # of the longest piece's length
_PLAIN = 1.25  # a piece no longer than this many times a line round its box has nothing branching from it
_FACING = 3.2  # corridors
_LONGEST_FEW = 8
_BOLD = 0.16  # the least share of a square round it that an arrow fills, if it is as long as the walls
_LARGEST_ARROW = 300  # pixels


class _Survey(NamedTuple):
    """Arrays with an item for each piece of ink, then arrays with one for each run of floor between two."""

    length: Floats  # how often a row or a column crosses it
    area: Floats
    low: Ints  # n×2, the x and y of the corners of the box around it
    high: Ints
    sides: Ints  # 2×m, the pieces at the two ends
    gap: Ints
    step: int  # pixels from one scan line to the next

    @property
    def size(self) -> Ints:
        return np.maximum(self.high - self.low + 1, 0)

    @property
    def longest(self) -> list[int]:
        return [int(piece) for piece in np.argsort(-self.length)[:_LONGEST_FEW] if self.length[piece]]

    def within(self, low: Ints, high: Ints) -> Flags:
        return np.all((self.low >= low) & (self.high <= high), axis=1)


class Structure:
    """The pieces of ink that make up the maze."""

    def __init__(self, walls: Flags) -> None:
        self._labels, count = label(walls, SIDES_AND_CORNERS)
        survey = _survey(self._labels, count)
        survey.length[[piece for piece in survey.longest if _is_arrow(survey, self._labels, piece)]] = 0
        self._frames = _frames(survey)
        main = int(np.where(self._frames, 0, survey.length).argmax())
        self._sizable = survey.length >= _SIZABLE * survey.length[main]
        across = (survey.sides == main).any(axis=0) & self._sizable[survey.sides].all(axis=0)
        self.corridor = narrow(survey.gap[across])  # the usual breadth of one, in pixels
        self._chosen = _gather(survey, main, self.corridor)
        self.share = float(survey.length[self._chosen].sum() / max(1, survey.length.sum()))  # of all the lines

    def walls(self) -> Flags:
        return select(self._labels, self._chosen)

    def without_frame(self) -> Flags | None:
        """The walls within, if the outermost piece may be a mere frame."""
        return self._fewer(self._chosen & ~self._frames)

    def without_scraps(self) -> Flags | None:
        """The large pieces alone, in case a small one is a letter or a drawing after all."""
        return self._fewer(self._chosen & self._sizable & ~self._frames)

    def _fewer(self, kept: Flags) -> Flags | None:
        return select(self._labels, kept) if kept.any() and (kept != self._chosen).any() else None


def _survey(labels: Ints, count: int) -> _Survey:
    step = scan_step(labels, 2_000_000)
    length, area = np.zeros((2, count + 1))
    low, high = np.full((count + 1, 2), max(labels.shape)), np.zeros((count + 1, 2), int)
    sides, gaps = [], []
    for axis, lines in enumerate((labels[::step], labels.T[::step])):
        lines = np.pad(lines, ((0, 0), (1, 1)))
        row, first, thickness = runs_of(lines != 0)
        piece = lines[row, first]
        length += np.bincount(piece, minlength=count + 1) * step
        area += np.bincount(piece, thickness, count + 1) * step / 2
        np.minimum.at(low[:, axis], piece, first - 1)
        np.maximum.at(high[:, axis], piece, first + thickness - 2)
        same_line = row[1:] == row[:-1]
        sides.append(np.array([piece[:-1], piece[1:]])[:, same_line])
        gaps.append((first[1:] - (first + thickness)[:-1])[same_line])
    return _Survey(length, area, low, high, np.concatenate(sides, axis=1), np.concatenate(gaps), step)


def _is_arrow(survey: _Survey, labels: Ints, piece: int) -> bool:
    (left, top), (right, bottom) = survey.low[piece], survey.high[piece] + 1
    box = slice(top, bottom), slice(left, right)
    bold = survey.area[piece] >= _BOLD * survey.size[piece].max() ** 2 and survey.size[piece].all()
    return bool(bold and survey.size[piece].max() <= _LARGEST_ARROW and as_arrow(box, labels[box] == piece))


def _frames(survey: _Survey) -> Flags:
    """The plain rings that go all round a sizable piece."""
    frames = np.zeros(len(survey.length), bool)
    plain = survey.length <= _PLAIN * 2 * survey.size.sum(axis=1)
    for piece in survey.longest:
        held = survey.length[survey.within(survey.low[piece] + 1, survey.high[piece] - 1)]
        frames[piece] = plain[piece] and (held >= 2 * _SIZABLE * survey.length[piece]).any()
    return frames


def _gather(survey: _Survey, main: int, corridor: int) -> Flags:
    """The main piece, and those that corridors tie to it."""
    length, extent = survey.length, survey.size.max(axis=1)
    stroke = survey.area / np.maximum(length, 1)
    lined = (length > 0) & (stroke <= max(1.4 * stroke[main], 0.75 * corridor))
    long = extent >= min(2.5 * corridor, 0.4 * extent[main])
    stub = (extent >= 0.8 * corridor) & (length <= _PLAIN * survey.size.sum(axis=1))
    needed = np.where(length >= 0.4 * length[main], 0.1 * extent, np.minimum(0.3 * length, 1.1 * extent))
    one, other = survey.sides[:, survey.gap <= _FACING * corridor]
    chosen = np.arange(len(extent)) == main
    while True:
        facing = np.bincount(np.concatenate([one[chosen[other]], other[chosen[one]]]), minlength=len(extent))
        amid = survey.within(survey.low[chosen].min(axis=0) - 1, survey.high[chosen].max(axis=0) + 1)
        tied = ~chosen & lined & (long | (stub & amid)) & (facing * survey.step > needed)
        if not tied.any():
            return chosen
        chosen |= tied

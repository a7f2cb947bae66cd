"""Tells the walls of the maze from the words, arrows, clip art and frames around it.

The longest piece of ink belongs to the maze. So does any other that faces it across a corridor for much of its own
length, which a word or a drawing does not. All of this is measured along scan lines.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags, Floats, Ints
from meiro.core.masks import SIDES_AND_CORNERS
from meiro.formats.images.arrows import as_arrow
from meiro.formats.images.masks import label, narrow, runs_of, scan_step, select

_SIZABLE = 0.1  # of the longest piece's length
_AMPLE = 0.4  # of the lines of a drawing, the least that a maze beside it has
_MOST = 0.7  # of the lines of a maze must be left when doubtful pieces are set aside
_PLAIN = 1.25  # a piece no longer than this many times a line round its box has nothing branching from it
_LONG = 1.8  # corridors, the least extent of a piece that is no letter
_FACING = 3.2  # corridors
_LONGEST_FEW = 8
_LARGEST_ARROW = 300  # pixels


class _Standard(NamedTuple):
    """How much of a piece must face the maze: one of these shares is enough."""

    of_length: float
    of_extent: float


_LENIENT, _STRICT = _Standard(0.12, 0.4), _Standard(0.3, 1.1)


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
        return np.asarray(((self.low >= low) & (self.high <= high)).all(axis=1))

    def amid(self, pieces: Flags, slack: int) -> Flags:
        """The pieces that lie in the box around these."""
        far = int(self.high.max())
        return self.within(
            self.low[pieces].min(axis=0, initial=far) - slack, self.high[pieces].max(axis=0, initial=0) + slack
        )


class Structure:
    """The pieces of ink that make up the maze."""

    def __init__(self, walls: Flags) -> None:
        self._labels, count = label(walls, SIDES_AND_CORNERS)
        self._survey = survey = _survey(self._labels, count)
        survey.length[[piece for piece in survey.longest if _is_arrow(survey, self._labels, piece)]] = 0
        self._frames = _frames(survey)
        self._main = int(np.where(self._frames, 0, survey.length).argmax())
        self.corridor = _corridor(survey, self._main)  # the usual breadth of one, in pixels
        self._chosen = _gather(survey, self._main, self.corridor, _LENIENT)
        self.framed = bool(self._frames[self._chosen].any())
        self.share = float(survey.length[self._chosen].sum() / max(1, survey.length.sum()))  # of all the lines

    def walls(self) -> Flags:
        return select(self._labels, self._chosen)

    def fewer_walls(self) -> Iterator[Flags]:
        """The walls less a frame, then less whatever may be a drawing, and then only the largest pieces."""
        survey, unframed, tried = self._survey, self._chosen & ~self._frames, self._chosen
        large = unframed & (survey.length >= _SIZABLE * survey.length[self._main])
        sure = unframed & _gather(survey, self._main, self.corridor, _STRICT)
        flush = unframed & survey.amid(sure, 1) & (survey.size.max(axis=1) >= _LONG * self.corridor)
        for kept in (unframed, sure | flush, (sure & large) | (flush & survey.amid(sure & large, 1))):
            if (kept != tried).any() and survey.length[kept].sum() > _MOST * survey.length[unframed].sum():
                tried = kept
                yield select(self._labels, kept)

    def beside_drawing(self) -> Flags | None:
        """The other ink, if the longest piece stands apart from all of some size, as no wall of a maze does."""
        survey = self._survey
        low, high = survey.low[self._main], survey.high[self._main]
        others = ~survey.within(low, high)
        sizable = others & (survey.length >= _SIZABLE * survey.length[self._main])
        shared = np.maximum(np.minimum(survey.high[sizable], high) - np.maximum(survey.low[sizable], low), 0)
        is_ample = survey.length[sizable].sum() >= _AMPLE * survey.length[self._main]
        if not is_ample or shared.prod(axis=1).max(initial=0) > _SIZABLE * (high - low).prod():
            return None
        others[0] = False
        return select(self._labels, others)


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
        sides.append(np.array([piece[:-1], piece[1:]], np.intp)[:, same_line])
        gaps.append((first[1:] - (first + thickness)[:-1])[same_line])
    return _Survey(length, area, low, high, np.concatenate(sides, axis=1), np.concatenate(gaps), step)


def _is_arrow(survey: _Survey, labels: Ints, piece: int) -> bool:
    (left, top), (right, bottom) = survey.low[piece], survey.high[piece] + 1
    box = slice(top, bottom), slice(left, right)
    small = survey.size[piece].min() > 0 and survey.size[piece].max() <= _LARGEST_ARROW
    return bool(small and as_arrow(box, labels[box] == piece))


def _frames(survey: _Survey) -> Flags:
    """The plain rings that go all round many other lines."""
    frames = np.zeros(len(survey.length), bool)
    around = 2 * survey.size.sum(axis=1)
    plain = (survey.length <= _PLAIN * around) & (_PLAIN * survey.length >= around)
    for piece in survey.longest:
        held = survey.length[survey.within(survey.low[piece] + 1, survey.high[piece] - 1)]
        frames[piece] = plain[piece] and held.sum() >= _MOST * survey.length[piece]
    return frames


def _corridor(survey: _Survey, main: int) -> int:
    """The breadth between the main piece and its like, and then between all that is no speck in its box."""
    sizable = survey.length >= _SIZABLE * survey.length[main]
    beside_main = (survey.sides == main).any(axis=0) & sizable[survey.sides].all(axis=0)
    rough = narrow(survey.gap[beside_main])
    amid = survey.within(survey.low[main], survey.high[main]) & (survey.size.max(axis=1) > rough / 2)
    return narrow(survey.gap[beside_main | (amid & (survey.length > 0))[survey.sides].all(axis=0)])


def _gather(survey: _Survey, main: int, corridor: int, standard: _Standard) -> Flags:
    """The main piece, and those drawn with a like pen that corridors tie to it."""
    length, extent = survey.length, survey.size.max(axis=1)
    stroke = survey.area / np.maximum(length, 1)
    lined = (length > 0) & (stroke >= 0.35 * stroke[main]) & (stroke <= max(1.4 * stroke[main], 0.75 * corridor))
    long = extent >= min(_LONG * corridor, 0.3 * extent[main])
    winding = length / np.maximum(survey.size.sum(axis=1), 1)  # 1 for a line that never turns back
    stub = (extent >= 0.85 * corridor) & (winding <= np.where(extent >= 1.4 * corridor, 1.6, 1.1))
    needed = np.minimum(standard.of_length * length, standard.of_extent * extent)
    needed[length >= 0.4 * length[main]] /= 10
    one, other = survey.sides[:, survey.gap <= _FACING * corridor]
    chosen: Flags = np.arange(len(extent)) == main
    while True:
        facing = np.bincount(np.concatenate([one[chosen[other]], other[chosen[one]]]), minlength=len(extent))
        tied = ~chosen & lined & (long | (stub & survey.amid(chosen, corridor // 6))) & (facing * survey.step > needed)
        if not tied.any():
            return chosen
        chosen |= tied

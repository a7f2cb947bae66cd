"""Tells the walls of the maze from the words, arrows, clip art and frames around it.

The longest piece of ink belongs to the maze. So does any other that has a corridor between itself and the maze for
much of its length. All of this is measured along scan lines, between the pieces that a run of floor connects.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags, Floats, Ints
from meiro.formats.images.masks import SIDES_AND_CORNERS, label, narrow, runs_of, scan_step, select

_SIZABLE = 0.1  # of the longest piece's length
_PLAIN = 1.25  # a piece no longer than this many times the box around it has no walls branching from it


class Structure(NamedTuple):
    walls: Flags
    corridor: int  # the usual breadth of one, in pixels
    framed: Flags | None  # the walls within, if the outermost piece may be a mere frame


class _Survey(NamedTuple):
    """Arrays with an item for each piece of ink, then arrays with one for each run of floor between two."""

    length: Floats
    low: Ints  # n×2, the corners of the box around it
    high: Ints
    sides: Ints  # 2×m, the pieces at the two ends
    gap: Ints
    step: int  # pixels from one scan line to the next

    @property
    def size(self) -> Ints:
        return np.maximum(self.high - self.low + 1, 0)


def find_structure(walls: Flags) -> Structure:
    labels, count = label(walls, SIDES_AND_CORNERS)
    survey = _survey(walls, labels, count)
    frames = _frames(survey)
    main = int(np.where(frames, 0, survey.length).argmax())
    sizable = survey.length >= _SIZABLE * survey.length[main]
    between = (survey.sides == main).any(axis=0) & sizable[survey.sides].all(axis=0)
    corridor = narrow(survey.gap[between])
    chosen = _gather(survey, main, corridor)
    framed = select(labels, chosen & ~frames) if (chosen & frames).any() else None
    return Structure(select(labels, chosen), corridor, framed)


def _survey(walls: Flags, labels: Ints, count: int) -> _Survey:
    step = scan_step(walls, 2_000_000)
    length = np.zeros(count + 1)
    low, high = np.full((count + 1, 2), max(walls.shape)), np.zeros((count + 1, 2), int)
    sides, gaps = [], []
    for axis, lines in enumerate((labels[::step], labels.T[::step])):
        lines = np.pad(lines, ((0, 0), (1, 1)))
        row, first, thickness = runs_of(lines != 0)
        piece = lines[row, first]
        length += np.bincount(piece, minlength=count + 1) * step
        np.minimum.at(low[:, axis], piece, first)
        np.maximum.at(high[:, axis], piece, first + thickness - 1)
        same_line = row[1:] == row[:-1]
        sides.append(np.array([piece[:-1], piece[1:]])[:, same_line])
        gaps.append((first[1:] - (first + thickness)[:-1])[same_line])
    return _Survey(length, low, high, np.concatenate(sides, axis=1), np.concatenate(gaps), step)


def _frames(survey: _Survey) -> Flags:
    """The plain rings that go all round a sizable piece."""
    frames = np.zeros(len(survey.length), bool)
    plain = survey.length <= _PLAIN * 2 * survey.size.sum(axis=1)
    for piece in np.argsort(-survey.length)[:8]:
        within = ((survey.low > survey.low[piece]) & (survey.high < survey.high[piece])).all(axis=1)
        frames[piece] = plain[piece] and (survey.length[within] >= 2 * _SIZABLE * survey.length[piece]).any()
    return frames


def _gather(survey: _Survey, main: int, corridor: int) -> Flags:
    """The main piece, and those that corridors tie to it."""
    extent = survey.size.max(axis=1)
    one, other = survey.sides[:, survey.gap <= 1.8 * corridor + 1]
    long_enough = extent >= min(2.5 * corridor, 0.4 * extent[main])
    needed = np.where(survey.length >= 0.4 * survey.length[main], 0.1 * extent, 0.5 * extent)
    chosen = np.arange(len(extent)) == main
    while True:
        beside = np.concatenate([one[chosen[other]], other[chosen[one]]])
        tied = ~chosen & long_enough & (np.bincount(beside, minlength=len(extent)) * survey.step > needed)
        if not tied.any():
            return chosen
        chosen |= tied

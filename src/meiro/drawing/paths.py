"""Polylines and arcs as arrays, and the joining of loose sides into long strokes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from meiro.core.arrays import Buffer, Bytes, Flags, Floats, Ints
from meiro.core.cells import at
from meiro.core.kernels import kernel, run

MOVE, LINE, ARC = range(3)
TINY = 1e-6

_HEADINGS = 61  # a prime, so that no side of a grid lies on the border between two
_SNAP = 8  # corners nearer than an eighth of a cell are one


@dataclass(frozen=True, eq=False)
class Paths:
    """The pen goes to each point in the way that its code says. Arcs go round `center`, at most a sixth of a turn."""

    points: Floats
    codes: Bytes
    center: tuple[float, float] = (0, 0)

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, part: slice | Flags | Ints) -> Paths:
        return Paths(self.points[part], self.codes[part], self.center)


def polylines(lines: Floats | Sequence[Floats]) -> Paths:
    """Straight strokes, from an array [stroke, point, xy]."""
    points = np.asarray(lines, float)
    codes = np.full(points.shape[:2], LINE, np.uint8)
    codes[:, 0] = MOVE
    return Paths(points.reshape(-1, 2), codes.ravel())


def bent_round(paths: Paths, center: tuple[float, float]) -> Paths:
    """Turn each line whose ends are equally far from `center` into an arc."""
    x, y = (paths.points - center).T
    level = np.abs(np.diff(np.sqrt(x * x + y * y), prepend=-1)) < TINY
    return Paths(paths.points, paths.codes + (level & (paths.codes == LINE)), center)


def simplified(paths: Paths) -> Paths:
    """Drop the points at which the pen merely carries on."""
    x, y = (paths.points - paths.center).T
    dx, dy = np.diff(x), np.diff(y)
    before, after = paths.codes[1:-1], paths.codes[2:]
    carries_on = np.abs(dx[:-1] * dy[1:] - dy[:-1] * dx[1:]) < TINY
    if (paths.codes == ARC).any():
        sixth = np.arctan2(x[:-1] + x[1:], y[:-1] + y[1:]) // (math.tau / 6)
        carries_on = np.where(before == ARC, sixth[:-1] == sixth[1:], carries_on)
    keep = np.ones(len(paths), bool)
    keep[1:-1] = ~(carries_on & (before == after) & (dx[:-1] * dx[1:] + dy[:-1] * dy[1:] > 0))
    return paths[keep]


def joined(sides: Paths, groups: Ints | None = None) -> tuple[Paths, Ints]:
    """Join two-point `sides` into the fewest strokes that draw each once, and tell each point's group.

    Sides of different `groups` stay apart.
    """
    group = np.zeros(len(sides), np.int64) if groups is None else groups.astype(np.int64).repeat(2)
    x, y = np.rint(sides.points * _SNAP).astype(np.int64).T
    corner = (group * (y.max(initial=0) + 1) + y) * (x.max(initial=0) + 1) + x
    dx, dy = (sides.points[1::2] - sides.points[::2]).T
    heading = np.rint(np.arctan2(dy, dx) * (_HEADINGS / math.pi)).astype(np.int64) % _HEADINGS
    heading[sides.codes[1::2] == ARC] = _HEADINGS
    partners = np.full(len(sides), -1)
    _pair_up(partners, corner * (_HEADINGS + 1) + heading.repeat(2))  # straight on where possible
    _pair_up(partners, corner)
    ends, lifts = np.zeros(len(sides), np.int64), np.zeros(len(sides), bool)
    count = run(len(sides) // 8, _follow, partners, np.zeros(len(sides) // 2, np.uint8), ends, lifts)
    ends = ends[:count]
    codes = np.where(lifts[:count], np.uint8(MOVE), sides.codes[ends | 1])
    strokes = Paths(sides.points[ends], codes, sides.center)
    return strokes, group[ends]


def _pair_up(partners: Ints, keys: Ints) -> None:
    """Make partners of the free ends that share a key, two by two."""
    free = np.flatnonzero(partners < 0)
    ends = free[np.argsort(keys[free], kind="stable")]
    ordered = keys[ends]
    places = np.arange(len(ends))
    fresh = np.diff(ordered, prepend=-1) != 0
    rank = places - np.maximum.accumulate(places * fresh)
    second = np.flatnonzero(rank & 1)
    partners[ends[second]], partners[ends[second - 1]] = ends[second - 1], ends[second]


@kernel
def _follow(partners: Buffer, done: Buffer, ends: Buffer, lifts: Buffer) -> int:
    """List the ends that the pen visits: open strokes first, then loops. Side n has the ends 2n and 2n + 1."""
    count = 0
    for loops in range(2):
        for first in range(len(partners)):
            if done[first >> 1] or (partners[first] >= 0 and not loops):
                continue
            ends[count] = first
            lifts[count] = True
            count += 1
            end = first
            while end >= 0 and not done[end >> 1]:
                done[end >> 1] = 1
                ends[count] = end ^ 1
                count += 1
                end = at(partners, end ^ 1)
    return count

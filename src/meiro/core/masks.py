"""Small tools for [y, x] arrays of flags."""

from __future__ import annotations

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Position

Scalar = TypeVar("Scalar", bound=np.generic)
Box = tuple[slice, slice]  # rows, columns

SIDES = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]], bool)
SIDES_AND_CORNERS = np.ones((3, 3), bool)


def first(mask: Flags) -> Position | None:
    """The x, y of the first true item in reading order."""
    y, x = divmod(int(mask.argmax()), mask.shape[1])
    return (x, y) if mask[y, x] else None


def spots(mask: Flags) -> list[Position]:
    ys, xs = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def rim(array: NDArray[Scalar]) -> NDArray[Scalar]:
    """The items along the four edges, each once."""
    if min(array.shape) < 3:
        return array.ravel()
    return np.concatenate([array[0], array[-1], array[1:-1, 0], array[1:-1, -1]])


def box_around(mask: Flags) -> Box:
    """The smallest part of the array that holds all that is true."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if not len(rows):
        return slice(0, 0), slice(0, 0)
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)


def corner_of(box: Box) -> Position:
    """The top left."""
    return box[1].start, box[0].start


def beside(mask: Flags, edge: bool = False) -> Flags:
    """Where one of the four neighbours is true. `edge` is the value of all that lies beyond the array."""
    framed = np.pad(mask, 1, constant_values=edge)
    return framed[:-2, 1:-1] | framed[2:, 1:-1] | framed[1:-1, :-2] | framed[1:-1, 2:]


def full_squares(mask: Flags) -> int:
    """How many blocks of 2×2 items are all true."""
    pairs = mask[:, :-1] & mask[:, 1:]
    return int(np.count_nonzero(pairs[:-1] & pairs[1:]))


def regions(mask: Flags, joined_by: Flags = SIDES) -> tuple[Ints, int]:
    """A number from 1 for each connected part of the mask, 0 elsewhere, and how many parts there are."""
    from scipy import ndimage  # slow to import, and a plain map does not need it

    labels, count = ndimage.label(mask, joined_by)
    return labels, int(count)


def reached_from_edge(mask: Flags) -> Flags:
    """The parts of the mask that touch the edge of the array."""
    if not rim(mask).any():
        return np.zeros_like(mask)
    labels, _ = regions(np.pad(mask, 1, constant_values=True))
    return np.equal(labels[1:-1, 1:-1], 1)

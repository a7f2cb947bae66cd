"""Measures and reshapes [y, x] arrays of flags, in time and memory that grow no faster than the image."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Position
from meiro.core.masks import SIDES, SIDES_AND_CORNERS, Box, box_around, corner_of, regions

_BAND = 1 << 20  # pixels at a time
# About half the lines across a corridor meet a wall on both its sides, so this share of all runs is safely among them.
_NARROW = 0.3


class Runs(NamedTuple):
    """Unbroken stretches of true flags along rows, with a false flag at both ends."""

    row: Ints
    first: Ints
    length: Ints


def runs_of(mask: Flags) -> Runs:
    row, column = np.nonzero(mask[:, 1:] != mask[:, :-1])
    opens = np.flatnonzero(mask[row[:-1], column[:-1] + 1] & (row[1:] == row[:-1]))
    return Runs(row[opens], column[opens] + 1, column[opens + 1] - column[opens])


def scan_step(mask: Flags | Ints, pixels: int) -> int:
    """Every how many lines to look, to see about so many pixels. It is odd, so as to meet both posts and cells."""
    return min(mask.size // pixels, min(mask.shape) // 8) | 1


def breadth(mask: Flags, value: bool = True) -> int:
    """How many pixels across the lines or corridors are whose flags have this `value`."""
    step = scan_step(mask, 60_000)
    lines = (mask[step // 2 :: step], mask.T[step // 2 :: step])
    return narrow(np.concatenate([runs_of(line == value).length for line in lines]))


def narrow(lengths: Ints) -> int:
    """The breadth of what runs of these lengths have crossed."""
    return int(np.sort(lengths)[int(_NARROW * len(lengths))]) if len(lengths) else 1


def around(position: Position, reach: int) -> Box:
    x, y = position
    return slice(max(0, y - reach), y + reach + 1), slice(max(0, x - reach), x + reach + 1)


def inset(box: Box, by: int) -> Box:
    rows, columns = (slice(max(0, span.start + by), span.stop - by) for span in box)
    return rows, columns


def contains(box: Box, position: Position) -> bool:
    return all(span.start <= place < span.stop for span, place in zip(box, position[::-1], strict=True))


def bands(height: int, width: int) -> Iterator[slice]:
    """The rows, a few at a time, for work whose temporary arrays are much larger than its result."""
    rows = max(1, _BAND // width)
    return (slice(top, min(top + rows, height)) for top in range(0, height, rows))


def nearest(mask: Flags, position: Position, box: Box) -> Position | None:
    """The true flag nearest to `position`, where `mask` covers only `box`."""
    spots = np.argwhere(mask)[:, ::-1] + corner_of(box)
    if not len(spots):
        return None
    x, y = spots[np.square(spots - position).sum(axis=1).argmin()].tolist()
    return x, y


def grown(mask: Flags, radius: int) -> Flags:
    """`mask` spread by an octagon: a disc is little rounder, and this needs only a few shifts of the whole array."""
    slant = min(round(0.3 * radius), max(0, radius - 1) // 2)
    mask = mask.copy()
    for down, right, reach in ((0, 1, radius - 2 * slant), (1, 0, radius - 2 * slant), (1, 1, slant), (1, -1, slant)):
        done = 0
        while done < reach:
            shift = min(done + 1, reach - done)
            (upper, lower), (before, after) = _overlap(down * shift), _overlap(right * shift)
            mask[upper, before] |= mask[lower, after]
            mask[lower, after] |= mask[upper, before]
            done += shift
    return mask


def _overlap(shift: int) -> tuple[slice, slice]:
    """Two slices of a line, whose items lie `shift` apart."""
    head, tail = slice(-abs(shift) or None), slice(abs(shift), None)
    return (head, tail) if shift >= 0 else (tail, head)


def label(mask: Flags, joined_by: Flags = SIDES) -> tuple[Ints, int]:
    """`regions`, in as few bytes a pixel as their number allows."""
    labels, count = regions(mask, joined_by)
    return labels.astype(np.min_scalar_type(count), copy=False) if count < 1 << 16 else labels, count


def pieces(mask: Flags, window: Box | None = None) -> list[tuple[Box, Flags]]:
    """Each connected piece, as far as it lies in `window`: the box around it, and its flags within that box."""
    from scipy import ndimage

    rows, columns = window or box_around(mask)
    if not mask[rows, columns].size:
        return []
    labels, _ = label(mask[rows, columns], SIDES_AND_CORNERS)
    return [
        ((_moved(box[0], rows.start), _moved(box[1], columns.start)), labels[box] == number)
        for number, box in enumerate(ndimage.find_objects(labels), 1)
    ]


def _moved(span: slice, by: int) -> slice:
    return slice(span.start + by, span.stop + by)


def middle(box: Box) -> Position:
    rows, columns = box
    return (columns.start + columns.stop - 1) // 2, (rows.start + rows.stop - 1) // 2


def select(labels: Ints, chosen: Flags) -> Flags:
    """`chosen[labels]`, without the copy of all the labels that NumPy would make."""
    mask = np.empty(labels.shape, bool)
    for band in bands(*labels.shape):
        np.take(chosen, labels[band], out=mask[band], mode="clip")
    return mask


def areas(labels: Ints, count: int) -> Ints:
    """The pixels of each label; none for label 0."""
    total = np.zeros(count + 1, np.int64)
    for band in bands(*labels.shape):
        counts = np.bincount(labels[band].ravel())
        total[1 : len(counts)] += counts[1:]
    return total

"""The order in which to visit a picture's parts, so that the corridors between them are short."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from scipy.sparse import csgraph

from meiro.core.arrays import Flags, Floats, Ints
from meiro.core.masks import SIDES_AND_CORNERS

MOST_STOPS = 100  # any further parts are reached later, each by a corridor there and one back


def largest_parts(picture: Flags) -> Ints:
    """[y, x]: the number of the part that a cell is in, from 1, or 0."""
    parts, count = ndimage.label(picture, SIDES_AND_CORNERS)
    largest = np.argsort(-np.bincount(parts.ravel())[1:], kind="stable")[:MOST_STOPS]
    numbers = np.zeros(count + 1, np.int32)
    numbers[largest + 1] = np.arange(len(largest)) + 1
    return np.asarray(numbers[parts])


def tour_of(parts: Ints, starts: Ints, goals: Ints) -> list[int]:
    """The numbers of the parts, in a good order from one of the n×2 `starts` to one of the `goals`."""
    gaps = _gaps(parts, starts, goals)
    order, waiting = [0], list(range(1, len(gaps) - 1))
    while waiting:
        order.append(waiting.pop(int(np.argmin(gaps[order[-1], waiting]))))
    return [int(part) for part in _untangled(np.array([*order, len(gaps) - 1]), gaps)[1:-1]]


def _gaps(parts: Ints, starts: Ints, goals: Ints) -> Floats:
    """The cells of background to cross between any two stops: the start, the parts, and last the goal."""
    distance, nearest = ndimage.distance_transform_cdt(parts == 0, "taxicab", return_indices=True)
    owner = parts[tuple(nearest)]
    gaps = np.full((parts.max() + 2,) * 2, np.inf)
    for owners, distances in ((owner, distance), (owner.T, distance.T)):
        meet = owners[1:] != owners[:-1]
        np.minimum.at(gaps, (owners[1:][meet], owners[:-1][meet]), distances[1:][meet] + distances[:-1][meet])
    gaps = csgraph.floyd_warshall(gaps, directed=False)
    for stop, (x, y) in ((0, starts.T), (-1, goals.T)):
        gaps[stop] = gaps[:, stop] = (distance[y, x, None] + gaps[owner[y, x]]).min(axis=0)
    return np.nan_to_num(gaps, posinf=parts.size)


def _untangled(order: Ints, gaps: Floats) -> Ints:
    """Reverse whichever stretch saves most, until none saves anything (2-opt)."""
    while True:
        before, after = order[:-1], order[1:]
        hops = gaps[before, after]
        savings = np.triu(hops[:, None] + hops - gaps[np.ix_(before, before)] - gaps[np.ix_(after, after)], 2)
        first, last = divmod(int(savings.argmax()), len(hops))
        if savings[first, last] <= 0:
            return order
        order[first + 1 : last + 1] = order[last:first:-1]

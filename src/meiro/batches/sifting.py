"""Finds the seeds of mazes that all differ, before any is solved or written.

The mazes so far are remembered in a Bloom filter. It never lets a repeat through. Once it is well filled it mistakes
some new mazes for old ones, the same ones in every run, and they are merely passed over.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from meiro.batches.crews import Crew
from meiro.batches.order import Order, pieces
from meiro.batches.workshop import wall_hashes
from meiro.core.arrays import Buffer, Ints
from meiro.core.cells import at, has
from meiro.core.dice import noise
from meiro.core.errors import MazeError
from meiro.core.kernels import kernel, run, uint64
from meiro.core.progress import Stage

LEAST_FILTER_BYTES = 32_000_000  # and one for each maze, where there are more mazes
PROBES = 5
PIECE_WORK = 4_000_000
ROUND_PIECES = 10_000

# Collecting all of N equally likely mazes takes about N ln N tries, which this covers. Rarer ones are given up on.
TRIES_A_MAZE = 30
SPARE_CELLS, SPARE_TRIES = 1_000_000, 100


def different_mazes(order: Order, count: int, crew: Crew) -> Iterator[tuple[Ints, Ints]]:
    """The seeds and the hashes of the order's first `count` different mazes, some at a time."""
    seen = np.zeros(max(LEAST_FILTER_BYTES, count), np.uint8)
    spare = SPARE_TRIES + SPARE_CELLS // order.grid.size
    at_once = max(1, PIECE_WORK // order.work)
    found = tried = 0
    with Stage("Choosing mazes that all differ", lambda: found / count):
        while found < count:
            # As many as are missing, but more where repeats have made that slow.
            round_ = pieces(min(max(count - found, tried // 8), ROUND_PIECES * at_once), at_once, tried)
            for piece, hashes in zip(round_, crew.map(partial(_hashes, order), round_), strict=True):
                is_new = np.empty(len(hashes), np.bool_)
                run(len(hashes) * PROBES, _sift, seen, hashes, is_new.view(np.uint8))
                tally = found + np.cumsum(is_new)
                hopeless = (np.arange(piece.start, piece.stop) > TRIES_A_MAZE * tally + spare) & (tally < count)
                if hopeless.any():
                    raise _too_few(order, count, tally[hopeless.argmax()], piece[hopeless.argmax()])
                kept = np.flatnonzero(is_new)[: count - found]
                found, tried = found + len(kept), piece.stop
                yield order.seeds(piece)[kept], hashes[kept]
                if found == count:
                    return


def _hashes(order: Order, piece: range) -> Ints:
    return wall_hashes(order, order.seeds(piece))


@kernel
def _sift(seen: Buffer, hashes: Buffer, is_new: Buffer) -> None:
    """Set each hash's bits in the filter. It is new if one of them was not set."""
    for item in range(len(hashes)):
        known = 1
        for probe in range(PROBES):
            bits = noise(at(hashes, item), probe)
            byte, bit = (bits >> 3) % len(seen), bits & 7
            known &= has(at(seen, byte), bit)
            seen[uint64(byte)] |= 1 << bit
        is_new[item] = 1 - known


def _too_few(order: Order, count: int, found: int, tried: int) -> MazeError:
    return MazeError(
        f"{order.algorithm} makes too few different {order.width}x{order.height} mazes with these options: {found:,} "
        f"in {tried:,} tries, not {count:,}; give --count {found} or less, a larger --size or another --algorithm"
    )

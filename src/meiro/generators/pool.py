"""A pool of cells to draw from at random, kept in `site.numbers`."""

from __future__ import annotations

from meiro.core.cells import at
from meiro.core.dice import below, noise, roll
from meiro.core.kernels import kernel, prefetch, uint64
from meiro.generators.site import Site

LARGE_POOL = 16_384
ROUNDING = 1024
FORESIGHT = 4


@kernel
def put(site: Site, count: int, cell: int, really: bool = True) -> int:
    """Add a cell to a pool of `count`, and return the new count. Passing `really` costs less than an `if`."""
    site.numbers[uint64(count)] = cell
    return count + really


@kernel
def take(site: Site, count: int, index: int) -> int:
    """Remove a cell by moving the last into its place."""
    cell = at(site.numbers, index)
    site.numbers[uint64(index)] = site.numbers[uint64(count - 1)]
    return cell


@kernel
def first_turn(site: Site) -> int:
    """Draws are numbered, from a random number, so that those to come can be foreseen."""
    return roll(site.dice) >> 1


@kernel
def draw(site: Site, count: int, turn: int) -> tuple[int, int]:
    """A random index, and the next turn.

    A large pool is spread over more memory than the cache holds. So it is drawn from as if its size were round, which
    lets later draws be known and their cells be fetched meanwhile.
    """
    if count < LARGE_POOL:
        return below(noise(0, turn), count), turn + 1
    span = count | (ROUNDING - 1)
    while below(noise(0, turn), span) >= count:
        turn += 1
    prefetch(site.numbers, below(noise(0, turn + 2 * FORESIGHT), span))
    foreseen = at(site.numbers, min(below(noise(0, turn + FORESIGHT), span), count - 1))
    for row in range(-1, 2):
        prefetch(site.cells, foreseen + row * site.stride)
    return below(noise(0, turn), span), turn + 1

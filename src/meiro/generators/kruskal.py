"""Kruskal's method, or clustering (クラスタリング): take the walls in random order, and open each that parts two sets.

The order comes from a random weight for each wall and a counting sort. Walls of one weight stay in the order of the
rows, so each weight is one sweep through memory, where a shuffle would miss the cache at every wall.
"""

from __future__ import annotations

from meiro.core.cells import at, has, neighbor, way_count
from meiro.core.dice import noise, roll
from meiro.core.kernels import kernel, uint64
from meiro.core.sets import unite, unite_linked
from meiro.generators.method import Generator
from meiro.generators.site import Site, dig, fixed_sides, is_floor

WEIGHT_BITS = 10  # of a cell's noise, for each of its ways
WEIGHTS = 128
BIN_BITS = 3  # a bin holds the walls of one weight and one way
BINS = WEIGHTS << BIN_BITS

# `site.numbers` holds the parents of the sets, then where each bin ends, then the bins that are in hand.


@kernel
def kruskal(site: Site) -> None:
    key, size = roll(site.dice), len(site.cells)
    unite_linked(site.cells, site.steps, site.numbers)
    _sort_walls(site, key, 0, 0)
    first = 0
    while first < BINS:  # to save memory, only about half of the bins are filled at a time
        last = _make_room(site, first)
        _sort_walls(site, key, first, last)
        index = 0
        for order in range(first, last):
            way = _way_of(order)
            while index < at(site.numbers, size + order):
                cell = at(site.numbers, size + BINS + index)
                if unite(site.numbers, cell, neighbor(site.steps, cell, way)):
                    dig(site, cell, way)
                index += 1
        first = last


@kernel
def _sort_walls(site: Site, key: int, first: int, last: int) -> None:
    size = len(site.cells)
    for cell in range(size):
        if is_floor(site, cell):
            bits = noise(key, cell)
            for way in range(way_count(site.steps)):
                beyond = neighbor(site.steps, cell, way)
                if beyond > cell and is_floor(site, beyond) and not has(fixed_sides(site.fixed, cell), way):
                    order = _order_of(site, bits, way)
                    if last == 0:
                        site.numbers[uint64(size + order)] += 1
                    else:
                        wanted = uint64(order - first) < uint64(last - first)
                        place = at(site.numbers, size + order)
                        site.numbers[
                            uint64(
                                size
                                + BINS
                                + (place + 1) * wanted
                                - 1
                                + (1 - wanted) * (len(site.numbers) - size - BINS)
                            )
                        ] = cell
                        site.numbers[uint64(size + order)] = place + wanted


@kernel
def _make_room(site: Site, first: int) -> int:
    size = len(site.cells)
    room, used, last = len(site.numbers) - size - BINS - 1, 0, first
    while last < BINS and used + at(site.numbers, size + last) <= room:
        count = at(site.numbers, size + last)
        site.numbers[size + last] = used
        used += count
        last += 1
    return last


@kernel
def _order_of(site: Site, bits: int, way: int) -> int:
    weight = ((bits >> (way * WEIGHT_BITS)) & 1023) * WEIGHTS >> WEIGHT_BITS
    return weight << BIN_BITS | (way ^ (weight & 1) * 7)


@kernel
def _way_of(order: int) -> int:
    return (order & 7) ^ (order >> BIN_BITS & 1) * 7


GENERATOR = Generator(
    "kruskal",
    "Takes the walls in random order, and opens each one that parts two clusters of cells.",
    kruskal,
    aliases=("クラスタリング", "clustering", "kruskals"),
    handles="sketch",
    numbers=lambda grid: grid.size * 9 // 4 + BINS + 2,
    effort=3,
)

"""Kruskal's method, or clustering (クラスタリング): take the walls in random order, and open each that parts two sets.

The order comes from a random weight for each wall, and a counting sort into bins. Walls of one weight stay in the
order of the rows, so each bin is one sweep through memory, where a shuffle would miss the cache at every wall.
"""

from __future__ import annotations

from meiro.core.cells import at, has, neighbor, way_count
from meiro.core.dice import noise, roll
from meiro.core.grids import Grid
from meiro.core.kernels import kernel, prefetch, uint64
from meiro.core.sets import unite, unite_linked
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.site import CERTAIN, Site, dig, floor_ways, is_floor

WEIGHTS = 128
FEWER_WEIGHTS, LARGE_MAZE = 32, 1 << 18  # a maze that outgrows the cache is swept less often
LOOK_AHEAD = 16
WEIGHT_BITS = 10  # of a cell's noise, for each of its ways
WAY_SLOTS = 8
BINS = WEIGHTS * WAY_SLOTS  # one for each weight and way

# `site.numbers` holds the sets, then a number for each bin, then the cells in the bins.
# `site.marks` holds for each cell the ways in which it has a wall to a later cell.


@kernel
def kruskal(site: Site) -> None:
    key, size = roll(site.dice), len(site.cells)
    unite_linked(site.cells, site.steps, site.numbers)  # the route of a sketch
    _count_walls(site, key)
    first = 0
    while first < BINS:  # to save memory, only some of the bins are filled at a time
        last = _make_room(site, first)
        _fill_bins(site, key, first, last)
        place = size + BINS + 1
        for bin_ in range(first, last):
            way = _turned(bin_ % WAY_SLOTS, bin_ // WAY_SLOTS)
            end = size + at(site.numbers, size + bin_)
            _try_walls(site, place, end, way)
            place = end
        first = last


@kernel
def _try_walls(site: Site, start: int, end: int, way: int) -> None:
    for place in range(start, end):
        coming = at(site.numbers, min(place + LOOK_AHEAD, end - 1))
        for cell in (coming, neighbor(site.steps, coming, way)):
            prefetch(site.numbers, cell)
            prefetch(site.cells, cell)
        cell = at(site.numbers, place)
        if unite(site.numbers, cell, neighbor(site.steps, cell, way)):
            dig(site, cell, way)


@kernel
def _count_walls(site: Site, key: int) -> None:
    size = len(site.cells)
    for cell in range(size):
        ways = floor_ways(site, cell) if is_floor(site, cell) else 0
        for way in range(way_count(site.steps)):
            if has(ways, way) and neighbor(site.steps, cell, way) > cell:
                site.marks[uint64(cell)] |= 1 << way
                site.numbers[uint64(size + _bin_of(site, key, cell, way))] += 1


@kernel
def _make_room(site: Site, first: int) -> int:
    """Turn the counts of as many bins as fit into the places where they begin. Return the first that does not fit."""
    size, place = len(site.cells), BINS + 1
    for bin_ in range(first, BINS):
        count = at(site.numbers, size + bin_)
        if size + place + count > len(site.numbers):
            return bin_
        site.numbers[size + bin_] = place
        place += count
    return BINS


@kernel
def _fill_bins(site: Site, key: int, first: int, last: int) -> None:
    size = len(site.cells)
    for cell in range(size):
        for way in range(way_count(site.steps)):
            if has(at(site.marks, cell), way):
                bin_ = _bin_of(site, key, cell, way)
                is_wanted, place = (first <= bin_) & (bin_ < last), at(site.numbers, size + bin_)
                site.numbers[uint64(size + BINS + (place - BINS) * is_wanted)] = cell  # or else to a spare place
                site.numbers[uint64(size + bin_)] = place + is_wanted


@kernel
def _bin_of(site: Site, key: int, cell: int, way: int) -> int:
    """The walls that the bias favours draw their weights from a shorter range."""
    favor = site.bias if has(site.sideways, way) else CERTAIN - site.bias
    weights = WEIGHTS if len(site.cells) < LARGE_MAZE else FEWER_WEIGHTS
    span = weights if 2 * favor <= CERTAIN else 1 + weights * (CERTAIN - favor) // favor
    weight = (noise(key, cell) >> way * WEIGHT_BITS) % (1 << WEIGHT_BITS) * span >> WEIGHT_BITS
    return weight * WAY_SLOTS + _turned(way, weight)


@kernel
def _turned(way: int, weight: int) -> int:
    """Every other weight takes the ways in reverse order, so that ties favour none."""
    return way ^ (WAY_SLOTS - 1) * (weight % 2)


def _numbers(grid: Grid) -> int:
    return grid.size + BINS + 1 + grid.size * 9 // 8


GENERATOR = Generator(
    "kruskal",
    "Takes the walls in random order, and opens each one that parts two clusters of cells.",
    kruskal,
    aliases=("クラスタリング", "clustering", "kruskals"),
    handles="sketch",
    numbers=_numbers,
    marks=one_per_cell,
    effort=3,
)

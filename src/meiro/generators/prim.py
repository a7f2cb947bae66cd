"""Prim's method, on a frontier of cells."""

from meiro.core.cells import at, has, neighbor, way_count
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, uint64
from meiro.core.trace import MARK, record
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.site import Site, choose_way, dig, dug_ways, pick_way, random_cell, take, undug_ways


@kernel
def prim(site: Site) -> None:
    first = random_cell(site)
    second = dig(site, first, choose_way(site, undug_ways(site, first)))
    count = _widen_frontier(site, second, _widen_frontier(site, first, 0))
    while count:
        bits = roll(site.dice)
        cell = take(site.numbers, count, below(bits >> 32, count))
        count = _widen_frontier(site, cell, count - 1)
        dig(site, cell, pick_way(site, dug_ways(site, cell), bits))


@kernel
def _widen_frontier(site: Site, cell: int, count: int) -> int:
    """Add the undug neighbours that are not on the frontier yet, and return its new size."""
    frontier, noted, ways = site.numbers, site.marks, undug_ways(site, cell)
    for way in range(way_count(site.steps)):
        beyond = neighbor(site.steps, cell, way)
        is_new = has(ways, way) & ~at(noted, beyond)
        noted[uint64(beyond)], frontier[uint64(count)] = 1, beyond
        count += is_new
        if is_new:
            record(site.log, MARK, beyond, 0)
    return count


GENERATOR = Generator(
    "prim",
    "Grows like a crystal: picks any cell on the frontier of the maze, and joins it on.",
    prim,
    aliases=("prims",),
    numbers=one_per_cell,
    marks=one_per_cell,
)

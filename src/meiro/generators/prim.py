"""Prim's method, on a frontier of cells."""

from meiro.core.cells import FLOOR, has, neighbor, way_count
from meiro.core.kernels import kernel, uint64
from meiro.core.trace import MARK, record
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.pool import draw, first_turn, put, take
from meiro.generators.site import Site, choose_way, dig, dug_ways, random_cell, undug_ways

# While a cell is on the frontier it lacks its FLOOR bit, so that it counts as neither dug nor undug.


@kernel
def prim(site: Site) -> None:
    first = random_cell(site)
    second = dig(site, first, choose_way(site, undug_ways(site, first)))
    count = _widen_frontier(site, first, undug_ways(site, first), 0)
    count, turn = _widen_frontier(site, second, undug_ways(site, second), count), first_turn(site)
    while count:
        index, turn = draw(site, count, turn)
        cell = take(site, count, index)
        way = choose_way(site, dug_ways(site, cell))
        count = _widen_frontier(site, cell, undug_ways(site, cell), count - 1)
        site.cells[uint64(cell)] = FLOOR
        dig(site, cell, way)


@kernel
def _widen_frontier(site: Site, cell: int, ways: int, count: int) -> int:
    for way in range(way_count(site.steps)):
        beyond, is_new = neighbor(site.steps, cell, way), has(ways, way)
        site.cells[uint64(beyond)] -= FLOOR * is_new
        count = put(site, count, beyond, is_new == 1)
        if is_new:
            record(site.log, MARK, beyond, 0)
    return count


GENERATOR = Generator(
    "prim",
    "Grows like a crystal: picks any cell on the frontier of the maze, and joins it on.",
    prim,
    aliases=("prims",),
    numbers=one_per_cell,
)

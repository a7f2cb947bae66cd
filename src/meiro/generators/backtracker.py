"""The recursive backtracker, or hole digging, with its own stack in place of recursion."""

from meiro.core.cells import at, neighbor, way_back
from meiro.core.kernels import kernel, uint64
from meiro.core.trace import MOVE, record
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.site import Site, choose_way, dig, random_cell, undug_ways


@kernel
def backtracker(site: Site) -> None:
    ways_back, depth = site.marks, 0
    cell = random_cell(site)
    while True:
        ways = undug_ways(site, cell)
        if ways:
            way = choose_way(site, ways)
            ways_back[uint64(depth)] = way_back(site.steps, cell, way)
            depth += 1
            cell = dig(site, cell, way)
        elif depth:
            depth -= 1
            cell = neighbor(site.steps, cell, at(ways_back, depth))
            record(site.log, MOVE, cell, 0)
        else:
            return


GENERATOR = Generator(
    "backtracker",
    "Digs on at random until it is stuck, then backs up to the last cell with a way left.",
    backtracker,
    aliases=("穴掘り法", "穴あけ法", "hole-digging", "recursive-backtracker"),
    marks=one_per_cell,
)

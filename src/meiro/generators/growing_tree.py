"""The growing tree: half the time it goes on from the newest cell, and half the time from a random one."""

from meiro.core.cells import at, has_several
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, uint64
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.site import Site, dig, pick_way, random_cell, take, undug_ways


@kernel
def growing_tree(site: Site) -> None:
    active, count = site.numbers, 1
    active[0] = random_cell(site)
    while count:
        bits = roll(site.dice)
        index = count - 1 - below(bits >> 32, count) * (bits >> 31 & 1)
        cell = at(active, index)
        ways = undug_ways(site, cell)
        if ways:
            # A cell that gives up its last way is done with, and its place goes to the new one.
            place = index + (count - index) * has_several(ways)
            active[uint64(place)] = dig(site, cell, pick_way(site, ways, bits))
            count += has_several(ways)
        else:
            take(active, count, index)
            count -= 1


GENERATOR = Generator(
    "growing-tree",
    "Keeps a list of active cells, and digs on from the newest or, as often, from a random one.",
    growing_tree,
    numbers=one_per_cell,
)

"""The growing tree: half the time it goes on from the newest cell, and half the time from a random one."""

from meiro.core.cells import has_several
from meiro.core.dice import roll
from meiro.core.kernels import kernel
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.pool import draw, first_turn, put, take
from meiro.generators.site import Site, dig, pick_way, random_cell, undug_ways


@kernel
def growing_tree(site: Site) -> None:
    count, turn = put(site, 0, random_cell(site)), first_turn(site)
    while count:
        bits, index = roll(site.dice), count - 1
        if bits >> 32 & 1:
            index, turn = draw(site, count, turn)
        cell = take(site, count, index)
        ways = undug_ways(site, cell)
        count = put(site, count - 1, cell, has_several(ways))  # it stays active if it has a way left after this turn
        if ways:
            count = put(site, count, dig(site, cell, pick_way(site, ways, bits)))


GENERATOR = Generator(
    "growing-tree",
    "Keeps a list of active cells, and digs on from the newest or, as often, from a random one.",
    growing_tree,
    numbers=one_per_cell,
)

"""Path extension (道のばし法): dig until stuck, then start again from a random dug cell."""

from meiro.core.cells import has_several
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, uint64
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.site import Site, choose_way, dig, is_dug, random_cell, take, undug_ways


@kernel
def path_extension(site: Site) -> None:
    pool, count = site.numbers, _pool_first_cells(site)
    while count:
        cell = take(pool, count, below(roll(site.dice), count))
        count -= 1
        ways = undug_ways(site, cell)
        while ways:
            pool[uint64(count)] = cell
            count += has_several(ways)  # a cell stays in the pool only if it has another way left
            cell = dig(site, cell, choose_way(site, ways))
            ways = undug_ways(site, cell)


@kernel
def _pool_first_cells(site: Site) -> int:
    """The route of a sketch, or else one random cell."""
    site.numbers[0], count = random_cell(site), 0
    for cell in range(len(site.cells)):
        if is_dug(site, cell):
            site.numbers[count] = cell
            count += 1
    return max(count, 1)


GENERATOR = Generator(
    "path-extension",
    "Digs on at random until it is stuck, then starts again from any cell that is already dug.",
    path_extension,
    aliases=("道のばし法", "道伸ばし法"),
    handles="sketch",
    numbers=one_per_cell,
)

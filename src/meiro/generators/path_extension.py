"""Path extension (道のばし法): dig until stuck, then start again from a random dug cell."""

from meiro.core.cells import has_several
from meiro.core.kernels import kernel
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.pool import draw, first_turn, put, take
from meiro.generators.site import Site, choose_way, dig, is_dug, random_cell, undug_ways


@kernel
def path_extension(site: Site) -> None:
    count, turn = _pool_first_cells(site), first_turn(site)
    while count:
        index, turn = draw(site, count, turn)
        cell, count = take(site, count, index), count - 1
        ways = undug_ways(site, cell)
        while ways:
            count = put(site, count, cell, has_several(ways))  # it stays in the pool only if it has another way left
            cell = dig(site, cell, choose_way(site, ways))
            ways = undug_ways(site, cell)


@kernel
def _pool_first_cells(site: Site) -> int:
    """The route of a sketch, or else one random cell."""
    count = 0
    for cell in range(len(site.cells)):
        if is_dug(site, cell):
            count = put(site, count, cell)
    return count or put(site, count, random_cell(site))


GENERATOR = Generator(
    "path-extension",
    "Digs on at random until it is stuck, then starts again from any cell that is already dug.",
    path_extension,
    aliases=("道のばし法", "道伸ばし法"),
    handles="sketch",
    numbers=one_per_cell,
)

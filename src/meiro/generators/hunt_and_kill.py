"""Hunt and kill: dig until stuck, then scan the rows for the first undug cell beside the maze."""

from meiro.core.cells import has, neighbor, way_count
from meiro.core.kernels import kernel
from meiro.generators.method import Generator
from meiro.generators.site import Site, choose_way, dig, dug_ways, floor_from, is_undug, undug_ways


@kernel
def hunt_and_kill(site: Site) -> None:
    prey = _hunt(site, _kill(site, floor_from(site, 0)))
    while prey < len(site.cells):
        dig(site, prey, choose_way(site, dug_ways(site, prey)))
        prey = _hunt(site, _kill(site, prey))


@kernel
def _kill(site: Site, cell: int) -> int:
    """Dig until stuck. Return where the hunt must resume: in a shape, digging can uncover prey behind the hunter."""
    resume, ways = cell, undug_ways(site, cell)
    while ways:
        for way in range(way_count(site.steps)):
            beyond = neighbor(site.steps, cell, way)
            if beyond < resume and has(ways, way):
                resume = beyond
        cell = dig(site, cell, choose_way(site, ways))
        ways = undug_ways(site, cell)
    return resume


@kernel
def _hunt(site: Site, cell: int) -> int:
    while cell < len(site.cells) and not (is_undug(site, cell) and dug_ways(site, cell)):
        cell += 1
    return cell


GENERATOR = Generator(
    "hunt-and-kill",
    "Digs on at random until it is stuck, then hunts row by row for an undug cell beside the maze.",
    hunt_and_kill,
)

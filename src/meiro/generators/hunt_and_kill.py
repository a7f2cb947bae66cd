"""Hunt and kill: dig until stuck, then scan the rows for the first undug cell beside the maze."""

from meiro.core.kernels import kernel
from meiro.generators.method import Generator
from meiro.generators.site import Site, choose_way, dig, dug_ways, floor_from, is_undug, undug_ways


@kernel
def hunt_and_kill(site: Site) -> None:
    cell = prey = floor_from(site, 0)
    while prey < len(site.cells):
        topmost = _kill(site, cell)
        # What was hunted over holds no prey, unless the dig went back up there, as it can in a shape.
        cell = prey = _hunt(site, prey if topmost >= prey else _row_above(site, topmost))
        if prey < len(site.cells):
            dig(site, prey, choose_way(site, dug_ways(site, prey)))


@kernel
def _kill(site: Site, cell: int) -> int:
    """Dig until stuck, and return the earliest cell on the way."""
    topmost, ways = cell, undug_ways(site, cell)
    while ways:
        cell = dig(site, cell, choose_way(site, ways))
        topmost, ways = min(topmost, cell), undug_ways(site, cell)
    return topmost


@kernel
def _hunt(site: Site, cell: int) -> int:
    while cell < len(site.cells) and not (is_undug(site, cell) and dug_ways(site, cell)):
        cell += 1
    return cell


@kernel
def _row_above(site: Site, cell: int) -> int:
    return (cell // site.stride - 1) * site.stride


GENERATOR = Generator(
    "hunt-and-kill",
    "Digs on at random until it is stuck, then hunts row by row for an undug cell beside the maze.",
    hunt_and_kill,
)

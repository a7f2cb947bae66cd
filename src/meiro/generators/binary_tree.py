"""The binary tree: every cell opens a passage north or west."""

from meiro.core.cells import NORTH, WEST
from meiro.core.dice import noise, roll
from meiro.core.kernels import kernel
from meiro.generators.halves import match_halves, open_half
from meiro.generators.method import Generator
from meiro.generators.site import Site, cell_at, goes_sideways


@kernel
def binary_tree(site: Site) -> None:
    key = roll(site.dice)  # with a toss of its own for each cell, a row is done many cells at a time
    for x in range(1, site.width):
        open_half(site, cell_at(site, x, 0), WEST)
    for y in range(1, site.height):
        open_half(site, cell_at(site, 0, y), NORTH)
        for cell in range(cell_at(site, 1, y), cell_at(site, site.width, y)):
            open_half(site, cell, WEST if goes_sideways(site, noise(key, cell)) else NORTH)
    match_halves(site)


GENERATOR = Generator(
    "binary-tree",
    "Every cell tosses a coin and opens a passage north or west.",
    binary_tree,
    squares_only=True,
    handles="rectangle",
)

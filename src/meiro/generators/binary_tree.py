"""The binary tree: every cell opens a passage north or west."""

from meiro.core.cells import NORTH, WEST
from meiro.core.dice import roll
from meiro.core.kernels import kernel
from meiro.generators.method import Generator
from meiro.generators.site import Site, cell_at, dig, goes_sideways


@kernel
def binary_tree(site: Site) -> None:
    for x in range(1, site.width):
        dig(site, cell_at(site, x, 0), WEST)
    for y in range(1, site.height):
        dig(site, cell_at(site, 0, y), NORTH)
        for cell in range(cell_at(site, 1, y), cell_at(site, site.width, y)):
            dig(site, cell, WEST * goes_sideways(site, roll(site.dice)))


GENERATOR = Generator(
    "binary-tree",
    "Every cell tosses a coin and opens a passage north or west.",
    binary_tree,
    squares_only=True,
    handles="rectangle",
)

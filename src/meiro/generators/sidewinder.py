"""Sidewinder: runs of passage to the east, each with one way north."""

from meiro.core.cells import EAST
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel
from meiro.generators.method import Generator
from meiro.generators.site import Site, cell_at, dig, goes_sideways


@kernel
def sidewinder(site: Site) -> None:
    for x in range(site.width - 1):
        dig(site, cell_at(site, x, 0), EAST)
    for y in range(1, site.height):
        last, run = cell_at(site, site.width - 1, y), 1
        for cell in range(cell_at(site, 0, y), last + 1):
            bits = roll(site.dice)
            goes_on = goes_sideways(site, bits) & (cell < last)
            # East from here, or north (way 0) from anywhere in the run: as arithmetic, since no coin can be predicted.
            dig(site, cell - below(bits >> 32, run) * (1 - goes_on), EAST * goes_on)
            run = run * goes_on + 1


GENERATOR = Generator(
    "sidewinder",
    "Row by row, digs runs to the east, and opens each run to the north at one random cell.",
    sidewinder,
    squares_only=True,
    handles="rectangle",
)

"""The Aldous-Broder method: one random walk that digs whenever it enters a new cell."""

from meiro.core.kernels import kernel
from meiro.core.trace import MOVE, record
from meiro.generators.method import Generator
from meiro.generators.random_walk import WALK_BIAS_RANGE, random_step
from meiro.generators.site import Site, dig, is_floor, is_undug, random_cell


@kernel
def aldous_broder(site: Site) -> None:
    unreached = -1
    for cell in range(len(site.cells)):
        unreached += is_floor(site, cell)
    cell = random_cell(site)
    while unreached:
        way, beyond = random_step(site, cell)
        if is_undug(site, beyond):
            dig(site, cell, way)
            unreached -= 1
        else:
            record(site.log, MOVE, beyond, 0)
        cell = beyond


GENERATOR = Generator(
    "aldous-broder",
    "Wanders at random and digs whenever it enters a new cell; slow, but all mazes are equally likely.",
    aldous_broder,
    bias_range=WALK_BIAS_RANGE,
    effort=15,
    wanders=True,
    max_cells=100_000_000,
)

"""The fastest methods touch only a cell's own north and west sides, and copy them to the neighbours at the end.

That halves the writes, and the copying runs 32 cells at a time.
"""

from meiro.core.cells import EAST, FLOOR, NORTH, SOUTH, WEST, at, has
from meiro.core.kernels import kernel, uint64
from meiro.core.trace import CLOSE, OPEN, record
from meiro.generators.site import Site


@kernel
def open_half(site: Site, cell: int, side: int) -> None:
    record(site.log, OPEN, cell, side)
    site.cells[uint64(cell)] |= 1 << side


@kernel
def close_half(site: Site, cell: int, side: int, really: bool = True) -> None:
    """Passing `really` costs less than an `if` that the processor would often guess wrong."""
    if really:
        record(site.log, CLOSE, cell, side)
    site.cells[uint64(cell)] &= ~(really << side)


@kernel
def match_halves(site: Site) -> None:
    cells, stride = site.cells, site.stride
    for cell in range(len(cells) - stride):
        own = at(cells, cell) & (FLOOR | 1 << NORTH | 1 << WEST)
        cells[uint64(cell)] = (
            own | has(at(cells, cell + 1), WEST) << EAST | has(at(cells, cell + stride), NORTH) << SOUTH
        )

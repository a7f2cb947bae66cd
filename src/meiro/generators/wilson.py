"""Wilson's method: loop-erased random walks."""

from meiro.core.cells import at
from meiro.core.kernels import kernel, uint64
from meiro.core.trace import MARK, MOVE, record
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.random_walk import WALK_BIAS_RANGE, random_step
from meiro.generators.site import Site, cell_at, dig, floor_from, is_undug


@kernel
def wilson(site: Site) -> None:
    # Any root gives the same odds, and the walks find one in the middle soonest.
    root = floor_from(site, cell_at(site, site.width // 2, site.height // 2))
    record(site.log, MARK, root, 0)
    for cell in range(len(site.cells)):
        if is_undug(site, cell) and cell != root:
            _dig_along_exits(site, cell, _wander(site, cell, root))


@kernel
def _wander(site: Site, cell: int, root: int) -> int:
    """Walk until the maze is met, and return where. Each cell keeps only its last exit, which erases the loops."""
    exits = site.marks
    record(site.log, MOVE, cell, 0)
    while is_undug(site, cell) and cell != root:
        way, beyond = random_step(site, cell)
        exits[uint64(cell)] = way
        cell = beyond
        record(site.log, MOVE, cell, 0)
    return cell


@kernel
def _dig_along_exits(site: Site, cell: int, end: int) -> None:
    while cell != end:
        cell = dig(site, cell, at(site.marks, cell))


GENERATOR = Generator(
    "wilson",
    "Wanders until it meets the maze, and digs that walk without its loops. Every maze is as likely.",
    wilson,
    aliases=("wilsons",),
    bias_range=WALK_BIAS_RANGE,
    marks=one_per_cell,
    effort=3,
    wanders=True,
)

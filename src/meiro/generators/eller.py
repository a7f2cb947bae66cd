"""Eller's method: one row at a time, remembering only which of the row's cells are already connected.

Each set is a ring of columns in order, held in `following` and `preceding`. Passages cannot cross, so two neighbours
are in one set exactly when one follows the other in its ring.
"""

from meiro.core.arrays import Buffer
from meiro.core.cells import NORTH, WEST, at
from meiro.core.dice import noise, roll
from meiro.core.kernels import kernel, uint64
from meiro.generators.halves import match_halves, open_half
from meiro.generators.method import Generator
from meiro.generators.site import Site, cell_at, goes_sideways


@kernel
def eller(site: Site) -> None:
    key, rings, last_row = roll(site.dice), site.numbers, site.height - 1
    for x in range(site.width):
        _chain(rings, x, x)
    for y in range(last_row):
        for x in range(site.width):
            cell = cell_at(site, x, y)
            tosses = noise(key, cell)
            if _is_parted(site, x) & goes_sideways(site, tosses):
                _join(site, x, cell)
            if (_following(rings, x) != x) & goes_sideways(site, tosses >> 32):  # the last of a set must go down
                _leave(rings, x)
            else:
                open_half(site, cell + site.stride, NORTH)
    for x in range(site.width):
        if _is_parted(site, x):
            _join(site, x, cell_at(site, x, last_row))
    match_halves(site)


@kernel
def _is_parted(site: Site, column: int) -> bool:
    """Whether there is a next column, in another set."""
    return (_following(site.numbers, column) != column + 1) & (column + 1 < site.width)


@kernel
def _join(site: Site, column: int, cell: int) -> None:
    open_half(site, cell + 1, WEST)
    _chain(site.numbers, _preceding(site.numbers, column + 1), _following(site.numbers, column))
    _chain(site.numbers, column, column + 1)


@kernel
def _leave(rings: Buffer, column: int) -> None:
    """The cell beneath a wall starts a set of its own."""
    _chain(rings, _preceding(rings, column), _following(rings, column))
    _chain(rings, column, column)


@kernel
def _following(rings: Buffer, column: int) -> int:
    return at(rings, 2 * column)


@kernel
def _preceding(rings: Buffer, column: int) -> int:
    return at(rings, 2 * column + 1)


@kernel
def _chain(rings: Buffer, column: int, follower: int) -> None:
    rings[uint64(2 * column)] = follower
    rings[uint64(2 * follower + 1)] = column


GENERATOR = Generator(
    "eller",
    "Row by row, joins neighbours that are not yet connected, and carries each connected set down at least once.",
    eller,
    aliases=("ellers",),
    squares_only=True,
    handles="rectangle",
    numbers=lambda grid: 2 * grid.width,
)

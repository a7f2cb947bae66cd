"""Eller's method: one row at a time, remembering only which of the row's cells are already connected.

Each set is a ring of columns in order, held in `following` and `preceding`. Passages cannot cross, so two neighbours
are in one set exactly when one follows the other in its ring.
"""

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, SOUTH, at
from meiro.core.dice import roll
from meiro.core.kernels import kernel, uint64
from meiro.generators.method import Generator
from meiro.generators.site import Site, cell_at, dig, goes_sideways


@kernel
def eller(site: Site) -> None:
    rings = site.numbers
    for x in range(site.width):
        _chain(rings, x, x)
    for y in range(site.height):
        is_last = y == site.height - 1
        for x in range(site.width - 1):
            if (_following(rings, x) != x + 1) & (goes_sideways(site, roll(site.dice)) | is_last):
                dig(site, cell_at(site, x, y), EAST)
                _chain(rings, _preceding(rings, x + 1), _following(rings, x))
                _chain(rings, x, x + 1)
        for x in range(0 if is_last else site.width):
            if (_following(rings, x) != x) & goes_sideways(site, roll(site.dice)):  # the last of a set must go down
                _chain(rings, _preceding(rings, x), _following(rings, x))
                _chain(rings, x, x)
            else:
                dig(site, cell_at(site, x, y), SOUTH)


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

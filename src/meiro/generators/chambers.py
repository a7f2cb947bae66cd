"""A stack of rectangular chambers, for the methods that divide."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import at
from meiro.core.kernels import kernel, uint64
from meiro.generators.halves import close_half
from meiro.generators.site import Site

CHAMBER = 3  # numbers: the top left cell, the width and the height


@kernel
def push_chamber(stack: Buffer, top: int, corner: int, width: int, height: int) -> int:
    """Return the new top. A chamber one cell wide is a finished corridor, and is not kept."""
    stack[uint64(top)], stack[uint64(top + 1)], stack[uint64(top + 2)] = corner, width, height
    return top + CHAMBER * (min(width, height) > 1)


@kernel
def chamber_at(stack: Buffer, top: int) -> tuple[int, int, int]:
    return at(stack, top), at(stack, top + 1), at(stack, top + 2)


@kernel
def raise_line(site: Site, first: int, along: int, side: int, length: int, gap: int) -> None:
    """Wall off one `side` of `length` cells in a line, but for the one at `gap`, if that is one of them."""
    close_half(site, first, side, gap != 0)
    for place in range(1, length):
        close_half(site, first + place * along, side, place != gap)

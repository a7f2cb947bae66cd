"""A square maze seen from its walls. A post has the index of the cell whose top left corner it stands on."""

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, NORTH, SOUTH, WEST, at, has, neighbor
from meiro.core.kernels import kernel
from meiro.generators.halves import close_half
from meiro.generators.site import Site

ALL_WAYS = 0b1111


@kernel
def lay_wall(site: Site, post: int, way: int) -> None:
    """A wall belongs to the cell at its upper or left end: as its west side or, if level, its north (side 0)."""
    close_half(site, min(post, neighbor(site.steps, post, way)), WEST * (~way & 1))


@kernel
def sides_around(sides: Buffer, stride: int, post: int) -> int:
    """The ways from a post that lie along one of the given `sides` of the cells: open ones, say, or fixed ones."""
    above, left, own = at(sides, post - stride), at(sides, post - 1), at(sides, post)
    return has(above, WEST) << NORTH | has(own, NORTH) << EAST | has(own, WEST) << SOUTH | has(left, NORTH) << WEST


@kernel
def stands_free(cells: Buffer, stride: int, post: int) -> bool:
    """Whether no wall touches a post."""
    return sides_around(cells, stride, post) == ALL_WAYS

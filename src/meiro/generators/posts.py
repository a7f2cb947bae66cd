"""A square maze seen from its walls. A post has the index of the cell whose top left corner it stands on."""

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, NORTH, SOUTH, WEST, at, has
from meiro.core.kernels import kernel
from meiro.generators.site import Site, raise_wall

ALL_WAYS = 0b1111


@kernel
def wall_from(stride: int, post: int, way: int) -> tuple[int, int]:
    """The cell and the side on which a wall lies that runs from a post that way."""
    return post - stride * (way == NORTH) - (way == WEST), WEST * (1 - way % 2)


@kernel
def lay_wall(site: Site, post: int, way: int) -> None:
    cell, side = wall_from(site.stride, post, way)
    raise_wall(site, cell, side)


@kernel
def sides_around(sides: Buffer, stride: int, post: int) -> int:
    """The ways from a post that lie along one of the given `sides` of the cells: open ones, say, or fixed ones."""
    before, after = at(sides, post - stride - 1), at(sides, post)
    return (
        has(before, EAST) << NORTH | has(after, NORTH) << EAST | has(after, WEST) << SOUTH | has(before, SOUTH) << WEST
    )


@kernel
def stands_free(cells: Buffer, stride: int, post: int) -> bool:
    """Whether no wall touches a post."""
    return sides_around(cells, stride, post) == ALL_WAYS

"""Wall extension (壁のばし法): walls grow out of the walls that stand, and never touch another."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, FLOOR, NORTH, SOUTH, WEST, at, has, has_several, neighbor
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, uint64
from meiro.generators.halves import match_halves
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.pool import draw, first_turn, put, take
from meiro.generators.posts import lay_wall, sides_around, stands_free
from meiro.generators.site import Site, choose_way, floor_from

LEVEL = 1 << EAST | 1 << WEST
UPRIGHT = 1 << NORTH | 1 << SOUTH
LONG_WALL_JOG = 8  # a long wall steps up or down once in so many
LARGE_PRIME = 2**31 - 1
UNREACHED = 4  # a spare bit of a square cell, set while no wall has reached its post


@kernel
def wall_extension(site: Site) -> None:
    """The pool holds the posts that a wall may still grow from."""
    _mark_posts(site)
    count = _take_in_standing(site, floor_from(site, 0), 0)  # the outer wall
    for _ in range(site.long_walls):
        index = _find_level_start(site, count)
        if index < 0:
            break
        count = _grow_long_wall(site, take(site, count, index), count - 1)
    turn = first_turn(site)
    while count:
        index, turn = draw(site, count, turn)
        count = _grow(site, take(site, count, index), count - 1)
    match_halves(site)


@kernel
def _mark_posts(site: Site) -> None:
    cells, stride = site.cells, site.stride
    for post in range(stride + 1, len(cells)):
        around = at(cells, post - stride - 1) | at(cells, post - stride) | at(cells, post - 1) | at(cells, post)
        cells[uint64(post)] |= (around >= FLOOR) << UNREACHED


@kernel
def _is_unreached(site: Site, post: int) -> int:
    return has(at(site.cells, post if post < len(site.cells) else 0), UNREACHED)  # the last posts have no row beneath


@kernel
def _reach(site: Site, post: int) -> None:
    site.cells[uint64(post)] &= ~(1 << UNREACHED)


@kernel
def _grow(site: Site, tip: int, count: int) -> int:
    """Grow one wall until it is stuck. Like every step here, return the size of the pool."""
    way, straight = 0, 0
    ways = _free_ways(site, tip)
    while ways:
        if straight and has(ways, way):
            straight -= 1
        else:
            way = choose_way(site, ways)
            straight = (site.run - 1) * has(LEVEL, way)
        tip, count = _extend(site, tip, way, ways, count)
        ways = _free_ways(site, tip)
    return count


@kernel
def _find_level_start(site: Site, count: int) -> int:
    """The index of a random post in the pool from which a wall can run east or west, or -1."""
    first = below(roll(site.dice), count)
    for tries in range(count):
        index = (first + tries * LARGE_PRIME) % count  # meets each index once, in a scattered order
        if _free_ways(site, at(site.numbers, index)) & LEVEL:
            return index
    return -1


@kernel
def _grow_long_wall(site: Site, tip: int, count: int) -> int:
    heading = choose_way(site, _free_ways(site, tip) & LEVEL)
    for _ in range(site.width // 2 + below(roll(site.dice), site.width // 2)):
        ways = _free_ways(site, tip)
        if has(ways, heading) and below(roll(site.dice), LONG_WALL_JOG):
            tip, count = _extend(site, tip, heading, ways, count)
        elif ways & UPRIGHT:
            tip, count = _extend(site, tip, choose_way(site, ways & UPRIGHT), ways, count)
    return put(site, count, tip)


@kernel
def _extend(site: Site, tip: int, way: int, ways: int, count: int) -> tuple[int, int]:
    """Lay one wall. The old tip stays in the pool if it has other `ways` left."""
    count = put(site, count, tip, has_several(ways))
    reached = neighbor(site.steps, tip, way)
    if stands_free(site.cells, site.stride, reached):
        _reach(site, reached)
    else:
        count = _take_in_standing(site, reached, count)  # a hole's rim, or a drawn wall, is now tied on
    lay_wall(site, tip, way)
    return reached, count


@kernel
def _take_in_standing(site: Site, post: int, count: int) -> int:
    """Add a post to the pool, with all that standing walls chain to it."""
    _reach(site, post)
    index, count = count, put(site, count, post)
    while index < count:
        post = at(site.numbers, index)
        for way in range(4):
            other = neighbor(site.steps, post, way)
            if _is_unreached(site, other) and not has(sides_around(site.cells, site.stride, post), way):
                _reach(site, other)
                count = put(site, count, other)
        index += 1
    return count


@kernel
def _free_ways(site: Site, post: int) -> int:
    ways = 0
    for way in range(4):
        ways |= _is_unreached(site, neighbor(site.steps, post, way)) << way
    return ways & ~_fixed_ways(site.fixed, site.stride, post)


@kernel
def _fixed_ways(fixed: Buffer | None, stride: int, post: int) -> int:
    if fixed is None:
        return 0
    return sides_around(fixed, stride, post)


GENERATOR = Generator(
    "wall-extension",
    "Grows walls out of those that stand, the outer wall first; a growing tip never touches another wall.",
    wall_extension,
    aliases=("壁のばし法", "壁伸ばし法"),
    options=("bias", "run", "long_walls"),
    squares_only=True,
    handles="sketch",
    raises_walls=True,
    numbers=lambda grid: 2 * one_per_cell(grid),  # a post that ties on a standing wall may be in the pool twice
    effort=2,
)

"""Wall extension (壁のばし法): walls grow out of the walls that stand, and never touch another."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, FLOOR, NORTH, SOUTH, WEST, at, has, has_several, neighbor
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, uint64
from meiro.generators.method import Generator, one_per_cell
from meiro.generators.posts import lay_wall, sides_around, stands_free
from meiro.generators.site import Site, choose_way, floor_from, take

LEVEL = 1 << EAST | 1 << WEST
UPRIGHT = 1 << NORTH | 1 << SOUTH
LONG_WALL_JOG = 8  # a long wall steps up or down once in so many

# `site.marks` is 1 for each post that no wall has reached. `site.numbers` is the pool of posts to grow from.


@kernel
def wall_extension(site: Site) -> None:
    stride = site.stride
    for post in range(stride + 1, len(site.cells)):
        above = at(site.cells, post - stride - 1) | at(site.cells, post - stride)
        site.marks[uint64(post)] = (above | at(site.cells, post - 1) | at(site.cells, post)) >= FLOOR
    count = _take_in_standing(site, floor_from(site, 0), 0)  # the outer wall
    for _ in range(site.long_walls):
        count = _grow_long_wall(site, count)
    while count:
        tip = take(site.numbers, count, below(roll(site.dice), count))
        count = _grow(site, tip, count - 1)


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
def _grow_long_wall(site: Site, count: int) -> int:
    first = below(roll(site.dice), count)
    for turn in range(count):
        index = (first + turn) % count
        if _free_ways(site, at(site.numbers, index)) & LEVEL:
            return _grow_across(site, take(site.numbers, count, index), count - 1)
    return count


@kernel
def _grow_across(site: Site, tip: int, count: int) -> int:
    heading = choose_way(site, _free_ways(site, tip) & LEVEL)
    for _ in range(site.width // 2 + below(roll(site.dice), site.width // 2)):
        ways = _free_ways(site, tip)
        if has(ways, heading) and below(roll(site.dice), LONG_WALL_JOG):
            tip, count = _extend(site, tip, heading, ways, count)
        elif ways & UPRIGHT:
            tip, count = _extend(site, tip, choose_way(site, ways & UPRIGHT), ways, count)
    site.numbers[count] = tip
    return count + 1


@kernel
def _extend(site: Site, tip: int, way: int, ways: int, count: int) -> tuple[int, int]:
    """Lay one wall. The old tip stays in the pool if it has other `ways` left."""
    site.numbers[uint64(count)] = tip
    count += has_several(ways)
    reached = neighbor(site.steps, tip, way)
    site.marks[uint64(reached)] = 0
    if not stands_free(site.cells, site.stride, reached):
        count = _take_in_standing(site, reached, count)  # a hole's rim, or a drawn wall, is now tied on
    lay_wall(site, tip, way)
    return reached, count


@kernel
def _take_in_standing(site: Site, post: int, count: int) -> int:
    """Add a post to the pool, with all that standing walls chain to it."""
    site.marks[post], site.numbers[count] = 0, post
    index, count = count, count + 1
    while index < count:
        post = at(site.numbers, index)
        for way in range(4):
            other = neighbor(site.steps, post, way)
            if site.marks[other] and not has(sides_around(site.cells, site.stride, post), way):
                site.marks[other], site.numbers[count] = 0, other
                count += 1
        index += 1
    return count


@kernel
def _free_ways(site: Site, post: int) -> int:
    ways = 0
    for way in range(4):
        ways |= at(site.marks, neighbor(site.steps, post, way)) << way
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
    marks=lambda grid: grid.size + grid.stride,
    effort=2,
)

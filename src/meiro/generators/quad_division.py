"""Quad division (分割法): cut each chamber in four, and join the quarters in a U."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, NORTH, SOUTH, WEST, at, has
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel
from meiro.generators.chambers import CHAMBER, chamber_at, push_chamber, raise_line
from meiro.generators.halves import match_halves
from meiro.generators.method import Generator
from meiro.generators.site import Site, cell_at, choose_way

ALL_ARMS = 0b1111


@kernel
def quad_division(site: Site) -> None:
    stack, stride = site.numbers, site.stride
    top = push_chamber(stack, 0, cell_at(site, 0, 0), site.width, site.height)
    while top:
        top -= CHAMBER
        corner, width, height = chamber_at(stack, top)
        left, upper = width // 2, height // 2
        right, lower = width - left, height - upper
        middle = corner + upper * stride + left
        solid = choose_way(site, ALL_ARMS)  # the one arm of the cross that has no gap
        upright, level = roll(site.dice), roll(site.dice)
        raise_line(site, corner + left, stride, WEST, upper, _gap(upright, upper, solid == NORTH))
        raise_line(site, middle, stride, WEST, lower, _gap(upright >> 32, lower, solid == SOUTH))
        raise_line(site, middle - left, 1, NORTH, left, _gap(level, left, solid == WEST))
        raise_line(site, middle, 1, NORTH, right, _gap(level >> 32, right, solid == EAST))
        top = push_chamber(stack, top, middle, right, lower)
        top = push_chamber(stack, top, middle - left, left, lower)
        top = push_chamber(stack, top, corner + left, right, upper)
        top = push_chamber(stack, top, corner, left, upper)
    match_halves(site)


@kernel
def _gap(bits: int, length: int, is_solid: bool) -> int:
    return below(bits, length) + length * is_solid


@kernel
def corners_of_first_u(cells: Buffer, width: int, height: int, stride: int) -> tuple[int, int]:
    """The outer corners of the two quarters that the solid arm parts."""
    left, upper = width // 2, height // 2
    top_left, top_right = stride + 1, stride + width
    bottom_left, bottom_right = height * stride + 1, height * stride + width
    middle = top_left + upper * stride + left
    if min(width, height) == 1:
        return top_left, bottom_right
    if _is_solid(cells, top_left + left, stride, WEST, upper):
        return top_left, top_right
    if _is_solid(cells, middle, stride, WEST, height - upper):
        return bottom_left, bottom_right
    if _is_solid(cells, middle - left, 1, NORTH, left):
        return top_left, bottom_left
    return top_right, bottom_right


@kernel
def _is_solid(cells: Buffer, first: int, along: int, side: int, length: int) -> bool:
    ways = 0
    for place in range(length):
        ways |= at(cells, first + place * along)
    return not has(ways, side)


GENERATOR = Generator(
    "quad-division",
    "Cuts the field in four, opens three of the four borders so that the quarters form a U, and repeats in each.",
    quad_division,
    aliases=("分割法",),
    squares_only=True,
    handles="rectangle",
    raises_walls=True,
    numbers=lambda grid: CHAMBER * (3 * grid.size.bit_length() + 4),  # three quarters wait at each level
    corners=corners_of_first_u,
)

"""Pole toppling (棒倒し法): row by row, each inner post falls over and becomes a wall."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, NORTH, WEST, at
from meiro.core.dice import noise, roll
from meiro.core.kernels import kernel
from meiro.generators.halves import match_halves
from meiro.generators.method import Generator
from meiro.generators.pole_levels import allowed_falls
from meiro.generators.posts import ALL_WAYS, lay_wall
from meiro.generators.site import Site, cell_at, pick_way


@kernel
def pole_toppling(site: Site) -> None:
    key = roll(site.dice)
    for y in range(1, site.height):
        way = NORTH
        for post in range(cell_at(site, 1, y), cell_at(site, site.width, y)):
            falls = _falls(site.fixed, post, y)
            taken = (way == EAST) << WEST  # two posts never fall on one tile
            way = pick_way(site, falls & ~taken, noise(key, post))
            if falls:
                lay_wall(site, post, way)
    match_halves(site)


@kernel
def _falls(allowed: Buffer | None, post: int, row: int) -> int:
    """Only the first row may fall up: a later one could close a ring of walls. A sketch needs a finer rule."""
    if allowed is None:
        return ALL_WAYS if row == 1 else ALL_WAYS & ~(1 << NORTH)
    return at(allowed, post)


GENERATOR = Generator(
    "pole-toppling",
    "Row by row, each post topples onto a free tile beside it; only those in the first row may fall upward.",
    pole_toppling,
    aliases=("棒倒し法",),
    squares_only=True,
    handles="rectangle",
    raises_walls=True,
    read_fixed=allowed_falls,
)

"""Recursive division: cut each chamber in two with a wall that has one gap."""

from meiro.core.cells import NORTH, WEST
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel
from meiro.generators.chambers import CHAMBER, chamber_at, push_chamber, raise_line
from meiro.generators.halves import match_halves
from meiro.generators.method import Generator
from meiro.generators.site import CERTAIN, Site, cell_at


@kernel
def recursive_division(site: Site) -> None:
    stack = site.numbers
    top = push_chamber(stack, 0, cell_at(site, 0, 0), site.width, site.height)
    while top:
        top -= CHAMBER
        corner, width, height = chamber_at(stack, top)
        bits = roll(site.dice)
        # The cut goes across the longer side, as the bias weighs them; one bit settles a tie.
        if height * site.bias + (bits >> 31 & 1) > width * (CERTAIN - site.bias):
            cut = 1 + below(bits, height - 1)
            second = corner + cut * site.stride
            raise_line(site, second, 1, NORTH, width, below(bits >> 32, width))
            top = push_chamber(stack, top, second, width, height - cut)
            top = push_chamber(stack, top, corner, width, cut)
        else:
            cut = 1 + below(bits, width - 1)
            raise_line(site, corner + cut, site.stride, WEST, height, below(bits >> 32, height))
            top = push_chamber(stack, top, corner + cut, width - cut, height)
            top = push_chamber(stack, top, corner, cut, height)
    match_halves(site)


GENERATOR = Generator(
    "recursive-division",
    "Cuts the field in two with a wall that has one gap, then does the same to each part.",
    recursive_division,
    squares_only=True,
    handles="rectangle",
    raises_walls=True,
    numbers=lambda grid: CHAMBER * (grid.width + grid.height),
)

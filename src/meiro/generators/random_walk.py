"""The aimless step of the two methods that make every possible maze equally often."""

from meiro.core.cells import neighbor, way_count
from meiro.core.kernels import kernel
from meiro.generators.site import Site, choose_way, is_floor

# A walk that could go only one way would never cover the grid, and one that nearly could would take an age.
WALK_BIAS_RANGE = (0.05, 0.95)


@kernel
def random_step(site: Site, cell: int) -> tuple[int, int]:
    """A random way that leads to floor, and the cell there."""
    while True:
        way = choose_way(site, (1 << way_count(site.steps)) - 1)
        beyond = neighbor(site.steps, cell, way)
        if is_floor(site, beyond):
            return way, beyond

"""The solvers: one file for each method, and one line here."""

from meiro.core.registry import Registry
from meiro.solvers import astar, breadth_first, dead_end_filling, depth_first, tremaux, wall_follower

DEFAULT_SOLVER = "shortest"

SOLVERS = Registry(
    "solver",
    breadth_first.SOLVER,
    wall_follower.LEFT_HAND,
    wall_follower.RIGHT_HAND,
    tremaux.SOLVER,
    dead_end_filling.SOLVER,
    depth_first.SOLVER,
    astar.SOLVER,
)

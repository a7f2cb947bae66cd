"""The generators: one file for each method, and one line here."""

from meiro.core.registry import Registry
from meiro.generators import (
    aldous_broder,
    backtracker,
    binary_tree,
    eller,
    growing_tree,
    hunt_and_kill,
    kruskal,
    path_extension,
    pole_toppling,
    prim,
    quad_division,
    recursive_division,
    sidewinder,
    wall_extension,
    wilson,
)

DEFAULT_GENERATOR = "backtracker"

GENERATORS = Registry(
    "algorithm",
    pole_toppling.GENERATOR,
    wall_extension.GENERATOR,
    backtracker.GENERATOR,
    path_extension.GENERATOR,
    kruskal.GENERATOR,
    quad_division.GENERATOR,
    prim.GENERATOR,
    wilson.GENERATOR,
    aldous_broder.GENERATOR,
    hunt_and_kill.GENERATOR,
    growing_tree.GENERATOR,
    eller.GENERATOR,
    sidewinder.GENERATOR,
    binary_tree.GENERATOR,
    recursive_division.GENERATOR,
)

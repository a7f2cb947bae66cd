"""Meiro, a maze workshop: make, watch, solve, read and draw mazes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from meiro.core.cells import Tile as Tile
    from meiro.core.errors import MazeError as MazeError
    from meiro.core.errors import NoRouteError as NoRouteError
    from meiro.core.maze import Maze as Maze
    from meiro.making.generating import generate as generate
    from meiro.solvers.solving import Solution as Solution
    from meiro.solvers.solving import distances as distances
    from meiro.solvers.solving import solve as solve

__version__ = "0.1.0"

# A name's module is imported on first use, so that making a small maze does not wait for Pillow or SciPy.
_HOMES = {
    "Maze": "core.maze",
    "MazeError": "core.errors",
    "NoRouteError": "core.errors",
    "Solution": "solvers.solving",
    "Tile": "core.cells",
    "distances": "solvers.solving",
    "generate": "making.generating",
    "solve": "solvers.solving",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'meiro' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"meiro.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__

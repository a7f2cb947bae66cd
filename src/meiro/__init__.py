"""Meiro, a maze workshop: make, watch, solve, read and draw mazes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from meiro.analysis.report import Report as Report
    from meiro.analysis.report import check as check
    from meiro.batches.data_sets import data_set as data_set
    from meiro.batches.making import Batch as Batch
    from meiro.batches.making import batch as batch
    from meiro.books.binding import Book as Book
    from meiro.books.binding import book as book
    from meiro.core.cells import Tile as Tile
    from meiro.core.errors import MazeError as MazeError
    from meiro.core.errors import NoRouteError as NoRouteError
    from meiro.core.maze import Maze as Maze
    from meiro.drawing.rendering import render as render
    from meiro.formats.loading import load as load
    from meiro.formats.saving import save as save
    from meiro.formats.text.reading import parse as parse
    from meiro.making.completing import complete as complete
    from meiro.making.generating import generate as generate
    from meiro.making.picturing import picture as picture
    from meiro.making.templates import template as template
    from meiro.solvers.solving import Solution as Solution
    from meiro.solvers.solving import distances as distances
    from meiro.solvers.solving import solve as solve
    from meiro.watching.show import watch as watch

__version__ = "0.1.0"

# A name's module is imported on first use, so that making a small maze does not wait for Pillow or SciPy.
_HOMES = {
    "Batch": "batches.making",
    "Book": "books.binding",
    "Maze": "core.maze",
    "MazeError": "core.errors",
    "NoRouteError": "core.errors",
    "Report": "analysis.report",
    "Solution": "solvers.solving",
    "Tile": "core.cells",
    "batch": "batches.making",
    "book": "books.binding",
    "check": "analysis.report",
    "complete": "making.completing",
    "data_set": "batches.data_sets",
    "distances": "solvers.solving",
    "generate": "making.generating",
    "load": "formats.loading",
    "parse": "formats.text.reading",
    "picture": "making.picturing",
    "render": "drawing.rendering",
    "save": "formats.saving",
    "solve": "solvers.solving",
    "template": "making.templates",
    "watch": "watching.show",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'meiro' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"meiro.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__

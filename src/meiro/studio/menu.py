"""The choices that the page offers, straight from the registries, each with a small sample."""

from __future__ import annotations

from functools import cache
from typing import Any

from meiro.analysis.difficulty import LEVELS
from meiro.books.options import AGES, ANSWERS_PER_PAGE, DEFAULT_COUNT, PER_PAGE
from meiro.core.grids import GRIDS, make_grid
from meiro.core.maze import RECIPE_VERSION, Maze
from meiro.drawing.look import STYLES, THEMES
from meiro.drawing.scene import make_scene
from meiro.drawing.themes import hex_color
from meiro.formats.text.reading import READ_FORMATS
from meiro.formats.writers import FORMATS
from meiro.generators import GENERATORS
from meiro.generators.method import Generator
from meiro.making.generating import generate
from meiro.solvers import SOLVERS
from meiro.solvers.ends import FARTHEST, PLACES
from meiro.studio.geometry import geometry_of
from meiro.studio.limits import MAX_UPLOAD_BYTES

_METHOD_SAMPLE = 8
_GRID_SAMPLES = {"square": (4, 4), "hex": (4, 3), "triangle": (5, 3), "polar": (3, 3)}


@cache
def menu() -> dict[str, Any]:
    return {
        "version": RECIPE_VERSION,
        "maxUpload": MAX_UPLOAD_BYTES,
        "algorithms": list(map(_method, GENERATORS.values())),
        "solvers": [{"name": each.name, "summary": each.summary} for each in SOLVERS.values()],
        "grids": list(map(_grid, GRIDS)),
        "themes": [
            {
                "name": name,
                **{role: hex_color(getattr(theme, role)) for role in ("floor", "wall", "route", "background")},
            }
            for name, theme in THEMES.items()
        ],
        "styles": STYLES,
        "places": [*PLACES, FARTHEST],
        "difficulties": list(LEVELS),
        "ages": list(AGES),
        "bookCount": DEFAULT_COUNT,
        "perPage": PER_PAGE,
        "answersPerPage": ANSWERS_PER_PAGE,
        "readFormats": [{"name": name, "summary": summary} for name, summary in READ_FORMATS.items()],
        "formats": [
            {"name": kind.name, "summary": kind.summary, "options": kind.options, "squaresOnly": kind.squares_only}
            for kind in FORMATS.values()
        ],
    }


def _grid(name: str) -> dict[str, Any]:
    grid = make_grid(name, *_GRID_SAMPLES[name])
    return {"name": name, "pitch": geometry_of(grid).get("pitch"), "sample": _sample(Maze(grid, grid.blank()))}


def _method(method: Generator) -> dict[str, Any]:
    return {
        "name": method.name,
        "summary": method.summary,
        "japanese": next((alias for alias in method.aliases if not alias.isascii()), None),
        "options": method.options,
        "biasRange": method.bias_range,
        "squaresOnly": method.squares_only,
        "sample": _sample(generate(_METHOD_SAMPLE, algorithm=method.name, seed=1)),
    }


def _sample(maze: Maze) -> dict[str, Any]:
    walls = next(layer for layer in make_scene(maze).as_data()["layers"] if layer["role"] == "wall")
    return {"extent": maze.grid.extent, "path": walls["path"]}

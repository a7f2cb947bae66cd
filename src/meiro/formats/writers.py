"""The formats that a maze is written in: one line for each. A writer's libraries are imported when it is used."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, BinaryIO

from meiro.core.arrays import Ints
from meiro.core.limits import MAX_CELLS, MAX_MAP_TILES, MAX_TILES, MAX_VECTOR_CELLS
from meiro.core.maze import Maze
from meiro.core.registry import Registry
from meiro.drawing.look import LookOptions
from meiro.formats.arrays import write_npy
from meiro.formats.corridors import as_tiles
from meiro.formats.document import write_json
from meiro.formats.text.writing import TEXT_STYLES, to_text
from meiro.solvers.solving import route_of

if TYPE_CHECKING:
    from meiro.solvers.solving import Route

_LOOK = tuple(LookOptions.__annotations__)
_TILES_A_CELL = 4


@dataclass(frozen=True)
class Format:
    name: str
    summary: str
    write: Callable[..., None]  # (file, maze, solution, **options)
    options: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # with the name, these are also its extensions
    squares_only: bool = False
    is_binary: bool = False
    max_cells: int = MAX_TILES // _TILES_A_CELL  # no larger maze fits, whatever the options


def _drawn(module: str, writer: str, file: BinaryIO, maze: Maze, solution: Route, **look: Any) -> None:
    getattr(import_module(module), writer)(file, maze, solution, **look)


def _text(style: str, file: BinaryIO, maze: Maze, solution: Route, corridor: int | None = None) -> None:
    maze, path = route_of(maze, solution) if corridor is None else _tiles(maze, solution, corridor)
    file.writelines([to_text(maze, style, path).encode(), b"\n"])


def _json(file: BinaryIO, maze: Maze, solution: Route) -> None:
    write_json(file, *route_of(maze, solution))


def _npy(file: BinaryIO, maze: Maze, solution: Route, corridor: int = 1) -> None:
    write_npy(file, _tiles(maze, None, corridor)[0])


def _tmj(file: BinaryIO, maze: Maze, solution: Route, tileset: str, corridor: int = 1) -> None:
    from meiro.formats.tiled import write_tmj

    write_tmj(file, *_tiles(maze, solution, corridor), tileset)


def _tiles(maze: Maze, solution: Route, corridor: int) -> tuple[Maze, Ints | None]:
    return as_tiles(*route_of(maze, solution), corridor)


def _drawing(
    name: str, summary: str, package: str = "drawing", *options: str, max_cells: int = Format.max_cells
) -> Format:
    write = partial(_drawn, f"meiro.{package}.{name}", f"write_{name}")
    return Format(name, summary, write, (*_LOOK, *options, "solution"), is_binary=name != "svg", max_cells=max_cells)


def _text_style(style: str, summary: str) -> Format:
    options = ("solution", "corridor") if style in ("text", "csv") else ("solution",)
    return Format(style, summary, partial(_text, style), options, ("txt",) * (style == "text"), squares_only=True)


FORMATS = Registry(
    "format",
    _drawing("png", "An image."),
    _drawing("svg", "A vector drawing, for the web, an editor or a pen plotter.", max_cells=MAX_VECTOR_CELLS),
    _drawing("pdf", "A page to print.", "drawing", "page", max_cells=MAX_VECTOR_CELLS),
    _drawing("gif", "An animation of the solving, or a still image where there is none.", "animation"),
    Format("json", "Any maze without loss, with its recipe.", _json, ("solution",), max_cells=MAX_CELLS),
    *(_text_style(style, summary) for style, summary in TEXT_STYLES.items()),
    Format("npy", "A NumPy array of tiles.", _npy, ("corridor",), squares_only=True, is_binary=True),
    Format(
        "tmj",
        "A map for Tiled, with its tileset beside it.",
        _tmj,
        ("solution", "corridor"),
        squares_only=True,
        max_cells=MAX_MAP_TILES // _TILES_A_CELL,
    ),
)

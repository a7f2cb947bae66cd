"""Writes a maze as text. Every style is a rendering of the marked tiles of Meiro's own format."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from meiro.core import lattice
from meiro.core.arrays import Bytes, Ints
from meiro.core.errors import MazeError
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.masks import box_around, corner_of
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.core.registry import match_name
from meiro.formats.text.strokes import BOX_POSTS, DOWN, LEFT, RIGHT, UP

EXACT = "; meiro exact "  # with a style's name, a first line that tells the reader to infer nothing

_SYMBOLS = b". #@Go&"  # the first three in the order of `Tile`
_OUTSIDE, _FLOOR, _WALL, _START, _GOAL, _ROUTE, _BOTH = range(len(_SYMBOLS))


class Style(NamedTuple):
    description: str
    draw: Callable[[Bytes], str]
    thin: bool = True


def to_text(maze: Maze, style: str = "text", path: Ints | None = None) -> str:
    """The maze in one of `TEXT_STYLES`, without a last line end. `path` is an n×2 route in the maze's unit."""
    name = match_name("text style", style, _STYLES)
    if _STYLES[name].thin and maze.unit != "cells":
        maze, path = _in_cells(maze, path, name)
    with Stage("Writing"):
        tiles = _marked_tiles(maze, path)
        if name == "text":
            return _own_format(maze, tiles)
        text = _STYLES[name].draw(tiles)
        return text if name == "csv" or not maze.doors or _reads_back(text, maze) else f"{EXACT}{name}\n{text}"


def _in_cells(maze: Maze, path: Ints | None, name: str) -> tuple[Maze, Ints | None]:
    try:
        cells = maze.to_cells()
    except MazeError as error:
        raise MazeError(f"{error}; so it has no thin walls for --to {name}: use --to text", error.position) from None
    if path is None:
        return cells, None
    steps = np.asarray(path) - corner_of(box_around(maze.tiles() != _OUTSIDE))
    return cells, steps[(steps % 2 == 1).all(axis=1)] // 2


def _marked_tiles(maze: Maze, path: Ints | None) -> Bytes:
    """[y, x] indices into `_SYMBOLS`."""
    scale = 2 if maze.unit == "cells" else 1
    count = (scale * maze.width + scale - 1) * (scale * maze.height + scale - 1)
    refuse_above(MAX_TILES, count, "tiles", "the text", "save it as .json, or choose a smaller size")
    tiles = maze.tiles()
    if path is not None and len(path):
        route = lattice.tiles_along(np.asarray(path)) if maze.unit == "cells" else np.asarray(path)
        tiles[route[:, 1], route[:, 0]] = _ROUTE
    marks = dict.fromkeys(maze.goals, _GOAL)
    if maze.start:
        marks[maze.start] = _BOTH if maze.start in marks else _START
    for position, mark in marks.items():
        x, y = lattice.tile_of(position) if maze.unit == "cells" else position
        tiles[y, x] = mark
    return tiles


def _own_format(maze: Maze, tiles: Bytes) -> str:
    """The first form that reads back: with dots outside, without dots, with dots as floor, or under `EXACT`."""
    text = _plain(tiles)
    if maze.unit == "cells":
        is_plain = not maze.doors and (" " in text or "o" in text)
    else:
        edges = tiles[0], tiles[-1], tiles[:, 0], tiles[:, -1]
        is_plain = maze.width % 2 == 1 and "." not in text and all((edge == _WALL).all() for edge in edges)
    if is_plain:
        return text
    forms = dict.fromkeys([text, text.replace(".", " "), text.replace(" ", ".")])
    return next((form for form in forms if _reads_back(form, maze.to_tiles())), f"{EXACT}text\n{text}")


def _reads_back(text: str, maze: Maze) -> bool:
    from meiro.formats.text.reading import parse

    try:
        found = parse(text)
    except MazeError:
        return False
    return found == maze if maze.unit != "pixels" else found == maze.replace(unit="tiles")


def _lines(codes: Bytes, alphabet: bytes) -> str:
    """The text of a [y, x] array of indices into an alphabet."""
    framed = np.full((codes.shape[0], codes.shape[1] + 1), len(alphabet), np.uint8)
    framed[:, :-1] = codes
    return framed.ravel()[:-1].tobytes().translate((alphabet + b"\n").ljust(256)).decode("latin-1")


def _plain(tiles: Bytes) -> str:
    return _lines(tiles, _SYMBOLS)


def _csv(tiles: Bytes) -> str:
    spaced = np.full((tiles.shape[0], 2 * tiles.shape[1] - 1), len(_SYMBOLS), np.uint8)
    spaced[:, ::2] = tiles
    return _lines(spaced, b"~012345,").replace("~", "-1")


# The thin-wall styles add these to the symbols.
_DASH, _BAR, _POST = range(len(_SYMBOLS), len(_SYMBOLS) + 3)


def _stroke(tiles: Bytes, symbol: int) -> Bytes:
    """The symbol where there is wall, and blanks elsewhere."""
    return np.equal(tiles, _WALL).view(np.uint8) * np.uint8(symbol - _FLOOR) + np.uint8(_FLOOR)


def _ruled(tiles: Bytes, posts: Bytes | int) -> Bytes:
    """Four columns and two lines for each cell."""
    codes = np.full((tiles.shape[0], 2 * tiles.shape[1] - 1), _FLOOR, np.uint8)
    codes[::2, ::4] = (tiles[::2, ::2] == _WALL) * np.asarray(posts, np.uint8)
    codes[::2, 1::4] = codes[::2, 2::4] = codes[::2, 3::4] = _stroke(tiles[::2, 1::2], _DASH)
    codes[1::2, ::4] = _stroke(tiles[1::2, ::2], _BAR)
    codes[1::2, 2::4] = tiles[1::2, 1::2]
    return codes


def _with_posts(tiles: Bytes, post: bytes, start: bytes) -> str:
    return _lines(_ruled(tiles, _POST), _SYMBOLS.replace(b"@", start) + b"-|" + post)


def _box(tiles: Bytes) -> str:
    walls = np.pad(tiles == _WALL, 1).view(np.uint8)
    arms = UP * walls[:-2:2, 1::2] + DOWN * walls[2::2, 1::2] + LEFT * walls[1::2, :-2:2] + RIGHT * walls[1::2, 2::2]
    alphabet = np.array([ord(c) for c in f"{_SYMBOLS.decode()}─│{BOX_POSTS}\n"], "<u2")
    codes = np.pad(_ruled(tiles, (arms + _POST).astype(np.uint8)), ((0, 0), (0, 1)), constant_values=len(alphabet) - 1)
    return alphabet.take(codes.ravel()[:-1]).tobytes().decode("utf-16-le")


def _underscore(tiles: Bytes) -> str:
    """Three columns and one line for each cell: the wall to its left, its mark, and the wall below it."""
    codes = np.full((tiles.shape[0] // 2 + 1, 3 * (tiles.shape[1] // 2) + 1), _FLOOR, np.uint8)
    codes[:, 1::3] = codes[:, 2::3] = _stroke(tiles[::2, 1::2], _DASH)
    roofed = np.pad(tiles[0, 1::2] == _WALL, 1)
    codes[0, ::3] = np.where(roofed[:-1] | roofed[1:], _FLOOR, _OUTSIDE)  # a dot shows a post that no wall does
    codes[1:, ::3] = _stroke(tiles[1::2, ::2], _BAR)
    np.copyto(codes[1:, 1::3], tiles[1::2, 1::2], where=tiles[1::2, 1::2] != _FLOOR)
    return _lines(codes, _SYMBOLS + b"_|")


_STYLES = {
    "text": Style("Meiro's own format: # wall, @ start, G goal", _plain, thin=False),
    "plus": Style("thin walls drawn with +---+", partial(_with_posts, post=b"+", start=b"@")),
    "micromouse": Style(
        "thin walls drawn with o---o, and S for the start", partial(_with_posts, post=b"o", start=b"S")
    ),
    "underscore": Style("thin walls drawn with _ and |, one line for each row of cells", _underscore),
    "box": Style("thin walls drawn with box-drawing characters", _box),
    "csv": Style("a number for each tile: 0 floor, 1 wall, 2 start, 3 goal, 4 route, -1 outside", _csv, thin=False),
}
TEXT_STYLES = {name: style.description for name, style in _STYLES.items()}

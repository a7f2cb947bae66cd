"""The one place that chooses how a text is read."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from meiro.core.errors import MazeError, whole_number
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.core.registry import match_name
from meiro.formats.text import games, thinwalls, tilemaps
from meiro.formats.text.doubling import is_doubled
from meiro.formats.text.guessing import guess_wall
from meiro.formats.text.legends import Legend, read_legend
from meiro.formats.text.levels import find_levels
from meiro.formats.text.page import Page, Row
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.spacing import out_of_code, sheet_of, unframed
from meiro.formats.text.writing import EXACT


class Family(NamedTuple):
    description: str
    read: Callable[[Sheet, Legend], Maze]


_FAMILIES = {
    "text": Family("Meiro's own format", tilemaps.read_own),
    "tiles": Family("a tile map in any usual characters", tilemaps.read_any),
    "doubled": Family("a tile map with two columns for each tile", tilemaps.read_doubled),
    "csv": Family("tile values separated by commas, semicolons, tabs or blanks", tilemaps.read_any),
    "sokoban": Family("Sokoban levels (XSB)", games.read_sokoban),
    "pacman": Family("a Pac-Man layout", games.read_pacman),
    "movingai": Family("a Moving AI .map", games.read_moving_ai),
    "plus": Family("thin walls drawn with +--+", thinwalls.PLUS.read),
    "micromouse": Family("thin walls drawn with o---o", thinwalls.MICROMOUSE.read),
    "underscore": Family("thin walls drawn with _ and |", thinwalls.UNDERSCORE.read),
    "box": Family("thin walls drawn with box-drawing characters", thinwalls.BOX.read),
}
READ_FORMATS = {name: family.description for name, family in _FAMILIES.items()}


def parse(
    source: str | Sequence[str],
    *,
    width: int | None = None,
    level: int | None = None,
    format: str | None = None,
    legend: str | Mapping[str, str] | None = None,
) -> Maze:
    """The maze in a text: a list of rows, lines, `|` before each row, or one line that `width` cuts into rows.

    `level` picks one of several mazes, from 1. `format` and `legend` overrule what the text seems to be.
    """
    name = None if format is None else match_name("text format", format, READ_FORMATS)
    given = read_legend(legend)
    with Stage("Reading"):
        page = Page(source, width)
        below_header = games.moving_ai_rows(page) if name in (None, "movingai") else None
        if (style := _exact_style(page)) and name in (None, style):
            levels, maze = 1, _read_exact(page, style, level, given)
        elif below_header:
            levels, maze = 1, games.read_moving_ai(Sheet.trimmed(page, _chosen([below_header], level)), given)
        else:
            page.rows = out_of_code(page.rows)
            found = [page.rows] if width else find_levels(page, given.characters)
            sheet = sheet_of(page, unframed(_chosen(found, level)))
            levels, maze = len(found), _FAMILIES[name or _family_of(sheet, given)].read(sheet, given)
    if levels == 1 or maze.source is None:
        return maze
    note = f"the file holds {levels} mazes, and this is the first; choose another with --level"
    notes = maze.notes if level else (note, *maze.notes)
    return maze.replace(source=dataclasses.replace(maze.source, levels=levels), notes=notes)


def _family_of(sheet: Sheet, given: Legend) -> str:
    if games.is_sokoban(sheet):
        return "sokoban"
    if games.is_pacman(sheet):
        return "pacman"
    if sheet.spacing:
        return "csv"
    if not given.wall and (drawing := thinwalls.find_drawing(sheet)):
        return drawing.name
    return "doubled" if is_doubled(sheet, guess_wall(sheet, given)[0]) else "tiles"


def _exact_style(page: Page) -> str | None:
    """The style named in the first line that Meiro writes above a maze that would be guessed wrong."""
    heading = next((row.codes.strip() for row in page.rows if row.codes.strip()), b"")
    return next((style for style in ("text", *thinwalls.DRAWINGS) if heading == f"{EXACT}{style}".encode()), None)


def _read_exact(page: Page, style: str, level: int | None, given: Legend) -> Maze:
    heading, *rows = [row for row in page.rows if row.codes]
    sheet = Sheet(page, _chosen([[row.cut(heading.indent) for row in rows]] if rows else [], level))
    return tilemaps.read_exact(sheet, given) if style == "text" else thinwalls.DRAWINGS[style].read(sheet, given, True)


def _chosen(levels: list[list[Row]], level: int | None) -> list[Row]:
    if not levels:
        raise MazeError(
            "the text holds no maze of a supported family (tile map, Sokoban, Pac-Man, Moving AI, thin walls); "
            "if its walls are letters, name them with --legend 'wall=...'"
        )
    number = 1 if level is None else whole_number("--level", level, 1)
    if number > len(levels):
        raise MazeError(f"--level {number} is past the end: the file holds {len(levels)}")
    return levels[number - 1]

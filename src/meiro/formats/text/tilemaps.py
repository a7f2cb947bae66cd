"""Tile maps: a character for each wall and each piece of floor."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Flags
from meiro.core.cells import Tile
from meiro.core.errors import MazeError
from meiro.core.grids import Position
from meiro.core.masks import beside, first, reached_from_edge, spots
from meiro.core.maze import Maze, Source
from meiro.formats.text.doubling import halved
from meiro.formats.text.enclosure import enclose, find_doors
from meiro.formats.text.guessing import BOTH, dots_are_outside, guess_legend, guess_wall, refuse_unsupported
from meiro.formats.text.legends import Legend
from meiro.formats.text.page import UNDECODED
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.spacing import without_gaps

OWN = Legend(wall="#", floor=" ", outside=".", start="@" + BOTH, goal="G" + BOTH, route="o")


def read_own(sheet: Sheet, given: Legend) -> Maze:
    """Meiro's own format."""
    dotted_floor = "." in sheet.counts and not dots_are_outside(sheet, OWN.wall)
    legend = OWN._replace(floor=" .", outside="") if dotted_floor else OWN
    return read_tiles(sheet, legend.overruled(given), "text", "Meiro's text format")


def read_exact(sheet: Sheet, given: Legend) -> Maze:
    """Meiro's own format, with nothing inferred."""
    legend = OWN.overruled(given)
    sheet.refuse_unknown(~sheet.mask(legend.characters))
    walls = sheet.mask(legend.wall)
    return tile_maze(sheet, legend, walls, ~walls & ~sheet.mask(legend.outside), "text", "Meiro's text format")


def read_any(sheet: Sheet, given: Legend) -> Maze:
    """A tile map in any usual characters."""
    refuse_unsupported(sheet, given)
    sheet = without_gaps(sheet)
    wall, notes = guess_wall(sheet, given)
    legend = guess_legend(sheet, wall, given)
    if not wall and UNDECODED not in sheet.counts and not (sheet.spacing or legend.among(sheet.counts).floor.strip()):
        raise MazeError(f"line {sheet.rows[0].line}: the map has no walls that Meiro knows; give --legend 'wall=...'")
    if sheet.spacing.startswith("separated"):
        name, title = "csv", f"tile values {sheet.spacing}"
    elif not sheet.spacing and sheet.counts.keys() <= set(OWN.characters):
        name, title = "text", "Meiro's text format"
    else:
        name, title = ("doubled", f"tile map, {sheet.spacing}") if sheet.spacing else ("tiles", "tile map")
    maze = read_tiles(sheet, legend, name, title)
    return maze.replace(notes=(*notes, *maze.notes))


def read_doubled(sheet: Sheet, given: Legend) -> Maze:
    maze = read_any(halved(sheet, guess_wall(sheet, given)[0]), given)
    return maze.replace(notes=("two columns are read as one tile; --from tiles counts each character", *maze.notes))


def read_tiles(sheet: Sheet, legend: Legend, name: str, title: str) -> Maze:
    """The maze that a legend makes of a sheet. Blanks are inside or outside as the walls around them say."""
    walls = sheet.mask(legend.wall)
    floor, notes = _find_floor(sheet, legend, walls)
    if strangers := "".join(sheet.counts.keys() - set(legend.characters + " ")):
        unknown = ~sheet.mask(legend.characters + " ")
        sheet.refuse_unknown(unknown & (floor | beside(floor)) if UNDECODED not in strangers else unknown)
        notes.append(f"the characters outside the walls are ignored, from {sheet.where(*spots(unknown)[0])}")
    maze = tile_maze(sheet, legend, walls, floor, name, title)
    if "." in legend.outside and "." in sheet.counts and maze.start and "@" in sheet.counts:
        _check_start(sheet, maze.start, floor | walls)
    if maze.start is None and not maze.goals and len(doors := find_doors(floor, walls)) == 2:
        maze = maze.marked(doors[0], doors[1:])
        notes.append(doors_note(*doors))
    return maze.replace(notes=tuple(notes))


def tile_maze(sheet: Sheet, legend: Legend, walls: Flags, floor: Flags, name: str, title: str) -> Maze:
    if not floor.any():
        raise MazeError(f"line {sheet.rows[0].line}: the map has no floor; if it is misread, give --from or --legend")
    used = legend.among(sheet.counts)
    start = only_start(sheet, sheet.mask(used.start))
    goals = spots(sheet.mask(used.goal))
    tiles = walls.view(np.uint8) * np.uint8(Tile.WALL) + floor
    return Maze.from_tiles(tiles).marked(start, goals).replace(source=Source(name, f"{title}: {used}"))


def only_start(sheet: Sheet, marks: Flags) -> Position | None:
    start = first(marks)
    if start and np.count_nonzero(marks) > 1:
        fault = f"a second start; the first is at {sheet.where(*start)}. Keep one, or correct the --legend"
        sheet.refuse(spots(marks)[1], fault)
    return start


def doors_note(start: Position, goal: Position) -> str:
    return "no start or goal is marked, so they are the two doors: {},{} and {},{}".format(*start, *goal)


def _find_floor(sheet: Sheet, legend: Legend, walls: Flags) -> tuple[Flags, list[str]]:
    used = legend.among(sheet.counts)
    marks = sheet.mask(used.start + used.goal + used.route)
    drawn = sheet.mask(used.floor.replace(" ", ""))
    if used.outside:
        floor = ~walls & ~sheet.mask(legend.outside)
        missing = floor & ~sheet.written()
        floor &= ~missing
        if missing.any() and (missing & beside(floor)).any():  # a corridor that ends in a door on the right
            floor |= missing & enclose(walls, marks).floor
        return floor, []
    if drawn.any() and _is_drawn_floor(sheet, walls, drawn | marks):
        return ~walls & ~reached_from_edge(sheet.mask(" ")), []
    floor, notes = enclose(walls, marks | drawn)
    return floor, list(notes)


def _is_drawn_floor(sheet: Sheet, walls: Flags, drawn: Flags) -> bool:
    """Whether the floor has a character of its own, rather than being blanks with a trail or pellets on them."""
    if " " not in sheet.counts:
        return True
    blanks = sheet.mask(" ") & sheet.written()
    side_ways = np.count_nonzero(blanks & beside(drawn) & beside(blanks))
    return bool(side_ways <= 2 and 4 * np.count_nonzero(drawn) > np.count_nonzero(walls))


def _check_start(sheet: Sheet, start: Position, inside: Flags) -> None:
    x, y = start
    if beside(~inside[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2], edge=True)[min(y, 1), min(x, 1)]:
        sheet.refuse(start, "the start is beside the outside; close the wall there, or leave out the dots for a door")

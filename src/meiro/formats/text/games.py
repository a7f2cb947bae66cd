"""The tile maps of particular games and benchmarks, each of which has a fixed legend."""

from __future__ import annotations

import re

from meiro.core.errors import MazeError
from meiro.core.maze import Maze
from meiro.formats.text.enclosure import enclose
from meiro.formats.text.legends import Legend
from meiro.formats.text.page import Page, Row
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.tilemaps import read_tiles, tile_maze

SOKOBAN = Legend(wall="#", floor=" -_.$*", start="@+")
PACMAN = Legend(wall="%#", floor=" oG1234", start="P", goal=".")
MOVING_AI = Legend(wall="@OTW", floor=".GS")

_MOVING_AI_HEADER = re.compile(rb"\s*(?:(type)\s+\w+|(height|width)\s+(\d{1,10})|(map))\s*", re.IGNORECASE)


def is_sokoban(sheet: Sheet) -> bool:
    counts = sheet.counts
    if not (counts["#"] and counts.keys() <= set(SOKOBAN.characters)):
        return False
    boxes, targets = counts["$"], counts["."] + counts["+"]
    if boxes:  # but treasure on a floor of dots or blanks is a roguelike's
        slack = boxes + 3 if any(c in counts for c in " -_") else 0
        return bool(targets or counts["*"]) and targets <= boxes + slack
    return bool(counts["*"]) and counts["@"] == 1 and not targets


def read_sokoban(sheet: Sheet, given: Legend) -> Maze:
    legend = SOKOBAN.overruled(given)
    sheet.refuse_unknown(~sheet.mask(legend.characters))
    walls = sheet.mask(legend.wall)
    floor = enclose(walls, sheet.mask(legend.start + legend.goal)).floor & ~sheet.mask(legend.outside)
    return tile_maze(sheet, legend, walls, floor, "sokoban", "Sokoban level, with boxes and targets as floor")


def is_pacman(sheet: Sheet) -> bool:
    counts = sheet.counts
    if not (counts["P"] and counts["."] and counts.keys() <= set(PACMAN.characters)):
        return False
    # With other walls than Pac-Man's own, one G is more likely a goal than a ghost.
    return "%" in counts or (counts["G"] != 1 and " " in counts and "." not in sheet.rim_counts)


def read_pacman(sheet: Sheet, given: Legend) -> Maze:
    maze = read_tiles(sheet, PACMAN.overruled(given), "pacman", "Pac-Man layout")
    if given.goal or (len(maze.goals) < 2 and "G" not in sheet.counts):
        return maze
    note = "read as a Pac-Man layout: every dot is a goal and G is a ghost; --from tiles reads G as the goal"
    return maze.replace(notes=(*maze.notes, note))


def moving_ai_rows(page: Page) -> list[Row] | None:
    """The rows below a Moving AI header, checked against it. None if the page has no such header."""
    header: dict[bytes, bytes] = {}
    for y, row in enumerate(page.rows):
        if field := _MOVING_AI_HEADER.fullmatch(row.codes) if len(row.codes) < 200 else None:
            if field[4] and header.keys() >= {b"type", b"height", b"width"}:
                return _checked(page.rows[y + 1 :], int(header[b"width"]), int(header[b"height"]))
            header[(field[1] or field[2] or field[4]).lower()] = field[3]
    return None


def read_moving_ai(sheet: Sheet, given: Legend) -> Maze:
    legend = MOVING_AI.overruled(given)
    sheet.refuse_unknown(~sheet.mask(legend.characters))
    floor = ~sheet.mask(legend.wall + legend.outside)
    return tile_maze(sheet, legend, sheet.mask(legend.wall), floor, "movingai", "Moving AI map")


def _checked(lines: list[Row], width: int, height: int) -> list[Row]:
    rows = [row for row in lines if row.codes.strip()]
    for row in rows[:height]:
        if (length := len(row.codes.strip())) != width:
            raise MazeError(f"line {row.line} has {length} tiles, but the Moving AI header says width {width}")
    if not rows or len(rows) != height:
        raise MazeError(f"the map has {len(rows)} rows, but its Moving AI header says height {height}")
    return [row.cut(row.indent) for row in rows]

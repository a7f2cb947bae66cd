"""Thin-wall drawings: lines between cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from meiro.core import lattice
from meiro.core.arrays import Flags, Ints
from meiro.core.cells import Tile
from meiro.core.errors import MazeError
from meiro.core.grids import Position
from meiro.core.masks import beside, rim, spots
from meiro.core.maze import Maze, Source
from meiro.formats.text.enclosure import enclose
from meiro.formats.text.guessing import BOTH, frame_of, guess_marks, is_dungeon
from meiro.formats.text.legends import Legend
from meiro.formats.text.rulings import Ruling, box_corners, is_all_posts, rule_box, rule_posts, rule_underscores
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.strokes import ACROSS, UPRIGHT, arms_of
from meiro.formats.text.tilemaps import doors_note

_TRAILS = "o.*·•x<>^v←↑→↓"
_NUMBERS = "0123456789"


class Drawing(NamedTuple):
    """A way to draw thin walls."""

    name: str
    rule: Callable[[Sheet], Ruling]

    def read(self, sheet: Sheet, given: Legend, exact: bool = False) -> Maze:
        if given.wall:
            raise MazeError(
                "--legend cannot name the walls of a thin-wall drawing; add --from tiles, or leave them out"
            )
        ruling = self.rule(sheet)
        if min(len(ruling.columns), len(ruling.rows)) < 2:
            raise MazeError(f"line {sheet.rows[0].line}: the drawing has no whole cell; choose another --from")
        contents = _Contents(sheet, ruling, given)
        maze = contents.marked(_maze_of(ruling, contents.rooms(exact)))
        size = f"{ruling.columns[1] - ruling.columns[0]}x{ruling.rows[1] - ruling.rows[0]}"
        parts = [f"thin walls ({self.name}), {size} characters a cell", str(contents.legend)]
        maze = maze.replace(source=Source(self.name, ": ".join(filter(None, parts))))
        if exact or maze.start or maze.goals or len(maze.doors) != 2:
            return maze
        start, goal = (door.position for door in sorted(maze.doors, key=lambda door: door.tile[::-1]))
        return maze.marked(start, [goal]).replace(notes=(doors_note(start, goal),))


PLUS = Drawing("plus", rule_posts)
MICROMOUSE = Drawing("micromouse", rule_posts)
BOX = Drawing("box", rule_box)
UNDERSCORE = Drawing("underscore", rule_underscores)
DRAWINGS = {drawing.name: drawing for drawing in (PLUS, MICROMOUSE, BOX, UNDERSCORE)}


def find_drawing(sheet: Sheet) -> Drawing | None:
    """The kind of thin-wall drawing that the sheet is, if it is one."""
    counts = sheet.counts
    solid = sum(counts[c] for c in "#%■█1")
    dashes, bars = (sum(n for c, n in counts.items() if arms_of(c) == arms) for arms in (ACROSS, UPRIGHT))
    if counts["_"] > max(dashes, solid) and (bars or counts.keys() <= set("_ .@Go" + BOTH)):
        return UNDERSCORE
    if dashes + bars <= solid or not (dashes or counts["+"]) or frame_of(sheet) or is_dungeon(sheet):
        return None
    if (corners := box_corners(sheet)).any() and not counts["-"]:
        # Corners in neighbouring columns are posts only if lines fill the sheet. Else the lines are a tile map's walls.
        columns = np.flatnonzero(corners.any(axis=0))
        crowded = np.count_nonzero(np.diff(columns) == 1) > len(columns) // 2
        return BOX if is_all_posts(sheet) or not crowded else None
    if not (bars or counts["+"] > 3 or any(b"o-" in row.codes for row in sheet.rows)):
        return None
    return PLUS if counts["+"] or not counts["o"] else MICROMOUSE


class _Contents:
    """What stands between the lines."""

    def __init__(self, sheet: Sheet, ruling: Ruling, given: Legend) -> None:
        self._sheet, self._ruling = sheet, ruling
        self._loose = ~(ruling.ink | sheet.mask(" ") | self._labels())
        counts = sheet.tally(sheet.codes[self._loose])
        marks = guess_marks(
            Counter({c: n for c, n in counts.items() if c not in given.characters + _NUMBERS + "x"}), given
        )
        usual = Legend(floor=_NUMBERS, start=marks.start + BOTH, goal=marks.goal + BOTH, route=_TRAILS)
        self.legend = usual.overruled(given).among(counts)
        sheet.refuse_unknown(self._loose & ~sheet.mask(self.legend.characters))

    def rooms(self, exact: bool) -> Flags:
        """[y, x], true for the cells that are inside."""
        ruling = self._ruling
        dots = self._cells_with(".")
        # Dots that an open way joins to another cell are a route.
        sideways, down = dots[:, :-1] != dots[:, 1:], dots[:-1] != dots[1:]
        joined = (sideways & ~ruling.upright[:, 1:-1]).any() or (down & ~ruling.level[1:-1]).any()
        if "." in self.legend.route and dots.any() and (exact or not (joined or dots.all())):
            self.legend = self.legend.overruled(Legend(outside="."))
        if exact or self.legend.outside:
            return ~self._cells_with(self.legend.outside)
        walls = _tile_walls(ruling)
        walls[::2, ::2] = posts = beside(walls)[::2, ::2] | ruling.drawn_posts()
        marks = np.zeros_like(walls)
        marks[1::2, 1::2] = self._cells_with(self.legend.start + self.legend.goal)
        return enclose(walls, marks, may_fill_box=bool(rim(posts).all())).floor[1::2, 1::2]

    def marked(self, maze: Maze) -> Maze:
        starts, goals = (self._marks(characters) for characters in (self.legend.start, self.legend.goal))
        for cell, spot in (starts | goals).items():
            if not maze.cells[maze.grid.cell(cell)]:
                self._sheet.refuse(spot, "this mark is outside the maze; move it into a cell")
        if len(starts) > 1:
            one, other, *_ = starts.values()
            self._sheet.refuse(other, f"a second start; the first is at {self._sheet.where(*one)}. Keep one")
        return maze.marked(next(iter(starts), None), goals)

    def _marks(self, characters: str) -> dict[Position, Position]:
        """The cells that hold one of the characters, and where on the sheet it stands."""
        mask = self._sheet.mask(characters) & self._loose
        xs, ys = self._cells_at(mask)
        return dict(zip(zip(xs.tolist(), ys.tolist(), strict=True), spots(mask), strict=True))

    def _cells_with(self, characters: str) -> Flags:
        columns, rows = self._ruling.columns, self._ruling.rows
        mask = self._loose & self._sheet.mask(characters)
        if "." in characters:  # on a line of the lattice, a dot is a post or a piece of a trail
            mask[:, columns[(columns >= 0) & (columns < mask.shape[1])]] = False
            mask[: rows[0] + 1] = False
        cells = np.zeros((len(rows) - 1, len(columns) - 1), np.bool_)
        cells[self._cells_at(mask)[::-1]] = True
        return cells

    def _cells_at(self, mask: Flags) -> tuple[Ints, Ints]:
        """The x and y of the cell for each character. One in a doorway, or before it, counts for the cell behind."""
        ys, xs = np.divmod(np.flatnonzero(mask), mask.shape[1])
        columns, rows = self._ruling.columns, self._ruling.rows
        return np.searchsorted(columns[1:-1], xs), np.searchsorted(rows[1:-1], ys)

    def _labels(self) -> Flags:
        """Everything beyond the outer lines, but for a letter that stands alone by the wall."""
        sheet, columns, rows = self._sheet, self._ruling.columns, self._ruling.rows
        beyond = np.ones(sheet.codes.shape, np.bool_)
        beyond[max(rows[0], 0) : rows[-1] + 1, max(columns[0], 0) : columns[-1] + 1] = False
        if not beyond.any():
            return beyond
        letters = sheet.mask("".join(c for c in sheet.counts if c.isalpha() or c == "@")) & beyond
        return beyond & ~(letters & ~beside(letters) & beside(beside(~beyond) | ~beyond))


def _tile_walls(ruling: Ruling) -> Flags:
    walls = np.zeros((2 * len(ruling.rows) - 1, 2 * len(ruling.columns) - 1), np.bool_)
    walls[::2, 1::2], walls[1::2, ::2] = ruling.level, ruling.upright
    return walls


def _maze_of(ruling: Ruling, rooms: Flags) -> Maze:
    if not rooms.any():
        raise MazeError("the drawing encloses no cell; check its outer wall, or choose another --from")
    walls = _tile_walls(ruling)
    walls[::2, ::2], walls[1::2, 1::2] = True, ~rooms
    grid, cells, doors, _ = lattice.from_tiles(walls + np.uint8(Tile.FLOOR))
    return Maze(grid, cells, doors=doors, trusted=True)

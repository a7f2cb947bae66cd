"""Reads a sketch: walls and a route, with everything else undecided."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from meiro.core.arrays import Flags
from meiro.core.errors import MazeError
from meiro.core.grids import Position
from meiro.core.masks import spots
from meiro.formats.text.legends import Legend
from meiro.formats.text.page import Page
from meiro.formats.text.prose import Prose
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.spacing import unframed
from meiro.formats.text.tilemaps import only_start

# `+` and `·` are posts printed as a guide, and decide nothing.
_SKETCH = Legend(wall="#■█", floor=" □+·", outside=".", start="@Ss", goal="GgEe", route="o*")


class SketchText(NamedTuple):
    """[y, x] tiles. Blank margins and blank rows are kept, since they place the drawing on the lattice."""

    walls: Flags
    route: Flags  # with the start and the goal
    dots: Flags  # marked as outside
    start: Position | None
    goal: Position | None
    where: Callable[[int, int], str]  # "line L, column C" of the tile at x, y


def read_sketch(source: str | Sequence[str]) -> SketchText:
    page = Page(source)
    rows = Prose(page, _SKETCH.characters).map_rows()
    kept = [y for y, row in enumerate(rows) if row and row.codes]
    if not any(page.rows[y].codes.strip() for y in kept):
        raise MazeError("the text holds no sketch; draw walls with #, and a route with o from @ to G")
    sheet = Sheet(page, unframed([rows[y] or page.rows[y] for y in range(kept[0], kept[-1] + 1)]))
    sheet.refuse_unknown(~sheet.mask(_SKETCH.characters), "a sketch has # for walls, and o for a route from @ to G")
    goals = spots(sheet.mask(_SKETCH.goal))
    if len(goals) > 1:
        sheet.refuse(goals[1], f"a second goal; the first is at {sheet.where(*goals[0])}. A sketch has one")
    return SketchText(
        walls=sheet.mask(_SKETCH.wall),
        route=sheet.mask(_SKETCH.route + _SKETCH.start + _SKETCH.goal),
        dots=sheet.mask(_SKETCH.outside),
        start=only_start(sheet, sheet.mask(_SKETCH.start)),
        goal=goals[0] if goals else None,
        where=sheet.where,
    )

"""Guesses the legend of a tile map from how its characters are used."""

from __future__ import annotations

from collections import Counter

import numpy as np

from meiro.core.errors import MazeError
from meiro.formats.text.legends import Legend
from meiro.formats.text.masks import beside, box_around, regions, rim
from meiro.formats.text.page import UNDECODED
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.spacing import NEGATIVE

WALLS = "#■█%▓⬛X*1x▒"  # the surest first
FLOORS = " .0O□·・░⬜-_"
ROUTES = "o*+•●○"
# Of each list, a map uses the first that it has.
STARTS = ("@", "Ss", "Aa", "Pp", "2")
GOALS = ("Gg", "Ee", "Ff", "Bb", "Tt", "Xx", "$", "3")
BOTH = "&"  # the start, where it is a goal too
NUMBERED_ROUTE, NUMBERED_BOTH = "4", "5"

_SOLID = "#■█%"
_BOX_LINES = "".join(map(chr, range(0x2500, 0x2571))) + "╴╵╶╷"


def guess_wall(sheet: Sheet, given: Legend) -> tuple[str, list[str]]:
    """The characters of the walls, and a note where another reading is plausible."""
    counts, edge = (
        Counter({c: n for c, n in tally.items() if c not in given.characters + " " + UNDECODED + NEGATIVE})
        for tally in (sheet.counts, sheet.rim_counts)
    )
    if given.wall and not counts:
        return given.wall, []
    if given.wall and any(c in sheet.counts for c in given.wall):
        # `wall=X` may add to the usual wall, but `wall=0` replaces 1.
        return given.wall + "".join(c for c in _SOLID if 2 * edge[c] > sheet.rim_counts.total()), []
    if lines := "".join(c for c in counts if c in _BOX_LINES):
        return lines, []
    usual = [c for c in WALLS if c in counts]
    framing = next(
        (c for c, n in edge.most_common(1) if n > 0.6 * sheet.rim_counts.total() and not frame_of(sheet)), ""
    )
    has_floor = " " in sheet.counts or "." in counts
    if framing == "0" and usual == ["1"]:
        return _one_or_zero(sheet)
    if framing and framing not in WALLS and (framing not in FLOORS or (framing in "0O" and not usual and has_floor)):
        return framing, [f"{framing!r} is read as wall, since it lines the edge; --legend overrules that"]
    if not usual and not given.wall:
        return "", []
    wall = framing if framing in usual else max(usual or given.wall, key=lambda c: (c in _SOLID, counts[c]))
    return wall + frame_of(sheet), []


def guess_legend(sheet: Sheet, wall: str, given: Legend) -> Legend:
    """The usual meaning of each character that is not wall."""
    free = "".join(c for c in sheet.counts if c not in wall + given.characters)
    marks = guess_marks(free, given)
    if not (marks.start or given.start) and sheet.counts["O"] == 1 and " " in free:
        marks = marks._replace(start="O")
    numbered = wall in ("1", "")
    both = BOTH + NUMBERED_BOTH * numbered
    # Meiro's own arrays have 2 for wall, 1 for floor and 0 for outside.
    floors = FLOORS + "1" * (wall in ("0", "2"))
    outside = NEGATIVE * bool(sheet.spacing) + "0" * (wall == "2" and "1" in free)
    if "." in free and dots_are_outside(sheet, wall):
        outside += "."
    guess = Legend(
        wall="".join(c for c in wall if c not in given.wall),
        floor="".join(c for c in floors if c not in outside + wall + marks.start),
        outside=outside,
        start=marks.start + both,
        goal=marks.goal + both,
        route="".join(c for c in ROUTES + NUMBERED_ROUTE * numbered if c not in wall),
    )
    return guess.overruled(given)


def guess_marks(free: str, given: Legend) -> Legend:
    """The start and goal among characters that have no other meaning."""
    start, goal = (
        "" if taken else next((pair for pair in usual if any(c in free for c in pair)), "")
        for usual, taken in ((STARTS, given.start), (GOALS, given.goal))
    )
    return Legend(start=start, goal=goal)


def dots_are_outside(sheet: Sheet, wall: str) -> bool:
    """Dots are the outside if they lie around a map with a floor of its own. Else they are floor, or a route on it."""
    dots, written = sheet.mask("."), sheet.written()
    blanks = sheet.mask(" ") & written
    others = written & ~(dots | blanks | sheet.mask(wall))
    near_dots = beside(dots)
    rim_dots = np.count_nonzero(rim(dots))
    has_floor = blanks.any() and np.count_nonzero(rim(blanks)) <= rim_dots  # or else the blanks are the outside
    if not (near_dots & others).any():
        has_floor |= (others & (beside(blanks) | sheet.mask(ROUTES))).any()
    elif (near_dots & others & ~sheet.mask("@Go" + BOTH)).any() or not (blanks & beside(others)).any():
        return False
    doorways = np.count_nonzero(near_dots & (others | blanks))
    return bool(has_floor and (not doorways or rim_dots > doorways))


def frame_of(sheet: Sheet) -> str:
    """The characters of a ruled frame around a tile map, if it has one."""
    lines = "+-|"
    in_rim = sum(sheet.rim_counts[c] for c in lines)
    is_frame = in_rim == sum(sheet.counts[c] for c in lines) > 0.8 * sheet.rim_counts.total()
    return lines if is_frame and any(c in sheet.counts for c in _SOLID + "X") else ""


def _one_or_zero(sheet: Sheet) -> tuple[str, list[str]]:
    """0 lines the edge, as a wall would. It is one if it is nearly whole, and the rest is one net of corridors."""
    ones, others = sheet.mask("1"), ~sheet.mask("0 ")
    sealed = sheet.rim_counts["0"] >= 0.85 * sheet.rim_counts.total() and NEGATIVE not in sheet.counts
    is_frame = rim(ones[box_around(ones)]).mean() > 0.93
    zero_is_wall = sealed and others.mean() > 0.2 and not is_frame and regions(others)[1] == 1
    wall, floor = "01" if zero_is_wall else "10"
    return wall, [f"{wall} is read as wall and {floor} as floor; for the reverse, give --legend 'wall={floor}'"]


def refuse_unsupported(sheet: Sheet, given: Legend) -> None:
    """Name the kinds of text maze that no reader takes."""
    counts = Counter({c: n for c, n in sheet.counts.items() if c not in given.characters + " "})
    if 5 * sum(counts[c] for c in "/\\╱╲") > counts.total():
        raise MazeError("drawings with slanted walls (hexagons, triangles) are not supported; solve an image of it")
    digits = [c for c in counts if c in "0123456789abcdefABCDEF"]
    if len(digits) > 7 and sum(counts[c] for c in digits) > 0.9 * counts.total():
        raise MazeError(
            "grids with a number for each cell's walls or cost are not supported; "
            "if these are tiles, name them with --legend 'wall=... floor=...'"
        )

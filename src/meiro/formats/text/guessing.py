"""Guesses the legend of a tile map from how its characters are used."""

from __future__ import annotations

import re
from collections import Counter

import numpy as np

from meiro.core.errors import MazeError
from meiro.core.masks import beside, box_around, full_squares, regions, rim
from meiro.formats.text.legends import Legend
from meiro.formats.text.page import UNDECODED
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.spacing import NEGATIVE

WALLS = "#■█%▓⬛X*1x▒"  # the surest first
FLOORS = " .0O□·・░⬜-_"
ROUTES = "o*+•●○←↑→↓"
# Of each list, a map uses the first that it has.
STARTS = ("@", "Ss", "Aa", "Pp", "2")
GOALS = ("Gg", "Ee", "Ff", "Bb", "Tt", "Xx", "$", "3")
BOTH = "&"  # the start, where it is a goal too
NUMBERED_ROUTE, NUMBERED_BOTH = "4", "5"

_ONLY_ALONE = "BbTtXx"  # several of these are more likely boxes, trees or walls than goals
_SOLID = "#■█%"
_BOX_LINES = "".join(map(chr, range(0x2500, 0x2571))) + "╴╵╶╷"


def guess_wall(sheet: Sheet, given: Legend) -> tuple[str, list[str]]:
    """The characters of the walls, and a note where another reading is plausible."""
    taken = given.characters + " " + UNDECODED + NEGATIVE
    counts = Counter({c: n for c, n in sheet.counts.items() if c not in taken})
    edge = {c: sheet.rim_counts[c] / sheet.rim_counts.total() for c in counts}
    if given.wall:  # `wall=X` may add to the usual wall, but `wall=0` replaces 1
        return given.wall + "".join(c for c in counts if c in _SOLID and edge[c] > 0.5), []
    lines = "".join(c for c in counts if c in _BOX_LINES)
    if sum(counts[c] for c in lines) > sum(counts[c] for c in _SOLID):
        return lines, ["the lines are read as tiles of wall; if they are thin walls between cells, give --from box"]
    if counts["2"] > 2 and counts.keys() <= set("012") and not (beside(sheet.mask("0")) & sheet.mask("1")).any():
        return "2", []
    usual = [c for c in WALLS if c in counts]
    frame = frame_of(sheet)
    edging = next((c for c in counts if edge[c] > 0.6 and not frame), "")
    if usual == ["1"] and "0" in counts and edging in ("", "0"):
        return _one_or_zero(sheet)
    if edging in usual:
        return edging, []
    has_floor = " " in sheet.counts or "." in counts
    if edging not in FLOORS or (edging in ("0", "O") and has_floor and not usual):
        return edging, [f"{edging!r} is read as wall, since it lines the edge; --legend overrules that"]
    return max(usual, key=lambda c: (c in _SOLID, counts[c]), default="") + frame, []


def guess_legend(sheet: Sheet, wall: str, given: Legend) -> Legend:
    """The usual meaning of each character that is not wall."""
    free = Counter({c: n for c, n in sheet.counts.items() if c not in wall + given.characters})
    marks = guess_marks(free, given)
    if not (marks.start or given.start) and free["O"] == 1 and " " in free:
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
        route="".join(c for c in ROUTES + _BOX_LINES + NUMBERED_ROUTE * numbered if c not in wall),
    )
    return guess.overruled(given)


def guess_marks(free: Counter[str], given: Legend) -> Legend:
    """The start and goal among characters that have no other meaning."""
    fitting = {c for c, n in free.items() if n == 1 or c not in _ONLY_ALONE}
    start, goal = (
        "" if taken else next((pair for pair in usual if fitting.intersection(pair)), "")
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


def is_dungeon(sheet: Sheet) -> bool:
    """Rooms as in Rogue, with tiles of `-` and `|` round a floor of dots. Thin walls never hold a field of dots."""
    if not (sheet.counts["-"] and sheet.counts["|"] and sheet.counts["."] > 4 * sheet.counts["+"]) or frame_of(sheet):
        return False
    return full_squares(sheet.mask(".")) > 0


def _one_or_zero(sheet: Sheet) -> tuple[str, list[str]]:
    """0 is the wall only if it nearly closes the edge, and the rest is one net of corridors."""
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
    if re.match(rb"\d+[#-]", sheet.rows[0].codes) and counts["@"] and counts.keys() <= set("#-_.$*@+|()0123456789"):
        raise MazeError("run-length encoded Sokoban levels are not supported; save them with one character a tile")
    if not given.wall and is_dungeon(sheet):
        raise MazeError("dungeons with walls of - and | are not guessed; give a --legend such as 'wall=-| floor=.+#>'")
    digits = [c for c in counts if c in "0123456789abcdefABCDEF"]
    if len(digits) > 7 and sum(counts[c] for c in digits) > 0.9 * counts.total():
        raise MazeError(
            "grids with a number for each cell's walls or cost are not supported; "
            "if these are tiles, name them with --legend 'wall=... floor=...'"
        )

"""Finds the lattice of a thin-wall drawing, and the walls on it, in each of the three ways to draw one."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.errors import MazeError
from meiro.core.masks import first
from meiro.formats.text.sheet import Sheet
from meiro.formats.text.strokes import ACROSS, DOWN, FREE_POST, LEFT, RIGHT, UP, UPRIGHT, arms_of

POSTS = "+oO.*#•"
BOX_PITCH = 4, 2  # columns and rows for a cell, where a box drawing has too few corners to tell


class Ruling(NamedTuple):
    """The columns and rows of the sheet on which posts lie, and the walls between them."""

    columns: Ints
    rows: Ints
    level: Flags  # [rows, columns - 1]
    upright: Flags  # [rows - 1, columns]
    ink: Flags  # of the sheet: the characters that are walls or posts

    def drawn_posts(self) -> Flags:
        return _sampled(self.ink, self.rows, self.columns)


def rule_posts(sheet: Sheet) -> Ruling:
    """`+--+` and `o---o`."""
    dashes, bars = _with_arms(sheet, ACROSS), _with_arms(sheet, UPRIGHT)
    at_dash = np.zeros_like(dashes)
    at_dash[:, 1:] = dashes[:, :-1]
    at_dash[:, :-1] |= dashes[:, 1:]
    candidates = {c: sheet.mask(c) for c in POSTS if c in sheet.counts} or {"+": np.zeros_like(dashes)}
    post = max(candidates, key=lambda c: np.count_nonzero(candidates[c] & at_dash))
    posts = candidates[post]
    anchors = posts & at_dash
    if np.count_nonzero(anchors.any(axis=0)) < 3:
        anchors |= bars | posts if post == "+" or not dashes.any() else bars
    columns = _lines(sheet, anchors, dashes | bars | (posts & dashes.any(axis=1, keepdims=True)), axis=0)
    on_columns = np.isin(np.arange(dashes.shape[1]), columns)
    posts &= on_columns
    rows = _lines(sheet, dashes | posts, dashes | bars | posts, axis=1)
    _refuse_astray(sheet, bars & ~on_columns)
    _refuse_astray(sheet, _half_walls(sheet, dashes, columns))
    level, upright = _sampled(dashes, rows, _middles(columns)), _sampled(bars, _middles(rows), columns)
    corners = sheet.mask(POSTS + "',`") & on_columns & np.isin(np.arange(len(dashes)), rows)[:, None]
    return Ruling(columns, rows, level, upright, dashes | bars | corners)


def rule_box(sheet: Sheet) -> Ruling:
    """Box-drawing characters, with lines of their own for the cells or, in the compact form, without."""
    across, upright = _with_arms(sheet, ACROSS), _with_arms(sheet, UPRIGHT)
    corners = box_corners(sheet)
    ink = across | upright | corners
    ruled = across | corners
    is_compact = ruled.any(axis=1).mean() > 0.75
    columns = _lines(sheet, upright | corners, ink, axis=0, least=1 if is_all_posts(sheet) else 2)
    rows = _lines(sheet, ruled, ink, axis=1, least=1 if is_compact else 2)
    pitch = int(columns[1] - columns[0]), int(rows[1] - rows[0])
    few_corners = min(np.count_nonzero(corners.any(axis=axis)) for axis in (0, 1)) < 4
    if few_corners and pitch != BOX_PITCH and not (pitch[0] % BOX_PITCH[0] or pitch[1] % BOX_PITCH[1]):
        reach = ink | sheet.mask(".")
        columns = _spanning(columns[0], BOX_PITCH[0], np.flatnonzero(reach.any(axis=0)))
        rows = _spanning(rows[0], BOX_PITCH[1], np.flatnonzero(reach.any(axis=1)))
    if pitch[0] > 1:
        level = _sampled(across, rows, _middles(columns))
    else:
        level = _sampled(_with_arms(sheet, RIGHT), rows, columns[:-1])
        level &= _sampled(_with_arms(sheet, LEFT), rows, columns[1:])
    if pitch[1] > 1:
        return Ruling(columns, rows, level, _sampled(upright, _middles(rows), columns), ink)
    hanging = _sampled(_with_arms(sheet, DOWN), rows[:-1], columns)
    return Ruling(columns, rows, level, hanging & _sampled(_with_arms(sheet, UP), rows[1:], columns), ink)


def rule_underscores(sheet: Sheet) -> Ruling:
    """`_|`, in which a cell shares its line with the wall below it."""
    floors, bars = sheet.mask("_"), sheet.mask("|")
    under, upright = np.flatnonzero(floors.any(axis=0)), np.flatnonzero(bars.any(axis=0))
    if not len(upright):
        upright = np.flatnonzero(sheet.mask(".")[0])
    if not len(under) + len(upright):
        raise MazeError(f"line {sheet.rows[0].line}: the drawing has no '_' or '|'; choose another --from")
    origin = int(upright[0] if len(upright) else under[0] - 1)
    pitch = int(np.gcd.reduce(upright - origin))
    if pitch % 3 == 0 and ((under - origin) % 3).all():
        pitch = 3
    elif len(upright) < 3 and pitch % 2 == 0:
        pitch = 2
    if pitch == 1:
        _refuse_astray(sheet, bars & ((np.arange(bars.shape[1]) - origin) % _usual_gap(upright) != 0))
    columns = _spanning(origin, pitch, np.flatnonzero((floors | bars | sheet.mask(".")).any(axis=0)))
    floored = np.flatnonzero(floors.any(axis=1))
    height = int(np.gcd.reduce(floored)) if pitch > 3 and len(floored) > 2 else 1
    rows = np.arange(-int(bars[0].any()), len(floors), height)
    # A mark may hide one of a cell's underscores.
    level = _sampled(floors, rows, columns[:-1] + 1) | _sampled(floors, rows, columns[1:] - 1)
    return Ruling(columns, rows, level, _sampled(bars, rows[1:], columns), floors | bars)


def is_all_posts(sheet: Sheet) -> bool:
    """Whether a box drawing has one character for each post, and none between them."""
    return sum(n for c, n in sheet.counts.items() if arms_of(c)) > 0.85 * sheet.codes.size


def box_corners(sheet: Sheet) -> Flags:
    return sheet.mask("".join(c for c in sheet.counts if arms_of(c) not in (0, ACROSS, UPRIGHT) or c == FREE_POST))


def _half_walls(sheet: Sheet, dashes: Flags, columns: Ints) -> Flags:
    """Dashes that begin at one post and leave a blank before the next."""
    every_row, blanks = np.arange(len(dashes)), sheet.codes == ord(" ")
    halves = np.zeros_like(dashes)
    for near, far in ((columns[:-1] + 1, columns[1:] - 1), (columns[1:] - 1, columns[:-1] + 1)):
        broken = _sampled(dashes, every_row, near) & _sampled(blanks, every_row, far)
        ys, xs = np.divmod(np.flatnonzero(broken), len(near))
        halves[ys, near[xs]] = True
    return halves


def _with_arms(sheet: Sheet, arms: int) -> Flags:
    return sheet.mask("".join(c for c in sheet.counts if arms_of(c) & arms))


def _lines(sheet: Sheet, anchors: Flags, ink: Flags, axis: int, least: int = 2) -> Ints:
    """Evenly spaced columns (axis 0) or rows (axis 1) through all the anchors, as far as the ink and dots reach."""
    found = np.flatnonzero(anchors.any(axis=axis))
    if len(found) < 2:
        raise MazeError(f"line {sheet.rows[0].line}: the drawing has no whole cell; check it, or choose another --from")
    pitch = int(np.gcd.reduce(found - found[0]))
    if pitch < least:
        weights = np.count_nonzero(anchors, axis=axis)
        gap = _usual_gap(found[weights[found] >= np.median(weights[found])])
        off = (np.arange(len(weights)) - found[0]) % gap != 0
        _refuse_astray(sheet, anchors & np.expand_dims(off, axis))
    return _spanning(int(found[0]), pitch, np.flatnonzero((anchors | ink | sheet.mask(".")).any(axis=axis)))


def _usual_gap(lines: Ints) -> int:
    return max(2, int(np.bincount(np.diff(lines), minlength=1).argmax()))


def _spanning(origin: int, pitch: int, reach: Ints) -> Ints:
    """The lines `pitch` apart, one of them at `origin`, that take in the first and last of `reach`."""
    return np.arange(reach[0] - (reach[0] - origin) % pitch, reach[-1] + pitch, pitch)


def _middles(lines: Ints) -> Ints:
    return (lines[:-1] + lines[1:]) // 2


def _sampled(mask: Flags, rows: Ints, columns: Ints) -> Flags:
    """The mask where those rows and columns cross; false where that is off the sheet."""
    height, width = mask.shape
    picked = mask.take(rows, axis=0, mode="clip").take(columns, axis=1, mode="clip")
    picked[(rows < 0) | (rows >= height)] = False
    picked[:, (columns < 0) | (columns >= width)] = False
    return picked


def _refuse_astray(sheet: Sheet, astray: Flags) -> None:
    if spot := first(astray):
        sheet.refuse(
            spot, "this wall is out of line with the others; align it, or read each character with --from tiles"
        )

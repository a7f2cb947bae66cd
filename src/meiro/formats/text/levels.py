"""Finds the mazes on a page, among titles, comments, size lines and empty rows."""

from __future__ import annotations

from itertools import groupby

from meiro.formats.text.page import Page, Row
from meiro.formats.text.prose import Prose, is_empty, is_lid


def find_levels(page: Page, legend_characters: str = "") -> list[list[Row]]:
    """The rows of each maze."""
    rows = Prose(page, legend_characters).map_rows()
    runs = [[row for row in run if row] for is_map, run in groupby(rows, key=bool) if is_map]
    levels = [level for run in runs for level in _split_at_gaps(run)]
    # A lone row beside real mazes is a ruled line or a banner.
    return [level for level in levels if len(level) > 1 or level[0].codes.count(b"|") > 2] or levels


def _split_at_gaps(run: list[Row]) -> list[list[Row]]:
    """Empty rows part two mazes only where each is whole. Elsewhere they are skipped."""
    # A blank row exactly as long as both its neighbours is a corridor with a door at each end.
    lengths = [-1, *(0 if is_empty(row.codes) else len(row.codes) for row in run), -1]
    filled = [bool(lengths[y + 1]) or 0 < lengths[y] == len(row.codes) == lengths[y + 2] for y, row in enumerate(run)]
    parts = [[run[y] for y in ys] for kept, ys in groupby(range(len(run)), filled.__getitem__) if kept]
    levels: list[list[Row]] = []
    for above, part in zip([[], *parts], parts, strict=False):
        if not above or _are_two_mazes(above, part):
            levels.append([])
        levels[-1] += part
    return levels


def _are_two_mazes(above: list[Row], below: list[Row]) -> bool:
    if min(len(above), len(below)) < 2:
        return False
    return (is_lid(above[-1].codes) and is_lid(below[0].codes)) or (_has_start(above) and _has_start(below))


def _has_start(rows: list[Row]) -> bool:
    codes = b"".join(row.codes for row in rows)
    return any(codes.count(mark) == 1 for mark in b"@+SsPA")

"""Tile maps that take two columns for each tile, so as to look square."""

from __future__ import annotations

import re

import numpy as np

from meiro.core.masks import rim
from meiro.formats.text.page import ASCII, Row
from meiro.formats.text.sheet import Sheet


def is_doubled(sheet: Sheet, wall: str) -> bool:
    if _has_wide_walls(sheet, wall):
        return True
    height, width = sheet.codes.shape
    if width % 2 or width < 6:
        return False
    walls = sheet.mask(wall)
    # A few loose walls may pair up by chance, and a map that is doubled both ways is simply a larger map.
    if rim(walls).mean() < 0.6 or not np.array_equal(walls[:, ::2], walls[:, 1::2]):
        return False
    if height % 2 == 0 and np.array_equal(walls[::2], walls[1::2]):
        return False
    return halved(sheet, wall).counts.keys() >= sheet.counts.keys() - set(" .*")


def halved(sheet: Sheet, wall: str) -> Sheet:
    rows = map(_as_on_screen, sheet.rows) if _has_wide_walls(sheet, wall) else sheet.rows
    return Sheet.trimmed(sheet.page, [_halved(row) for row in rows], "two columns a tile")


def _has_wide_walls(sheet: Sheet, wall: str) -> bool:
    """Whether the rows only line up if a wall such as ■ is as wide as two blanks."""
    if wall.isascii() or " " not in sheet.counts or sheet.lengths.max() == sheet.lengths[0]:
        return False
    walls = sheet.mask(wall)
    widths = (sheet.lengths + walls.sum(axis=1) + 1) // 2
    return bool(np.count_nonzero(widths != widths[0]) <= min(2, (len(widths) - 1) // 3))


def _as_on_screen(row: Row) -> Row:
    """Each wide character twice. Full-width marks have become narrow, so one in a run of odd length is doubled too."""
    times = [1 + (code >= ASCII) for code in row.codes]
    for run in re.finditer(rb"[ -~]+", row.codes):
        if len(run[0]) % 2:
            times[run.end() - max(1, len(run[0].lstrip()))] = 2
    codes = np.repeat(np.frombuffer(row.codes, np.uint8), times)
    return Row(codes.tobytes(), row.line, np.repeat(row.columns, times).tolist())


def _halved(row: Row) -> Row:
    """One of each two characters: a mark rather than the floor beside it."""
    left, right = np.frombuffer(row.codes + b" " * (len(row.codes) % 2), np.uint8).reshape(-1, 2).T
    yields = (left == ord(" ")) | (((left == ord(".")) | (left == ord("*"))) & (right != ord(" ")))
    return Row(np.where(yields, right, left).tobytes(), row.line, row.columns[::2])

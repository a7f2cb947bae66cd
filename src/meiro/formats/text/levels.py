"""Finds the mazes on a page, among titles, comments, size lines and empty rows."""

from __future__ import annotations

import re
import string
from collections import Counter
from itertools import groupby

from meiro.formats.text.page import ASCII, RARE, UNDECODED, Page, Row

_MAP_LETTERS = "XxOoWSsGgEeFfABPT"
_MAP_SYMBOLS = "#%.|+_*"
_SIZE_LINE = re.compile(rb"\d{1,6}(?:[ \t,;xX]{1,4}\d{1,6}){0,5}[,;\t]*")
_BINARY_ROW = re.compile(rb"[01](?:[ \t,;]+[01]){2,}")
_COMMENT = re.compile(rb"//|;(?!.?;)")  # but not a row of values whose first is empty
_SAMPLED_ROWS, _SAMPLED_COLUMNS = 200, 200


def find_levels(page: Page, legend_characters: str = "") -> list[list[Row]]:
    """The rows of each maze."""
    rows = Prose(page, legend_characters).map_rows()
    runs = [[row for row in run if row] for is_map, run in groupby(rows, key=bool) if is_map]
    levels = [level for run in runs for level in _split_at_gaps(run)]
    # A lone row beside real mazes is a ruled line or a banner.
    return [level for level in levels if len(level) > 1 or level[0].codes.count(b"|") > 2] or levels


class Prose:
    """Tells the rows of maps from the lines that are there for people."""

    def __init__(self, page: Page, legend_characters: str = "") -> None:
        self._rows = page.rows
        known = _MAP_LETTERS + legend_characters
        self._map_letters = set(page.codes(known))
        letters = page.codes("".join(c for c in page.palette if c.isalpha()) + UNDECODED) + bytes([RARE])
        self._word = re.compile(b"[" + letters + b"]{2,}")
        self._not_foreign = bytes(set(range(256)) - set(letters) | self._map_letters)
        self._words = [self._word_at(row.codes) for row in page.rows]
        plain = [row.codes for row, word in zip(page.rows, self._words, strict=True) if word is None]
        sample = [codes.strip()[:_SAMPLED_COLUMNS] for codes in plain if not is_empty(codes)]
        sample = sample[:: len(sample) // _SAMPLED_ROWS + 1]
        self._typical = sorted(sample, key=len)[len(sample) // 2] if sample else b""
        counts = Counter(b"".join(sample).translate(None, b" \t,;"))
        # What the maps are drawn with: the usual symbols, and whatever else fills several lines.
        spread = Counter(code for codes in sample for code in set(codes))
        common = {code for code, count in counts.items() if count >= 0.1 * counts.total() and spread[code] > 1}
        self._ink = common | set(page.codes(_MAP_SYMBOLS + legend_characters.replace(" ", "")))

    def map_rows(self) -> list[Row | None]:
        """An item for each line: None for prose. Empty lines are rows."""
        plain = [
            row if word is None and self._is_row(row.codes) else None
            for row, word in zip(self._rows, self._words, strict=True)
        ]
        beside = [b"", *(row.codes.rstrip() if row else b"" for row in plain), b""]
        return [
            plain[y] if word is None else self._rescued(self._rows[y], word, beside[y], beside[y + 2])
            for y, word in enumerate(self._words)
        ]

    def _word_at(self, codes: bytes) -> int | None:
        """Where the first word or a comment begins."""
        if _COMMENT.match(codes.lstrip()):
            return 0
        if codes.translate(None, self._not_foreign):
            for word in self._word.finditer(codes):
                letters = set(word[0])
                if not letters <= self._map_letters and (len(letters) > 2 or _is_wide_word(letters)):
                    return word.start()
        return None

    def _is_row(self, codes: bytes) -> bool:
        codes = codes.strip()
        if is_empty(codes):
            return True
        if _SIZE_LINE.fullmatch(codes) and not _BINARY_ROW.match(codes) and _shape(codes) != _shape(self._typical):
            return False
        lone_mark = len(codes) == 1 and codes in b"@SGEF"
        return lone_mark or any(code in codes for code in self._ink)

    def _rescued(self, row: Row, word: int, above: bytes, below: bytes) -> Row | None:
        """A row that has a remark after it, or a word within it. Taking it for a title would cut the map in two."""
        head = row.codes[:word].rstrip(string.punctuation.encode().translate(None, bytes(self._ink)) + b" \t")
        inked = sum(head.count(code) for code in self._ink)
        after_gap = b" " in row.codes[len(head) : word] or b"\t" in row.codes[len(head) : word]
        if inked > 1 and after_gap and any(0 < len(beside) <= len(head) + 3 for beside in (above, below)):
            width = max(len(above), len(below))
            if not row.codes[word:width].strip() and row.codes.rstrip()[-1] not in self._ink:
                return row.cut(0, min(len(head), width))
        between_rows = above and below and not (_is_lid(above) and _is_lid(below))
        if between_rows and sum(row.codes.count(code) for code in self._ink) > 1 and not _COMMENT.match(row.codes):
            return row
        return None


def is_empty(codes: bytes) -> bool:
    """Blank, or a spreadsheet's row without values."""
    return not codes.lstrip(b' \t\f\v,;"')


def _is_wide_word(letters: set[int]) -> bool:
    return min(letters) >= ASCII and (len(letters) > 1 or RARE in letters)


def _shape(codes: bytes) -> list[int]:
    return [len(value) for value in re.split(rb"[ \t,;]+", codes)]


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
    return (_is_lid(above[-1].codes) and _is_lid(below[0].codes)) or (_has_start(above) and _has_start(below))


def _is_lid(codes: bytes) -> bool:
    """Whether a row is nearly all wall, like the top or bottom of a maze."""
    codes = codes.strip(b" \t.")
    return 5 * (2 * codes.count(b"  ") + codes.count(b".") + 2 * codes.count(b"0")) < len(codes)


def _has_start(rows: list[Row]) -> bool:
    codes = b"".join(row.codes for row in rows)
    return any(codes.count(mark) == 1 for mark in b"@+SsPA")

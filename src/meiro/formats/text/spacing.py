"""Brings a map to one character a tile, from bars, quotes and separators."""

from __future__ import annotations

import re
from functools import lru_cache

import numpy as np

from meiro.core.errors import MazeError
from meiro.core.masks import rim
from meiro.formats.text.page import Page, Row
from meiro.formats.text.sheet import Sheet

NEGATIVE = "~"  # stands for the value -1, so that every value is one character

_SEPARATORS = {b",": "commas", b";": "semicolons", b"\t": "tabs"}
_OPENING, _CLOSING = b"[({ \t", b"])}, \t;"
_QUOTED_ROW = re.compile(rb"""[\s\[]*(["'])([^"']{3,})\1[\s,;\]]*""")
# An assignment and a call, either of which may be missing, up to a bracket or through three quotes.
_STATEMENT = re.compile(rb"""(?:\s*[A-Za-z_][][\w .:,]{0,60}=\s*)?(?:[\w.]{1,20}\()?(?:(?=[\[{])|"{3}|'{3})""")
_INNER_LIST = re.compile(rb"\[[^][]+\]")
_NUMBERS = b"0123456789.e+- "


def out_of_code(rows: list[Row]) -> list[Row]:
    """The lines of a program without `maze =` or `array(` before a map, and with a list of lists cut into its rows."""
    bare = []
    for row in rows:
        if statement := _STATEMENT.match(row.codes):
            row = row.cut(statement.end())
        is_whole_list = row.codes.startswith(b"[[") and b"]]" in row.codes
        bare += [row.cut(*part.span()) for part in _INNER_LIST.finditer(row.codes)] if is_whole_list else [row]
    return bare


def unframed(rows: list[Row]) -> list[Row]:
    """The rows without the `|` before each, or the quotes around each."""
    if all(row.codes.lstrip().startswith(b"|") for row in rows):
        if len(rows) == 1:
            return [rows[0].cut(*part.span(1)) for part in re.finditer(rb"\|([^|]+)", rows[0].codes.rstrip())] or rows
        if all(row.codes.rstrip().count(b"|", row.indent + 1, -1) == 0 for row in rows):
            inner = [row.cut(row.indent + 1, len(row.codes.rstrip().removesuffix(b"|"))) for row in rows]
            return [row for row, whole in zip(inner, rows, strict=True) if whole.codes.lstrip() != b"|"] or rows
    if _QUOTED_ROW.fullmatch(rows[0].codes):
        quoted = [(row, match) for row in rows if (match := _QUOTED_ROW.fullmatch(row.codes))]
        if len(quoted) == len(rows):
            return [row.cut(*match.span(2)) for row, match in quoted]
    return rows


def sheet_of(page: Page, rows: list[Row]) -> Sheet:
    """The sheet of the rows' characters, or of their values where separators part them."""
    for separator, name in _SEPARATORS.items():
        if all(separator in row.codes.strip(b" ") for row in rows) and any(separator in r.codes.strip() for r in rows):
            values = [_values(_unbracketed(row), separator) for row in _without_index(rows, separator)]
            return Sheet.trimmed(page, values, f"separated by {name}")
    if _are_numbers_with_blanks(rows):
        return Sheet.trimmed(page, [_values(_unbracketed(row), None) for row in rows], "separated by blanks")
    return Sheet.trimmed(page, [_without_tabs(row) for row in rows])


def without_gaps(sheet: Sheet) -> Sheet:
    """A tile map without the blank columns between its characters, if it has them."""
    drawn = sheet.codes != ord(" ")
    stride = int(np.gcd.reduce(np.flatnonzero(drawn.any(axis=0))))
    if sheet.spacing or stride not in (2, 3) or drawn.shape[1] <= 2 * stride:
        return sheet
    if rim(drawn[:, ::stride]).mean() < 0.6:  # a few things in an open field may line up by chance
        return sheet
    return Sheet(sheet.page, [row.cut(0, None, stride) for row in sheet.rows], "separated by blanks")


def _without_index(rows: list[Row], separator: bytes) -> list[Row]:
    """Without the row and column of numbers that a data frame is saved with."""
    numbered = separator.join([b"0", b"1", b"2", b"3"])
    if len(rows) > 1 and rows[0].codes.startswith(separator + numbered):
        return [row.cut(row.codes.index(separator) + 1) for row in rows[1:]]
    return rows[1:] if len(rows) > 1 and rows[0].codes.startswith(numbered + separator + b"4") else rows


def _unbracketed(row: Row) -> Row:
    """A row of a list in a program, without its brackets."""
    if not row.codes.lstrip().startswith((b"[", b"(", b"{")):
        return row
    return row.cut(len(row.codes) - len(row.codes.lstrip(_OPENING)), len(row.codes.rstrip(_CLOSING)))


def _are_numbers_with_blanks(rows: list[Row]) -> bool:
    """Whether blanks part numbers that may not line up, such as 1.0 and -1, or stand in brackets."""
    if rows[0].codes.translate(None, _NUMBERS + b"[]") or not re.search(rb"\d\.\d|-1|\[", rows[0].codes):
        return False
    return len({len(_unbracketed(row).codes.split()) for row in rows}) == 1 and b" " in rows[0].codes.strip()


def _values(row: Row, separator: bytes | None) -> Row:
    """One code for each value."""
    tight = row.cut(len(row.codes) - len(row.codes.lstrip(b" ")), len(row.codes.rstrip(b" ")))
    if separator and tight.codes[1::2] == separator * (len(tight.codes) // 2) and separator not in tight.codes[::2]:
        return tight.cut(0, None, 2)
    if separator:
        values = row.codes.split(separator)
        lengths = np.fromiter(map(len, values), np.int64, len(values)) + 1
        starts = (lengths.cumsum() - lengths).tolist()
    else:
        values, starts = row.codes.split(), [value.start() for value in re.finditer(rb"\S+", row.codes)]
    codes = list(map(_code_of, values))
    columns = [row.column(0) + start for start in starts]
    if None in codes:
        x = codes.index(None)
        shown = values[x].strip()[:20].decode("ascii", "replace")
        fault = f"the value {shown!r} is not a tile; use one character or digit for each, such as 1 and 0"
        raise MazeError(f"line {row.line}, column {columns[x]}: {fault}")
    return Row(bytes(filter(None, codes)), row.line, columns)


@lru_cache(maxsize=256)
def _code_of(value: bytes) -> int | None:
    value = value.strip().strip(b"\"'").strip() or b" "
    if len(value) == 1:
        return value[0] or None
    try:
        number = float(value.replace(b",", b"."))
    except ValueError:
        return None
    if number not in range(-1, 10):
        return None
    return ord(NEGATIVE if number < 0 else str(int(number)))


def _without_tabs(row: Row) -> Row:
    if b"\t" not in row.codes:
        return row
    indent = len(row.codes[: row.indent].expandtabs())
    rest = row.cut(row.indent)
    return Row(b" " * indent + rest.codes, row.line, range(rest.column(0) - indent, rest.column(len(rest.codes))))

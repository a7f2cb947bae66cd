"""Tells the rows of maps from the lines that are there for people: titles, comments and sizes."""

from __future__ import annotations

import re
from collections import Counter

from meiro.formats.text.page import ASCII, RARE, UNDECODED, Page, Row

_MAP_LETTERS = "XxOoWSsGgEeFfABPT"
_MAP_SYMBOLS = "#%.|+_*"
_DIGITS = b"0123456789"
_NUMBERS = re.compile(rb"(?:0|[1-9]\d{0,4})(?:[ \t,;xX]{1,4}(?:0|[1-9]\d{0,4})){0,5}[,;\t]*")
_REMARK = rb"//|;(?!.?;)"  # but not a row of values whose first is empty
_FENCE = rb"```|(?:[][(){}]{1,3}|\"{3}\)?|'{3}\)?)[,;\s]*$"  # what stands round a map in Markdown or in a program
_COMMENT = re.compile(rb"\s*(?:%b|%b)" % (_REMARK, _FENCE))
_SAMPLE = 200  # rows, and characters of each


class Prose:
    def __init__(self, page: Page, legend_characters: str = "") -> None:
        self._rows = page.rows
        letters = page.codes("".join(c for c in page.palette if c.isalpha()) + UNDECODED) + bytes([RARE])
        self._word = re.compile(b"[" + letters + b"]{2,}")
        self._foreign = set(letters) - set(page.codes(_MAP_LETTERS + legend_characters))
        self._not_foreign = bytes(set(range(256)) - self._foreign)
        self._words = [self._word_at(row.codes) for row in page.rows]
        wordless = [row.codes for row, word in zip(page.rows, self._words, strict=True) if word is None]
        sample = [codes.rstrip() for codes in wordless if not is_empty(codes)]
        sample = sample[:: len(sample) // _SAMPLE + 1]
        self._typical = sorted(sample, key=len)[len(sample) // 2] if sample else b""
        self._typical_values = _values(self._typical[:_SAMPLE])
        drawn = "".join(c for c in page.palette if "─" <= c <= "◿")  # box lines, blocks and squares
        usual = _MAP_SYMBOLS + drawn + legend_characters.replace(" ", "") + "01" * (b"," in self._typical)
        self._ink = set(page.codes(usual)) | _frequent([codes.lstrip()[:_SAMPLE] for codes in sample])
        self._titling = self._foreign.union(_DIGITS if self._ink.isdisjoint(b"01") else b"") - self._ink

    def map_rows(self) -> list[Row | None]:
        """An item for each line: None for prose. Empty lines are rows."""
        plain = [
            row if word is None and self._is_row(row.codes) else None
            for row, word in zip(self._rows, self._words, strict=True)
        ]
        beside = [b"", *(row.codes.rstrip() if row else b"" for row in plain), b""]
        return [
            plain[y] or self._rescued(self._rows[y], word, beside[y], beside[y + 2])
            for y, word in enumerate(self._words)
        ]

    def _word_at(self, codes: bytes) -> int | None:
        """Where a comment or the first word begins. Marks and routes side by side make no word."""
        if _COMMENT.match(codes):
            return 0
        if codes.translate(None, self._not_foreign):
            for word in self._word.finditer(codes):
                letters = set(word[0])
                is_wide = min(letters) >= ASCII and (len(letters) > 1 or RARE in letters)
                if letters & self._foreign and (len(letters) > 2 or is_wide):
                    return word.start()
        return None

    def _is_row(self, codes: bytes) -> bool:
        text = codes.strip()
        if is_empty(text) or (len(text) == 1 and text in b"@SGEF"):  # a mark may stand before a door
            return True
        if _NUMBERS.fullmatch(text):
            return self._are_tiles(codes.rstrip())
        if len(codes.rstrip()) < len(self._typical) and not self._titling.isdisjoint(text[:_SAMPLE]):
            return self._inked(text) > 2  # and not a short title, such as #1 or No. 2
        return text[0] in self._ink or any(code in text for code in self._ink)

    def _are_tiles(self, numbers: bytes) -> bool:
        """Whether a line of a few numbers is a row of a map that is written in digits, and not its size."""
        ours, theirs = _values(numbers), self._typical_values
        if not any(b"0" in value or b"1" in value for value in theirs):
            return False
        if not numbers.translate(None, b"01 \t,;"):
            return len(ours) > 2 or len(numbers) >= len(self._typical) or len(ours) == len(theirs) > 1
        if len(ours) > 2:
            return len(theirs) - 1 <= len(ours) <= len(theirs) + 1
        return len(ours) == len(theirs) and max(map(len, ours)) == max(map(len, theirs))

    def _rescued(self, row: Row, word: int | None, above: bytes, below: bytes) -> Row | None:
        """A row that looks like prose, and is not. Taking it for a title would cut the map in two."""
        if word and (remarked := self._without_remark(row, word, max(len(above), len(below)) or len(self._typical))):
            return remarked
        if _COMMENT.match(row.codes) or _NUMBERS.fullmatch(row.codes.strip()):
            return None
        if not (above and below):
            return row if self._is_like(row.codes.rstrip(), above or below) else None
        if is_lid(above) and is_lid(below):
            return row if len(row.codes.rstrip()) == len(above) and row.codes.lstrip()[0] in self._ink else None
        return row if word is None or self._inked(row.codes) > 1 else None

    def _without_remark(self, row: Row, word: int, width: int) -> Row | None:
        """The row, if the words only begin to the right of a map that is `width` wide."""
        remark = row.codes[width:].rstrip()
        is_remark = width < word and remark[:1].isspace() and remark[-1] not in self._ink
        return row.cut(0, width) if is_remark and self._inked(row.codes[:width]) > 1 else None

    def _is_like(self, codes: bytes, neighbor: bytes) -> bool:
        """Whether a line is a first or last row but for one word, which is then reported rather than skipped."""
        same_values = any(codes.count(separator) == neighbor.count(separator) > 1 for separator in b",;\t")
        same_width = len(codes) == len(neighbor) and b" " not in codes.strip()
        return (same_values or same_width) and self._inked(codes) > 0.6 * max(self._inked(neighbor), 4)

    def _inked(self, codes: bytes) -> int:
        return sum(map(codes.count, self._ink))


def is_empty(codes: bytes) -> bool:
    """Blank, or a spreadsheet's row without values."""
    return not codes.lstrip(b' \t\f\v,;"')


def is_lid(codes: bytes) -> bool:
    """Whether a row is nearly all wall, like the top or bottom of a maze."""
    codes = codes.strip(b" \t.")
    return 5 * (2 * codes.count(b"  ") + codes.count(b".") + 2 * codes.count(b"0")) < len(codes)


def _values(line: bytes) -> list[bytes]:
    return re.split(rb"[ \t,;]+", line.strip(b" \t,;").replace(b"-", b""))


def _frequent(lines: list[bytes]) -> set[int]:
    """The characters that fill a good part of several lines."""
    counts = Counter(b"".join(lines).translate(None, b" \t,;"))
    return {code for code, n in counts.items() if 10 * n >= counts.total() and sum(code in line for line in lines) > 1}

"""A text as lines of one-byte codes, which NumPy and the methods of `bytes` can scan at speed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Ints
from meiro.core.errors import MazeError, whole_number

ASCII = 128
RARE = 255  # the code of every character for which no other is left
UNDECODED = "\ufffd"

_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\x1a"  # byte-order mark, emoji selectors, zero-width space, DOS end of file
_CHUNK = 1 << 18


class Row(NamedTuple):
    """Codes, and where each stands in the file, from 1."""

    codes: bytes
    line: int
    columns: Sequence[int]

    def cut(self, start: int | None, stop: int | None = None, step: int | None = None) -> Row:
        return Row(self.codes[start:stop:step], self.line, self.columns[start:stop:step])

    def column(self, x: int) -> int:
        """Also past the end of the row."""
        if x < len(self.columns):
            return self.columns[x]
        return (self.columns[-1] if self.columns else 0) + x + 1 - len(self.columns)

    @property
    def indent(self) -> int:
        return len(self.codes) - len(self.codes.lstrip())


class Page:
    """ASCII and its full-width twins keep their codes; other characters get theirs from `palette`."""

    def __init__(self, source: str | Sequence[str], width: int | None = None) -> None:
        self._text = _joined(source)
        self.palette = [chr(code) for code in range(ASCII)]
        data = self._text.encode() if self._text.isascii() else self._encoded()
        lines = data.splitlines() if b"\r" in data else data.split(b"\n")
        self.rows = [Row(codes, line, range(1, len(codes) + 1)) for line, codes in enumerate(lines, 1)]
        if not data or data.isspace():
            raise MazeError("the text is empty; a maze needs rows of walls and floor")
        if width is not None:
            self.rows = _folded([row for row in self.rows if row.codes], whole_number("width", width, 1))

    def codes(self, characters: str) -> bytes:
        """The codes of those of the characters that can occur in this text."""
        return bytes(code for code, known in enumerate(self.palette) if known in characters)

    def typed(self, line: int, column: int) -> str:
        """The character that the file has there."""
        return re.split(r"\r\n?|\n", self._text, maxsplit=line)[line - 1][column - 1 : column]

    def _encoded(self) -> bytes:
        for character in filter(self._text.__contains__, _INVISIBLE):  # looking is far quicker than replacing
            self._text = self._text.replace(character, "")
        pieces = [self._text[low : low + _CHUNK] for low in range(0, len(self._text), _CHUNK)]
        table = np.zeros(0x110000, np.uint8)
        table[:ASCII] = np.arange(ASCII)
        return b"".join([self._encoded_piece(piece, table) for piece in pieces])

    def _encoded_piece(self, piece: str, table: Ints) -> bytes:
        points = np.frombuffer(piece.encode("utf-32-le", "surrogatepass"), np.uint32)
        codes = table.take(points)
        if codes.all():
            return codes.tobytes()
        counts = np.bincount(points[codes == 0])
        for point in sorted(np.flatnonzero(counts).tolist(), key=lambda point: -counts[point]):
            table[point] = self._code_for(plain_twin(chr(point)))
        return table.take(points).tobytes()

    def _code_for(self, character: str) -> int:
        if character.isascii():
            return ord(character)
        # A long title must leave codes for the symbols of the map below it.
        if len(self.palette) >= (ASCII + 32 if character.isalpha() else RARE):
            return RARE
        self.palette.append(character)
        return len(self.palette) - 1


def plain_twin(character: str) -> str:
    """`S` for a full-width `Ｓ`, a blank for an ideographic space, and so on."""
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 and plain.isascii() else character


def _joined(source: str | Sequence[str]) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, Sequence) and all(isinstance(row, str) for row in source):
        return "\n".join(row.rstrip("\r\n") for row in source)
    raise MazeError(f"a text maze is a string or a list of strings, not {type(source).__name__}")


def _folded(rows: list[Row], width: int) -> list[Row]:
    if len(rows) > 1:
        raise MazeError(f"width cuts one line into rows, but the text has {len(rows)} lines already; leave it out")
    length = len(rows[0].codes)
    if length % width:
        raise MazeError(f"{length} characters do not make whole rows of width {width}")
    return [rows[0].cut(low, low + width) for low in range(0, length, width)]

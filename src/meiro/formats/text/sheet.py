"""The rows of one maze as an array, which remembers where in the file each character stood."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import NoReturn

import numpy as np

from meiro.core.arrays import Bytes, Flags
from meiro.core.errors import MazeError
from meiro.core.grids import Position
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.masks import first, rim
from meiro.formats.text.page import RARE, UNDECODED, Page, Row

_MOST_PADDING = 100  # tiles for each character; more would let a small file fill the memory


class Sheet:
    """`codes` is [y, x], with short rows filled up by blanks. `spacing` says how the file set its tiles out."""

    def __init__(self, page: Page, rows: list[Row], spacing: str = "") -> None:
        self.page, self.rows, self.spacing = page, rows, spacing
        self.lengths = np.array([len(row.codes) for row in rows])
        width = max(1, int(self.lengths.max()))
        refuse_above(MAX_TILES, width * len(rows), "tiles", "the map", "cut it into smaller maps")
        if width * len(rows) > _MOST_PADDING * max(int(self.lengths.sum()), 10_000):
            raise MazeError(f"line {rows[self.lengths.argmax()].line} is far longer than the other rows; is it a row?")
        data = b"".join([row.codes.ljust(width) for row in rows])
        self.codes: Bytes = np.frombuffer(data, np.uint8).reshape(len(rows), width)

    @classmethod
    def trimmed(cls, page: Page, rows: list[Row], spacing: str = "") -> Sheet:
        """Without trailing blanks, or the indentation that all rows share."""
        indent = min((row.indent for row in rows if row.codes.strip()), default=0)
        return cls(page, [row.cut(indent, len(row.codes.rstrip())) for row in rows], spacing)

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each character occurs. Blanks that only fill up a row do not count."""
        counts = self.tally(self.codes)
        counts[" "] -= self.codes.size - int(self.lengths.sum())
        return +counts

    @cached_property
    def rim_counts(self) -> Counter[str]:
        return self.tally(rim(self.codes))

    def tally(self, codes: Bytes) -> Counter[str]:
        # Comparing is ten times faster than `bincount`, so the few characters that fill a map are counted that way.
        flat, totals = codes.ravel(), np.zeros(RARE + 1, np.int64)
        sampled = np.bincount(flat[:: flat.size // 1000 | 1], minlength=1)
        others = np.ones(flat.size, np.bool_)
        for code in np.flatnonzero(sampled > 10).tolist():
            differs = flat != code
            totals[code] = flat.size - np.count_nonzero(differs)
            others &= differs
        totals += np.bincount(flat[others], minlength=RARE + 1)
        names = dict(enumerate(self.page.palette))
        return Counter({names.get(code, UNDECODED): int(totals[code]) for code in np.flatnonzero(totals).tolist()})

    def mask(self, characters: str) -> Flags:
        """[y, x], true where one of the characters stands."""
        found = np.zeros(self.codes.shape, np.bool_)
        for code in self.page.codes("".join(c for c in characters if c == " " or c in self.counts)):
            found |= self.codes == code
        return found

    def written(self) -> Flags:
        """[y, x], false past the end of a row."""
        return np.arange(self.codes.shape[1], dtype=np.int32) < self.lengths.astype(np.int32)[:, None]

    def where(self, x: int, y: int) -> str:
        row = self.rows[min(max(y, 0), len(self.rows) - 1)]
        return f"line {row.line}, column {row.column(max(x, 0))}"

    def refuse(self, spot: Position, fault: str) -> NoReturn:
        raise MazeError(f"{self.where(*spot)}: {fault}", spot)

    def refuse_unknown(self, strangers: Flags, advice: str | None = None) -> None:
        """Raise for the first of the characters that have no meaning, if there is one."""
        if (spot := first(strangers)) is None:
            return
        row = self.rows[spot[1]]
        typed = self.page.typed(row.line, row.column(spot[0]))
        if typed == UNDECODED:
            self.refuse(spot, "a byte is not text in this encoding; give the right one with --encoding")
        example = f"'floor={typed}' or 'wall={typed}'" if typed.isprintable() else "'floor=CHARACTERS'"
        self.refuse(spot, f"unknown character {typed!r}; {advice or f'remove it, or give --legend {example}'}")

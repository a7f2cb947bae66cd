"""Turns pixels into lines of characters: coloured blocks, or signs where there is no colour."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from rich.color import Color
from rich.console import Console
from rich.segment import Segment
from rich.style import Style

from meiro.animation.inks import SHADES, Ink
from meiro.core.arrays import Bytes, Ints
from meiro.watching.fitting import HALF_BLOCKS, NARROW, WIDE, Density

Line = list[Segment]

_SIGNS: dict[int, str] = {
    Ink.WALL: "██",
    Ink.ROCK: "▒▒",
    Ink.MARKED: "··",
    Ink.FADED: "· ",
    Ink.TRAIL: "o ",
    Ink.ROUTE: "o ",
    Ink.START: "S ",
    Ink.GOAL: "G ",
    Ink.WALKER: "@ ",
}
_SHADED = " ░▒"
_ASCII = str.maketrans("█▒░·", "#%:.")


class Signs:
    """Walls in the terminal's own text colour, on its own background."""

    dense = NARROW
    text = Style.null()

    def __init__(self, ascii_only: bool) -> None:
        signs = [self._sign(*divmod(pixel, SHADES)) for pixel in range(256)]
        self._signs = np.array([sign.translate(_ASCII) if ascii_only else sign for sign in signs])

    def lines(self, pixels: Bytes, density: Density) -> list[Line]:
        signs = self._signs if density == WIDE else self._signs.astype("U1")
        return [[Segment("".join(row))] for row in signs[pixels].tolist()]

    @staticmethod
    def _sign(ink: int, shade: int) -> str:
        if ink == Ink.WALL or shade == SHADES - 1:
            return _SIGNS[Ink.WALL]
        return _SIGNS.get(ink, 2 * _SHADED[shade])


class Blocks:
    """Every pixel is painted, the background too, so that light and dark terminals show the same picture."""

    dense = HALF_BLOCKS

    def __init__(self, palette: Bytes) -> None:
        self._colors = [Color.from_rgb(*color) for color in palette.tolist()]
        self._styles: dict[int, Style] = {}
        self.text = self._style(Ink.WALL * SHADES, Ink.OUTSIDE * SHADES)

    def lines(self, pixels: Bytes, density: Density) -> list[Line]:
        if density == WIDE:
            upper = lower = pixels.repeat(2, axis=1)
        else:
            even = np.pad(pixels, ((0, len(pixels) % 2), (0, 0)))
            upper, lower = even[::2], even[1::2]
        return [list(self._runs(pairs)) for pairs in upper.astype(np.int32) << 8 | lower]

    def _runs(self, pairs: Ints) -> Iterator[Segment]:
        starts = np.flatnonzero(np.diff(pairs, prepend=-1))
        for pair, length in zip(pairs[starts].tolist(), np.diff(starts, append=len(pairs)).tolist(), strict=True):
            upper, lower = divmod(pair, 256)
            yield Segment((" " if upper == lower else "▄") * length, self._style(lower, upper))

    def _style(self, fore: int, back: int) -> Style:
        key = fore << 8 | back
        if key not in self._styles:
            self._styles[key] = Style.from_color(self._colors[fore], self._colors[back])
        return self._styles[key]


def characters_for(console: Console, palette: Bytes) -> Signs | Blocks:
    ascii_only = console.options.ascii_only
    return Signs(ascii_only) if ascii_only or console.no_color or not console.color_system else Blocks(palette)

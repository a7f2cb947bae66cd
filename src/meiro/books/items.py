"""What stands on a page. The PDF and the preview both paint these. Lengths are points, and y points down."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING, NamedTuple

from meiro.books.sheets import SMALLEST_TYPE, THINNEST_LINE, Box
from meiro.books.typeface import ASCENT, Typeface
from meiro.core.errors import MazeError
from meiro.drawing.scene import Scene
from meiro.drawing.themes import BLACK, Color

if TYPE_CHECKING:
    from PIL.Image import Image

Point = tuple[float, float]

GREY, PALE = (96, 96, 96), (170, 170, 170)
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.3

_WORD = r"[^\s\u2e80-\uffef]{1,24}"
_JAPANESE_WORD = (
    r"[「『（]?(?:[一-鿿]{1,4}|[ァ-ヿ]{1,10})[ぁ-ゟ]{0,3}"  # kanji or katakana, and the particles that follow
)


class Text(NamedTuple):
    words: str
    x: float
    y: float  # of the baseline
    size: float
    anchor: float = LEFT
    color: Color = BLACK

    def left(self, face: Typeface) -> float:
        return self.x - self.anchor * face.width(self.words, self.size)


class Figure(NamedTuple):
    """A line through points or, with a fill, a polygon."""

    points: list[Point]
    color: Color = BLACK
    width: float = THINNEST_LINE
    fill: Color | None = None


class Picture(NamedTuple):
    image: Image  # RGB
    box: Box


class Drawing(NamedTuple):
    scene: Scene
    box: Box  # that the scene's own box fills

    @property
    def cell(self) -> float:
        return self.box.width / self.scene.box[2]

    def point(self, x: float, y: float) -> Point:
        """Where a point of the scene is on the page."""
        return self.box.left + x * self.cell, self.box.top + y * self.cell


Item = Text | Figure | Picture | Drawing


def rule(left: float, right: float, y: float, color: Color = PALE, width: float = THINNEST_LINE) -> Figure:
    return Figure([(left + width / 2, y), (right - width / 2, y)], color, width)


def star(x: float, y: float, radius: float, fill: Color = BLACK, color: Color = BLACK) -> Figure:
    spokes = [(radius * (0.45 if tip % 2 else 1), math.tau * tip / 10) for tip in range(10)]
    return Figure(
        [(x + reach * math.sin(turn), y - reach * math.cos(turn)) for reach, turn in spokes], color, fill=fill
    )


def paragraph(words: str, box: Box, size: float, face: Typeface, color: Color = BLACK) -> list[Text]:
    """Centred lines from the top of a box, as near to `size` as fits."""
    whole = max((face.width(word, 1) for word in _pieces(words)), default=0)
    size = max(SMALLEST_TYPE, min(size, box.width / max(whole, 1)))
    while len(lines := _lines(words, box.width / size, face)) * size * LEADING > box.height:
        if size == SMALLEST_TYPE:
            raise MazeError(f"{words[:30]!r} is too long for the page; use fewer words or a larger --page")
        size = max(SMALLEST_TYPE, size * 0.95)
    baselines = (box.top + size * (ASCENT + LEADING * row) for row in range(len(lines)))
    return [Text(line, box.middle, y, size, CENTER, color) for line, y in zip(lines, baselines, strict=True)]


def _pieces(words: str) -> list[str]:
    """What a line cannot break within, each with the space after it."""
    return re.findall(rf"(?:{_WORD}|{_JAPANESE_WORD}|\S)[、。ー」』）！？ゃゅょっ]{{0,2}} ?", words)


def _lines(words: str, room: float, face: Typeface) -> list[str]:
    """The fewest lines within `room` ems, about equally long."""
    lines = _broken(words, room, face)
    while len(lines) > 1 and room > 1 and len(evener := _broken(words, room := room * 0.96, face)) == len(lines):
        lines = evener
    return lines


def _broken(words: str, room: float, face: Typeface) -> list[str]:
    lines: list[str] = []
    for piece in _pieces(words):
        if lines and face.width((lines[-1] + piece).rstrip(), 1) <= room:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip() for line in lines]

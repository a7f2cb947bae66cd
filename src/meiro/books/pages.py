"""The layout of every page of a book."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from meiro.books.items import CENTER, GREY, LEFT, RIGHT, Figure, Item, Text, paragraph, rule, star
from meiro.books.options import Wishes
from meiro.books.plates import Engraver, Plate, opaque_picture, placed, solved_scene
from meiro.books.puzzles import Puzzles
from meiro.books.sheets import SMALLEST_TYPE, Box, Sheets
from meiro.books.typeface import Typeface
from meiro.core.errors import MazeError
from meiro.core.maze import RECIPE_VERSION
from meiro.drawing.themes import BLACK
from meiro.making.generating import generate

_RULES = "Find the way from the arrow at the top to the finish, without crossing a wall. Every maze has just one way."
_STARS = "The more stars, the harder the maze."
_EMBLEM_RINGS = 9


class Pages:
    def __init__(self, wishes: Wishes) -> None:
        self._wishes, self.sheets = wishes, Sheets(wishes)
        if self.sheets.is_worksheet and wishes.subtitle:
            raise MazeError("--subtitle needs a title page, which so small a --count does not get; put it in --title")
        self.face = Typeface(wishes.font, wishes.title + (wishes.subtitle or "") + wishes.author)
        pictures = opaque_picture(wishes.start_picture), opaque_picture(wishes.goal_picture)
        self._engraver = Engraver(self.sheets, self.face, *pictures)
        self.puzzles = Puzzles(wishes, self.sheets)
        self._plate = cache(self._new_plate)  # a puzzle and its answer share their paths

    def items(self, page: int) -> list[Item]:
        if page <= self.sheets.front_pages:
            return list(self._title_page() if page == 1 else self._rules_page())
        sheet = page - self.sheets.front_pages - 1
        if sheet < self.sheets.puzzle_pages:
            return [*self._puzzle_page(page, sheet), *self._footer(page)]
        return [*self._answer_page(page, sheet - self.sheets.puzzle_pages), *self._footer(page)]

    def _new_plate(self, index: int) -> Plate:
        return Plate(index + 1, self.puzzles.level(index), solved_scene(self.puzzles.maze(index)))

    def _plates(self, sheet: int, frames: list[Box]) -> Iterator[tuple[Plate, Box]]:
        indices = range(sheet * len(frames), self._wishes.count)
        return ((self._plate(index), frame) for index, frame in zip(indices, frames, strict=False))

    def _puzzle_page(self, page: int, sheet: int) -> Iterator[Item]:
        if self.sheets.is_worksheet:
            yield from self._worksheet_heading(self.sheets.body(page))
        for plate, frame in self._plates(sheet, self.sheets.puzzle_frames(page)):
            yield from self._engraver.puzzle(plate, frame)

    def _worksheet_heading(self, body: Box) -> Iterator[Item]:
        size, line = self.sheets.type, body.right - 0.3 * body.width
        name = Text("Name", line - 0.5 * size, body.top + 2.2 * size, size, RIGHT, GREY)
        room = Box(body.left, body.top, name.left(self.face) - size - body.left, 3.2 * size)
        for text in paragraph(self._wishes.title, room, 2.4 * size, self.face):
            yield text._replace(x=body.left, anchor=LEFT)
        yield from (name, rule(line, body.right, name.y + 0.2 * size, GREY))

    def _answer_page(self, page: int, sheet: int) -> Iterator[Item]:
        body, size = self.sheets.body(page), self.sheets.type
        yield Text("Answers", body.middle, body.top + 1.9 * size, 2 * size, CENTER)
        yield rule(body.left, body.right, body.top + 2.8 * size)
        for plate, frame in self._plates(sheet, self.sheets.answer_frames(page)):
            yield from self._engraver.answer(plate, frame)

    def _footer(self, page: int) -> Iterator[Item]:
        body, size = self.sheets.body(page), max(SMALLEST_TYPE, 0.85 * self.sheets.type)
        y, on_the_right = body.bottom - 0.3 * size, page % 2 or self.sheets.is_worksheet
        yield Text(str(page), body.right if on_the_right else body.left, y, size, RIGHT if on_the_right else LEFT)
        words = self._wishes.author if self.sheets.is_worksheet else self._wishes.title
        if self.sheets.is_worksheet:
            yield from paragraph(words, body.inset(body.height - 1.4 * size, 0, 2 * size), size, self.face, GREY)
        elif self.face.width(words, size) < body.width - 8 * size:
            yield Text(words, body.middle, y, size, CENTER, GREY)

    def _title_page(self) -> Iterator[Item]:
        wishes, size, body = self._wishes, self.sheets.type, self.sheets.body(1)
        yield from (_border(body.inset(1.2, 1.2, 1.2), 2.4), _border(body.inset(6, 6, 6), 0.8))
        inner = body.inset(0, 0, 0.08 * body.width)
        title = paragraph(wishes.title, _band(inner, 0.07, 0.29), 5.6 * size, self.face)
        sink = (_band(inner, 0.07, 0.29).bottom - title[-1].y - 0.3 * title[-1].size) * 0.8
        yield from (line._replace(y=line.y + sink) for line in title)
        subtitle = self._summary() if wishes.subtitle is None else wishes.subtitle
        yield from paragraph(subtitle, _band(inner, 0.3, 0.39), 1.7 * size, self.face, GREY)
        emblem = solved_scene(generate(_EMBLEM_RINGS, grid="polar", seed=wishes.seed)).without("route")
        drawing = placed(emblem, _band(inner, 0.41, 0.8), 1.2)
        yield from (drawing, star(*drawing.point(_EMBLEM_RINGS, _EMBLEM_RINGS), 0.7 * drawing.cell))
        yield from paragraph(wishes.readers.label, _band(inner, 0.825, 0.89), 1.7 * size, self.face)
        yield from paragraph(wishes.author, _band(inner, 0.89, 0.955), 1.5 * size, self.face, GREY)

    def _summary(self) -> str:
        first, last = self.puzzles.level(0), self.puzzles.level(self._wishes.count - 1)
        count = self._wishes.count
        puzzles = f"{count} {first} puzzles" if first == last else f"{count} puzzles from {first} to {last}"
        return puzzles + ", with answers" * bool(self.sheets.answer_pages)

    def _rules_page(self) -> Iterator[Item]:
        sheets, size = self.sheets, self.sheets.type
        body = sheets.body(2)
        inner = body.inset(0, 0, body.width / 8 * (body.width > 250))
        yield from paragraph("This book belongs to", _band(inner, 0.1, 0.18), 1.7 * size, self.face)
        yield rule(inner.left, inner.right, _band(inner, 0, 0.24).bottom, GREY)
        yield from paragraph("How to play", _band(inner, 0.36, 0.46), 2.2 * size, self.face)
        key = f" The answers begin on page {sheets.count - sheets.answer_pages + 1}." * bool(sheets.answer_pages)
        yield from paragraph(f"{_RULES} {_STARS}{key}", _band(inner, 0.46, 0.88), 1.3 * size, self.face, GREY)
        colophon = f"Made with Meiro from seed {self._wishes.seed}, recipe {RECIPE_VERSION}"
        yield from paragraph(colophon, _band(inner, 0.88, 1), 0.75 * size, self.face, GREY)


def _band(box: Box, top: float, bottom: float) -> Box:
    """The part of a box between two shares of its height."""
    return box.inset(top * box.height, (1 - bottom) * box.height)


def _border(box: Box, width: float) -> Figure:
    corners = [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
    return Figure([*corners, corners[0]], BLACK, width)

"""The geometry of the pages: margins, and the frames that mazes go in. Lengths are points, and y points down."""

from __future__ import annotations

import math
from functools import cached_property
from typing import NamedTuple

from meiro.books.options import Wishes
from meiro.core.errors import MazeError
from meiro.core.grids import Grid
from meiro.drawing.lengths import POINTS_IN, page_size

# Print-on-demand rules. Lines keep a little above the 0.75 that printers ask for, so that rounding cannot matter.
THINNEST_LINE, SMALLEST_TYPE = 0.8, 7.0
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, math.inf: 0.875}  # up to so many pages: inches
GUTTER_COMFORT = 0.25  # inches more, so that a pencil reaches the inner wall

SMALLEST_PAGE = 3 * 72
WORKSHEET_PAGES = 4  # so few pages of puzzles are not a book: they get no title page, and are not bound
FRONT_PAGES = 2

_COLUMNS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # for so many puzzles: on an upright page, on a wide one
_GAPS = {"square": 1.0, "hex": 0.577, "triangle": 1.5, "polar": 0.785}  # in the grid's units
_FINEST_ANSWER = 2.6  # from wall to wall: room for a line and some paper on either side of it
_THICKEST_WALL = 4.0
_LEAST_ROOM = 54


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def inset(self, top: float, bottom: float, sides: float = 0) -> Box:
        return Box(self.left + sides, self.top + top, self.width - 2 * sides, self.height - top - bottom)

    def scale_for(self, size: tuple[float, float]) -> float:
        return min(self.width / size[0], self.height / size[1])

    def centered(self, width: float, height: float) -> Box:
        return Box(self.middle - width / 2, self.top + (self.height - height) / 2, width, height)

    def divided(self, columns: int, rows: int, gap: float) -> list[Box]:
        width, height = (self.width + gap) / columns, (self.height + gap) / rows
        corners = [(self.left + x * width, self.top + y * height) for y in range(rows) for x in range(columns)]
        return [Box(left, top, width - gap, height - gap) for left, top in corners]


def narrowest_way(grid: Grid) -> float:
    return 1 if grid.name == "polar" and grid.height <= 3 else _GAPS[grid.name]  # the fourth ring is the first to pinch


def wall_width(grid: Grid, cell: float) -> float:
    return min(max(cell * min(1, narrowest_way(grid) + 0.1) / 8, THINNEST_LINE), _THICKEST_WALL)


class Sheets:
    """Pages are numbered from 1, and the odd ones lie on the right."""

    def __init__(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self.size = page_size(wishes.page)
        if min(self.size) < SMALLEST_PAGE:
            raise MazeError(f"each side of a book's --page must be at least 3 inches, not {wishes.page!r}")
        self.puzzle_pages = math.ceil(wishes.count / wishes.per_page)
        self.answer_pages = wishes.answers_per_page and math.ceil(wishes.count / wishes.answers_per_page)
        self._answers = min(
            wishes.answers_per_page, wishes.count + wishes.count % 2 * (wishes.count > 1)
        )  # few: larger
        self.is_worksheet = self.puzzle_pages <= WORKSHEET_PAGES
        self.front_pages = 0 if self.is_worksheet else FRONT_PAGES
        self.count = self.front_pages + self.puzzle_pages + self.answer_pages
        self._outer = max(0.4 * 72, min(self.size) / 14)
        gutter = next(inches for pages, inches in GUTTERS.items() if self.count <= pages)
        self._inner = self._outer if self.is_worksheet else max(self._outer + 9, (gutter + GUTTER_COMFORT) * 72)
        self.type = max(SMALLEST_TYPE, min(self.size) / 60)  # of the small print; all else on a page is in step with it
        frame = self.puzzle_frames(1)[0]
        self.label = max(SMALLEST_TYPE, min(frame.width / 48, frame.height / 36) + 1)  # the type round a puzzle
        has_pictures = wishes.start_picture is not None or wishes.goal_picture is not None
        self.mark = self.label * (3.4 + 3.4 * has_pictures)  # the height of the start's mark, and of the goal's
        if min(self.puzzle_room(frame)[2:]) < _LEAST_ROOM:
            raise MazeError(f"--per-page {wishes.per_page} leaves a maze no room; choose fewer, or a larger --page")

    def body(self, page: int) -> Box:
        """All that is within the margins."""
        width, height = self.size
        left = self._inner if page % 2 else self._outer
        return Box(left, self._outer, width - self._inner - self._outer, height - 2 * self._outer)

    def puzzle_frames(self, page: int) -> list[Box]:
        count, is_wide = self._wishes.per_page, self.size[0] > self.size[1]
        return self._frames(page, _COLUMNS[count][is_wide], count, self.is_worksheet)

    def answer_frames(self, page: int) -> list[Box]:
        return self._frames(page, self._answer_columns, self._answers, True)

    def puzzle_room(self, frame: Box) -> Box:
        """What is left of a frame for the walls."""
        return frame.inset(2.8 * self.label + self.mark, self.mark, _THICKEST_WALL)

    def answer_room(self, frame: Box) -> Box:
        return frame.inset(1.8 * self.type, 1, 1)

    def fits(self, grid: Grid) -> bool:
        return self.fits_puzzle(grid) and self.fits_answer(grid)

    def fits_puzzle(self, grid: Grid) -> bool:
        cell = self.puzzle_room(self.puzzle_frames(1)[0]).scale_for(grid.extent)
        return cell * narrowest_way(grid) - wall_width(grid, cell) >= self._wishes.readers.corridor * POINTS_IN["mm"]

    def fits_answer(self, grid: Grid) -> bool:
        if not self.answer_pages:
            return True
        return self.answer_room(self.answer_frames(1)[0]).scale_for(grid.extent) * narrowest_way(grid) >= _FINEST_ANSWER

    def _frames(self, page: int, columns: int, count: int, has_heading: bool) -> list[Box]:
        box = self.body(page).inset(4.2 * self.type * has_heading, 2.4 * self.type)
        return box.divided(columns, count // columns, 2.2 * self.type)

    @cached_property
    def _answer_columns(self) -> int:
        """Those that show a maze with a puzzle's proportions largest."""
        count, puzzle = self._answers, self.puzzle_room(self.puzzle_frames(1)[0])

        def scale(columns: int) -> float:
            return self.answer_room(self._frames(1, columns, count, True)[0]).scale_for(puzzle[2:])

        return max((columns for columns in (2, 3, 1) if count % columns == 0), key=scale)

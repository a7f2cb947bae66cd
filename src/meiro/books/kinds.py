"""The kinds of maze that a book mixes, each with the sizes that fit its pages."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property, partial

import numpy as np

from meiro.analysis.difficulty import rating_of
from meiro.books.doors import doors_of
from meiro.books.options import MAX_SIDE, Art, Wishes
from meiro.books.sheets import Sheets
from meiro.core.errors import MazeError
from meiro.core.grids import GRIDS, Grid, PolarGrid
from meiro.core.lattice import Door
from meiro.core.maze import Maze
from meiro.generators import DEFAULT_GENERATOR
from meiro.generators.building import Tuning
from meiro.generators.choosing import method_for
from meiro.generators.fitting import Plan, fit
from meiro.making.grading import Draw, cells_for, rating_for

_LEAST_WIDTH = {"square": 4, "hex": 4, "triangle": 5, "polar": 3}
_LEAST_SHAPE = 16  # cells across: with fewer, an outline is hard to tell
_TINY, _SAMPLES = 70, 100  # cells; and how many such mazes show which ratings they can have
_BELOW_USUAL, _ABOVE_USUAL = 0.9, 0.4  # how far a maze's rating is steered from the usual one of its size


class Kind:
    """Mazes on one grid, in one shape or none. `plan_at` takes a width, and refuses one that spoils the shape."""

    def __init__(self, name: str, plan_at: Callable[[int], Plan], least: int, wishes: Wishes, sheets: Sheets) -> None:
        self.name, self._plan_at, self._wishes, self._sheets = name, cache(plan_at), wishes, sheets
        self._drawing_at, self._common_ratings = cache(self._new_drawing), cache(self._sample_ratings)
        if wishes.width:
            self._least = self._largest = wishes.width
        else:
            widths = range(least, MAX_SIDE + 1)
            self._least = widths[min(bisect_left(widths, True, key=self._can_be_told), len(widths) - 1)]
            self._largest = max(self._least, self._widest())
        if not sheets.fits(self._plan_at(self._least).grid):
            raise self.too_fine(f"{name} of {size_of(self._plan_at(self._least).grid)} is")
        self._drawing_at(self._least)  # refuses an algorithm that does not suit the grid

    @cached_property
    def easiest(self) -> float:
        return round(rating_for(self._cells(self._least)) - _BELOW_USUAL, 1)

    @cached_property
    def hardest(self) -> float:
        return round(rating_for(self._cells(self._largest)) + _ABOVE_USUAL, 1)

    def attainable(self, rating: float) -> float:
        """The rating itself; but tiny mazes have only a few, so for them the nearest that is not rare."""
        if self._cells(self._least) > _TINY or self._cells(width := self._width_for(rating)) > _TINY:
            return rating
        return min(self._common_ratings(width), key=lambda other: abs(other - rating))

    def drawing(self, rating: float) -> tuple[Draw, tuple[Door, ...]]:
        """What draws mazes of the size that suits a rating, and the doors that they have."""
        return self._drawing_at(self._width_for(rating))

    def _width_for(self, rating: float) -> int:
        width = round(self._largest * math.sqrt(cells_for(rating) / self._cells(self._largest)))
        width = min(max(width, self._least), self._largest)
        while not (self._can_be_told(width) and self._sheets.fits(self._plan_at(width).grid)):
            width -= 1  # rounding leaves the odd size that fails between two that work
        return width

    def _sample_ratings(self, width: int) -> list[float]:
        draw = self._drawing_at(width)[0]
        counts = Counter(round(rating_of(maze), 1) for maze in set(map(draw, range(_SAMPLES))))
        return sorted(rating for rating, count in counts.items() if 4 * count >= max(counts.values()))

    def _new_drawing(self, width: int) -> tuple[Draw, tuple[Door, ...]]:
        plan = self._plan_at(width)
        doors = doors_of(plan, to_center=self._wishes.goal_picture is None)
        method = method_for(self._wishes.algorithm or DEFAULT_GENERATOR, plan.grid)
        start, goal = doors[0].position, doors[1].position if doors[1:] else (0, 0)
        return lambda seed: Maze(plan.grid, fit(method, plan, seed, Tuning()), start, (goal,), trusted=True), doors

    def too_fine(self, subject: str) -> MazeError:
        """The refusal, with the largest size of this kind's grid that does fit."""
        return too_fine(subject, type(self._plan_at(self._least).grid), self._wishes, self._sheets)

    def _widest(self) -> int:
        widths = range(self._least, MAX_SIDE + 1)
        return self._least - 1 + bisect_left(widths, True, key=self._is_too_wide)

    def _is_too_wide(self, width: int) -> bool:
        return self._can_be_told(width) and not self._sheets.fits(self._plan_at(width).grid)

    def _can_be_told(self, width: int) -> bool:
        try:
            self._plan_at(width)
        except MazeError:
            return False
        return True

    def _cells(self, width: int) -> int:
        plan = self._plan_at(width)
        return int(np.count_nonzero(plan.grid.blank(plan.mask)))


def kinds_of(wishes: Wishes, sheets: Sheets) -> list[Kind]:
    """The grids that were named, then each shape on one of them in turn."""
    grids = wishes.grids or ["square"] * (not wishes.shapes)
    kinds = []
    for name in grids:
        plan_at = partial(_plain_plan, GRIDS[name], wishes, sheets)
        kinds.append(Kind(f"a {name} maze", plan_at, _LEAST_WIDTH[name], wishes, sheets))
    flat = [name for name in grids if name != "polar"] or ["square"]
    for index, art in enumerate(wishes.shapes):
        shaped_at = _shaped_plans(art, flat[index % len(flat)], wishes)
        kinds.append(Kind(f"the shape {name_of(art)}", shaped_at, _LEAST_SHAPE, wishes, sheets))
    return kinds


def filling(kind: type[Grid], width: int, sheets: Sheets) -> Grid:
    """The grid of that width that has the proportions of a puzzle's room."""
    if kind is PolarGrid:
        return PolarGrid(width, width)
    room, (across, one_row) = sheets.puzzle_room(sheets.puzzle_frames(1)[0]), kind(width, 1).extent
    row = kind(width, 2).extent[1] - one_row
    rows = 1 + int((across * room.height / room.width - one_row) / row + 0.2)
    return kind(width, min(max(3, rows), MAX_SIDE))


def largest_filling(kind: type[Grid], sheets: Sheets) -> Grid | None:
    widths = range(2, MAX_SIDE + 1)
    fitting = bisect_left(widths, True, key=lambda width: not sheets.fits(filling(kind, width, sheets)))
    return filling(kind, widths[fitting - 1], sheets) if fitting else None


def too_fine(subject: str, kind: type[Grid], wishes: Wishes, sheets: Sheets) -> MazeError:
    largest = largest_filling(kind, sheets)
    width = 1 if largest is None else largest.height if kind is PolarGrid else largest.width
    if sheets.fits_puzzle(filling(kind, width + 1, sheets)):
        place, option, can_be_fewer = "the answer key", "--answers-per-page", wishes.answers_per_page > 4
    else:
        place = f"corridors of {wishes.readers.corridor:g} mm on this page"
        option, can_be_fewer = "--per-page", wishes.per_page > 1
    fitting = f"--size {size_of(largest)} is the most that fits" if largest else "no size fits"
    return MazeError(
        f"{subject} too fine for {place}: {fitting}; or choose a larger --page{f' or a lower {option}' * can_be_fewer}"
    )


def size_of(grid: Grid) -> str:
    return str(grid.height) if isinstance(grid, PolarGrid) else f"{grid.width}x{grid.height}"


def name_of(art: Art) -> str:
    from meiro.pictures.images import name_of as name_of_image

    return repr(art.text) if art.image is None else name_of_image(art.image).replace("the image", "given")


def _plain_plan(kind: type[Grid], wishes: Wishes, sheets: Sheets, width: int) -> Plan:
    if not wishes.width:
        return Plan(filling(kind, width, sheets))
    if kind is not PolarGrid:
        return Plan(kind(width, wishes.height or width))
    if len(wishes.grids) > 1 or wishes.shapes:
        return Plan(PolarGrid(0, max(2, min(width, wishes.height or width) // 2)))  # as wide as the others
    if wishes.height not in (None, width):
        raise MazeError(f"the size of a polar maze is one number, its rings, not {width}x{wishes.height}")
    return Plan(PolarGrid(width, width))


def _shaped_plans(art: Art, grid: str, wishes: Wishes) -> Callable[[int], Plan]:
    from meiro.making.artwork import read_ink
    from meiro.pictures.shapes import shape_of

    ink = read_ink(art.image, art.text, None if art.text is None else wishes.font, False, None)

    def plan_at(width: int) -> Plan:
        shape = shape_of(ink, width, wishes.height, grid)
        return Plan(shape.grid, shape.mask)

    return plan_at

"""A book's puzzles. Each one's rating is settled beforehand, so any of them can be made without the rest."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

import numpy as np

from meiro.analysis.difficulty import LEVELS, level_of, rating_of
from meiro.books.kinds import Kind, filling, kinds_of, largest_filling, name_of, too_fine
from meiro.books.options import Art, Wishes
from meiro.books.sheets import Sheets
from meiro.core.dice import noise
from meiro.core.errors import MazeError
from meiro.core.grids import SquareGrid
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.core.progress import track
from meiro.making.grading import Aim, aim_of, cells_for, nearest
from meiro.making.rewiring import route_cells

MAX_BOOK_CELLS = 20_000_000

_LEAST_RISE = 1.5  # from the first rating to the last, where a small page lowers the last
_EXPERT_SPREAD = 1.2
_SEARCHES, _TRIES = 60, 300  # for one puzzle; and in each search
_CHOOSY_SEARCHES, _CELLS_SEARCHED = 5, 60_000
_PICTURE_WIDTH = 72  # cells, where the page has room for so many
_PICTURE_STREAM = 1 << 40


class Slot(NamedTuple):
    rating: float
    kind: Kind | Maze  # a hidden picture cannot be steered, so it is made first and placed by its rating
    sized_for: float = 0  # the rating that was asked for, which sets the size


class Puzzles:
    """The mazes in order, each made when it is first asked for."""

    def __init__(self, wishes: Wishes, sheets: Sheets) -> None:
        self._wishes = wishes
        only_pictures = wishes.count == len(wishes.pictures) and not (wishes.grids or wishes.shapes)
        kinds = [] if only_pictures else kinds_of(wishes, sheets)
        if wishes.count < (least := len(kinds) + len(wishes.pictures)):
            raise MazeError(f"--count {wishes.count} is too few for these grids, shapes and pictures; it takes {least}")
        slots = _schedule(kinds, wishes) if kinds else []
        self.cells = sum(cells_for(slot.rating) for slot in slots)
        refuse_above(MAX_BOOK_CELLS, self.cells, "cells or so", "this book", "choose a smaller --count or --size")
        for index, art in enumerate(track("Hiding the pictures", wishes.pictures)):
            maze = _hidden(art, noise(wishes.seed, _PICTURE_STREAM + index), wishes, sheets)
            slots.append(Slot(round(rating_of(maze), 1), maze))
        self._slots = sorted(slots, key=lambda slot: slot.rating)
        self._mazes: dict[int, Maze] = {}
        self._taken: defaultdict[float, set[Maze]] = defaultdict(set)

    def level(self, index: int) -> str:
        return level_of(self._slots[index].rating)

    @property
    def notes(self) -> list[str]:
        """What the user should be told."""
        wishes, last = self._wishes, self._slots[-1].rating
        if wishes.levels or wishes.width or not wishes.readers.label or last >= wishes.readers.hardest - 0.5:
            return []
        usual = f"these ages usually end at {wishes.readers.hardest}"
        return [f"the mazes that fit rate up to {last} ({level_of(last)}), and {usual}; give them more room for that"]

    def maze(self, index: int) -> Maze:
        """Only mazes of one rating could be alike, so only those before it of that rating are made with it."""
        first, rating = index, self._slots[index].rating
        while first not in self._mazes and first and self._slots[first - 1].rating == rating:
            first -= 1
        for each in range(first, index + 1):
            if each not in self._mazes:
                self._mazes[each] = self._unlike_the_others(each)
                self._taken[rating].add(self._mazes[each])
        return self._mazes[index]

    def _unlike_the_others(self, index: int) -> Maze:
        rating, kind, sized_for = self._slots[index]
        if isinstance(kind, Maze):
            return kind
        draw, doors = kind.drawing(sized_for)
        aim, best = Aim(rating, rating), None
        for search in range(min(_SEARCHES, _CHOOSY_SEARCHES + _CELLS_SEARCHED // draw(0).grid.size)):
            seed = noise(self._wishes.seed, index * _SEARCHES + search)
            found = nearest(draw, aim, seed, self._wishes.algorithm is None, _TRIES)
            maze = found.maze.replace(doors=doors)
            if not aim.miss(found.rating) and maze not in self._taken[rating]:
                best = maze
            if best and (search >= _CHOOSY_SEARCHES - 1 or self._wishes.algorithm or _winds(best)):
                return best
        raise MazeError(
            f"found no new maze that rates {rating} for number {index + 1}, {kind.name}; "
            "choose a smaller --count or another --size, or leave out --algorithm and --difficulty"
        )


def _winds(maze: Maze) -> bool:
    """Whether the route is much longer than the way round the edge, which would make a dull page."""
    return len(route_cells(maze)) ** 2 >= 9 * int(np.count_nonzero(maze.cells))


def _schedule(kinds: list[Kind], wishes: Wishes) -> list[Slot]:
    """Ratings that rise evenly, each given to the kind that comes nearest to it and has waited longest."""
    count, (first, last) = wishes.count - len(wishes.pictures), _ratings(kinds, wishes)
    wanted = [round(first + (last - first) * (index / (count - 1) if count > 1 else 0.5), 1) for index in range(count)]

    def reach(kind: Kind, rating: float) -> float:
        """At a given size, a given level is reached by moving more walls."""
        return rating if wishes.width and wishes.levels else min(max(rating, kind.easiest), kind.hardest)

    def shortfall(kind: Kind, rating: float) -> float:
        return abs(reach(kind, rating) - rating)

    chosen, waiting = [], list(kinds)
    for rating in wanted:
        chosen.append(min(waiting, key=partial(shortfall, rating=rating)))
        waiting.sort(key=lambda kind: kind is chosen[-1])
    for kind in kinds:
        if kind not in chosen:  # it reaches none of the ratings, and takes the nearest place that can be spared
            uses = Counter(chosen)
            spare = [(shortfall(kind, wanted[index]), index) for index in range(count) if uses[chosen[index]] > 1]
            chosen[min(spare)[1]] = kind
    reached = map(reach, chosen, wanted)
    return [Slot(kind.attainable(rating), kind, rating) for kind, rating in zip(chosen, reached, strict=True)]


def _ratings(kinds: list[Kind], wishes: Wishes) -> tuple[float, float]:
    """Of the first maze and of the last."""
    easiest = min(kind.easiest for kind in kinds)
    hardest = statistics.median(kind.hardest for kind in kinds)  # so that the last pages are still a mix
    if wishes.levels:
        return _ratings_of_levels(kinds, wishes, *wishes.levels)
    if wishes.width:
        return easiest, hardest
    last = max(easiest, min(hardest, max(wishes.readers.hardest, easiest + _LEAST_RISE)))
    return max(easiest, min(wishes.readers.easiest, last - _LEAST_RISE)), last


def _ratings_of_levels(kinds: list[Kind], wishes: Wishes, first: str, last: str) -> tuple[float, float]:
    strongest = max(kinds, key=lambda kind: kind.hardest)
    for kind, level in [(strongest, last), *((kind, first) for kind in kinds)]:
        if kind.hardest < LEVELS[level]:
            if wishes.width:
                raise MazeError(f"{kind.name} of this --size cannot be {level}; choose a larger one, or none")
            raise kind.too_fine(f"{kind.name} that is {level} is")
    highest = min(aim_of(last).highest, LEVELS[last] + _EXPERT_SPREAD if LEVELS[last] else LEVELS["medium"])
    for kind in kinds:
        if not wishes.width and kind.easiest > highest:
            raise MazeError(f"{kind.name} needs too many cells to be {last}; choose a harder --difficulty")
    highest = min(highest, strongest.hardest)
    lowest = aim_of(first).lowest or min(wishes.readers.easiest, highest - 1)
    if wishes.width:  # a large maze can be made only so easy
        lowest = max(lowest, min(highest - 0.2, max(kind.easiest for kind in kinds) - _LEAST_RISE))
    return min(lowest, highest), highest


def _hidden(art: Art, seed: int, wishes: Wishes, sheets: Sheets) -> Maze:
    from meiro.making.artwork import read_ink
    from meiro.making.picturing import picture
    from meiro.pictures.hidden.framing import frame, wrapped

    text, font = (None, None) if art.text is None else (wrapped(art.text), wishes.font)
    ink = read_ink(art.image, text, font, False, None)
    largest = largest_filling(SquareGrid, sheets) or SquareGrid(2, 2)
    usual = filling(SquareGrid, min(_PICTURE_WIDTH, largest.width), sheets)
    own_sizes = [(grid.width, grid.height) for grid in (usual, largest)]
    across, down = ink.cropped().size
    start, goal = ("top-left", "bottom-right") if across > 1.5 * down else ("top", "bottom")  # clear of a line of words
    for width, height in [(wishes.width, wishes.height)] if wishes.width else own_sizes:
        try:
            grid = SquareGrid(*frame(ink, width, height, None).shape[::-1])
        except MazeError:
            if wishes.width:
                raise
            continue
        if sheets.fits(grid):
            return picture(art.image, width, height, text=text, font=font, start=start, goal=goal, seed=seed)
    raise too_fine(f"the picture {name_of(art)} is", SquareGrid, wishes, sheets)

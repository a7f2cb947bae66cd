"""A book's puzzles. Each one's rating is settled beforehand, so any of them can be made without the rest."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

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

MAX_BOOK_CELLS = 20_000_000

_LEAST_RISE = 1.5  # from the first rating to the last, where a small page lowers the last
_EXPERT_SPREAD = 1.2
_SEARCHES, _TRIES = 60, 300  # for one puzzle; and in each search
_PICTURE_WIDTH = 72  # cells, where the page has room for so many
_PICTURE_STREAM = 1 << 40


class Slot(NamedTuple):
    rating: float
    kind: Kind | Maze  # a hidden picture cannot be steered, so it is made first and placed by its rating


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
        rating, kind = self._slots[index]
        if isinstance(kind, Maze):
            return kind
        draw, doors = kind.drawing(rating)
        aim = Aim(rating, rating)
        for search in range(_SEARCHES):
            seed = noise(self._wishes.seed, index * _SEARCHES + search)
            found = nearest(draw, aim, seed, self._wishes.algorithm is None, _TRIES)
            maze = found.maze.replace(doors=doors)
            if not aim.miss(found.rating) and maze not in self._taken[rating]:
                return maze
        raise MazeError(
            f"found no new maze that rates {rating} for number {index + 1}, {kind.name}; "
            "choose a smaller --count or another --size, or leave out --algorithm and --difficulty"
        )


def _schedule(kinds: list[Kind], wishes: Wishes) -> list[Slot]:
    """Ratings that rise evenly, each given to the kind that can reach it and has waited longest."""
    count, (first, last) = wishes.count - len(wishes.pictures), _ratings(kinds, wishes)
    slots, waiting = [], list(kinds)
    for index in range(count):
        rating = first + (last - first) * (index / (count - 1) if count > 1 else 0.5)
        slots.append(
            min((_slot(kind, rating, wishes) for kind in waiting), key=lambda slot: abs(slot.rating - round(rating, 1)))
        )
        waiting.sort(key=lambda kind: kind is slots[-1].kind)
    for kind in kinds:
        uses = Counter(slot.kind for slot in slots)
        if kind not in uses:  # it reaches none of the ratings, and takes the place of the nearest that can be spared
            spare = [slot for slot in slots if uses[slot.kind] > 1]
            old = min(spare, key=lambda slot: abs(_slot(kind, slot.rating, wishes).rating - slot.rating))
            slots[slots.index(old)] = _slot(kind, old.rating, wishes)
    return slots


def _slot(kind: Kind, rating: float, wishes: Wishes) -> Slot:
    """The nearest that a kind comes to a rating. At a given size, a given level is reached by moving more walls."""
    if wishes.width and wishes.levels:
        return Slot(round(rating, 1), kind)
    return Slot(min(max(round(rating, 1), kind.easiest), kind.hardest), kind)


def _ratings(kinds: list[Kind], wishes: Wishes) -> tuple[float, float]:
    """Of the first maze and of the last."""
    easiest, hardest = min(kind.easiest for kind in kinds), max(kind.hardest for kind in kinds)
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
    return min(lowest, highest), highest


def _hidden(art: Art, seed: int, wishes: Wishes, sheets: Sheets) -> Maze:
    from meiro.making.artwork import read_ink
    from meiro.making.picturing import picture
    from meiro.pictures.hidden.framing import frame, wrapped

    text, font = (None, None) if art.text is None else (wrapped(art.text), wishes.font)
    ink = read_ink(art.image, text, font, False, None)
    largest = largest_filling(SquareGrid, sheets) or SquareGrid(2, 2)
    if wishes.width:
        sizes: list[tuple[int | None, int | None]] = [(wishes.width, wishes.height)]
    else:
        usual = filling(SquareGrid, min(_PICTURE_WIDTH, largest.width), sheets)
        sizes = [(usual.width, None), (None, usual.height), (largest.width, largest.height)]
    for width, height in sizes:
        try:
            grid = SquareGrid(*frame(ink, width, height, None).shape[::-1])
        except MazeError:
            if wishes.width:
                raise
            continue
        if sheets.fits(grid):
            return picture(art.image, width, height, text=text, font=font, start="top", goal="bottom", seed=seed)
    raise too_fine(f"the picture {name_of(art)} is", SquareGrid, largest, wishes, sheets)

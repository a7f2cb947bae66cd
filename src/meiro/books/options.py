"""What a user asks of a book, checked."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from meiro.analysis.difficulty import LEVELS
from meiro.core.dice import checked_seed
from meiro.core.errors import MazeError, whole_number
from meiro.core.files import FilePath
from meiro.core.grids import GRIDS
from meiro.core.limits import refuse_above
from meiro.core.registry import match_name

if TYPE_CHECKING:
    from meiro.pictures.images import ImageSource

DEFAULT_COUNT, MAX_COUNT = 20, 5000
MAX_SIDE = 200  # cells
MAX_LETTERS = 200
PER_PAGE = (1, 2, 4, 6)
ANSWERS_PER_PAGE = (4, 6, 9, 0)


class Readers(NamedTuple):
    """Who a book is for."""

    corridor: float  # millimetres between two walls, at the narrowest
    easiest: float  # ratings
    hardest: float
    label: str = ""


ANYONE = Readers(1.6, 4.6, 8.8)
AGES = {
    "3-5": Readers(10.0, 2.6, 4.4, "Ages 3 to 5"),
    "6-8": Readers(6.0, 3.8, 6.4, "Ages 6 to 8"),
    "9-12": Readers(3.5, 5.0, 7.3, "Ages 9 to 12"),
    "teens": Readers(2.2, 6.4, 8.8, "For teens"),
    "adults": Readers(1.6, 7.2, 9.6, "For adults"),
}


class BookOptions(TypedDict, total=False):
    """None stands for an option's default. Those that take a list also take one item."""

    count: int | None
    page: str | None
    seed: int | None
    title: str | None
    subtitle: str | None
    author: str | None
    font: FilePath | bytes | None
    ages: str | None
    difficulty: str | None  # a level, or a range such as "easy-hard"
    width: int | None  # of every maze; without it they grow
    height: int | None
    algorithm: str | None
    grid: str | Sequence[str] | None
    shape: ImageSource | Sequence[ImageSource] | None
    shape_text: str | Sequence[str] | None
    picture: ImageSource | Sequence[ImageSource] | None
    picture_text: str | Sequence[str] | None
    per_page: int | None
    answers_per_page: int | None  # 0 leaves the key out
    start_picture: ImageSource | None
    goal_picture: ImageSource | None


class Art(NamedTuple):
    """An image or words."""

    image: ImageSource | None
    text: str | None


@dataclass(frozen=True)
class Wishes:
    count: int
    page: str
    seed: int
    title: str
    subtitle: str | None
    author: str
    font: FilePath | bytes | None
    readers: Readers
    levels: tuple[str, str] | None  # the first and the last
    width: int | None
    height: int | None
    algorithm: str | None
    grids: list[str]
    shapes: list[Art]
    pictures: list[Art]
    per_page: int
    answers_per_page: int
    start_picture: ImageSource | None
    goal_picture: ImageSource | None


def checked_wishes(options: BookOptions) -> Wishes:
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() - BookOptions.__annotations__.keys():
        raise MazeError(f"unknown option {name!r}; a book takes {', '.join(BookOptions.__annotations__)}")
    width, height = (
        whole_number(f"a book's maze's {side}", given[side], 2, MAX_SIDE) if side in given else None
        for side in ("width", "height")
    )
    return Wishes(
        count=whole_number("--count", given.get("count", DEFAULT_COUNT), 1, MAX_COUNT),
        page=given.get("page", "a4"),
        seed=checked_seed(given.get("seed")),
        title=_words("--title", given.get("title", "")) or "Mazes",
        subtitle=_words("--subtitle", given["subtitle"]) if "subtitle" in given else None,
        author=_words("--author", given.get("author", "")),
        font=given.get("font"),
        readers=AGES[match_name("--ages", given["ages"], AGES)] if "ages" in given else ANYONE,
        levels=_levels(given["difficulty"]) if "difficulty" in given else None,
        width=width or height,
        height=width and height,
        algorithm=given.get("algorithm"),
        grids=_grids(listed(given.get("grid"))),
        shapes=_art(given, "shape"),
        pictures=_art(given, "picture"),
        per_page=_one_of("--per-page", given.get("per_page", 1), PER_PAGE),
        answers_per_page=_one_of("--answers-per-page", given.get("answers_per_page", 6), ANSWERS_PER_PAGE),
        start_picture=given.get("start_picture"),
        goal_picture=given.get("goal_picture"),
    )


def listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _words(option: str, text: Any) -> str:
    words = " ".join(unicodedata.normalize("NFC", str(text)).split())
    refuse_above(MAX_LETTERS, len(words), "characters", option, "use fewer words")
    return words


def _levels(difficulty: str) -> tuple[str, str]:
    names = [match_name("difficulty", part, LEVELS) for part in re.split(r"[-,]", str(difficulty), maxsplit=1)]
    if LEVELS[names[0]] > LEVELS[names[-1]]:
        raise MazeError(f"a book grows harder, so write --difficulty {names[-1]}-{names[0]}")
    return names[0], names[-1]


def _grids(names: list[str]) -> list[str]:
    found = [match_name("grid", name, [*GRIDS, "all"]) for each in names for name in str(each).split(",")]
    return list(GRIDS if "all" in found else dict.fromkeys(found))


def _art(given: dict[str, Any], option: str) -> list[Art]:
    images, texts = listed(given.get(option)), listed(given.get(f"{option}_text"))
    return [Art(image, None) for image in images] + [Art(None, str(text)) for text in texts]


def _one_of(option: str, value: Any, choices: tuple[int, ...]) -> int:
    if isinstance(value, bool) or value not in choices:
        raise MazeError(f"{option} must be one of {', '.join(map(str, choices))}, not {value!r}")
    return int(value)

from dataclasses import dataclass
from typing import Annotated

from meiro.books.options import AGES
from meiro.cli.groups import Group
from meiro.cli.messages import showing_progress, tell
from meiro.cli.options import Algorithm, option, read_size

Words = str | None
Many = list[str] | None


@dataclass(frozen=True)
class Contents(Group):
    count: Annotated[
        int | None, option(None, "How many mazes; 20 by default. A few make a worksheet.", metavar="N")
    ] = None
    seed: Annotated[int | None, option(None, "The same seed gives the same book.", metavar="N")] = None
    ages: Annotated[Words, option("Mazes", f"One of {', '.join(AGES)}.", metavar="RANGE")] = None
    difficulty: Annotated[Words, option("Mazes", "A level, or a range such as easy-hard.", metavar="LEVELS")] = None
    size: Annotated[Words, option("Mazes", "One size for all, in cells; otherwise they grow.", metavar="WxH")] = None
    algorithm: Algorithm = None
    grid: Annotated[Many, option("Mazes", "square, hex, triangle, polar or all; may be repeated.", metavar="NAME")] = (
        None
    )
    shape: Annotated[Many, option("Mazes", "Mazes in this outline; may be repeated.", metavar="IMAGE")] = None
    shape_text: Annotated[Many, option("Mazes", "Mazes in these words; may be repeated.", metavar="WORDS")] = None
    picture: Annotated[Many, option("Mazes", "A maze whose way draws this; may be repeated.", metavar="IMAGE")] = None
    picture_text: Annotated[Many, option("Mazes", "The same for words.", metavar="WORDS")] = None
    page: Annotated[Words, option("Pages", "A4 (the default), letter, or such as 6x9in.", metavar="SIZE")] = None
    per_page: Annotated[int | None, option("Pages", "1 (the default), 2, 4 or 6 mazes.", metavar="N")] = None
    answers_per_page: Annotated[int | None, option("Pages", "4, 6 (the default) or 9; 0 for no key.", metavar="N")] = (
        None
    )
    title: Annotated[Words, option("Pages", "By default, Mazes.", metavar="WORDS")] = None
    subtitle: Annotated[Words, option("Pages", "By default, the count and the levels.", metavar="WORDS")] = None
    author: Annotated[Words, option("Pages", "For the title page.", metavar="WORDS")] = None
    font: Annotated[
        Words, option("Pages", "A .ttf, .otf or .ttc for all words; Japanese needs one.", metavar="FILE")
    ] = None
    start_picture: Annotated[Words, option("Pages", "Shown in place of the word START.", metavar="IMAGE")] = None
    goal_picture: Annotated[Words, option("Pages", "Shown in place of the word FINISH.", metavar="IMAGE")] = None


def book(
    output: Annotated[str, option(None, "The PDF to write.", "--output", "-o", metavar="FILE")], contents: Contents
) -> None:
    """Make a puzzle book or a worksheet, ready to print: mazes that grow harder, and their answers."""
    from meiro.books import binding

    width, height = read_size(contents.size)
    with showing_progress():
        made = binding.book(output, width=width, height=height, **contents.given("size"))
    tell(*made.notes, *[f"seed {made.seed}"] * (contents.seed is None))

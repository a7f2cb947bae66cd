import re

import numpy as np
import pytest
from PIL import Image, ImageDraw

import meiro
from meiro.books.binding import Book
from meiro.books.options import AGES
from meiro.cli import run
from meiro.core.kernels import engine


def disc():
    image = Image.new("L", (100, 100), 255)
    ImageDraw.Draw(image).ellipse((5, 5, 95, 95), fill=0)
    return image


@pytest.mark.parametrize("ages", AGES)
def test_mazes_are_perfect_all_different_and_grow_harder(ages):
    mazes = Book(count=40, ages=ages, grid="all", seed=1).mazes
    reports = [meiro.check(maze) for maze in mazes]
    ratings = [report.rating for report in reports]
    assert ratings == sorted(ratings)
    assert ratings[-1] - ratings[0] > 1.4
    assert all(report.perfect for report in reports)
    assert len(set(mazes)) == 40
    assert {maze.grid.name for maze in mazes} == {"square", "hex", "triangle", "polar"}


def test_tiny_mazes_do_not_repeat():
    assert len({maze.cells.tobytes() for maze in Book(count=30, width=4, seed=1).mazes}) == 30


def test_shapes_and_pictures_take_their_place_by_rating():
    mazes = Book(count=8, grid="hex", shape=disc(), picture=disc(), ages="6-8", seed=1).mazes
    ratings = [meiro.check(maze).rating for maze in mazes]
    assert ratings == sorted(ratings)
    assert sum(maze.picture is not None for maze in mazes) == 1
    assert any(not maze.floor().all() for maze in mazes)


@pytest.mark.parametrize(("difficulty", "levels"), [("hard", {"hard"}), ("easy-medium", {"easy", "medium"})])
@pytest.mark.parametrize("width", [None, 24])
def test_difficulty_sets_the_levels(difficulty, levels, width):
    mazes = Book(count=6, difficulty=difficulty, width=width, seed=1).mazes
    assert {meiro.check(maze).difficulty for maze in mazes} == levels
    assert width is None or {(maze.width, maze.height) for maze in mazes} == {(24, 24)}


def test_a_crayon_has_room():
    """On a 6x9 inch page the text block is 122 mm wide at most."""
    assert max(maze.width for maze in Book(count=30, ages="3-5", page="6x9in", per_page=2, seed=1).mazes) <= 122 / 10


def test_a_seed_gives_the_same_file_however_it_is_made():
    options = {"count": 5, "ages": "3-5", "grid": "all"}
    with engine("interpreted"):
        first = Book(seed=7, **options).pdf()
    with engine("compiled"):
        again = Book(seed=7, **options)
        again.preview(again.page_count - 1)
        assert again.pdf() == first != Book(seed=8, **options).pdf()


@pytest.mark.parametrize(
    "options", [{"per_page": 4}, {"ages": "6-8"}, {"answers_per_page": 9}, {"grid": "hex"}], ids=str
)
def test_a_maze_that_is_too_fine_is_refused_with_a_size_that_fits(options):
    with pytest.raises(meiro.MazeError, match="too fine") as refusal:
        Book(width=150, page="6x9in", **options)
    width, height = map(int, re.search(r"--size (\d+)x(\d+)", str(refusal.value)).groups())
    Book(width=width, height=height, page="6x9in", **options)
    with pytest.raises(meiro.MazeError, match="too fine"):
        Book(width=width + 2, height=height + 3, page="6x9in", **options)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"count": 0}, "--count"),
        ({"count": 2, "grid": "all"}, "too few"),
        ({"per_page": 3}, "--per-page"),
        ({"per_page": 6, "page": "3x3in"}, "no room"),
        ({"page": "2x2in"}, "at least 3 inches"),
        ({"ages": "3-5", "difficulty": "expert"}, "too fine for corridors of 10 mm"),
        ({"ages": "3-5", "picture_text": "A LONG WORD OR TWO"}, "too fine"),
        ({"width": 8, "difficulty": "expert"}, "cannot be expert"),
        ({"difficulty": "hard-easy"}, "easy-hard"),
        ({"title": "迷路"}, "--font"),
        ({"title": "שלום"}, "left to right"),
        ({"title": "many words " * 18, "page": "3x3in"}, "too long"),
        ({"count": 1, "subtitle": "More"}, "--subtitle"),
        ({"font": b"no font"}, "not a font"),
        ({"grid": "hex", "algorithm": "eller"}, "only for squares"),
        ({"count": 500, "width": 2}, "no new maze"),
        ({"colour": "red"}, "unknown option"),
    ],
)
def test_what_cannot_be_printed_is_refused_and_leaves_no_file(tmp_path, options, words):
    with pytest.raises(meiro.MazeError, match=words):
        meiro.book(tmp_path / "book.pdf", seed=1, **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("option", ["start_picture", "shape", "font"])
def test_an_input_is_never_overwritten(tmp_path, option):
    disc().save(tmp_path / "art.pdf", "PNG")
    with pytest.raises(meiro.MazeError, match="also an input"):
        meiro.book(tmp_path / "art.pdf", **{option: str(tmp_path / "." / "art.pdf")})
    assert np.array_equal(Image.open(tmp_path / "art.pdf"), disc())


def test_the_command_makes_the_library_s_book_and_tells_its_seed(tmp_path, capsys):
    path = tmp_path / "book.pdf"
    assert run(["book", "-o", str(path), "--count", "3", "--grid", "hex", "--grid", "polar", "--size", "10"]) == 0
    seed = int(re.search(r"seed (\d+)", capsys.readouterr().err)[1])
    assert path.read_bytes() == Book(count=3, grid=["hex", "polar"], width=10, seed=seed).pdf()

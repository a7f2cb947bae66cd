"""A change to any of these mazes needs a new recipe version. Each generator's own hash is with the generators."""

import hashlib

import meiro
from meiro.core.maze import RECIPE_VERSION

ART = ["..####..", ".######.", "##.##.##", "########", ".#....#.", "##....##"]
SKETCH = ["#########", "#@oo    #", "#  o #  #", "#  o    #", "#  o    #", "#  ooooG#", "#########"]


def digest(*mazes):
    return hashlib.sha256(
        repr([(maze.cells.tobytes(), maze.start, maze.goals) for maze in mazes]).encode()
    ).hexdigest()[:12]


def test_a_seed_keeps_its_maze_in_every_job(tmp_path):
    digests = {
        "shape": digest(*(meiro.generate(24, shape=ART, algorithm=name, seed=1) for name in ("prim", "eller"))),
        "sketch": digest(*(meiro.complete(SKETCH, algorithm=name, seed=1) for name in ("kruskal", "pole-toppling"))),
        "difficulty": digest(*(meiro.generate(40, difficulty=level, seed=1) for level in ("easy", "hard"))),
        "picture": digest(meiro.picture(ART, width=40, seed=1)),
        "book": digest(*meiro.book(tmp_path / "book.pdf", count=8, grid="all", seed=1).mazes),
    }
    assert (RECIPE_VERSION, digests) == (1, GOLDEN)


GOLDEN = {
    "shape": "5ecc5cacef0b",
    "sketch": "f06636205f42",
    "difficulty": "04d19e54dcd9",
    "picture": "80b59df79cef",
    "book": "38ca55da5feb",
}

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import meiro
from meiro.formats.saving import encode

SPRITE = np.array([[(255, 0, 0, 255), (0, 0, 255, 255)], [(0, 160, 0, 255), (0, 0, 0, 0)]], np.uint8)
MAZES = {
    "square": lambda: meiro.generate(5, 4, seed=1, braid=0.5, start=(1, 1)),
    "hex": lambda: meiro.generate(5, 4, seed=1, grid="hex"),
    "triangle": lambda: meiro.generate(6, 3, seed=1, grid="triangle"),
    "polar": lambda: meiro.generate(4, seed=1, grid="polar"),
    "coloured": lambda: meiro.generate(8, seed=1, shape=SPRITE, colorize=True),
    "picture": lambda: meiro.picture(text="I", seed=1),
    "tiles": lambda: meiro.parse(["..####", "###G #", "#@  G#", "######"]),
    "doors": lambda: meiro.parse(["+  +--+", "|     |", "+--+  +"]),
    "unmarked": lambda: meiro.Maze.from_tiles([[0, 1, 2]]),
    "image": lambda: meiro.load(encode(meiro.generate(4, seed=1), "png")),
}
# Every later release must open this file.
FORMAT_1 = b"""{"meiro": 1, "grid": "square", "width": 2, "height": 2, "unit": "cells", "start": [0, 0],
"goals": [[0, 1]], "doors": [[[0, 0], 0]], "recipe": {"version": 1, "seed": 3}, "cells": ["424c", "4249"],
"colors": ["ff0000ff0000", "0000ff0000ff"], "picture": ["0101", "0001"]}"""


@pytest.mark.parametrize("kind", MAZES)
def test_json_loses_nothing(kind, tmp_path):
    maze = MAZES[kind]()
    meiro.save(maze, tmp_path / "maze.json")
    back = meiro.load(tmp_path / "maze.json")
    assert (back, back.goals, back.recipe) == (maze, maze.goals, maze.recipe)
    for part in ("colors", "picture", "image"):
        assert np.array_equal(getattr(back, part), getattr(maze, part))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens(encoding):
    maze = meiro.load(FORMAT_1.decode().encode(encoding))
    assert meiro.solve(maze).path.tolist() == [[0, 0], [1, 0], [1, 1], [0, 1]]
    assert (maze.seed, maze.colors[1, 0].tolist(), maze.picture.sum(), len(maze.doors)) == (3, [0, 0, 255], 3, 1)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b"]}", b"]", "damaged at line 3, column"),
        (b'"meiro": 1', b'"meiro": 2', "later Meiro"),
        (b'"meiro"', b'"maze"', "not a Meiro maze"),
        (b'"cells": [', b'"rooms": [', "no 'cells'"),
        (b"424c", b"434c", "cell at 0,0 is damaged"),
        (b"424c", b"42", 'row 1 of "cells"'),
        (b'"width": 2', b'"width": 400000000', 'row 1 of "cells"'),
        (b'"start": [0, 0]', b'"start": [0, 9]', "off the map"),
        (b"[[0, 0], 0]", b"[[0, 0], 2]", "not in the outer wall"),
    ],
)
def test_damage_is_named(old, new, words):
    with pytest.raises(meiro.MazeError, match=words):
        meiro.load(FORMAT_1.replace(old, new))


values = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4), st.lists)


@given(st.sampled_from([*json.loads(FORMAT_1), "image"]), values)
def test_any_value_gives_a_sound_maze_or_an_error(key, value):
    try:
        maze = meiro.load(json.dumps(json.loads(FORMAT_1) | {key: value}).encode())
    except meiro.MazeError:
        return
    assert meiro.check(maze).perfect


def test_a_long_route_is_saved_whole_and_the_maze_still_opens(tmp_path):
    maze = meiro.generate(1, 10_000, seed=1)
    meiro.save(maze, tmp_path / "a.json", solution=True)
    assert json.loads((tmp_path / "a.json").read_text())["path"] == [[0, y] for y in range(10_000)]
    assert meiro.load(tmp_path / "a.json") == maze

"""Any input gives a maze or a `MazeError`, and the way a file was saved changes nothing."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meiro
from meiro.formats.text.decoding import decode
from meiro.formats.text.reading import READ_FORMATS, parse
from meiro.formats.text.sketches import read_sketch
from meiro.formats.text.writing import TEXT_STYLES, to_text

ALPHABETS = ["# .@Go", "#$*.@+-_ ", "01,; \t-", "+-| So", "_| .G", "┌─┐│└┘┼╵· S", "■Ｓ □█", "%P.G ", '|"#[],1']
NEAR_MAZES = st.sampled_from(ALPHABETS).flatmap(lambda alphabet: st.lists(st.text(alphabet, max_size=9), max_size=7))
FORMATS = st.none() | st.sampled_from(list(READ_FORMATS))
LEGENDS = st.sampled_from([None, None, "wall=0", "outside=space", "goal=.", "floor=#", "start=| goal=|"])


@st.composite
def damaged_mazes(draw):
    maze = meiro.generate(draw(st.integers(1, 4)), draw(st.integers(2, 4)), seed=draw(st.integers(0, 9)))
    text = to_text(maze, draw(st.sampled_from(list(TEXT_STYLES))))
    for _ in range(draw(st.integers(1, 3))):
        low = draw(st.integers(0, len(text)))
        text = text[:low] + draw(st.text("".join(ALPHABETS) + "\n", max_size=2)) + text[low + draw(st.integers(0, 9)) :]
    return text


@settings(max_examples=500)
@given(st.text() | NEAR_MAZES | damaged_mazes(), FORMATS, LEGENDS)
def test_any_text_is_a_sound_maze_or_an_error(source, format, legend):
    with suppress(meiro.MazeError):
        maze = parse(source, format=format, legend=legend)
        assert maze.floor().any()
        assert meiro.Maze(maze.grid, maze.cells, maze.start, maze.goals, unit=maze.unit, doors=maze.doors) == maze


@given(st.binary())
def test_any_bytes_are_a_maze_or_an_error(data):
    with suppress(meiro.MazeError):
        assert parse(decode(data)).floor().any()


@given(st.text() | NEAR_MAZES)
def test_any_text_is_a_sketch_or_an_error(source):
    with suppress(meiro.MazeError):
        sketch = read_sketch(source)
        assert not (sketch.walls & sketch.route).any()


@settings(max_examples=200)
@given(
    st.sampled_from(list(TEXT_STYLES)),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", "  \n", "\t\r\n"]),
    st.sampled_from(["", "  ", "\t"]),
    st.sampled_from(["", "\n\n", "Maze 7\n", "迷路\n\n", "9 9\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_the_way_of_saving_changes_nothing(style, line_end, indent, title, encoding):
    maze = meiro.generate(6, 5, seed=2)
    text = title + "".join(indent + row + line_end for row in to_text(maze, style).split("\n"))
    assert parse(decode(text.encode(encoding))).to_cells() == maze


def test_one_long_line_among_many_short_ones_is_refused_before_it_is_padded():
    with pytest.raises(meiro.MazeError, match="line 1 is far longer"):
        parse("#" * 20_000 + "\n#" * 20_000)

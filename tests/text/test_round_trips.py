"""Whatever Meiro writes, it reads back."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from reference import graph_of

import meiro
from meiro.core import lattice
from meiro.formats.text.reading import parse
from meiro.formats.text.writing import EXACT, TEXT_STYLES, to_text

THIN = [style for style in TEXT_STYLES if style not in ("text", "csv")]
SIDES = st.integers(1, 7)


@st.composite
def marked(draw, maze):
    places = st.sampled_from(sorted(graph_of(maze)))
    return maze.marked(draw(st.none() | places), draw(st.lists(places, max_size=3, unique=True)))


@st.composite
def cell_mazes(draw, doors=True):
    """Any shape with any walls: holes, separate parts, margins, loops and doors."""
    height, width = draw(SIDES), draw(SIDES)
    rng = np.random.default_rng(draw(st.integers(0, 1 << 30)))
    rooms = rng.random((height, width)) < draw(st.sampled_from([0.5, 0.85, 1]))
    rooms[rng.integers(height), rng.integers(width)] = True
    floor = rng.random((2 * height + 1, 2 * width + 1)) < draw(st.sampled_from([0.2, 0.6, 1]))
    floor[::2, ::2], floor[1::2, 1::2] = False, rooms
    grid, cells, gaps, _ = lattice.from_tiles(np.where(floor, 1, 2).astype(np.uint8))
    kept = [gaps[i] for i in rng.permutation(len(gaps))[: draw(st.integers(0, 3 * doors))]]
    return draw(marked(meiro.Maze(grid, cells, doors=tuple(kept))))


@st.composite
def tile_maps(draw):
    tiles = draw(arrays(np.uint8, st.tuples(SIDES, SIDES), elements=st.sampled_from([0, 1, 1, 2, 2])))
    tiles.flat[draw(st.integers(0, tiles.size - 1))] = 1
    return draw(marked(meiro.Maze.from_tiles(tiles)))


def route_of(maze):
    graph = graph_of(maze)
    if maze.start and maze.goal and nx.has_path(graph, maze.start, maze.goal):
        return np.array(nx.shortest_path(graph, maze.start, maze.goal))
    return None


@pytest.mark.parametrize("style", THIN)
@settings(max_examples=150)
@given(cell_mazes(), st.booleans())
def test_thin_styles_read_back_in_cells(style, maze, solved):
    assert parse(to_text(maze, style, route_of(maze) if solved else None)) == maze


@settings(max_examples=250)
@given(cell_mazes() | tile_maps(), st.booleans())
def test_own_format_reads_back_in_tiles(maze, solved):
    text = to_text(maze, path=route_of(maze) if solved else None)
    assert parse(text) == maze.to_tiles()
    assert len({len(row) for row in text.removeprefix(EXACT + "text\n").split("\n")}) == 1


@settings(max_examples=200)
@given(cell_mazes(doors=False), st.booleans())
def test_csv_reads_back_in_tiles(maze, solved):
    assert parse(to_text(maze, "csv", route_of(maze) if solved else None)) == maze.to_tiles()


@pytest.mark.parametrize("style", TEXT_STYLES)
@pytest.mark.parametrize("size", [(1, 2), (2, 1), (2, 2), (1, 9), (9, 1), (30, 20)])
def test_generated_mazes_read_back_by_the_style_s_name(style, size):
    maze = meiro.generate(*size, seed=3)
    for format in (None, style):
        assert parse(to_text(maze, style, route_of(maze)), format=format).to_cells() == maze


def test_the_look_of_each_style():
    maze = parse(["#####", "#@  #", "### #", "#G  #", "#####"]).to_cells()
    assert {style: to_text(maze, style, route_of(maze)).split("\n") for style in TEXT_STYLES} == {
        "text": ["#####", "#@oo#", "###o#", "#Goo#", "#####"],
        "plus": ["+---+---+", "| @   o |", "+---+   +", "| G   o |", "+---+---+"],
        "micromouse": ["o---o---o", "| S   o |", "o---o   o", "| G   o |", "o---o---o"],
        "underscore": [" __ __ ", "|@_ o |", "|G_ o_|"],
        "box": ["┌───────┐", "│ @   o │", "├───╴   │", "│ G   o │", "└───────┘"],
        "csv": ["1,1,1,1,1", "1,2,4,4,1", "1,1,1,4,1", "1,3,4,4,1", "1,1,1,1,1"],
    }


def test_a_start_in_a_doorway_is_written_without_dots():
    rows = ["  #@###", "  #   #", "### # #", "#   # #", "#G#####"]
    assert to_text(parse(rows)).split("\n") == rows


def test_a_tile_map_on_the_lattice_takes_a_thin_style_with_its_route():
    maze = parse([".#####", ".#@  #", ".### #", ".#G  #", ".#####"])
    assert to_text(maze, "underscore", route_of(maze)).split("\n") == [" __ __ ", "|@_ o |", "|G_ o_|"]


def test_a_map_off_the_lattice_refuses_a_thin_style():
    with pytest.raises(meiro.MazeError, match="--to text"):
        to_text(parse(["####", "#@G#", "####"]), "box")

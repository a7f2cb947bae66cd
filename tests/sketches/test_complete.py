import networkx as nx
import numpy as np
import pdfplumber
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from reference import graph_of, is_perfect, replayed

import meiro
from meiro.core.kernels import engine
from meiro.core.lattice import tiles_along
from meiro.core.trace import CLOSE, OPEN
from meiro.generators import GENERATORS

KEY = """\
#########
#@      #
#o  ### #########
#o  # #         #
#o  ###   #     #
#ooooooo  #    G#
#      o  #####o#
#      o       o#
#      o       o#
#      ooooooooo#
#################"""


def sketch_of(maze, path, kept_walls):
    """The outer wall of a maze, those of its walls that are `kept_walls`, and a route."""
    is_wall = maze.tiles() == meiro.Tile.WALL
    is_wall[1:-1, 1:-1] &= kept_walls[1:-1, 1:-1]
    characters = np.where(is_wall, "#", " ")
    x, y = tiles_along(path).T
    characters[y, x] = "o"
    characters[y[0], x[0]], characters[y[-1], x[-1]] = "@", "G"
    return is_wall, "\n".join(map("".join, characters))


@pytest.mark.parametrize("algorithm", GENERATORS)
@settings(max_examples=25)
@given(st.integers(2, 8), st.integers(2, 8), st.sampled_from([0, 0.2, 0.6]), st.integers(0, 9999))
def test_any_route_and_walls_are_kept(algorithm, width, height, density, seed):
    model = meiro.generate(width, height, seed=seed, start="farthest", goal="farthest")
    path, kept = meiro.solve(model).path, np.random.default_rng(seed).random(model.tiles().shape) < density
    walls, sketch = sketch_of(model, path, kept)
    with engine("interpreted"):
        maze = meiro.complete(sketch, algorithm=algorithm, seed=seed, trace=True)
    assert is_perfect(maze)
    assert len(graph_of(maze)) == width * height
    assert (maze.tiles()[walls] == meiro.Tile.WALL).all()
    assert np.array_equal(meiro.solve(maze).path, path)
    assert np.array_equal(replayed(maze), maze.cells)


def test_pole_toppling_needs_no_mending_around_any_route():
    field = meiro.generate(4, seed=1)
    for path in nx.all_simple_paths(nx.grid_2d_graph(4, 4), (0, 0), (3, 3)):
        _, sketch = sketch_of(field, np.array(path), np.zeros((9, 9), bool))
        for seed in range(3):
            trace = meiro.complete(sketch, algorithm="pole-toppling", seed=seed, trace=True).trace
            assert trace.actions.tolist() == [CLOSE] * 9


@pytest.mark.parametrize(
    ("algorithm", "action"),
    [("wall-extension", CLOSE), ("kruskal", OPEN), ("path-extension", OPEN), ("pole-toppling", None)],
)
def test_the_real_methods_work_within_a_sketch_both_ways(algorithm, action):
    with engine("interpreted"):
        maze = meiro.complete(KEY, algorithm=algorithm, seed=1, trace=True)
    with engine("compiled"):
        assert meiro.complete(KEY, algorithm=algorithm, seed=1) == maze
    assert is_perfect(maze)
    assert not maze.floor()[1, 2], "the sealed cell is a hole"
    assert action is None or set(maze.trace.actions.tolist()) == {action}


def test_margins_posts_and_line_ends_change_nothing():
    rows = KEY.splitlines()
    without_posts = [" ".join(["", *row[1::2], ""]) if y % 2 == 0 else row for y, row in enumerate(rows)]
    indented = ["", *("   " + row for row in rows)]
    on_a_sheet = np.array([list(row) for row in meiro.template(10, 7).splitlines()])
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            on_a_sheet[y + 3, x + 3] = on_a_sheet[y + 3, x + 3] if character == " " else character
    for variant in (without_posts, indented, "\r\n".join(rows), list(map("".join, on_a_sheet))):
        assert meiro.complete(variant, seed=1) == meiro.complete(KEY, seed=1)


def test_without_an_outline_the_whole_sheet_is_the_maze():
    rows = meiro.template().splitlines()
    assert (len(rows[0]), len(rows)) == (29, 19)
    rows[5] = rows[5][:5] + "#" * 9 + rows[5][14:]
    maze = meiro.complete(rows, seed=1)
    assert len(graph_of(maze)) == 13 * 8
    assert (maze.tiles()[4, 4:13] == meiro.Tile.WALL).all()


def test_a_route_alone_is_a_sketch():
    assert meiro.solve(meiro.complete(["ooooo", "    o", "  ooo"], seed=1)).steps == 4


def test_doors_in_an_outline_are_its_ends():
    maze = meiro.complete(["### #####", *["#       #"] * 4, "#        ", "#########"], seed=1)
    assert (maze.width, maze.height, maze.start, maze.goal) == (4, 3, (1, 0), (3, 2))
    marked = meiro.complete(["###@###", "#  o  #", "#  o  #", "#  oooG", "#######"], seed=1)
    assert meiro.solve(marked).path.tolist() == [[1, 0], [1, 1], [2, 1]]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["#@oo#ooG#", "#       #", "#       #"], "line 2, column 5: the route crosses a wall"),
        (["#@oo   G#", "#       #", "#       #"], "line 2, column 4: the route breaks off"),
        (["#@oooooG#", "#  o    #", "#  o    #"], "line 2, column 4: the route forks"),
        (["#@oG ooo#", "#    o o#", "#    ooo#"], "line 2, column 6: the route loops"),
        (["#@o     #", "# oo    #", "#  ooooG#"], "line 3, column 3: the route runs over a post"),
        (["#@  #  G#", "#   #   #", "#   #   #"], "line 2, column 8: walls seal this off"),
        (["# @    G#", "#       #", "#       #"], "line 2, column 3: this end lies between cells"),
    ],
)
def test_a_fault_gets_its_position_and_reason(rows, words):
    with pytest.raises(meiro.MazeError, match=words):
        meiro.complete(["#" * 9, *rows, "#" * 9])


@settings(max_examples=400)
@given(st.lists(st.text("##   oo@G.", max_size=7), max_size=7))
def test_any_scribble_gives_a_perfect_maze_or_an_error(rows):
    try:
        with engine("interpreted"):
            maze = meiro.complete(rows, algorithm="wall-extension", seed=1)
    except meiro.MazeError:
        return
    assert is_perfect(maze)
    assert meiro.check(maze).solvable


@pytest.mark.parametrize("grid_lines", [True, False])
def test_the_template_as_a_page(tmp_path, grid_lines):
    meiro.template(output=[tmp_path / "a.pdf", tmp_path / "a.png", tmp_path / "a.svg"], grid_lines=grid_lines)
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        assert len(pdf.pages[0].lines) == (30 + 20) * grid_lines
        assert len(pdf.pages[0].rects + pdf.pages[0].curves) == 14 * 9
    assert len(Image.open(tmp_path / "a.png").getcolors()) == 2 + grid_lines
    assert ('class="grid"' in (tmp_path / "a.svg").read_text()) == grid_lines

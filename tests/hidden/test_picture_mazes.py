"""What every picture maze promises, whatever the picture."""

import json

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from reference import graph_of
from scipy import ndimage

import meiro
from meiro.core.kernels import engine
from meiro.generators import GENERATORS
from meiro.pictures.hidden import fidelity

bitmaps = arrays(bool, st.tuples(st.integers(2, 24), st.integers(2, 24)), fill=st.booleans()).filter(np.any)


def exact(bitmap, **options):
    return meiro.picture(bitmap, *bitmap.shape[::-1], margin=0, **{"seed": 1} | options)


def route_of(maze):
    """[y, x], by NetworkX, which also checks that the maze is perfect."""
    graph = graph_of(maze)
    assert len(graph) == maze.width * maze.height
    assert nx.is_tree(graph)
    route = np.zeros((maze.height, maze.width), bool)
    for x, y in nx.shortest_path(graph, maze.start, maze.goal):
        route[y, x] = True
    return route


def ring(side=40):
    radius = np.hypot(*(np.indices((side, side)) - side / 2))
    return (radius > side / 6) & (radius < side / 2.3)


@given(bitmaps, st.integers(0, 99), st.data())
def test_any_bitmap_and_doors_give_a_perfect_maze_that_tells_its_fidelity(bitmap, seed, data):
    places = st.tuples(st.integers(0, bitmap.shape[1] - 1), st.integers(0, bitmap.shape[0] - 1))
    start = data.draw(st.none() | places)
    goal = data.draw(st.none() | places.filter(lambda place: place != start))
    maze = exact(bitmap, seed=seed, start=start, goal=goal)
    route = route_of(maze)
    overlap = (route & bitmap).sum() / (route | bitmap).sum()
    assert np.array_equal(maze.picture, bitmap)
    assert (maze.start, maze.goal) == (start or maze.start, goal or maze.goal)
    assert fidelity(maze) == pytest.approx(overlap)
    assert f"fidelity {overlap:.1%}" in maze.notes[0]


@given(arrays(bool, (20, 28), fill=st.just(False)).filter(np.any))
def test_the_route_reaches_every_part(bitmap):
    parts, count = ndimage.label(np.pad(bitmap, 2), np.ones((3, 3)))
    assert set(parts[route_of(exact(parts > 0))]) >= set(range(1, count + 1))


def test_parts_beyond_the_tour_are_reached_too():
    dots = np.zeros((60, 60), bool)
    dots[2::5, 2::5] = True
    assert route_of(exact(dots))[dots].all()


def test_holes_stay_holes():
    maze = exact(ring())
    assert fidelity(maze) > 0.95
    assert not route_of(maze)[16:25, 16:25].any()


def test_strokes_of_one_cell_are_kept():
    art = np.zeros((41, 41), bool)
    art[4:37, 4:37] = np.eye(33, dtype=bool)
    art[20, 4:37] = art[4:37, 30] = art[36, 4:16] = True
    assert route_of(exact(art))[art].mean() > 0.99


def test_a_picture_may_fill_the_whole_maze():
    assert route_of(exact(np.ones((30, 30), bool))).mean() > 0.97


def test_doors_are_on_opposite_sides_along_the_picture():
    wide, tall = meiro.picture(text="WIDE", width=60, seed=1), meiro.picture(text="i", height=40, seed=1)
    assert (wide.start[0], wide.goal[0]) == (0, wide.width - 1)
    assert (tall.start[1], tall.goal[1]) == (0, tall.height - 1)


def test_doors_go_by_name_and_a_lone_one_gets_its_other_across():
    named = exact(ring(), start="bottom-left", goal="center")
    assert (named.start, named.goal) == ((0, 39), (19, 19))
    assert exact(ring(), goal="top").start[1] == 39
    assert exact(ring(), start="39,7").goal[0] == 0


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_any_method_fills_the_background_around_the_same_route(algorithm):
    maze = exact(ring(24), algorithm=algorithm)
    assert np.array_equal(route_of(maze), route_of(exact(ring(24), algorithm="kruskal")))
    assert maze.recipe["algorithm"] == algorithm


def test_a_seed_gives_one_maze_compiled_or_interpreted():
    bitmap = np.pad(np.ones((9, 5), bool), ((4, 1), (1, 6)))
    bitmap[1, 9] = True
    with engine("interpreted"):
        interpreted = exact(bitmap)
    with engine("compiled"):
        assert exact(bitmap) == interpreted != exact(bitmap, seed=2)


def test_the_recipe_is_plain_and_makes_the_maze_again():
    maze = meiro.picture(text="Go", width=40, margin=3, start="top")
    recipe = json.loads(json.dumps(maze.recipe))
    assert recipe.pop("job") == "picture"
    del recipe["version"]
    assert meiro.picture(**recipe) == maze


def test_only_a_picture_maze_has_a_fidelity():
    with pytest.raises(meiro.MazeError, match="hides no picture"):
        fidelity(meiro.generate(5, seed=1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": (3, 3), "goal": "3,3"}, "both 3,3"),
        ({"goal": "farthest"}, "--goal farthest cannot apply"),
        ({"start": (40, 0)}, "off the map"),
        ({"algorithm": "krusk"}, "did you mean 'kruskal'"),
    ],
)
def test_options_that_cannot_apply_are_refused(options, message):
    with pytest.raises(meiro.MazeError, match=message):
        exact(ring(), **options)

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import dead_end_share, graph_of, is_perfect, replayed
from scipy import ndimage

import meiro
from meiro.generators import GENERATORS


def horizontal_share(maze):
    floor = maze.tiles() == meiro.Tile.FLOOR
    return floor[1::2, ::2].sum() / (maze.width * maze.height - 1)


def level_wall_lengths(maze):
    walls = maze.tiles()[2:-2:2, 1::2] == meiro.Tile.WALL
    return np.bincount(ndimage.label(walls, [[0, 0, 0], [1, 1, 1], [0, 0, 0]])[0].ravel())[1:]


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_bias_makes_a_maze_run_sideways(algorithm):
    shares = [horizontal_share(meiro.generate(40, algorithm=algorithm, seed=1, bias=bias)) for bias in (0.1, 0.5, 0.9)]
    assert shares[0] + 0.04 < shares[1] < shares[2] - 0.04
    for bias in GENERATORS[algorithm].bias_range:
        assert is_perfect(meiro.generate(9, 7, algorithm=algorithm, seed=2, bias=bias))


@pytest.mark.parametrize("options", [{"run": 4}, {"long_walls": 15}])
def test_wall_extension_lays_longer_level_walls(options):
    plain, sideways = (meiro.generate(60, algorithm="wall-extension", seed=1, **given) for given in ({}, options))
    assert (level_wall_lengths(sideways) >= 8).sum() > 1.5 * (level_wall_lengths(plain) >= 8).sum()


@given(st.integers(1, 9), st.integers(2, 9), st.integers(1, 12), st.integers(0, 30), st.integers(0, 99))
def test_runs_and_long_walls_keep_a_maze_perfect(width, height, run, long_walls, seed):
    assert is_perfect(
        meiro.generate(width, height, algorithm="wall-extension", seed=seed, run=run, long_walls=long_walls)
    )


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9, 1])
@pytest.mark.parametrize("algorithm", ["backtracker", "prim"])
def test_braid_removes_that_share_of_dead_ends(algorithm, share):
    perfect = meiro.generate(40, algorithm=algorithm, seed=3)
    braided = meiro.generate(40, algorithm=algorithm, seed=3, braid=share, trace=True)
    assert dead_end_share(braided) == pytest.approx((1 - share) * dead_end_share(perfect), abs=1.5 / 40**2)
    assert set(map(frozenset, graph_of(perfect).edges)) < set(map(frozenset, graph_of(braided).edges))
    assert np.array_equal(replayed(braided), braided.cells)


def test_a_corridor_has_nothing_to_braid():
    assert meiro.generate(1, 5, seed=1, braid=1) == meiro.generate(1, 5, seed=1)


@given(st.integers(2, 8), st.sampled_from([0, 0.5, 1]), st.sampled_from(["square", "hex", "polar"]), st.integers(0, 99))
def test_both_farthest_is_the_longest_route_there_is(size, braid, grid, seed):
    maze = meiro.generate(size, seed=seed, braid=braid, grid=grid, start="farthest", goal="farthest")
    assert meiro.solve(maze).steps == nx.diameter(graph_of(maze))


def test_ends_by_name_and_by_position():
    maze = meiro.generate(9, 5, seed=1, start="center", goal="farthest")
    assert maze.start == (4, 2)
    assert meiro.solve(maze).steps == nx.eccentricity(graph_of(maze), (4, 2))
    assert meiro.generate(9, 5, start=(2, 3), goal="Top_Right").goals == ((8, 0),)
    assert meiro.generate(9, 5, start="bottom-right").goal == (0, 0)
    assert meiro.generate(5, grid="polar").goal == (0, 0)


@pytest.mark.parametrize(
    "asked",
    [
        {"width": 6, "height": 4, "algorithm": "棒倒し法", "bias": 0.7, "start": (1, 1)},
        {"width": np.int64(5), "grid": "polar"},
        {"shape_text": "Hi"},
    ],
)
def test_a_drawn_seed_and_the_recipe_make_the_maze_again(asked):
    maze = meiro.generate(**asked)
    options = {key: value for key, value in maze.recipe.items() if key not in ("version", "job")}
    assert meiro.generate(**options) == maze


@pytest.mark.parametrize(
    ("size", "options", "words"),
    [
        ((0, 5), {}, "width must be a whole number of at least 1"),
        ((1, 1), {}, "at least two cells"),
        ((2.5, 3), {}, "whole number"),
        ((40_000, 40_000), {}, "limit is 1,000,000,000"),
        ((1, 100_000), {"algorithm": "wilson"}, "along one side"),
        ((5, 5), {"algorithm": "kruksal"}, "did you mean 'kruskal'"),
        ((5, 5), {"algorithm": "eller", "grid": "hex"}, "only for squares; on a hex grid use backtracker"),
        ((5, 5), {"run": 3}, "--run does not apply to backtracker; it is for wall-extension"),
        ((5, 5), {"algorithm": "wilson", "bias": 1}, "from 0.05 to 0.95"),
        ((5, 5), {"braid": float("nan")}, "--braid"),
        ((5, 5), {"seed": -1}, "seed"),
        ((5, 5), {"start": (5, 0)}, "off the map"),
        ((5, 5), {"goal": "middle"}, "unknown place"),
        ((5, 5), {"invert": True}, "only to a shape"),
        ((5, 4), {"grid": "polar"}, "one number"),
    ],
)
def test_bad_options_are_refused_by_name(size, options, words):
    with pytest.raises(meiro.MazeError, match=words):
        meiro.generate(*size, **options)

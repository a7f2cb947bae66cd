"""Every method in the registry, on every grid that it serves."""

import hashlib
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import dead_end_share, graph_of, is_perfect, replayed
from scipy import stats

import meiro
from meiro.core.grids import GRIDS
from meiro.core.kernels import engine
from meiro.core.maze import RECIPE_VERSION
from meiro.generators import GENERATORS

ON_EVERY_GRID = [
    (name, grid) for name, method in GENERATORS.items() for grid in GRIDS if grid == "square" or not method.squares_only
]
seeds = st.integers(0, 2**63 - 1)


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_small_size_is_perfect(algorithm):
    with engine("interpreted"):  # where a read out of bounds is an error
        for width, height in np.ndindex(8, 8):
            if width * height > 1:
                maze = meiro.generate(width, height, algorithm=algorithm, seed=width + 8 * height)
                assert (maze.width, maze.height, len(graph_of(maze))) == (width, height, width * height)
                assert is_perfect(maze)


@pytest.mark.parametrize(("algorithm", "grid"), ON_EVERY_GRID)
def test_the_trace_replays_to_the_same_perfect_maze(algorithm, grid):
    for size, seed in [(2, 0), (3, 1), (6, 2), (7, 3)]:
        with engine("interpreted"):
            maze = meiro.generate(size, algorithm=algorithm, grid=grid, seed=seed, trace=True)
            assert maze == meiro.generate(size, algorithm=algorithm, grid=grid, seed=seed)
        assert is_perfect(maze)
        assert np.array_equal(replayed(maze), maze.cells)


@pytest.mark.parametrize(("algorithm", "grid"), ON_EVERY_GRID)
def test_compiled_and_interpreted_agree(algorithm, grid):
    for options in ({"seed": 2**63 - 1}, {"seed": 5, "bias": 0.8, "braid": 0.5}):
        with engine("interpreted"):
            slow = meiro.generate(11, algorithm=algorithm, grid=grid, **options)
        with engine("compiled"):
            assert meiro.generate(11, algorithm=algorithm, grid=grid, **options) == slow


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_large_and_narrow_mazes_are_perfect(algorithm):
    for size in [(700, 500), (1, 3000), (3000, 2)]:
        with engine("compiled"):
            report = meiro.check(meiro.generate(*size, algorithm=algorithm, seed=1))
        assert report.perfect
        assert report.floor == 2 * size[0] * size[1] - 1


@pytest.mark.parametrize(
    ("algorithm", "dead_ends", "solution"),
    [
        ("backtracker", 10.0, 19.1),
        ("hunt-and-kill", 10.0, None),
        ("binary-tree", 25.0, 2.0),
        ("sidewinder", 27.7, 2.6),
        ("wilson", 29.3, 4.6),
        ("aldous-broder", 29.3, 4.6),
        ("kruskal", 30.5, 4.1),
        ("prim", 35.4, 2.3),
    ],
)
def test_each_method_has_its_known_character(algorithm, dead_ends, solution):
    mazes = [meiro.generate(100, algorithm=algorithm, seed=seed) for seed in range(60)]
    assert 100 * np.mean([dead_end_share(maze) for maze in mazes]) == pytest.approx(dead_ends, abs=1)
    if solution:
        assert np.mean([len(meiro.solve(maze).path) for maze in mazes]) / 100 == pytest.approx(solution, rel=0.15)


@pytest.mark.parametrize(("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)])
def test_random_walks_make_every_maze_equally_often(algorithm, is_uniform):
    with engine("compiled"):
        counts = Counter(meiro.generate(3, algorithm=algorithm, seed=seed) for seed in range(20_000))
    assert len(counts) == round(nx.number_of_spanning_trees(nx.grid_2d_graph(3, 3)))
    assert (stats.chisquare(list(counts.values())).pvalue > 0.001) == is_uniform


def test_a_seed_keeps_its_maze_within_a_recipe_version():
    digests = {}
    for algorithm in GENERATORS:
        mazes = [
            meiro.generate(9, algorithm=algorithm, grid=grid, seed=7)
            for name, grid in ON_EVERY_GRID
            if name == algorithm
        ]
        mazes += [meiro.generate(9, 6, algorithm=algorithm, seed=8, bias=0.7, braid=0.3)]
        mazes += [meiro.generate(1500, 400, algorithm=algorithm, seed=9)] * (algorithm != "aldous-broder")
        digests[algorithm] = hashlib.sha256(b"".join(maze.cells.tobytes() for maze in mazes)).hexdigest()[:12]
    assert (RECIPE_VERSION, digests) == (1, GOLDEN)


GOLDEN = {
    "pole-toppling": "55fead1a155d",
    "wall-extension": "82d66eb74f2c",
    "backtracker": "891fa03eeef5",
    "path-extension": "4b25e433f6d1",
    "kruskal": "74eec5499793",
    "quad-division": "1e945e0fbd53",
    "prim": "13e11196df32",
    "wilson": "fb839b8e7443",
    "aldous-broder": "102cb1c685ff",
    "hunt-and-kill": "3f2c86833ba2",
    "growing-tree": "62fc3fecdb69",
    "eller": "232abfc13a33",
    "sidewinder": "27fa283bf4c4",
    "binary-tree": "babc99457401",
    "recursive-division": "c29b86825cbe",
}


@given(st.integers(2, 12), st.integers(2, 12), seeds)
def test_poles_fall_upward_only_in_the_first_row(width, height, seed):
    trace = meiro.generate(width, height, algorithm="pole-toppling", seed=seed, trace=True).trace
    assert len(trace) == (width - 1) * (height - 1)
    rows = trace.cells // (width + 2) - 1
    assert (rows[width - 1 :] == np.arange(2, height).repeat(width - 1)).all()


@given(st.integers(2, 12), st.integers(2, 12), seeds)
def test_quad_division_leads_through_all_four_quarters(width, height, seed):
    path = meiro.solve(meiro.generate(width, height, algorithm="quad-division", seed=seed)).path
    assert len({(x < width // 2, y < height // 2) for x, y in path}) == 4
    assert {tuple(path[0]), tuple(path[-1])} < {(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)}

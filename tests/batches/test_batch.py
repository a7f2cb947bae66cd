import signal
import subprocess
import sys
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

import meiro
from meiro.core.kernels import engine
from meiro.generators import GENERATORS


def graph_of_passages(passages):
    """Read as maze-dataset does: plane 0 joins a cell to the next row, plane 1 to the next column."""
    return nx.Graph(((x, y), (x + plane, y + 1 - plane)) for plane, y, x in np.argwhere(passages).tolist())


def arrays_of(mazes):
    routes = mazes.routes
    return mazes.passages, mazes.starts, mazes.goals, mazes.steps, mazes.seeds, routes.positions, routes.offsets


def assert_same(mazes, others):
    for array, other in zip(arrays_of(mazes), arrays_of(others), strict=True):
        np.testing.assert_array_equal(array, other)


def assert_like_single_mazes(mazes, width, height, **options):
    tiles = mazes.tiles()
    for index, seed in enumerate(mazes.seeds):
        start, goal = tuple(mazes.starts[index]), tuple(mazes.goals[index])
        ends = {"start": start, "goal": goal} if options.get("ends") == "random" else {}
        single = meiro.generate(width, height, seed=seed, **{k: v for k, v in options.items() if k != "ends"}, **ends)
        assert mazes[index] == single
        assert (start, goal) == (single.start, single.goal)
        np.testing.assert_array_equal(tiles[index], single.tiles())
        np.testing.assert_array_equal(mazes.routes[index], meiro.solve(single).path)


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(1, 2), (6, 1), (2, 2), (7, 4)])
@pytest.mark.parametrize("options", [{}, {"ends": "random", "braid": 0.5, "bias": 0.7}], ids=["plain", "tuned"])
def test_each_item_is_the_maze_of_its_seed(algorithm, size, options):
    with engine("interpreted"):
        mazes = meiro.batch(6, *size, algorithm=algorithm, seed=5, **options)
        assert_like_single_mazes(mazes, *size, algorithm=algorithm, **options)


@pytest.mark.parametrize(
    "options",
    [{"algorithm": algorithm} for algorithm in GENERATORS]
    + [{"algorithm": "wall-extension", "run": 3, "long_walls": 2}, {"braid": 0.5, "ends": "random"}],
    ids=str,
)
def test_compiled_equals_interpreted(options):
    with engine("compiled"):
        compiled = meiro.batch(30, 9, 6, seed=2, **options)
    with engine("interpreted"):
        assert_same(compiled, meiro.batch(30, 9, 6, seed=2, **options))
        assert_like_single_mazes(compiled, 9, 6, **options)


@given(st.integers(1, 8), st.integers(2, 8), st.integers(0, 2**63 - 1), st.sampled_from([0, 0.3, 1]))
def test_routes_are_shortest_in_the_connection_list(width, height, seed, braid):
    mazes = meiro.batch(3, width, height, seed=seed, ends="random", braid=braid)
    assert (mazes.passages.dtype, mazes.passages.shape) == (bool, (3, 2, height, width))
    for passages, start, goal, steps, route in zip(*arrays_of(mazes)[:4], mazes.routes, strict=True):
        graph, path = graph_of_passages(passages), list(map(tuple, route.tolist()))
        assert set(graph) == {(x, y) for x in range(width) for y in range(height)}
        assert braid or nx.is_tree(graph)
        assert nx.is_path(graph, path)
        assert (path[0], path[-1]) == (tuple(start), tuple(goal))
        assert 0 < steps == len(path) - 1 == nx.shortest_path_length(graph, path[0], path[-1])


def test_any_number_of_threads_gives_the_same_batch():
    one, five = (meiro.batch(40_000, 10, seed=9, ends="random", threads=threads) for threads in (1, 5))
    assert_same(one, five)
    last = meiro.solve(five[-1])
    np.testing.assert_array_equal(five.routes[-1], last.path)
    assert (tuple(five.starts[-1]), tuple(five.goals[-1])) == (last.maze.start, last.maze.goal)


def test_a_smaller_batch_is_the_start_of_a_larger_and_other_seeds_share_nothing():
    few, more, other = meiro.batch(3, 5, seed=1), meiro.batch(9, 5, seed=1), meiro.batch(9, 5, seed=2)
    assert list(few) == list(more)[:3]
    assert not set(more.seeds) & set(other.seeds)


def test_a_drawn_seed_is_kept():
    mazes = meiro.batch(4, 5)
    assert_same(mazes, meiro.batch(4, 5, seed=mazes.seed))


def test_every_pair_of_random_ends_is_as_likely():
    mazes = meiro.batch(30_000, 3, 2, seed=1, ends="random")
    pairs = Counter(map(tuple, np.hstack([mazes.starts, mazes.goals]).tolist()))
    assert len(pairs) == 6 * 5
    assert chisquare(list(pairs.values())).pvalue > 0.001


def test_the_mazes_of_neighbouring_seeds_are_independent():
    kinds = meiro.batch(32_000, 2, algorithm="wilson", seed=1).passages.reshape(-1, 8).argmin(axis=1)
    pairs = Counter(zip(kinds[::2].tolist(), kinds[1::2].tolist(), strict=True))
    shares = Counter(kinds.tolist())
    expected = np.array([shares[first] * shares[second] for first, second in pairs], float)
    assert chisquare(list(pairs.values()), expected * 16_000 / expected.sum()).pvalue > 0.001


def test_padded_routes():
    mazes = meiro.batch(20, 6, seed=1)
    table = mazes.routes.padded()
    assert table.shape == (20, mazes.steps.max() + 1, 2)
    for row, route in zip(table, mazes.routes, strict=True):
        assert row.tolist() == route.tolist() + [[-1, -1]] * (len(row) - len(route))


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((0, 5), {}, "count"),
        ((2.5, 5), {}, "count"),
        ((5, 1, 1), {}, "two cells"),
        ((10**12, 10), {}, "GB of memory"),
        ((1, 20_000), {}, "limit is 25,000,000"),
        ((5, 5), {"ends": "randm"}, "did you mean 'random'"),
        ((5, 5), {"run": 2}, "--run does not apply"),
        ((5, 5), {"braid": 2}, "--braid"),
        ((5, 5), {"threads": 0}, "--threads"),
    ],
)
def test_refusals(arguments, options, words):
    with pytest.raises(meiro.MazeError, match=words):
        meiro.batch(*arguments, **options)


def test_a_small_batch_needs_neither_the_compiler_nor_the_extras():
    code = "import sys, meiro, meiro.cli.batch; meiro.batch(100, 10); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "meiro.batches.loops" in loaded
    assert not {"numba", "pyarrow", "distributed"} & set(loaded)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_a_batch_that_shows_progress():
    code = """if True:
        import signal, threading, time, meiro
        from meiro.core.progress import under_way
        def wait_for_progress():
            while not any(stage.share and 0.001 < stage.share() < 0.5 for stage in under_way[:]):
                time.sleep(0.01)
            print("under way", flush=True)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=wait_for_progress, daemon=True).start()
        meiro.batch(10_000, 100, algorithm="aldous-broder", threads=2)
    """
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"under way\n"
        process.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in process.communicate()[1]

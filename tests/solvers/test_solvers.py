import pickle
from collections import Counter
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from reference import graph_of

import meiro
from meiro.core.grids import GRIDS
from meiro.core.kernels import engine
from meiro.solvers import SOLVERS

SHORTEST = ("shortest", "astar", "dead-end-filling")
ISLAND = ["#########", "#@      #", "# ##### #", "# #G  # #", "# ### # #", "#       #", "#########"]


@st.composite
def rooms(draw):
    """Any scatter of walls, with loops, open spaces and sealed parts, and up to three goals."""
    walls = draw(
        arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=8), elements=st.booleans(), fill=st.nothing())
    )
    walls &= draw(arrays(bool, walls.shape, fill=st.just(True)))
    walls[0, 0] = False
    floor = st.sampled_from([(x, y) for y, x in np.argwhere(~walls).tolist()])
    return meiro.Maze.from_tiles(walls).marked(draw(floor), draw(st.lists(floor, min_size=1, max_size=3)))


def assert_is_walk(graph, positions):
    assert all(graph.has_edge(*step) for step in pairwise(map(tuple, positions.tolist())))


def assert_solves(maze, solver):
    graph = graph_of(maze)
    reach = nx.single_source_shortest_path_length(graph, maze.start)
    fewest = min((reach[goal] for goal in maze.goals if goal in reach), default=None)
    try:
        solution = meiro.solve(maze, solver)
    except meiro.NoRouteError as error:
        failure = error
    else:
        for positions in (solution.path, solution.walk):
            assert_is_walk(graph, positions)
            assert tuple(positions[0]) == maze.start
            assert tuple(positions[-1]) in maze.goals
        assert len(set(map(tuple, solution.path))) == solution.steps + 1
        assert solution.steps == fewest or solver not in SHORTEST
        return
    assert failure.reason == ("no-route" if fewest is None else "circling")
    assert fewest is None or solver.endswith("-hand")
    assert_is_walk(graph, failure.walk)


@pytest.mark.parametrize("solver", SOLVERS)
@given(rooms())
def test_every_solver_ends_rightly_in_any_room(solver, maze):
    with engine("interpreted"):
        assert_solves(maze, solver)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_on_every_grid_both_ways(solver, grid):
    for seed, braid in enumerate((0, 0.4, 1, 1)):
        maze = meiro.generate(9, grid=grid, seed=seed, braid=braid, algorithm="kruskal")
        with engine("interpreted"):
            assert_solves(maze, solver)
    maze = meiro.generate(9, grid=grid, seed=1, braid=0.4 * (not solver.endswith("-hand")))
    with engine("interpreted"):
        slow = meiro.solve(maze, solver)
        walk = slow.walk
    with engine("compiled"):
        fast = meiro.solve(maze, solver)
        assert np.array_equal(fast.path, slow.path)
        assert np.array_equal(fast.walk, walk)


@pytest.mark.parametrize(("solver", "hand"), [("left-hand", -1j), ("right-hand", 1j)])
@given(st.integers(0, 999))
def test_a_wall_follower_starts_facing_south_and_tries_its_hand_first(solver, hand, seed):
    maze = meiro.generate(6, algorithm="pole-toppling", seed=seed, start="center").to_tiles()
    tiles, here, facing = maze.tiles(), complex(*maze.start), 1j
    walk = [here]
    while here != complex(*maze.goal):
        ways = (facing * hand, facing, -facing * hand, -facing)
        facing = next(way for way in ways if tiles[int((here + way).imag), int((here + way).real)] == 1)
        walk.append(here := here + facing)
    assert (meiro.solve(maze, solver).walk @ [1, 1j]).tolist() == walk


def test_a_circling_walker_names_a_solver_that_can_arrive():
    with pytest.raises(meiro.NoRouteError, match=r"following the wall cannot reach this goal.*tremaux") as raised:
        meiro.solve(meiro.parse(ISLAND), "left-hand")
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.reason == "circling"
    assert error.walk[0].tolist() == error.walk[-1].tolist() == [1, 1]


def test_tremaux_walks_no_passage_more_than_twice():
    walk = meiro.solve(meiro.generate(20, seed=1, braid=1, goal="bottom-left"), "tremaux").walk
    assert max(Counter(map(frozenset, pairwise(map(tuple, walk)))).values()) == 2


@given(rooms())
def test_distances_match_networkx(maze):
    expected = np.full((maze.height, maze.width), -1)
    for (x, y), steps in nx.single_source_shortest_path_length(graph_of(maze), maze.start).items():
        expected[y, x] = steps
    assert np.array_equal(meiro.distances(maze), expected)


@given(rooms())
def test_check_matches_networkx(maze):
    graph, report = graph_of(maze), meiro.check(maze)
    assert report.regions == nx.number_connected_components(graph)
    assert report["loops"] == len(nx.cycle_basis(graph))
    assert report.perfect == nx.is_tree(graph)
    assert report.solvable == any(nx.has_path(graph, maze.start, goal) for goal in maze.goals)
    assert report.dead_ends == sum(degree == 1 for _, degree in graph.degree)
    assert (report.floor, report.wall) == (len(graph), maze.width * maze.height - len(graph))


def test_a_frontier_that_outgrows_its_queue_is_searched_again():
    """In an H-tree, every leaf is equally far from the middle."""
    walls, tips = np.ones((4095, 4095), bool), np.array([[2047, 2047]])
    for level in range(20):
        reach, axis = 1024 >> level // 2, np.eye(2, dtype=int)[level % 2]
        line = tips[:, None] + np.arange(-reach, reach + 1)[:, None] * axis
        walls[line[..., 1], line[..., 0]] = False
        tips = np.concatenate([line[:, 0], line[:, -1]])
    field = meiro.distances(meiro.Maze.from_tiles(walls, start=(2047, 2047)))
    assert np.array_equal(field >= 0, ~walls)
    assert set(field[tips[:, 1], tips[:, 0]].tolist()) == {2 * (2048 - 2)}


def test_a_missing_goal_is_the_farthest_place_and_a_missing_start_is_an_error():
    solution = meiro.solve(meiro.parse(["######", "# @  #", "######"]))
    assert (solution.maze.goal, solution.steps) == ((4, 1), 2)
    assert "farthest" in solution.maze.notes[0]
    with pytest.raises(meiro.MazeError, match="--start"):
        meiro.solve(meiro.parse(["####", "#  #", "####"]))

import json

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import graph_of

import meiro
from meiro.cli import run
from meiro.core.kernels import engine

GRIDS = ("square", "hex", "triangle", "polar")
FIGURES = ("difficulty", "rating", "decisions", "wrong_turn_depth", "deepest_wrong_turn", "turns")


def figures(maze):
    report = meiro.check(maze)
    return [report[name] for name in FIGURES]


def corridor_with_spur(depth):
    """Five cells from west to east, and a dead end that hangs from the middle one."""
    tiles = np.ones((2 * depth + 3, 11), bool)
    tiles[1, 1:-1] = tiles[1:-1, 5] = False
    return meiro.Maze.from_tiles(tiles, (1, 1), (9, 1))


@given(st.sampled_from(GRIDS), st.integers(2, 12), st.integers(0, 1000))
def test_wrong_turns_are_the_branches_that_networkx_finds(grid, size, seed):
    maze = meiro.generate(size, grid=grid, seed=seed, algorithm="kruskal")
    graph = graph_of(maze)
    route = nx.shortest_path(graph, maze.start, maze.goal)
    rest = graph.subgraph(graph.nodes - route)
    branches = [
        (fork, 1 + max(nx.shortest_path_length(rest, way).values()))
        for fork in route[:-1]
        for way in graph[fork]
        if way in rest
    ]
    deep = [(fork, depth) for fork, depth in branches if depth > 3]
    depths = [depth for _, depth in deep] or [0]
    report = meiro.check(maze)
    assert report.decisions == len({fork for fork, _ in deep})
    assert report.deepest_wrong_turn == max(depths)
    assert report.wrong_turn_depth == pytest.approx(np.mean(depths), abs=0.051)


@given(st.integers(2, 15), st.integers(0, 1000))
def test_turns_are_changes_of_direction(size, seed):
    maze = meiro.generate(size, seed=seed)
    moves = np.diff(meiro.solve(maze).path, axis=0)
    assert meiro.check(maze).turns == (moves[1:] != moves[:-1]).any(axis=1).sum()


@pytest.mark.parametrize("grid", ["square", "triangle"])
def test_a_long_corridor_is_easy(grid):
    report = meiro.check(meiro.generate(500, 1, grid=grid, seed=1))
    assert (report.steps, report.difficulty, report.decisions, report.turns) == (499, "easy", 0, 0)


def test_a_short_dead_end_is_seen_at_a_glance():
    assert figures(corridor_with_spur(3)) == figures(corridor_with_spur(0))
    assert meiro.check(corridor_with_spur(4)).decisions == 1
    assert meiro.check(corridor_with_spur(4)).rating > meiro.check(corridor_with_spur(3)).rating


def test_a_wrong_turn_towards_the_goal_costs_more_than_one_away_from_it():
    def row(start):
        tiles = np.ones((5, 63), bool)
        tiles[1, 1:-1] = tiles[3, 1:-1] = tiles[2, 1] = False
        return meiro.Maze.from_tiles(tiles, (31, 1), start)

    # Both goals lie on the lower corridor, whose one entrance is in the west.
    assert meiro.check(row((61, 3))).rating > meiro.check(row((3, 3))).rating + 1


@given(st.integers(2, 15), st.integers(0, 1000), st.sampled_from([0, 0.5]))
def test_a_tile_map_rates_as_its_cells(size, seed, braid):
    maze = meiro.generate(size, seed=seed, braid=braid)
    assert figures(meiro.parse(str(maze))) == figures(maze)


@pytest.mark.parametrize("cell_size", [8, 30])
def test_an_image_rates_about_as_its_maze_at_any_scale(tmp_path, cell_size):
    gaps = []
    for seed in range(4):
        maze = meiro.generate(20, seed=seed, algorithm="wilson")
        meiro.save(maze, tmp_path / "maze.png", cell_size=cell_size)
        gaps.append(meiro.check(meiro.load(tmp_path / "maze.png")).rating - meiro.check(maze).rating)
    assert np.abs(gaps).mean() < 0.7


def test_an_open_room_is_easy():
    report = meiro.check(meiro.Maze.from_tiles(np.zeros((300, 400), bool), (0, 0), (399, 299)))
    assert (report.difficulty, report.decisions) == ("easy", 0)


@given(st.integers(1, 9), st.integers(1, 9), st.data())
def test_any_map_is_rated_just_when_it_has_a_route(width, height, data):
    walls = np.reshape(
        data.draw(st.lists(st.booleans(), min_size=width * height, max_size=width * height)), (-1, width)
    )
    start, goal = (data.draw(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))) for _ in range(2))
    walls[start[::-1]] = walls[goal[::-1]] = False
    report = meiro.check(meiro.Maze.from_tiles(walls, start, goal))
    assert {report[name] is not None for name in FIGURES} == {report.solvable}


@pytest.mark.parametrize("grid", GRIDS)
def test_both_engines_rate_alike(grid):
    maze = meiro.generate(12, grid=grid, seed=3, braid=0.3)
    with engine("interpreted"):
        interpreted = figures(maze)
    with engine("compiled"):
        assert figures(maze) == interpreted


def test_the_command_line_grades_and_rates(tmp_path, capsys):
    assert run(["generate", "--difficulty", "hard", "--seed", "1", "-o", str(tmp_path / "maze.txt")]) == 0
    assert run(["check", str(tmp_path / "maze.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["difficulty"] == "hard"

from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from reference import graph_of

import meiro
from meiro.core.dice import new_dice
from meiro.core.kernels import engine
from meiro.making.rewiring import rewired, route_cells
from meiro.making.straightening import straightened

LEVELS = ("easy", "medium", "hard", "expert")
GRIDS = ("square", "hex", "triangle", "polar")
OPTIONS = [{"grid": grid} for grid in GRIDS] + [
    {"algorithm": "prim"},
    {"algorithm": "binary-tree"},
    {"shape_text": "HI"},
    {"braid": 0.5},
    {"start": "farthest", "goal": "farthest"},
    {"width": 30},
    {"width": 120},
]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_check_agrees_and_the_recipe_gives_the_maze_again(level, options):
    maze = meiro.generate(difficulty=level, seed=5, **options)
    report = meiro.check(maze)
    assert report.difficulty == level
    assert report.perfect == ("braid" not in options)
    assert meiro.generate(difficulty=level, seed=maze.seed, **options) == maze
    recipe = {name: value for name, value in maze.recipe.items() if name not in ("version", "job")}
    assert meiro.generate(**recipe) == maze


def greedy_visits(maze):
    """The cells that a best-first search opens: a judge that shares nothing with the rating."""
    graph, seen, frontier = graph_of(maze), set(), {maze.start}
    while maze.goal not in seen:
        x, y = min(frontier, key=lambda place: ((place[0] - maze.goal[0]) ** 2 + (place[1] - maze.goal[1]) ** 2, place))
        seen.add((x, y))
        frontier = (frontier | set(graph[x, y])) - seen
    return len(seen) - nx.shortest_path_length(graph, maze.start, maze.goal)


def test_at_one_size_the_levels_do_not_overlap():
    mazes = [[meiro.generate(25, difficulty=level, seed=seed) for seed in range(50)] for level in LEVELS]
    ratings = [[meiro.check(maze).rating for maze in level] for level in mazes]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(ratings))
    wasted = [np.median([greedy_visits(maze) for maze in level]) for level in mazes]
    assert all(easier < harder for easier, harder in pairwise(wasted))


def test_a_named_algorithm_keeps_its_walls():
    maze = meiro.generate(25, algorithm="binary-tree", difficulty="hard", seed=1)
    assert meiro.solve(maze).steps <= 4 * 25
    assert meiro.check(maze).dead_ends == pytest.approx(25 * 25 / 4, rel=0.15)


@pytest.mark.parametrize("grid", GRIDS)
def test_moving_walls_keeps_a_maze_perfect_on_both_engines(grid):
    maze, results = meiro.generate(9, grid=grid, seed=2), []
    for choice in ("interpreted", "compiled"):
        with engine(choice):
            dice = new_dice(1)
            changed = straightened(maze, dice, 6)
            for move in range(20):
                assert nx.is_tree(graph_of(changed))
                changed = rewired(changed, route_cells(changed), dice, at_fork=move % 2)
            results.append(changed)
    assert results[0] == results[1] != maze


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"width": 5, "difficulty": "expert"}, "no expert maze of 5x5.*larger --size"),
        ({"width": 50, "difficulty": "easy", "algorithm": "binary-tree"}, "smaller --size.*leave out --algorithm"),
        ({"difficulty": "hrad"}, "did you mean 'hard'"),
        ({"width": 20_000, "difficulty": "expert"}, "limit is 100,000,000"),
    ],
)
def test_what_cannot_be_had_is_refused(options, words):
    with pytest.raises(meiro.MazeError, match=words):
        meiro.generate(seed=1, **options)

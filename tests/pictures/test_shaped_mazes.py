import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from reference import graph_of
from scipy import ndimage

import meiro
from meiro.generators import GENERATORS


def assert_perfect_with_doors_on_the_rim(maze):
    assert nx.is_tree(graph_of(maze))
    filled = ndimage.binary_fill_holes(maze.floor())
    rim = filled & ~ndimage.binary_erosion(filled)
    (start_x, start_y), (goal_x, goal_y) = meiro.solve(maze).path[[0, -1]]
    assert rim[start_y, start_x]
    assert rim[goal_y, goal_x]


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_algorithm_fills_words(algorithm):
    assert_perfect_with_doors_on_the_rim(meiro.generate(40, shape_text="8i", algorithm=algorithm, seed=1))


@given(arrays(bool, (6, 7), fill=st.nothing()).filter(lambda mask: mask.sum() > 1), st.sampled_from(list(GENERATORS)))
def test_a_random_mask_gives_a_perfect_maze(mask, algorithm):
    assert_perfect_with_doors_on_the_rim(meiro.generate(14, 12, shape=mask, algorithm=algorithm, seed=1))


def test_typed_art_is_read_from_a_file(tmp_path):
    (tmp_path / "step.txt").write_text("#.\n##\n")
    maze = meiro.generate(4, shape=tmp_path / "step.txt", seed=1)
    assert np.array_equal(maze.floor(), np.tri(2).repeat(2, 0).repeat(2, 1))

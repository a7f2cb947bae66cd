import dataclasses
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import meiro
from meiro.core.dice import roll
from meiro.core.grids import GRIDS, make_grid


def test_the_dice_are_splitmix64():
    state = np.array([1234567], np.uint64).data
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [roll(state) for _ in published] == [number >> 1 for number in published]


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("size", [(2, 2), (5, 4), (6, 7), (13, 13)])
def test_neighbours_share_a_side_and_ways_run_clockwise(name, size):
    grid = make_grid(name, *size)
    floor = grid.blank()
    cells = np.flatnonzero(floor)
    corners = grid.corners(cells)
    following = np.roll(corners, -1, axis=1)
    assert ((corners[..., 0] * following[..., 1] - corners[..., 1] * following[..., 0]).sum(axis=1) > 0).all()
    for way in range(grid.ways):
        beyond, back = grid.across(cells, way)
        inside = floor[beyond] != 0
        assert np.array_equal(grid.across(beyond[inside], back[inside])[0], cells[inside])
        theirs = grid.corners(beyond[inside])[np.arange(inside.sum()), back[inside]]
        assert np.allclose(following[inside, way], theirs)


@given(st.integers(1, 9), st.integers(2, 9), st.sampled_from([0, 0.5]), st.integers(0, 99))
def test_tiles_and_cells_are_the_same_maze(width, height, braid, seed):
    maze = meiro.generate(width, height, seed=seed, braid=braid)
    tiled = maze.to_tiles()
    assert tiled.tiles().shape == (2 * height + 1, 2 * width + 1)
    assert meiro.solve(tiled).steps == 2 * meiro.solve(maze).steps
    assert tiled.to_cells() == maze


def test_a_map_off_the_lattice_says_where():
    with pytest.raises(meiro.MazeError, match="floor at 2,2"):
        meiro.parse(["#####", "#@  #", "#   #", "#  G#", "#####"]).to_cells()


def test_a_maze_cannot_be_changed():
    tiles = np.ones((2, 3), np.uint8)
    maze = meiro.Maze.from_tiles(tiles, (0, 0), (2, 0))
    tiles[:] = 2
    maze.tiles()[:] = 2
    assert meiro.solve(maze).steps == 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        maze.start = (1, 1)
    for held in (maze, pickle.loads(pickle.dumps(maze))):
        assert held == maze
        with pytest.raises(ValueError, match="read-only"):
            held.cells[0] = 1


@pytest.mark.parametrize("grid", GRIDS)
@given(st.data())
def test_no_damaged_cell_reaches_a_kernel(grid, data):
    maze = meiro.generate(4, grid=grid, seed=1)
    cells = maze.cells.copy()
    cells[data.draw(st.integers(0, len(cells) - 1))] ^= 1 << data.draw(st.integers(0, 6))
    try:
        accepted = meiro.Maze(maze.grid, cells)
    except meiro.MazeError:
        return
    pytest.fail(f"{accepted!r} has a passage to nowhere")


@pytest.mark.parametrize("tiles", [[], [1, 1], [[1, 3]], [[1, -1]], [[1.5]], [[1], [1, 1]], [[2, 2]], "maze", None])
def test_bad_tiles_are_refused(tiles):
    with pytest.raises(meiro.MazeError):
        meiro.Maze.from_tiles(tiles)


@pytest.mark.parametrize("position", [(-1, 0), (0, 3), (2**70, 0), (0.5, 0), (1,), "ab", None])
def test_bad_positions_are_refused(position):
    maze = meiro.generate(3, seed=1)
    with pytest.raises(meiro.MazeError):
        maze.neighbors(position)
    with pytest.raises(meiro.MazeError):
        maze.replace(goals=(position,))

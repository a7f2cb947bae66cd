"""What Meiro draws with its default look, it solves."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy.spatial import KDTree

import meiro
from meiro.drawing.look import Look
from meiro.drawing.plan import make_plan
from meiro.drawing.scale import raster_scale
from meiro.formats.images.reading import read_image

GRIDS = ["square", "hex", "triangle", "polar"]


def assert_solved_when_read_back(maze, *, solution=False, same_route=True):
    plan = make_plan(maze, True, Look())
    scale = raster_scale(plan)
    truth = plan.points(plan.route) * scale.cell + scale.origin
    path = meiro.solve(read_image(meiro.render(maze, solution=solution))).path
    assert np.hypot(*(path[[0, -1]] - truth[[0, -1]]).T).max() < 1.3 * scale.cell
    if same_route:
        assert KDTree(path).query(truth)[0].max() < 1.1 * scale.cell


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("solution", [False, True])
@pytest.mark.parametrize(
    "ends", [{}, {"start": "bottom", "goal": "top"}, {"start": "center", "goal": "left"}], ids=["usual", "up", "out"]
)
def test_every_grid(grid, solution, ends):
    assert_solved_when_read_back(meiro.generate(9, grid=grid, seed=1, **ends), solution=solution)


@pytest.mark.parametrize("grid", GRIDS[:3])
@pytest.mark.parametrize("size", [(1, 2), (2, 1), (2, 2), (3, 1), (1, 7), (3, 3)])
def test_the_smallest_sizes(grid, size):
    if (grid, size) == ("triangle", (1, 7)):
        size = 2, 7  # a single column of triangles falls apart
    assert_solved_when_read_back(meiro.generate(*size, grid=grid, seed=2))


@pytest.mark.parametrize("grid", GRIDS)
def test_braided(grid):
    assert_solved_when_read_back(meiro.generate(10, grid=grid, braid=1, seed=4), same_route=False)


@pytest.mark.parametrize("grid", GRIDS[:3])
def test_a_shape_with_a_hole(grid):
    ring = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(ring).circle((100, 100), 95, outline=0, width=50)
    assert_solved_when_read_back(meiro.generate(24, shape=ring, grid=grid, seed=5))


def test_the_fine_lines_of_a_large_maze():
    assert_solved_when_read_back(meiro.generate(700, 700, start="center", seed=6))


@pytest.mark.parametrize(
    "rows",
    [
        ["########", "#@ #   #", "#  # # #", "#    #G#", "########"],
        ["@..#....", "##.#.##.", "...#.#..", ".###.#.#", ".....#.G"],
    ],
    ids=["walled", "without an outer wall"],
)
def test_tile_maps(rows):
    assert_solved_when_read_back(meiro.parse(rows))


def test_a_picture_maze_with_its_picture_showing():
    assert_solved_when_read_back(meiro.picture(text="HI", width=30, seed=1), solution=True)


@pytest.mark.parametrize("grid", GRIDS)
def test_the_loops_of_an_image_go_round_walls(grid):
    perfect, braided = (meiro.generate(12, grid=grid, braid=share, seed=1) for share in (0, 1))
    report = meiro.check(read_image(meiro.render(perfect)))
    assert (report.perfect, report.loops, report.dead_ends) == (True, 0, None)
    assert 0 < meiro.check(read_image(meiro.render(braided))).loops <= meiro.check(braided).loops

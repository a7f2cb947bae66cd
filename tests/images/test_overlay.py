import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import meiro
from meiro.drawing.overlay import overlay
from meiro.formats.images.reading import read_image

PINK = (255, 0, 200)


def drawn(image):
    """The maze in an image, the overlay's pixels, and which of them are wholly the route's colour."""
    maze = read_image(image)
    pixels = np.asarray(overlay(maze, meiro.solve(maze).path, PINK))
    return maze, pixels, (pixels[..., :3] == PINK).all(axis=2)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "polar"])
def test_the_route_is_one_thick_line_clear_of_the_walls(grid):
    image = meiro.render(meiro.generate(8, grid=grid, seed=1))
    maze, pixels, route = drawn(image)
    walls = maze.tiles() == meiro.Tile.WALL
    assert np.array_equal(pixels[walls], np.asarray(image)[walls])
    assert ndimage.label(route)[1] == 1
    assert route[maze.start[::-1]]
    assert route[maze.goal[::-1]]
    assert ndimage.distance_transform_edt(route).max() >= 2
    assert np.quantile(ndimage.distance_transform_edt(~walls)[route], 0.01) > 3


def test_the_route_keeps_to_the_middle_of_a_corridor():
    floor = np.ones((300, 34), bool)
    floor[:, :2] = floor[:, -2:] = False
    maze = meiro.Maze.from_tiles(~floor, unit="pixels").replace(image=Image.fromarray(floor))
    along_the_wall = np.column_stack([np.full(300, 2), np.arange(300)])
    route = (np.asarray(overlay(maze, along_the_wall, PINK)) == PINK).all(axis=2)
    assert np.flatnonzero(route[150]).mean() == pytest.approx(16.5, abs=1)


def test_one_pixel_a_tile_paints_exactly_the_path():
    floor = meiro.generate(9, seed=1).tiles() == meiro.Tile.FLOOR
    floor[0, 1] = floor[-1, -2] = True
    maze, _, route = drawn(Image.fromarray(floor))
    assert sorted(np.argwhere(route.T).tolist()) == sorted(meiro.solve(maze).path.tolist())


def test_a_transparent_floor_stays_so_but_for_the_route():
    lines = meiro.render(meiro.generate(5, seed=1)).convert("L")
    image = Image.new("RGBA", lines.size)
    image.putalpha(lines.point(lambda level: 255 - level))
    _, pixels, route = drawn(image)
    assert pixels[0, 0, 3] == 0
    assert np.median(pixels[route, 3]) == 255


def test_the_original_is_left_alone():
    image = meiro.render(meiro.generate(5, seed=1))
    before = image.tobytes()
    maze, _, _ = drawn(image)
    assert image.tobytes() == before == overlay(maze, None, PINK).tobytes()

import numpy as np
import pytest
import pytiled_parser
from PIL import Image
from scipy import ndimage

import meiro

MAZE = meiro.generate(5, 3, seed=1)


def test_tiled_reads_the_map_its_tileset_and_its_marks(tmp_path):
    meiro.save(MAZE, tmp_path / "level.tmj", solution=True)
    level = pytiled_parser.parse_map(tmp_path / "level.tmj")
    tiles, marks = level.layers
    tileset = level.tilesets[1]
    assert np.array_equal(tiles.data, MAZE.tiles())
    assert Image.open(tmp_path / tileset.image).size == (tileset.image_width, tileset.image_height)
    assert [tile.properties["solid"] for tile in tileset.tiles.values()] == [False, True]
    start, goal, route = marks.tiled_objects
    assert [(mark.name, mark.coordinates) for mark in (start, goal)] == [("start", (24, 24)), ("goal", (152, 88))]
    assert np.add(route.coordinates, route.points[-1]).tolist() == [152, 88]
    assert np.abs(np.diff(route.points, axis=0)).sum() == 32 * meiro.solve(MAZE).steps


@pytest.mark.parametrize("name", ["a.npy", "a.csv", "a.txt"])
@pytest.mark.parametrize("maze", [MAZE, meiro.generate(14, shape_text="O", seed=1)], ids=["plain", "shaped"])
def test_tile_grids_read_back(tmp_path, name, maze):
    meiro.save(maze, tmp_path / name)
    assert np.array_equal(meiro.load(tmp_path / name).tiles(), maze.tiles())


@pytest.mark.parametrize("width", [2, 3])
def test_corridors_widen_and_walls_do_not(tmp_path, width):
    meiro.save(MAZE, tmp_path / "a.txt", corridor=width, solution=True)
    wide = meiro.load(tmp_path / "a.txt")
    assert (wide.width, wide.height) == (5 * (width + 1) + 1, 3 * (width + 1) + 1)
    assert np.array_equal(ndimage.binary_opening(wide.floor(), np.ones((width, width))), wide.floor())
    assert not ndimage.binary_erosion(~wide.floor(), np.ones((2, 2))).any()
    assert (tmp_path / "a.txt").read_text().count("o") == (width + 1) * meiro.solve(MAZE).steps - 1


@pytest.mark.parametrize("kind", [int, float, bool])
def test_an_array_of_ones_and_zeros_has_walls_for_ones(tmp_path, kind):
    np.save(tmp_path / "a.npy", (MAZE.tiles() == meiro.Tile.WALL).astype(kind))
    assert meiro.load(tmp_path / "a.npy", unit="cells", start=(0, 0), goal="bottom-right") == MAZE


def test_a_bad_array_is_refused(tmp_path):
    np.save(tmp_path / "objects.npy", np.array([[None]]))
    meiro.save(MAZE, tmp_path / "whole.npy")
    whole = (tmp_path / "whole.npy").read_bytes()
    huge = whole.replace(b"(7, 11), }" + b" " * 12, b"(7000000, 11000000), }")
    for file, words in [(tmp_path / "objects.npy", "object"), (whole[:-9], "damaged"), (huge, "limit")]:
        with pytest.raises(meiro.MazeError, match=words):
            meiro.load(file)


@pytest.mark.parametrize(
    ("maze", "name", "options", "words"),
    [
        (MAZE, "a.pgn", {}, "did you mean 'png'"),
        (MAZE, "a", {}, "no extension"),
        (MAZE, "a.png", {"corridor": 2}, "--corridor does not apply to png"),
        (MAZE, "a.txt", {"theme": "dark"}, "--theme does not apply to text"),
        (MAZE, "a.png", {"colour": "red"}, "unknown option 'colour'"),
        (MAZE, "a.txt", {"solution": meiro.solve(meiro.generate(5, 3, seed=2))}, "another maze"),
        (MAZE, "a.txt", {"solution": [(0, 0), (4, 2)]}, "no way is open"),
        (meiro.generate(3, grid="hex"), "a.tmj", {}, r"only for squares.*\.png"),
    ],
)
def test_a_refused_save_leaves_the_old_file_whole(tmp_path, maze, name, options, words):
    (tmp_path / name).write_text("old")
    with pytest.raises(meiro.MazeError, match=words):
        meiro.save(maze, tmp_path / name, **options)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "old"}

"""GIF files, as Pillow's reader sees them."""

import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

import meiro
from meiro.animation.gif import MAX_FRAMES, write_gif
from meiro.drawing.look import THEMES

PAPER, CLASSIC = THEMES["paper"], THEMES["classic"]


def gif_of(maze, solution=None, **look):
    file = io.BytesIO()
    write_gif(file, maze, solution, **look)
    return Image.open(file)


def frame(image, index):
    image.seek(index % image.n_frames)
    return np.asarray(image.convert("RGB"))


def where(pixels, *colors):
    return np.any([(pixels == color).all(axis=-1) for color in colors], axis=0)


def test_with_nothing_to_show_it_is_the_still_picture():
    maze = meiro.generate(5, seed=1)
    image = gif_of(maze)
    assert image.n_frames == 1
    assert image.size == meiro.render(maze).size


def test_the_route_is_drawn_on_the_unsolved_maze_and_loops():
    maze = meiro.generate(8, 6, seed=1)
    image = gif_of(maze, True, style="blocks", cell_size=2)
    assert image.info["loop"] == 0
    first, last = frame(image, 0), frame(image, -1)
    assert not where(first, PAPER.route).any()
    for pixels in first, last:
        assert np.array_equal(where(pixels, PAPER.wall), maze.tiles() == meiro.Tile.WALL)
    route = np.argwhere(where(last, PAPER.route, PAPER.start, PAPER.goal)[1::2, 1::2])[:, ::-1]
    assert sorted(route.tolist()) == sorted(meiro.solve(maze).path.tolist())


def test_a_walking_solution_shows_every_tile_of_its_walk():
    maze = meiro.generate(5, seed=3).to_tiles()
    solution = meiro.solve(maze, "left-hand")
    frames = ImageSequence.Iterator(gif_of(maze, solution, style="blocks", cell_size=2))
    walker = [np.argwhere(where(np.asarray(each.convert("RGB")), PAPER.walker))[:, ::-1].tolist() for each in frames]
    assert walker[1:] == [[position] for position in solution.walk[1:].tolist()]


def test_a_trace_shows_the_building_first():
    maze = meiro.generate(6, algorithm="pole-toppling", seed=1, trace=True)
    image = gif_of(maze, style="blocks", cell_size=2)
    assert where(frame(image, 0), PAPER.wall).sum() == 4 * 12 + 5 * 5
    assert np.array_equal(where(frame(image, -1), PAPER.wall), maze.tiles() == meiro.Tile.WALL)


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "polar"])
def test_the_frames_add_up_to_the_same_picture_at_any_speed(grid, tmp_path):
    lasts = []
    for speed in 20, 1e6:
        meiro.watch(grid=grid, width=4, seed=1, solver="astar", speed=speed, output=tmp_path / "walk.gif")
        with Image.open(tmp_path / "walk.gif") as image:
            lasts.append(frame(image, -1))
    assert where(lasts[0], PAPER.route).any()
    assert np.array_equal(*lasts)


def test_classic_has_the_tiles_and_the_pace_of_the_applet(tmp_path):
    maze = meiro.generate(10, seed=1)
    meiro.watch(maze, theme="classic", speed="classic", output=tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as image:
        assert np.array_equal(frame(image, 0), np.asarray(meiro.render(maze, theme="classic")))
        durations = [each.info["duration"] for each in ImageSequence.Iterator(image)]
        assert where(frame(image, -1), CLASSIC.walker).sum() == 15 * 15
    assert durations[0] == 2000
    assert set(durations[1:-1]) == {300}


def test_a_long_round_keeps_to_the_frame_limit_and_still_arrives(tmp_path):
    meiro.watch(width=30, algorithm="backtracker", seed=1, speed="classic", cell_size=4, output=tmp_path / "long.gif")
    with Image.open(tmp_path / "long.gif") as image:
        assert MAX_FRAMES * 0.9 < image.n_frames <= MAX_FRAMES
        assert not where(frame(image, -1), PAPER.goal).any()
    assert (tmp_path / "long.gif").stat().st_size < 100 * MAX_FRAMES


def test_a_coloured_maze_keeps_its_colours():
    colors = np.zeros((4, 4, 3), np.uint8)
    colors[:, :2], colors[:, 2:] = (200, 30, 90), (10, 120, 110)
    maze = meiro.generate(4, seed=1, trace=True).replace(colors=colors)
    rooms = frame(gif_of(maze, style="blocks", cell_size=2), -1)[1::2, 1::2]
    assert np.array_equal(rooms[1:3], colors[1:3])


def test_rounds_with_palettes_of_their_own(tmp_path):
    options = {"width": 5, "heatmap": True, "speed": 1e6}
    meiro.watch(seed=1, rounds=2, output=tmp_path / "both.gif", **options)
    meiro.watch(seed=2, output=tmp_path / "second.gif", **options)
    with Image.open(tmp_path / "both.gif") as both, Image.open(tmp_path / "second.gif") as second:
        assert both.n_frames > second.n_frames
        assert np.array_equal(frame(both, -1), frame(second, -1))


def test_a_picture_too_large_is_refused_and_leaves_no_file(tmp_path):
    with pytest.raises(meiro.MazeError, match="25,000,000"):
        meiro.watch(cell_size=1000, output=tmp_path / "huge.gif")
    assert not list(tmp_path.iterdir())

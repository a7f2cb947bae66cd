"""What the pixels show, read with SciPy's labelling and by looking at the middles of cells and their sides."""

import io

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image
from scipy import ndimage

import meiro
from meiro.core.cells import FLOOR
from meiro.core.grids import GRIDS, make_grid
from meiro.drawing import thumbnail
from meiro.drawing.locating import cells_under
from meiro.drawing.look import THEMES, Look
from meiro.drawing.plan import make_plan
from meiro.drawing.png import write_png
from meiro.drawing.scale import raster_scale
from meiro.drawing.scene import make_scene

PAPER = THEMES["paper"]
ROOM = ["######", "#@   #", "#    #", "#   G#", "######"]


def png(maze, solution=None, **look):
    write_png(file := io.BytesIO(), maze, solution, **look)
    return Image.open(file)


def colors_at(maze, positions, solution=None, **look):
    plan = make_plan(maze, solution, Look(**look))
    scale = raster_scale(plan)
    x, y = (plan.points(np.array(positions)) * scale.cell + scale.origin).astype(int).T
    return list(map(tuple, np.asarray(meiro.render(maze, solution=solution, **look))[y, x].tolist()))


@given(st.sampled_from(list(GRIDS)), st.integers(2, 7), st.integers(0, 999), st.sampled_from([0, 1]))
def test_a_side_is_dark_exactly_where_it_is_a_wall(grid, size, seed, braid):
    maze = meiro.generate(size, size, grid=grid, seed=seed, braid=braid).marked(None, [])
    scale, pixels = raster_scale(make_plan(maze, None, Look())), np.asarray(meiro.render(maze).convert("L"))
    cells = np.flatnonzero(maze.cells & FLOOR)
    corners = maze.grid.corners(cells) @ [1, 1j]
    following = np.roll(corners, -1, axis=1)
    middles = (corners + following) / 2
    if grid == "polar":
        center = size + size * 1j
        radius, other = abs(corners - center), abs(following - center)
        middles = center + np.exp(1j * np.angle(middles - center)) * (radius + other) / 2
    spots = middles * scale.cell + scale.origin * (1 + 1j)
    dark = pixels[spots.imag.astype(int), spots.real.astype(int)] < 128
    closed = maze.cells[cells][:, None] >> np.arange(maze.grid.ways) & 1 == 0
    real = abs(corners - following) > 1e-6
    assert np.array_equal(dark[real], closed[real])


@pytest.mark.parametrize("cell_size", [6, 7, 24, 60])
@pytest.mark.parametrize("grid", GRIDS)
def test_walls_neither_leak_nor_block(grid, cell_size):
    maze = meiro.generate(9, 9, grid=grid, seed=2)
    closed, opened = (meiro.render(each, cell_size=cell_size) for each in (maze.marked(None, []), maze))
    regions = [ndimage.label(np.asarray(image).max(axis=2) > 127)[0] for image in (closed, opened)]
    assert [(np.bincount(found.ravel())[1:] > cell_size).sum() for found in regions] == [2, 1]


def test_squares_are_crisp_and_other_grids_are_smooth():
    assert len(meiro.render(meiro.generate(9, 9, seed=1).marked(None, [])).getcolors()) == 2
    assert len(meiro.render(meiro.generate(9, 9, seed=1, grid="hex").marked(None, [])).getcolors()) > 50


def test_one_pixel_a_tile_is_the_tiles_in_one_bit_with_two_doors():
    maze = meiro.generate(13, 8, seed=3)
    image, expected = png(maze, style="blocks", cell_size=2), maze.tiles() != meiro.Tile.WALL
    expected[0, 1] = expected[-1, -2] = True
    assert image.mode == "1"
    assert np.array_equal(np.asarray(image), expected)


@pytest.mark.parametrize("solution", [None, True])
def test_a_map_on_the_lattice_draws_as_its_cells_do(solution):
    maze = meiro.generate(8, 6, seed=4)
    padded = meiro.Maze.from_tiles(np.pad(maze.tiles(), ((1, 0), (2, 3))), (3, 2), (17, 12))
    assert meiro.render(padded, solution=solution) == meiro.render(maze, solution=solution)


def test_any_other_map_is_blocks_with_marks():
    maze = meiro.parse(ROOM)
    assert meiro.render(maze).size == (6 * 12, 5 * 12)
    assert colors_at(maze, [(0, 0), (1, 1), (2, 2), (4, 3)]) == [PAPER.wall, PAPER.start, PAPER.floor, PAPER.goal]


def test_solid_rock_is_not_drawn_as_a_room():
    maze = meiro.parse(["#####", "#@  #", "### #", "###G#", "#####"])
    assert colors_at(maze, [(1, 3)]) == [PAPER.wall]


@given(
    arrays(np.uint8, st.tuples(st.integers(1, 7), st.integers(1, 7)), elements=st.sampled_from([1, 1, 2, 0])),
    st.sampled_from([{}, {"cell_size": 2}, {"theme": "classic"}, {"heatmap": True, "theme": "dark"}]),
    st.booleans(),
)
def test_any_map_is_drawn_with_its_goal_marked_or_its_exit_open(tiles, look, posts):
    if posts:
        tiles[::2, ::2] = meiro.Tile.WALL
    floor = np.argwhere(tiles.T == meiro.Tile.FLOOR).tolist()
    assume(floor)
    maze = meiro.Maze.from_tiles(tiles, floor[0], floor[-1])
    solution, plan = bool(meiro.distances(maze)[maze.goal[::-1]] >= 0), make_plan(maze, None, Look(**look))
    marked = colors_at(maze, [maze.goal], solution, **look) == [plan.look.theme.goal]
    assert marked or (plan.entrance and plan.exit)
    assert make_scene(maze, solution, **look).as_data()["layers"]


@pytest.mark.parametrize("cell_size", [3, 24])
def test_an_end_within_the_maze_brings_both_marks(cell_size):
    maze = meiro.generate(7, 7, seed=1, goal=(3, 3))
    assert colors_at(maze, [(0, 0), (3, 3)], cell_size=cell_size) == [PAPER.start, PAPER.goal]


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_a_door_opens_on_a_bay_but_never_on_a_hole(grid):
    mask = np.zeros((15, 15), bool)
    mask[1:-1, 1:-1] = True
    mask[4:11, 4:11] = False
    layout = make_grid(grid, 15, 15)
    shore = [(7, 3), (8, 3)]

    def doors():
        return [make_plan(meiro.Maze(layout, layout.blank(mask), spot), None, Look()).entrance for spot in shore]

    assert doors() == [None, None]
    mask[6:9, :5] = False
    assert any(doors())


def test_classic_is_the_applet():
    maze = meiro.generate(10, 10, seed=1)
    image = meiro.render(maze, theme="classic")
    assert image.size == (315, 315)
    assert [image.getpixel((n, n)) for n in (0, 1, 7, 22, 292)] == [
        (255, 255, 255),
        (0, 0, 255),
        (255, 255, 255),
        (255, 0, 0),
        (0, 0, 255),
    ]


@pytest.mark.parametrize("look", [{}, {"style": "blocks"}, {"cell_size": 2}])
def test_the_route_is_on_its_cells_and_no_others(look):
    maze = meiro.generate(9, 7, seed=5)
    everywhere = [(x, y) for y in range(7) for x in range(9)]
    shown = colors_at(maze, everywhere, True, route_color="#ff00ff", **look)
    route = set(map(tuple, meiro.solve(maze).path.tolist()))
    assert {spot for spot, color in zip(everywhere, shown, strict=True) if color == (255, 0, 255)} == route


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("solver", ["shortest", "left-hand"])
def test_a_route_or_walk_is_one_line_that_covers_no_wall(grid, solver):
    maze = meiro.generate(8, 8, grid=grid, seed=6)
    walk = meiro.solve(maze, solver).walk.tolist()
    plain, solved = (np.asarray(meiro.render(maze, solution=each)) for each in (None, [walk[0], *walk]))
    changed = (plain != solved).any(axis=2)
    marks = (plain[..., 0] != plain[..., 1]) & ndimage.binary_dilation(changed, iterations=20)
    assert ndimage.label(changed | marks)[1] == 1
    assert not (changed & (plain.max(axis=2) < 128)).any()


def test_a_solution_brings_its_own_ends():
    maze = meiro.generate(7, 7, seed=1)
    solution = meiro.solve(maze, start=(2, 2), goal=(4, 4))
    assert meiro.render(maze, solution=solution) == meiro.render(solution.maze, solution=True)


def test_a_picture_maze_fills_the_cells_of_its_route():
    maze = meiro.generate(9, 7, seed=5)
    pixels = np.asarray(meiro.render(maze.replace(picture=maze.floor()), solution=True))
    filled = (pixels[26:, 26:][::24, ::24][:7, :9] == PAPER.route).all(axis=2)  # the corner pixel of each cell
    assert sorted(np.argwhere(filled.T).tolist()) == sorted(meiro.solve(maze).path.tolist())


@pytest.mark.parametrize("grid", GRIDS)
def test_the_heat_map_darkens_with_distance(grid):
    maze = meiro.generate(7, 7, grid=grid, seed=7)
    steps = meiro.distances(maze)
    spots = sorted(map(tuple, np.argwhere(steps.T > 0).tolist()), key=lambda spot: steps[spot[::-1]])
    greens = [green for _, green, _ in colors_at(maze.marked(maze.start, []), spots, heatmap=True)]
    assert greens == sorted(greens, reverse=True)
    assert greens[-1] == PAPER.heat[-1][1]


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
def test_cells_keep_their_colours_unless_walls_would_vanish(grid):
    colors = np.random.default_rng(1).integers(90, 256, (20, 20, 3), np.uint8)
    colors[0, 0] = 0
    maze = meiro.generate(20, 20, grid=grid, seed=1).replace(colors=colors)
    shown = np.array(colors_at(maze, [(x, y) for y in range(20) for x in range(20)], cell_size=10))
    assert np.array_equal(shown[1:], colors.reshape(-1, 3)[1:])
    assert 60 < shown[0].min() < 100


@pytest.mark.parametrize("grid", GRIDS)
def test_a_point_near_a_corner_is_located_in_its_cell(grid):
    layout = make_grid(grid, 7, 7)
    cells = np.flatnonzero(layout.blank())
    points = 0.8 * layout.corners(cells) + 0.2 * layout.centers(cells)[:, None]
    for way in range(layout.ways):
        assert np.array_equal(cells_under(layout, *points[:, way].T).diagonal(), cells)


def test_the_outside_has_the_colour_of_the_background():
    maze = meiro.parse(["####..", "#@ ###", "#   G#", "######"])
    shown = colors_at(maze, [(5, 0), (2, 2), (0, 0)], background="red", floor_color="lime", wall_color=(0, 0, 255))
    assert shown == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def test_a_physical_size_sets_pixels_and_resolution():
    image = png(meiro.generate(10, 10, seed=1), cell_size="0.2in", wall_width="1.44pt", dpi=200)
    assert image.size == (12 * 40 + 4,) * 2
    assert image.info["dpi"] == pytest.approx((200, 200), abs=0.01)


def test_cells_shrink_for_a_large_maze():
    assert max(png(meiro.generate(600, 600, algorithm="binary-tree", seed=1)).size) <= 4000


@pytest.mark.parametrize(("grid", "size"), [("square", 3), ("square", 300), ("square", 700), ("triangle", 320)])
def test_a_thumbnail_fits_a_notebook_and_shows_the_route(grid, size):
    maze = meiro.generate(size, size, grid=grid, seed=1)
    image = Image.open(io.BytesIO(thumbnail(maze, True))).convert("RGB")
    assert 100 < max(image.size) <= 900
    assert PAPER.route in {color for _, color in image.getcolors(1 << 20)}


@pytest.mark.parametrize("solution", [None, True])
@pytest.mark.parametrize("grid", GRIDS)
def test_the_default_look_reads_back_and_is_solved(tmp_path, grid, solution):
    maze = meiro.generate(12, 12, grid=grid, seed=8)
    meiro.save(maze, tmp_path / "maze.png", solution=solution)
    found = meiro.solve(meiro.load(tmp_path / "maze.png"))
    assert found.steps > 12 * meiro.solve(maze).steps


def test_a_maze_from_an_image_keeps_its_look(tmp_path):
    meiro.save(meiro.generate(8, 8, seed=1), tmp_path / "maze.png", wall_color="navy")
    maze = meiro.load(tmp_path / "maze.png")
    colors = {color for _, color in meiro.render(maze, solution=True, route_color="lime").getcolors(1 << 20)}
    assert {(0, 0, 128), (0, 255, 0)} <= colors
    with pytest.raises(meiro.MazeError, match="--theme cannot apply"):
        meiro.render(maze, theme="dark")

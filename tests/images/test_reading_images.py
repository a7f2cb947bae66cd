"""Pictures are painted here from tiles, so that the true walls and ends are known apart from the reader."""

import io
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageDraw, ImageFont, ImageOps

import meiro
from meiro.formats.images.reading import read_image

WALL, CORRIDOR, MARGIN = 2, 14, 70
CELL = WALL + CORRIDOR
SIZE = 12
MAZE = meiro.generate(SIZE, SIZE, algorithm="kruskal", seed=3)
TOP, BOTTOM, LEFT = (0, 1), (-1, -2), (11, 0)  # the rows and columns of door tiles


def painted(doors=(TOP, BOTTOM), *, maze=MAZE, margin=MARGIN, tile=(WALL, CORRIDOR), cleared=None):
    floor = maze.tiles() == meiro.Tile.FLOOR
    for place in (*doors, *([cleared] if cleared else [])):
        floor[place] = True
    for axis in (0, 1):
        floor = floor.repeat(np.resize(tile, floor.shape[axis]), axis)
    return Image.fromarray(np.pad(floor, margin, constant_values=True)).convert("L")


def middle(cell):
    return np.add(np.multiply(cell, CELL), MARGIN + WALL + CORRIDOR // 2)


def cells_of(path):
    """The cells that a route in pixels passes through."""
    cells = ((np.asarray(path) - MARGIN - 1) // CELL).clip(0, SIZE - 1).astype(int)
    return cells[np.abs(np.diff(cells, axis=0, prepend=-1)).any(axis=1)].tolist()


def route(image, **ends):
    return meiro.solve(read_image(image, **ends)).path


def true_route(**ends):
    return meiro.solve(MAZE, **ends).path.tolist()


def with_dots(image, **dots):
    image = image.convert("RGB")
    for color, spot in dots.items():
        ImageDraw.Draw(image).circle(tuple(spot), 5, color)
    return image


def as_jpeg(image):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=40)
    return Image.open(file)


def transparent(image, color):
    lines = Image.new("RGBA", image.size, color)
    lines.putalpha(ImageOps.invert(image))
    return lines


def transparent_gif(image):
    indexed = image.point(lambda level: level // 255).convert("P")
    indexed.putpalette([0, 0, 0] * 2)
    indexed.info["transparency"] = 1
    return indexed


def framed(image, inset):
    ImageDraw.Draw(image).rectangle([inset, inset, image.width - inset, image.height - inset], outline=0, width=2)
    return image


def worksheet(image):
    image = image.convert("RGB")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(16)
    pen.text((60, 8), "Help the mouse to the cheese", "black", font)
    pen.text((MARGIN + 9, MARGIN - 5), "Start", "black", font, anchor="mb")
    pen.circle((image.width - MARGIN - 9, image.height - MARGIN + 26), 20, outline="black", width=2)
    pen.circle((30, 160), 24, "green")
    pen.circle((image.width - 30, 140), 24, "red")
    return image


DISGUISES = {
    "plain": lambda image: image,
    "one bit": lambda image: image.convert("1"),
    "jpeg": as_jpeg,
    "red walls": lambda image: ImageOps.colorize(image, "red", "white"),
    "green walls in a jpeg": lambda image: as_jpeg(ImageOps.colorize(image, "green", "lightyellow")),
    "pale walls": lambda image: ImageOps.colorize(image, "lightblue", "white"),
    "light on dark": ImageOps.invert,
    "transparent floor": lambda image: transparent(image, "navy"),
    "white on transparent": lambda image: transparent(image, "white"),
    "transparent palette entry": transparent_gif,
    "far frame": lambda image: framed(image, 3),
    "near frame": lambda image: framed(image, MARGIN - CELL),
    "worksheet": worksheet,
    "framed worksheet": lambda image: as_jpeg(worksheet(framed(image, 2))),
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_the_route_is_the_true_one_from_door_to_door(disguise):
    assert cells_of(route(DISGUISES[disguise](painted()))) == true_route()


@pytest.mark.parametrize("scale", [0.45, 0.7, 1.3, 3.1])
def test_a_rescaled_picture(scale):
    image = painted()
    scaled = image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)
    assert cells_of((route(scaled) + 0.5) * image.width / scaled.width) == true_route()


@pytest.mark.parametrize("degrees", [1, -4, 30])
def test_a_turned_picture(degrees):
    image = painted()
    path = route(image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=255))
    center = complex(*image.size) / 2
    upright = ((path + 0.5) @ (1, 1j) - center) * np.exp(1j * math.radians(degrees)) + center
    visited, truth = cells_of(np.column_stack([upright.real, upright.imag])), true_route()
    assert (visited[0], visited[-1]) == (truth[0], truth[-1])
    assert all(cell in visited for cell in truth)  # rounding may add a neighbour where the route grazes a post


@given(st.integers(2, 25), st.integers(2, 25), st.integers(0, 99), st.sampled_from([0, 1, 9]))
def test_one_pixel_a_tile_gives_exact_steps(width, height, seed, margin):
    maze = meiro.generate(width, height, seed=seed)
    path = route(painted(maze=maze, margin=margin, tile=(1, 1)))
    assert (path[[0, -1]] - margin).tolist() == [[1, 0], [2 * width - 1, 2 * height]]
    assert len(path) - 1 == 2 * meiro.solve(maze).steps + 2


def test_the_maze_keeps_the_image_and_has_an_outside():
    image = painted()
    maze = read_image(image)
    assert (maze.unit, (maze.width, maze.height), maze.image) == ("pixels", image.size, image)
    assert maze.tiles()[0, 0] == meiro.Tile.OUTSIDE
    assert np.array_equal(maze.tiles() == meiro.Tile.WALL, np.asarray(image) == 0)
    assert "door to door" in maze.source.description


@pytest.mark.parametrize("doors", [(), (TOP, BOTTOM)])
@pytest.mark.parametrize("disguise", [lambda image: image, as_jpeg], ids=["png", "jpeg"])
def test_green_and_red_marks_are_the_ends(doors, disguise):
    image = disguise(with_dots(painted(doors), green=middle((9, 8)), red=middle((2, 3))))
    assert cells_of(route(image)) == true_route(start=(9, 8), goal=(2, 3))


def test_marks_outside_tell_which_door_is_the_start():
    image = with_dots(painted(), red=middle((0, -1)), green=middle((SIZE - 1, SIZE)))
    assert cells_of(route(image)) == true_route()[::-1]


def test_one_door_and_a_mark():
    assert cells_of(route(with_dots(painted([TOP]), red=middle((5, 7))))) == true_route(goal=(5, 7))


def test_one_door_and_a_central_room():
    path = route(painted([TOP], cleared=np.s_[11:16, 11:16]))
    assert cells_of(path[[0, -1]]) == [[0, 0], [6, 6]]


@pytest.mark.parametrize("doors", [(), (TOP,), (TOP, BOTTOM, LEFT)])
@pytest.mark.parametrize("disguise", ["plain", "light on dark", "worksheet"])
def test_unclear_ends_are_asked_for(doors, disguise):
    with pytest.raises(meiro.MazeError, match="--start and --goal"):
        route(DISGUISES[disguise](painted(doors)))


@pytest.mark.parametrize("disguise", ["plain", "near frame", "worksheet"])
def test_no_route_goes_round_the_outside(disguise):
    image = painted()
    ImageDraw.Draw(image).line([MARGIN, MARGIN + 6 * CELL, image.width - MARGIN - 1, MARGIN + 6 * CELL], 0, 2)
    with pytest.raises(meiro.NoRouteError):
        route(DISGUISES[disguise](image))


def test_no_route_squeezes_through_a_crack_in_a_blurred_wall():
    image = painted()
    for row in range(SIZE):
        y = MARGIN + row * CELL + 8
        ImageDraw.Draw(image).line([MARGIN + 8, y, image.width - MARGIN - 8, y], 255, 2)
    doubled = image.resize((2 * image.width, 2 * image.height), Image.Resampling.BILINEAR)
    assert cells_of(route(doubled) / 2) == true_route()


def with_pinholes():
    """Corridors of five pixels, and a faint pixel in the middle of every inner upright wall."""
    pixels = np.array(painted(tile=(1, 5), margin=10))
    middles = pixels[13:-10:6, 16:-16:6]
    middles[middles == 0] = 185
    return Image.fromarray(pixels)


def test_no_route_slips_through_a_pinhole_between_narrow_corridors():
    assert len(route(with_pinholes())) == len(route(painted(tile=(1, 5), margin=10)))


def test_a_soft_corridor_of_two_pixels_is_no_pinhole():
    clean = painted(tile=(1, 2), margin=10)
    pixels = np.array(clean)
    corners = pixels[11:-10:3, 11:-10:3]
    corners[:] = 185
    assert len(route(Image.fromarray(pixels))) == len(route(clean))


def test_specks_of_colour_in_a_blurred_picture_are_no_marks():
    image = with_pinholes().convert("RGB")
    image.putpixel((25, 25), (0, 160, 0))
    image.putpixel((55, 55), (255, 0, 0))
    assert "door to door" in read_image(image).source.description


def test_the_vivid_stretches_of_a_dull_red_line_are_wall():
    dull, vivid = (ImageOps.colorize(painted(), color, "white") for color in ("#9e6365", "#f06070"))
    band = (MARGIN + 8, MARGIN + 4 * CELL, dull.width - MARGIN - 8, MARGIN + 7 * CELL)
    dull.paste(vivid.crop(band), band)
    assert cells_of(route(dull)) == true_route()


def test_given_spots_outside_move_to_their_doors():
    maze = read_image(painted((TOP, BOTTOM, LEFT)), start=(MARGIN - 20, MARGIN + 5 * CELL), goal=(MARGIN + 9, 40))
    assert cells_of(meiro.solve(maze).path) == true_route(start=(0, 5), goal=(0, 0))
    assert [note.startswith(role) for note, role in zip(maze.notes, ("the start", "the goal"), strict=True)] == [1, 1]


def test_a_given_spot_on_the_floor_stays():
    spot = tuple(middle((4, 4)).tolist())
    maze = read_image(painted(), goal=spot)
    assert (maze.goal, maze.notes) == (spot, ())


def test_a_start_given_at_the_exit_leads_to_the_entrance():
    assert cells_of(route(painted(), start=tuple(middle((SIZE - 1, SIZE)).tolist()))) == true_route()[::-1]


@pytest.mark.parametrize(
    ("spot", "says"),
    [((900, 5), "off the map"), ((1.5, 2), "whole numbers"), ((-1, 5), "off the map"), ((3, 3), "outside")],
)
def test_hopeless_spots_are_refused(spot, says):
    with pytest.raises(meiro.MazeError, match=says):
        read_image(painted(()), start=spot)


def test_a_blank_image_is_refused():
    with pytest.raises(meiro.MazeError, match="blank"):
        read_image(Image.new("RGB", (40, 30), "white"))


@given(
    arrays(np.uint8, st.tuples(st.integers(1, 12), st.integers(1, 12)), elements=st.integers(0, 4)),
    st.sampled_from([1, 6]),
)
def test_any_image_gives_a_maze_or_a_maze_error(choices, scale):
    palette = np.array([(255, 255, 255), (0, 0, 0), (128, 128, 128), (255, 0, 0), (0, 200, 0)], np.uint8)
    image = Image.fromarray(palette[choices].repeat(scale, 0).repeat(scale, 1))
    try:
        maze = read_image(image)
    except meiro.MazeError:
        return
    assert all(maze.floor()[y, x] for x, y in (*maze.goals, *filter(None, [maze.start])))


def test_clip_art_with_more_lines_than_the_maze_is_set_aside():
    page = Image.new("L", (340, 560), 255)
    page.paste(painted())
    pen = ImageDraw.Draw(page)
    for line in range(0, 181, 12):  # a net that hangs just below the maze
        pen.line((90 + line, 272, 90 + line, 452), 0, 2)
        pen.line((90, 272 + line, 270, 272 + line), 0, 2)
    assert cells_of(route(page)) == true_route()


def test_a_stripe_along_a_corridor_is_a_mark():
    image = with_dots(painted(doors=()), red=middle((11, 11)))
    first, second = map(middle, true_route()[:2])
    ImageDraw.Draw(image).rectangle((*first - 3, *second + 3), "green")
    assert cells_of(route(image))[-20:] == true_route()[-20:]

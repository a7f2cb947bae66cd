import re

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageDraw
from scipy import ndimage

from meiro import MazeError
from meiro.core.grids import make_grid
from meiro.core.kernels import engine
from meiro.pictures.ink import ink_of
from meiro.pictures.joining import join_parts
from meiro.pictures.shapes import rim_cells, shape_of

GRIDS = ["square", "hex", "triangle"]
INVADER = ["..#...#..", ".#######.", "##.###.##", "#########", "#.#...#.#"]

masks = arrays(bool, st.tuples(st.integers(1, 12), st.integers(2, 12)), fill=st.nothing()).filter(np.any)


def drawing(*strokes):
    image = Image.new("L", (400, 400), 255)
    for method, *arguments in strokes:
        getattr(ImageDraw.Draw(image), method)(*arguments)
    return ink_of(image)


def circle(width):
    return "ellipse", (20, 20, 380, 380), None, 0, width


def holes_in(mask):
    return ndimage.label(ndimage.binary_fill_holes(mask) & ~mask)[1]


def touching(kind, mask):
    """The positions of a mask, joined where their polygons share a side."""
    grid = make_grid(kind, *mask.shape[::-1])
    positions = np.argwhere(mask)[:, ::-1]
    graph, sides = nx.Graph(), {}
    for position, corners in zip(positions.tolist(), grid.corners(grid.cells_at(positions)), strict=True):
        for middle in ((corners + np.roll(corners, 1, axis=0)) / 2).round(4).tolist():
            graph.add_edge(tuple(position), sides.setdefault(tuple(middle), tuple(position)))
    return graph


@given(masks, st.sampled_from(GRIDS))
def test_joining_connects_any_mask_alike_in_both_engines(mask, kind):
    grid = make_grid(kind, *mask.shape[::-1])
    with engine("interpreted"):
        joined = join_parts(grid, mask)
    with engine("compiled"):
        assert np.array_equal(join_parts(grid, mask), joined)
    assert joined[mask].all()
    assert nx.is_connected(touching(kind, joined))
    assert np.array_equal(joined, mask) == nx.is_connected(touching(kind, mask))


def test_a_corridor_crosses_the_narrowest_gap_at_its_middle():
    mask = np.ones((7, 17), bool)
    mask[:, 7:10] = False
    assert np.argwhere(join_parts(make_grid("square", 17, 7), mask) & ~mask).tolist() == [[3, 7], [3, 8], [3, 9]]


@given(masks, st.sampled_from(GRIDS))
def test_the_rim_is_what_touches_the_outside(mask, kind):
    framed = np.pad(mask, 2)
    outside = nx.node_connected_component(touching(kind, ~framed), (0, 0))
    beside = nx.node_boundary(touching(kind, np.ones_like(framed)), outside)
    grid = make_grid(kind, *mask.shape[::-1])
    assert rim_cells(grid, mask).tolist() == sorted(grid.cell((x - 2, y - 2)) for x, y in beside)


@given(masks, st.sampled_from(GRIDS), st.none() | st.integers(1, 24), st.none() | st.integers(1, 24))
def test_any_mask_gives_a_connected_shape_or_a_size_that_does(mask, kind, width, height):
    try:
        shape = shape_of(ink_of(mask), width, height, kind)
    except MazeError as error:
        width, height = map(int, re.search(r"--size (\d+)x(\d+) works", str(error)).groups())
        shape = shape_of(ink_of(mask), width, height, kind)
    assert shape.mask.shape == (height or shape.grid.height, width or shape.grid.width) == shape.colors.shape[:2]
    assert shape.mask.sum() >= 2
    assert nx.is_connected(touching(kind, shape.mask))


@pytest.mark.parametrize("kind", GRIDS)
@pytest.mark.parametrize("size", [(60, None), (None, 40), (90, 40), (None, None)])
def test_a_disc_stays_round_and_central(kind, size):
    shape = shape_of(drawing(circle(200)), *size, kind)
    points = shape.grid.centers(shape.grid.cells_at(np.argwhere(shape.mask)[:, ::-1]))
    assert points[:, 0].std() == pytest.approx(points[:, 1].std(), rel=0.03)
    assert points.mean(axis=0) == pytest.approx(np.array(shape.grid.extent) / 2, abs=1.1)


@pytest.mark.parametrize(("width", "holes"), [(1, 0), (8, 0), (34, 0), (70, 1)])
def test_an_outline_is_filled_and_a_ring_is_not(width, holes):
    mask = shape_of(drawing(circle(width)), 50).mask
    assert holes_in(mask) == holes
    assert mask[25, 25] == (holes == 0)


def test_an_outline_with_a_small_gap_is_filled():
    assert shape_of(drawing(("arc", (20, 20, 380, 380), 0, 356, 0, 4)), 50).mask.mean() > 0.75


def test_details_inside_an_outline_are_cut_out():
    eyes = [("ellipse", (x, 120, x + 40, 160), 0) for x in (120, 240)]
    mask = shape_of(drawing(circle(8), *eyes), 50).mask
    assert holes_in(mask) == 2
    assert mask.mean() > 0.7


def test_letters_keep_their_holes():
    assert holes_in(shape_of(ink_of(text="BO8")).mask) == 5


def test_a_line_finer_than_a_cell_is_kept():
    balloon = drawing(("ellipse", (140, 0, 260, 120), 0), ("line", (200, 120, 200, 399), 0, 1))
    assert shape_of(balloon, None, 40).mask.any(axis=1).all()


@pytest.mark.parametrize("width", [9, 27, 29, None])
def test_pixel_art_is_a_whole_multiple(width):
    mask = shape_of(ink_of(INVADER), width).mask
    multiple = len(mask) // len(INVADER)
    art = np.array([list(row) for row in INVADER]) == "#"
    assert np.array_equal(mask[:, mask.any(axis=0)], art.repeat(multiple, 0).repeat(multiple, 1))


def test_colours_are_not_mixed_with_the_background():
    image = Image.new("RGBA", (300, 300), (0, 255, 0, 0))
    ImageDraw.Draw(image).ellipse((0, 0, 299, 299), (200, 0, 0, 255))
    shape = shape_of(ink_of(image), 21)
    assert np.abs(shape.colors[shape.mask] - np.array([200, 0, 0])).max() <= 2


def test_words_too_small_to_read_name_a_size_that_works():
    ink = ink_of(text="Birthday")
    with pytest.raises(MazeError, match="too small for these words") as refusal:
        shape_of(ink, 12)
    size = map(int, re.search(r"--size (\d+)x(\d+)", str(refusal.value)).groups())
    assert holes_in(shape_of(ink, *size).mask) > 0


@pytest.mark.parametrize(
    ("options", "message"), [((9, 9, "polar"), "--grid polar"), ((0,), "width"), ((10**6,), "limit")]
)
def test_what_cannot_apply_is_refused(options, message):
    with pytest.raises(MazeError, match=message):
        shape_of(ink_of(INVADER), *options)

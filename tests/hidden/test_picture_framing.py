"""The size of a picture maze, and where its picture lies."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import ndimage

import meiro
from meiro.pictures.hidden.framing import frame, wrapped
from meiro.pictures.ink import ink_of

SPRITE = ["#...#", ".###.", "##.##", "#####"]
OVAL = np.hypot(*np.ogrid[-1.5:1.5:200j, -1.2:1.2:400j]) < 1
INKS = {"oval": ink_of(OVAL), "sprite": ink_of(SPRITE), "words": ink_of(text="Hello"), "rule": ink_of(["#" * 50])}


def box_of(cells):
    return ndimage.find_objects(cells.astype(int))[0]


def test_the_picture_is_cropped_centred_and_keeps_its_proportions():
    cells = frame(INKS["oval"], 60, 50, 5)
    assert box_of(cells) == (slice(15, 35), slice(5, 55))
    assert frame(INKS["oval"], 60, None, 5).shape == frame(INKS["oval"], None, 30, 5).shape == (30, 60)


def test_no_margin_takes_the_whole_image():
    assert np.mean(frame(INKS["oval"], 100, None, 0) == OVAL[2::4, 2::4]) > 0.99


def test_pixel_art_keeps_its_squares_equal():
    cells = frame(INKS["sprite"], 40, None, None)
    art = np.array([[mark == "#" for mark in row] for row in SPRITE])
    assert np.array_equal(cells[box_of(cells)], np.kron(art, np.ones((7, 7), bool)))


def test_hairlines_survive_shrinking_unbroken():
    sheet = Image.new("L", (1200, 1200), 255)
    ImageDraw.Draw(sheet).line([(50, 50), (1150, 200), (300, 1150), (300, 600)], 0, 1)
    ImageDraw.Draw(sheet).circle((950, 900), 150, outline=0)
    cells = frame(ink_of(sheet), 90, None, None)
    assert ndimage.label(cells)[1] == 2
    assert ndimage.label(~cells)[1] == 2


@pytest.mark.parametrize("ink", [*INKS.values(), ink_of(text=wrapped("Many happy returns of the day"))])
def test_the_usual_size_fits_a_page(ink):
    assert 40 <= max(frame(ink, None, None, None).shape) <= 125


@given(st.sampled_from(list(INKS)), st.integers(1, 40), st.none() | st.integers(1, 40), st.none() | st.integers(0, 30))
def test_a_size_works_or_the_error_names_one_that_does(name, width, height, margin):
    try:
        cells = frame(INKS[name], width, height, margin)
    except meiro.MazeError as error:
        width, height = map(int, re.search(r"too small .* --size (\d+)x(\d+) works", str(error)).groups())
        cells = frame(INKS[name], width, height, margin)
    assert cells.shape == (height or cells.shape[0], width)
    assert cells.any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"image": Image.new("L", (30, 30), 255)}, "blank"),
        ({"text": "HELLO", "width": 12}, "too small for these words"),
        ({"text": "O", "width": 2001, "height": 2000}, "limit is 4,000,000"),
        ({"text": "O", "width": 100_000}, "limit is 4,000,000"),
        ({"text": "O", "margin": 5000}, "limit is 4,000,000"),
        ({"text": "O", "margin": -1}, "--margin must be a whole number"),
        ({"text": "O", "width": 0}, "the width must be"),
        ({}, "either a picture or words"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(meiro.MazeError, match=message):
        meiro.picture(**options)


def test_specks_far_smaller_than_a_cell_are_kept():
    specks = np.zeros((1500, 1500), bool)
    specks[0, 0] = specks[700, 1499] = specks[1499, 300] = True
    assert ndimage.label(frame(ink_of(specks), 24, None, None))[1] == 3

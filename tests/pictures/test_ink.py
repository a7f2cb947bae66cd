import io

import numpy as np
import pytest
from PIL import Image

from meiro import MazeError
from meiro.pictures.ink import WORKING_PIXELS, ink_of
from meiro.pictures.lettering import BUNDLED_FONT, check_characters

Y, X = np.mgrid[:200, :300]
DISC = np.hypot(X - 140, Y - 100) < 70


def painted(figure, ground, where=DISC):
    return np.where(where[:, :, None], figure, ground).astype(np.uint8)


def as_jpeg(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=60)
    return file.getvalue()


def overlap(ink, expected):
    return (ink.solid & expected).sum() / (ink.solid | expected).sum()


@pytest.mark.parametrize(
    "source",
    [
        painted((0, 0, 0), (255, 255, 255)),
        painted((255, 255, 255), (0, 0, 0)),
        painted((255, 255, 0), (255, 255, 255)),
        painted((200, 0, 0), (0, 102, 0)),
        painted((255, 255, 255, 255), (255, 255, 255, 0)),
        painted((0, 0, 0, 60), (0, 0, 0, 0)),
        painted(painted((0, 0, 0), (225, 225, 225), X < 120), (255, 255, 255)),
        as_jpeg(painted((40, 40, 40), (250, 245, 230)) * (1 - X / 700)[:, :, None]),
        DISC,
        DISC.astype(int).tolist(),
    ],
    ids=["black", "white", "yellow", "same grey", "alpha", "faint", "dark and pale", "shaded page", "mask", "lists"],
)
def test_the_picture_is_found(source):
    assert overlap(ink_of(source), DISC) > 0.98


def test_a_dark_shape_cropped_close_is_still_the_picture():
    letter = (abs(X - 150) > 80) | (abs(Y - 100) < 30)
    assert overlap(ink_of(painted((0, 0, 0), (255, 255, 255), letter)), letter) == 1


def test_dust_is_ignored_but_a_picture_of_dots_is_not():
    dots = (X % 10 == 5) & (Y % 10 == 5)
    assert overlap(ink_of(painted((0, 0, 0), (255, 255, 255), DISC | dots & (Y < 10))), DISC) == 1
    assert overlap(ink_of(painted((0, 0, 0), (255, 255, 255), dots)), dots) == 1


def test_invert_and_threshold_overrule_the_guess():
    two_tones = painted(painted((0, 0, 0), (150, 150, 150), X < 120), (255, 255, 255))
    assert overlap(ink_of(two_tones, invert=True), ~DISC) == 1
    for threshold in (100, 0.4):
        assert overlap(ink_of(two_tones, threshold=threshold), DISC & (X < 120)) == 1
    assert overlap(ink_of(255 - two_tones, threshold=200), DISC & (X < 120)) == 1


def test_a_threshold_cuts_the_dark_parts_from_a_pale_sprite():
    sprite = painted(painted((0, 0, 0, 255), (230, 230, 230, 255), X < 90), (0, 0, 0, 0))
    assert overlap(ink_of(sprite, threshold=128), DISC & (X >= 90)) == 1


def test_a_huge_image_is_scaled_down_whole():
    ink = ink_of(Image.fromarray(~DISC).resize((4500, 3000)))
    assert ink.levels.size <= WORKING_PIXELS
    assert np.array_equal(ink.resample(300, 200) > 0.5, DISC)


def test_pixel_art_is_known_however_it_was_enlarged():
    art = painted((200, 0, 0), (255, 255, 255), np.pad(np.tri(6, dtype=bool), 1))
    assert ink_of(art).block == 1
    assert ink_of(art.repeat(30, 0).repeat(30, 1)).block == 30
    assert not ink_of(DISC).pixel_art


@pytest.mark.parametrize("art", [" #\n##", [".X", "XO"], ["01", "11"], "\r\n　■\r\n■■\r\n", ["⬜🟥", "⬛️🟦"]])
def test_typed_art(art):
    assert ink_of(art).solid.tolist() == [[False, True], [True, True]]


def test_lines_of_words_stand_one_above_the_other():
    one, two = ink_of(text="HOH"), ink_of(text="HOH\nHOH")
    assert two.size[0] == one.size[0]
    assert np.array_equal(two.levels[-one.size[1] :], one.levels)
    assert two.size[1] > 2 * one.size[1]


def test_a_font_is_a_path_or_bytes():
    for font in (BUNDLED_FONT, BUNDLED_FONT.read_bytes()):
        assert np.array_equal(ink_of(text="Żé", font=font).levels, ink_of(text="Żé").levels)


def test_only_a_missing_character_is_refused():
    check_characters("Ελλάδα, Київ\tand Łódź □ ❤️")
    with pytest.raises(MazeError, match=r"'迷' \(U\+8FF7\).*--font"):
        ink_of(text="A迷")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"source": Image.new("RGB", (9, 9), "white")}, "blank"),
        ({"source": Image.new("RGB", (9, 9), "black")}, "blank"),
        ({"source": Image.new("RGBA", (9, 9))}, "blank"),
        ({"source": as_jpeg(240.0 + (X * Y * 7919 % 9))}, "blank"),
        ({"source": ["..", ".."]}, "blank"),
        ({"source": ["##", "##"], "invert": True}, "--invert"),
        ({"source": [[0, 1], [1]]}, "differ in length"),
        ({"source": DISC, "threshold": 300}, "--threshold"),
        ({"source": DISC, "font": BUNDLED_FONT}, "--font"),
        ({"source": DISC, "text": "A"}, "not both"),
        ({"text": " \n "}, "blank"),
        ({"text": "A" * 1001}, "limit"),
        ({"text": "A", "threshold": 9}, "--threshold"),
        ({"text": "A", "font": b"not a font"}, "not a font"),
        ({"text": "A", "font": "missing.ttf"}, "cannot read missing.ttf"),
    ],
)
def test_errors_name_their_cause(options, message):
    with pytest.raises(MazeError, match=message):
        ink_of(**options)

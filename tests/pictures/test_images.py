import base64
import io
import struct
import subprocess
import sys
import warnings
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from meiro import MazeError
from meiro.pictures.images import is_image, open_image

FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "PPM"]
RAMP = np.arange(256, dtype=np.uint8).reshape(16, 16)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def svg(body, prolog=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{prolog}<svg {spaces} viewBox="0 0 20 10">{body}</svg>'.encode()


def png_claiming(width, height):
    data = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def embedding(data):
    return svg(f'<image width="20" height="10" href="data:image/png;base64,{base64.b64encode(data).decode()}"/>')


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_opens_from_bytes_and_from_a_path_of_any_name(kind, tmp_path):
    data = saved(Image.fromarray(RAMP).convert("RGB"), kind)
    (tmp_path / "picture.dat").write_bytes(data)
    assert is_image(data)
    for source in (data, tmp_path / "picture.dat"):
        assert np.abs(np.asarray(open_image(source).convert("L"), int) - RAMP).max() < 12


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_cut_short_is_damaged(kind):
    data = saved(Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 50).convert("RGB"), kind)
    with pytest.raises(MazeError, match="damaged"):
        open_image(data[: len(data) // 2])


@pytest.mark.parametrize(
    "title", ["BMX track", "P1", "P1 easy", "GIF89a ■", "II*", "<maze>", '<?xml version="1.0"?><map>']
)
def test_a_titled_map_is_no_image(title):
    assert not is_image(f"{title}\n#####\n#@ G#\n#####\n".encode())


@given(st.text("#.@Go 01\n+-|<>■＠"))
def test_no_map_is_an_image(text):
    assert not is_image(text.encode())


def test_telling_text_from_images_needs_no_pillow():
    code = "import sys, meiro.pictures.images as i; sys.exit(i.is_image(b'###') or 'PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_exif_turn_is_applied():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = saved(Image.fromarray(RAMP[:8]), "JPEG", exif=exif, quality=100)
    for source in (data, Image.open(io.BytesIO(data))):
        assert np.abs(np.asarray(open_image(source), int) - np.rot90(RAMP[:8], -1)).max() < 4


@pytest.mark.parametrize("levels", [RAMP, RAMP.astype(int), RAMP / 255, RAMP * np.uint16(257), RAMP[:, :, None]])
def test_arrays_of_any_depth_give_the_same_greys(levels):
    assert np.array_equal(open_image(levels), RAMP)


def test_sixteen_bits_are_scaled_and_one_bit_is_kept():
    assert np.array_equal(open_image(saved(Image.fromarray(RAMP * np.uint16(257)), "PNG")), RAMP)
    assert open_image(saved(Image.new("1", (3, 3)), "PNG")).mode == "1"


@pytest.mark.parametrize(
    "source", [np.zeros(4), np.zeros((2, 2, 5)), np.zeros((0, 3)), np.full((2, 2), np.nan), 7, b""]
)
def test_what_is_no_image_is_refused(source):
    with pytest.raises(MazeError):
        open_image(source)


def test_the_limit_is_applied_to_the_header():
    with pytest.raises(MazeError, match="1,600,000,000 pixels, and the limit is 1,000,000,000"):
        open_image(png_claiming(40_000, 40_000))
    with pytest.raises(MazeError, match="limit is 255"):
        open_image(saved(Image.fromarray(RAMP), "GIF"), max_pixels=255)
    with pytest.raises(MazeError, match="limit"):
        open_image(embedding(png_claiming(40_000, 40_000)))


@pytest.mark.parametrize("kind", FORMATS)
def test_the_limit_of_pillow_neither_applies_nor_changes(kind, monkeypatch):
    data = saved(Image.fromarray(RAMP), kind)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10)
    with warnings.catch_warnings(action="error"):
        assert open_image(data).size == (16, 16)
    assert Image.MAX_IMAGE_PIXELS == 10


@pytest.mark.parametrize(
    "drawing",
    [
        svg('<rect width="20" height="10"/>', '<?xml version="1.0"?>\n<!-- a box -->\n'),
        svg('<defs><rect id="a" width="20" height="10"/></defs><use xlink:href="#a"/>'),
        b'<svg width="20mm" height="10mm"><rect width="100%" height="100%"/></svg>',
        embedding(saved(Image.new("L", (20, 10)), "PNG")),
    ],
)
def test_an_svg_is_drawn_in_proportion(drawing):
    image = open_image(drawing, svg_side=100)
    assert image.size == (100, 50)
    assert image.getpixel((50, 25)) == (0, 0, 0, 255)


@pytest.mark.parametrize(
    "body",
    [
        '<image width="20" height="10" href="{}"/>',
        '<image width="20" height="10" xlink:href="{}"/>',
        '<image width="20" height="10" href="#/../{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="20" height="10" filter="url(#f)"/>',
    ],
)
def test_an_svg_cannot_read_another_file(body, tmp_path):
    Image.new("L", (20, 10)).save(tmp_path / "other.png")
    drawing = svg(body.format(tmp_path / "other.png"))
    with pytest.raises(MazeError, match="never followed"):
        open_image(drawing)
    with pytest.raises(MazeError, match="not a bitmap"):
        open_image(embedding(drawing))


def test_an_svg_cannot_read_a_file_as_an_entity(tmp_path):
    (tmp_path / "other.xml").write_text('<rect width="20" height="10"/>')
    with pytest.raises(MazeError, match="damaged"):
        open_image(svg("&other;", f'<!DOCTYPE svg [<!ENTITY other SYSTEM "{(tmp_path / "other.xml").as_uri()}">]>'))


@pytest.mark.parametrize("drawing", [svg("<g>"), svg("<g>" * 3000 + "</g>" * 3000), b'<svg width="0" height="0"/>'])
def test_a_broken_svg_is_damaged(drawing):
    with pytest.raises(MazeError, match="damaged"):
        open_image(drawing)


def test_an_svg_that_would_crash_the_renderer_is_refused():
    with pytest.raises(MazeError, match=r"too complex|damaged"):
        open_image(svg('<g opacity=".9">' * 900 + '<rect width="5" height="5"/>' + "</g>" * 900))


def test_an_svg_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("meiro.pictures.svg.MAX_SECONDS", 0)
    with pytest.raises(MazeError, match="too complex"):
        open_image(svg('<rect width="5" height="5"/>'))

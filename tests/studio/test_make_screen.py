import io
import zipfile

import numpy as np
import pytest
import pytiled_parser
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from studio.seeing import canvas_of, choose_file, downloaded, painted, png_of, settings_of

import meiro
from meiro.drawing.themes import PAPER
from meiro.formats.saving import encode
from meiro.studio import asks, orders, uploads


def disc():
    image = Image.new("RGB", (80, 80), "white")
    ImageDraw.Draw(image).ellipse((5, 5, 75, 75), "red")
    return image


def test_the_options_reach_the_library_and_a_copied_address_gives_the_same_maze(visit):
    page = visit("make?seed=8&width=9&height=7")
    page.get_by_role("radio", name="Wall extension").check()
    for fold in ("Texture", "Start and goal"):
        page.get_by_role("heading", name=fold).click()
    for label, value in (("Bias", "0.8"), ("Run", "3"), ("Long walls", "2"), ("Braid", "0.5")):
        page.get_by_role("slider", name=label).fill(value)
    page.get_by_label("Start", exact=True).fill("center")
    page.keyboard.press("Enter")
    options = {"bias": 0.8, "run": 3, "long_walls": 2, "braid": 0.5, "start": "center"}
    maze = meiro.generate(9, 7, algorithm="wall-extension", seed=8, **options)
    assert meiro.load(downloaded(page, "JSON")) == maze
    settings_of(page, "start=center")
    assert meiro.load(downloaded(visit(page.url.partition("#/")[2]), "JSON")) == maze


def test_every_format_downloads_as_the_library_writes_it(visit):
    page, maze = visit("make?seed=1&width=6&theme=dark&solution=true"), meiro.generate(6, seed=1)
    for format in ("png", "svg"):
        assert downloaded(page, format.upper()) == encode(maze, format, True, theme="dark")
    for format in ("text", "plus", "box", "csv"):
        assert downloaded(page, format.upper()) == encode(maze, format, True)
    assert downloaded(page, "PDF").startswith(b"%PDF")
    assert Image.open(io.BytesIO(downloaded(page, "GIF"))).n_frames > 10
    assert np.array_equal(np.load(io.BytesIO(downloaded(page, "NPY"))), maze.tiles())


def test_a_level_for_tiled_comes_with_its_tileset(visit, tmp_path):
    page = visit("make?seed=1&width=6&corridor=3")
    zipfile.ZipFile(io.BytesIO(downloaded(page, "TMJ"))).extractall(tmp_path)
    level = pytiled_parser.parse_map(tmp_path / "maze.tmj")
    assert tuple(level.map_size) == (25, 25)
    assert Image.open(tmp_path / level.tilesets[1].image).size == (32, 16)


def test_a_difficulty_chooses_the_size_on_any_grid(visit):
    page = visit("make?seed=5&width=9")
    page.get_by_role("radio", name="Polar").check()
    page.get_by_role("radio", name="Medium").check()
    assert meiro.load(downloaded(page, "JSON")) == meiro.generate(grid="polar", difficulty="medium", seed=5)


def test_a_dropped_image_is_an_outline_and_outlives_the_server(visit):
    page = visit("make?seed=2")
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "disc.png"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, list(png_of(disc())))
    expect(page.get_by_role("heading", level=1)).to_have_text("A maze shaped like your picture")
    settings_of(page, "image=")
    uploads._files.clear()
    for kept in (asks.maze_for, orders.picture_in, orders._tallness):
        kept.cache_clear()
    page.reload()
    assert meiro.load(downloaded(page, "JSON")) == meiro.generate(shape=disc(), seed=2)


def test_a_word_is_hidden_and_revealed(visit):
    page = visit("make?seed=3&kind=picture&text=Hi&width=40", reduced_motion="no-preference")
    assert meiro.load(downloaded(page, "JSON")) == meiro.picture(text="Hi", width=40, seed=3)
    assert not painted(canvas_of(page), PAPER.route).any()
    page.get_by_role("button", name="Solution").click()
    expect(page.locator(".walker")).to_be_visible()
    expect(page.locator(".walker")).to_be_hidden()
    assert painted(canvas_of(page), PAPER.route).mean() > 0.05


def test_typed_words_and_file_names_stay_text(visit):
    page, markup = visit("make?seed=1&kind=shape"), "<i id=x>"
    page.get_by_label("Type a word").fill(markup)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"A maze shaped like “{markup}”")
    choose_file(page, "or drop a picture", markup, png_of(disc()))
    expect(page.locator(".file").first).to_have_text(markup)
    assert page.locator("#x").count() == 0


@pytest.mark.parametrize(("width", "words"), [("5000", "the limit is 4,000,000"), ("0", "The width cannot be used")])
def test_an_error_shows_until_it_is_mended(visit, width, words):
    page = visit(f"make?seed=1&width={width}")
    expect(page.get_by_role("alert")).to_contain_text(words)
    page.get_by_label("Width", exact=True).fill("8")
    page.keyboard.press("Enter")
    expect(page.locator(".lead")).to_contain_text("8 × 8 cells")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_late_answer_does_not_replace_a_newer_one(visit):
    page, held = visit("make?seed=1&width=8"), []
    page.route(
        "**/api/show", lambda route: held.append(route) if '"9"' in route.request.post_data else route.fallback()
    )
    for width in ("9", "10"):
        with page.expect_request("**/api/show"):
            page.get_by_label("Width", exact=True).fill(width)
            page.keyboard.press("Enter")
    expect(page.locator(".lead")).to_contain_text("10 × 10 cells")
    assert held[0].request.failure

import pytest
from playwright.sync_api import expect
from studio.seeing import Sight, choose_file, settings_of

import meiro
from meiro.formats.saving import encode

ROOM = "..#####\n###@  #\n#   # #\n#G#   #\n#######"


def figure(page, name):
    return page.locator(".figures div").filter(has=page.get_by_text(name, exact=True)).locator("dd")


def test_a_pasted_map_shows_with_its_report_and_clicks_move_its_ends(visit):
    page, maze = visit("open"), meiro.parse(ROOM)
    page.get_by_label("Map as text").fill(ROOM)
    report = meiro.check(maze)
    expect(figure(page, "Steps")).to_have_text(str(report.steps))
    expect(figure(page, "Loops")).to_have_text(str(report.loops))
    expect(page.locator(".verdicts li")).to_have_text(["Solvable", "Closed", "Not perfect"])
    sight = Sight(page, maze)
    outside_wall_floor = sight.centers([(0, 0), (2, 0), (5, 2)])
    assert sight.is_inked(outside_wall_floor, "wall").tolist() == [False, True, False]
    assert sight.is_inked(outside_wall_floor, "floor").tolist() == [False, False, True]

    page.mouse.click(*sight.on_screen((5, 1)))
    page.get_by_role("radio", name="Goal").check()
    page.mouse.click(*sight.on_screen((5, 3)))
    assert settings_of(page, "goal=5")["start"] == "5,1"
    page.reload()
    expect(figure(page, "Steps")).to_have_text("2")
    expect(page.get_by_label("Map as text")).to_have_value(ROOM)
    page.mouse.click(*sight.on_screen((4, 2)))
    expect(page.get_by_role("alert")).to_contain_text("The goal 4,2 is in a wall")


@pytest.mark.parametrize("format", ["box", "json", "npy", "png"])
def test_a_file_of_any_kind_says_how_it_was_read(visit, format):
    page, data = visit("open"), encode(meiro.generate(6, 5, seed=1), format)
    choose_file(page, "Choose or drop a file", "maze", data)
    expect(page.locator(".lead")).to_have_text(f"Read as {meiro.check(meiro.load(data)).read_as}.")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_level_and_legend(visit):
    page = visit("open")
    page.get_by_role("button", name="Sokoban").click()
    page.get_by_label("Level, of 2").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("8 × 5 tiles")

    page = visit("open")
    page.get_by_role("heading", name="How to read it").click()
    page.get_by_label("Format").select_option("tiles")
    page.get_by_label("Legend").fill("wall=w floor=f start=a goal=b")
    page.get_by_label("Map as text").fill("wwwwww\nwaffbw\nwwwwww")
    expect(figure(page, "Steps")).to_have_text("3")


@pytest.mark.parametrize("example", ["A castle", "Thin walls"])
def test_the_examples_are_perfect_mazes(visit, example):
    page = visit("open")
    page.get_by_role("button", name=example).click()
    expect(page.locator(".verdicts li")).to_have_text(["Solvable", "Closed", "Perfect"])


def test_a_bad_map_or_a_large_file_is_refused_in_the_page(visit, tmp_path):
    page = visit("open")
    page.get_by_label("Map as text").fill("#####\n#@ @#\n#####")
    expect(page.get_by_role("alert")).to_contain_text("ine 2, column 4")
    (large := tmp_path / "large.txt").write_bytes(bytes(20_000_001))
    page.get_by_label("Choose or drop a file").set_input_files(large)
    expect(page.get_by_role("alert")).to_contain_text("larger than 20 MB")

import pytest
from playwright.sync_api import expect
from studio.driver import PHONE
from studio.seeing import downloaded, settings_of

import meiro

_ON_SCREEN = (
    "(svg, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [at.x, at.y]; }"
)


def on_screen(page, tile):
    return page.locator(".drawing svg").evaluate(_ON_SCREEN, list(tile))


def stroke(page, tool, *tiles):
    page.get_by_role("radio", name=tool, exact=True).check()
    page.mouse.move(*on_screen(page, tiles[0]))
    page.mouse.down()
    for tile in tiles[1:]:
        page.mouse.move(*on_screen(page, tile))
    page.mouse.up()


def finished(page):
    page.get_by_role("button", name="Finish the maze").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Finished by")
    return meiro.load(downloaded(page, "JSON"))


@pytest.mark.parametrize("method", ["Wall extension", "Pole toppling"])
def test_the_finished_maze_keeps_the_outline_walls_and_route(visit, method):
    page = visit("draw?sketch=8x6&seed=1")
    stroke(page, "Outline", (2, 2), (12, 2), (12, 10), (2, 10))
    stroke(page, "Wall", (6, 4), (6, 8))
    stroke(page, "Route", (3, 3), (11, 3), (11, 9))
    stroke(page, "Start", (3, 3))
    stroke(page, "Goal", (11, 9))
    page.get_by_role("radio", name=method).check()
    maze = finished(page)
    assert (maze.width, maze.height, meiro.check(maze).perfect) == (5, 4, True)
    assert meiro.solve(maze).path.tolist() == [[x, 0] for x in range(5)] + [[4, y] for y in (1, 2, 3)]
    assert not any((2, y) in maze.neighbors((1, y)) for y in (1, 2))


def test_without_an_outline_the_whole_sheet_is_filled(visit):
    page = visit("draw?sketch=8x6&seed=1")
    stroke(page, "Wall", (6, 4), (6, 8))
    assert finished(page).floor().sum() == 8 * 6


def test_the_example_can_be_finished(visit):
    assert meiro.check(finished(visit("draw"))).perfect


def test_a_fault_is_ringed_where_it_is(visit):
    page = visit("draw?sketch=8x6&seed=1")
    stroke(page, "Route", (3, 3), (11, 3))
    stroke(page, "Route", (7, 3), (7, 7))
    page.get_by_role("button", name="Finish the maze").click()
    expect(page.get_by_role("alert")).to_contain_text("The route forks")
    ring = page.locator(".fault")
    expect(ring).to_be_visible()
    assert (ring.get_attribute("cx"), ring.get_attribute("cy")) == ("7", "3")
    stroke(page, "Erase", (7, 7), (7, 4))
    expect(ring).to_be_hidden()
    assert meiro.solve(finished(page)).steps == 4


def test_undo_redo_and_reload(visit):
    page = visit("draw?sketch=4x4")
    walls = page.locator(".drawing .walls")
    stroke(page, "Wall", (0, 0), (2, 0))
    stroke(page, "Wall", (0, 2), (2, 2))
    page.get_by_role("button", name="Undo").click()
    expect(walls).to_have_attribute("d", "M0 0h2")
    page.keyboard.press("Control+Shift+Z")
    page.get_by_role("switch", name="Hide the grid lines").check()
    settings_of(page, "unruled")
    page.reload()
    expect(walls).to_have_attribute("d", "M0 0h2M0 2h2")
    expect(page.locator(".rules")).to_be_hidden()
    page.get_by_role("link", name="Make").click()
    page.get_by_role("link", name="Draw").click()
    expect(walls).to_have_attribute("d", "M0 0h2M0 2h2")


def test_drawing_by_keyboard(visit):
    page = visit("draw?sketch=4x4")
    page.get_by_role("application").focus()
    for key in ("Space", "ArrowRight", "ArrowDown", "Space", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".drawing .walls")).to_have_attribute("d", "M2 2h2M4 2v2")


def test_drawing_by_finger(visit):
    page = visit("draw?sketch=4x4", viewport=PHONE, has_touch=True, is_mobile=True)
    touch = page.context.new_cdp_session(page)
    for kind, tiles in (("touchStart", [(2, 2)]), ("touchMove", [(2, 6)]), ("touchEnd", [])):
        points = [dict(zip("xy", on_screen(page, tile), strict=True)) for tile in tiles]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".drawing .walls")).to_have_attribute("d", "M2 2v2M2 4v2")

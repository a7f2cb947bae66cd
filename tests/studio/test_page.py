import pytest
from playwright.sync_api import expect
from studio.driver import PHONE, settle
from studio.seeing import canvas_of, ink, painted

SCREENS = ["Watch", "Make", "Draw", "Open", "Play", "Book"]
_UNNAMED = """[...document.querySelectorAll("button, input, select, textarea")]
    .filter((each) => !(each.textContent.trim() || each.ariaLabel || each.labels[0]?.textContent.trim()))
    .map((each) => each.outerHTML)"""
_OVERFLOWING = """[...document.querySelectorAll("main, .stage, .bar, .panel, .rail")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.className)"""


@pytest.mark.parametrize("width", [350, 900])
def test_every_screen_is_reached_by_keyboard_fits_and_names_its_controls(visit, width):
    page = visit(viewport={**PHONE, "width": width})
    for screen in SCREENS:
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page).to_have_title(f"{screen} · Meiro")
        settle(page)
        assert page.evaluate(_UNNAMED) == []
        assert page.evaluate(_OVERFLOWING) == []
        page.get_by_role("link", name=screen).focus()


def test_the_maze_follows_light_and_dark(visit):
    page = visit("watch?seed=1", color_scheme="dark")
    dark = ink(page, "floor")
    assert max(dark) < 80
    assert painted(canvas_of(page), dark).mean() > 0.3
    page.get_by_role("button", name="Light or dark").click()
    assert min(ink(page, "floor")) > 200
    assert painted(canvas_of(page), ink(page, "floor")).mean() > 0.3


def test_a_dense_screen_gets_all_its_pixels(visit):
    page = visit("make?seed=1", viewport=PHONE, device_scale_factor=3)
    assert canvas_of(page).shape[1] == pytest.approx(3 * page.locator("canvas").bounding_box()["width"], abs=1)


def test_an_address_of_another_recipe_version_says_so(visit):
    expect(visit("make?seed=1&version=0").get_by_text("Another version of Meiro")).to_be_visible()


def test_a_late_write_of_the_address_does_not_undo_a_move_to_another_screen(visit):
    page = visit("make?seed=1&width=6")
    # The delayed write is run by hand, between the move and the event that reports it.
    page.evaluate("""async () => {
        const { Settings } = await import("./js/lib/settings.js");
        const [usualTimeout, delayed] = [setTimeout, []];
        window.setTimeout = (job) => delayed.push(job);
        new Settings("make", {}, new AbortController().signal).set({ seed: 2 });
        window.setTimeout = usualTimeout;
        location.hash = "#/open";
        delayed[0]();
    }""")
    expect(page.get_by_role("heading", level=1)).to_have_text("Open a maze", timeout=10_000)

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from studio.driver import settle, slide
from studio.seeing import Sight, canvas_of, ink, painted, settings_of

import meiro
from meiro.generators import GENERATORS


def test_the_first_screen_is_running_and_goes_on_to_the_next_maze(visit):
    page = visit(reduced_motion="no-preference")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Pole toppling")
    expect(page.locator(".score")).to_have_text(re.compile(r"Building[1-9]"))
    seed = settings_of(page, "seed=")["seed"]
    slide(page, "Speed", 1)
    expect(page.locator(".speed")).to_have_text("instant")
    expect(page.get_by_label("Seed", exact=True)).not_to_have_value(seed)


def test_with_reduced_motion_it_waits_at_a_finished_maze(visit):
    page = visit("watch?seed=1")
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    expect(page.locator(".score")).to_have_text("Left hand0 steps")


@pytest.mark.parametrize(("grid", "width"), [("square", 9), ("hex", 9), ("triangle", 9), ("polar", 7)])
def test_the_canvas_shows_the_librarys_walls_and_walk(visit, grid, width):
    maze = meiro.generate(width, grid=grid, algorithm="wilson", seed=4)
    page = visit(f"watch?grid={grid}&width={width}&algorithm=wilson&seed=4")
    sight, layout = Sight(page, maze), maze.grid
    cells = np.flatnonzero(maze.cells)
    corners = layout.corners(cells)
    for way in range(layout.ways):
        ends = corners[:, [way, (way + 1) % layout.ways]]
        middles = ends.mean(axis=1)
        if grid == "polar":  # the middle of an arc lies as far out as its ends
            radii = np.hypot(*(ends - width).T).mean(axis=0) / np.hypot(*(middles - width).T)
            middles = width + (middles - width) * radii[:, None]
        inner = maze.cells[layout.across(cells, way)[0]] != 0
        assert np.array_equal(sight.is_inked(middles[inner], "wall"), maze.cells[cells[inner]] >> way & 1 == 0)

    slide(page, "Position", 1)
    solution = meiro.solve(maze, "left-hand")
    expect(page.locator(".score")).to_have_text(f"Left hand{solution.walk_steps} steps")
    sight.pixels = canvas_of(page)
    off_route = set(map(tuple, layout.positions(cells).tolist())) - set(map(tuple, solution.path.tolist()))
    assert not sight.is_inked(sight.centers(list(off_route)), "route").any()
    centers = sight.centers(solution.path)
    gates = (centers[:-1] + centers[1:]) / 2
    if grid == "polar":  # a gate lies halfway in its distance from the centre, and in line with the outer cell
        spokes, rings = centers - width, solution.path[:, 1:]
        aims = spokes[:-1] * (rings[:-1] >= rings[1:]) + spokes[1:] * (rings[1:] >= rings[:-1])
        gates = width + aims / np.hypot(*aims.T)[:, None] * (rings[:-1] + rings[1:] + 1) / 2
    assert sight.is_inked(gates, "route").all()


@pytest.mark.parametrize(
    "maze", ["algorithm=wall-extension&theme=classic", "grid=polar&width=6", "width=150&algorithm=prim"]
)
def test_stepping_shows_what_scrubbing_there_does(visit, maze):
    page = visit(f"watch?seed=2&{maze}")
    slide(page, "Position", 0.2)
    before = canvas_of(page)
    page.get_by_role("button", name="Step forward").click(click_count=12)
    stepped = canvas_of(page)
    page.get_by_role("button", name="Step forward").click()
    page.keyboard.press("ArrowLeft")
    assert np.abs(stepped - before).max() > 100
    assert (np.abs(stepped - canvas_of(page)).max(axis=-1) > 100).sum() < 10


def test_each_method_comes_with_its_sentence(visit):
    page = visit("watch?seed=1&width=5")
    for method in GENERATORS.values():
        page.locator(f"[name=algorithm][value={method.name}]").check()
        expect(page.locator(".lead")).to_have_text(method.summary)
    page.get_by_role("radio", name="Hex").check()
    expect(page.get_by_role("radio", name="Backtracker")).to_be_checked()
    expect(page.get_by_role("radio", name="Eller")).to_be_disabled()


def test_a_race_counts_each_solvers_steps(visit):
    page = visit("watch?seed=3&width=12&algorithm=kruskal")
    page.get_by_role("switch", name="Race").check()
    expect(page.locator(".lane")).to_have_count(4)
    page.get_by_role("checkbox", name="A*").uncheck()
    page.get_by_role("checkbox", name="Dead-end").uncheck()
    expect(page.locator(".lane")).to_have_count(2)
    slide(page, "Position", 1)
    maze = meiro.generate(12, algorithm="kruskal", seed=3)
    left, right = (meiro.solve(maze, hand).walk_steps for hand in ("left-hand", "right-hand"))
    first, second = ("1st", "2nd") if left < right else ("2nd", "1st")
    expect(page.locator(".score")).to_have_text([f"{first}Left hand{left} steps", f"{second}Right hand{right} steps"])


def test_zoom_and_pan(visit):
    page = visit("watch?seed=1&width=120")
    whole = canvas_of(page)

    def goal_in_sight():
        return painted(canvas_of(page), ink(page, "goal")).any()

    page.get_by_role("button", name="Zoom in").click(click_count=3)
    expect(page.locator("canvas")).to_have_css("transform", "none")
    assert not goal_in_sight()
    for _ in range(4):
        page.mouse.move(900, 700)
        page.mouse.down()
        page.mouse.move(200, 150)
        page.mouse.up()
    expect(page.locator("canvas")).to_have_css("transform", "none")
    assert goal_in_sight()
    page.get_by_role("button", name="Show all").click()
    expect(page.locator("canvas")).to_have_css("transform", "none")
    settle(page)
    assert np.array_equal(canvas_of(page), whole)

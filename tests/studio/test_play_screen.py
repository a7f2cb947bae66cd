import numpy as np
import pytest
from playwright.sync_api import expect
from studio.seeing import Sight, canvas_of, ink, painted

import meiro

ARROWS = {"ArrowUp": (0, -1), "ArrowRight": (1, 0), "ArrowDown": (0, 1), "ArrowLeft": (-1, 0)}
LETTERS = {"w": (0, -1), "d": (1, 0), "s": (0, 1), "a": (-1, 0), "q": (-1, -1), "e": (1, -1), "z": (-1, 1), "c": (1, 1)}


def press_along(page, maze, path, keys):
    """For each step, the key that points most nearly along it."""
    directions = np.array(list(keys.values()), float)
    directions /= np.hypot(*directions.T)[:, None]
    for step in np.diff(maze.grid.centers(maze.grid.cells_at(np.array(path))), axis=0):
        page.keyboard.press(list(keys)[(directions @ step).argmax()])


def tally(page, name):
    return page.locator(".tally div").filter(has_text=name).locator("dd")


@pytest.mark.parametrize(
    ("grid", "keys"), [("square", ARROWS), *((grid, LETTERS) for grid in ("square", "hex", "triangle", "polar"))]
)
def test_the_keys_walk_the_shortest_way(visit, grid, keys):
    maze = meiro.generate(5, grid=grid, seed=6)
    page, solution = visit(f"play?job=generate&grid={grid}&width=5&seed=6"), meiro.solve(maze)
    expect(tally(page, "Shortest")).to_have_text(str(solution.steps))
    press_along(page, maze, solution.path, keys)
    expect(page.locator(".cheer")).to_contain_text(f"Perfect!{solution.steps} steps in 0:")


def test_walls_stop_the_player_and_a_detour_counts(visit):
    maze = meiro.generate(5, seed=6)
    page, path = visit("play?job=generate&width=5&seed=6"), meiro.solve(maze).path
    for key in ("ArrowUp", "ArrowLeft"):  # the door, and the outer wall
        page.keyboard.press(key)
    expect(tally(page, "Steps")).to_have_text("0")
    press_along(page, maze, [*path[:2], *path], ARROWS)
    expect(page.locator(".cheer")).to_contain_text("2 steps more than the shortest")
    page.get_by_role("button", name="Again").click()
    expect(tally(page, "Steps")).to_have_text("0")


def test_dragging_walks_and_the_clock_runs_from_the_first_step(visit):
    maze = meiro.generate(6, grid="hex", seed=2)
    page, path = visit("play?job=generate&grid=hex&width=6&seed=2"), meiro.solve(maze).path
    sight = Sight(page, maze)
    expect(tally(page, "Time")).to_have_text("0:00")
    page.mouse.move(*sight.on_screen(path[0]))
    page.mouse.down()
    page.mouse.move(*sight.on_screen(path[1]))
    expect(tally(page, "Time")).not_to_have_text("0:00")
    for position in path[2:]:
        page.mouse.move(*sight.on_screen(position))
    expect(page.locator(".cheer")).to_contain_text("Perfect!")


def test_a_hint_dots_the_next_steps(visit):
    maze = meiro.generate(9, seed=1)
    page, path = visit("play?job=generate&width=9&seed=1"), meiro.solve(maze).path
    with page.expect_response("**/api/hint"):
        page.get_by_role("button", name="Hint").click()
    sight = Sight(page, maze)
    assert sight.is_inked(sight.centers(path[1:13]), "walker").tolist() == [True] * 10 + [False] * 2


def test_the_picture_of_a_made_maze_appears_along_the_way(visit):
    maze = meiro.picture(text="Hi", width=40, seed=3)
    page = visit("make?seed=3&kind=picture&text=Hi&width=40")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Find the picture")
    path, shares = meiro.solve(maze).path, []
    for part in (path[:1], path[:31], path[30:61]):
        press_along(page, maze, part, ARROWS)
        shares.append(painted(canvas_of(page), ink(page, "route")).sum())
    assert shares[0] == 0
    assert shares[2] / shares[1] == pytest.approx(2, rel=0.15)


def test_a_maze_that_arrives_before_the_first_frame_is_not_zoomed_in(visit):
    page = visit("open")
    page.evaluate("""() => {
        window.ResizeObserver = class { observe() {} disconnect() {} };
        location.hash = "#/play?job=generate&width=5&seed=6";
    }""")
    expect(tally(page, "Shortest")).to_have_text(str(meiro.solve(meiro.generate(5, seed=6)).steps))
    assert page.locator(".view.zoomed").count() == 0

"""A replay ends on the maze itself, and its pictures have the maze's own walls."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import graph_of
from scipy import ndimage

import meiro
from meiro.animation.acts import Building, Routing
from meiro.animation.inks import SHADES, Ink
from meiro.animation.pace import SPEEDS, read_speed
from meiro.animation.replay import own_walk, replay_solver, replay_walk
from meiro.core.grids import GRIDS
from meiro.generators import GENERATORS
from meiro.solvers import SOLVERS
from meiro.watching.camera import Camera
from meiro.watching.fitting import HALF_BLOCKS, NARROW, close_fit, whole_fit

ENDS = (Ink.START, Ink.GOAL, Ink.WALKER)


def inked(replay, *inks):
    """The positions whose rooms have one of `inks`."""
    maze = replay.maze
    positions = np.argwhere(maze.floor())[:, ::-1]
    found = replay.board.inks[replay.board.rooms(maze.grid.cells_at(positions))]
    return set(map(tuple, positions[np.isin(found, inks)].tolist()))


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("options", [{}, {"braid": 0.5}, {"shape_text": "O"}], ids=["plain", "braided", "shaped"])
def test_the_strokes_of_a_building_make_the_maze(algorithm, options):
    maze = meiro.generate(14, algorithm=algorithm, seed=3, trace=True, **options)
    replay = replay_walk(maze, None)
    board, act = replay.board, replay.act
    assert isinstance(act, Building)
    spots, inks, _ = act.strokes(0, act.ticks)
    board.inks[spots] = inks
    assert np.array_equal(board.tiles[1:-1, 1:-1] == Ink.WALL, maze.tiles() == meiro.Tile.WALL)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("grid", [*GRIDS, "tiles"])
def test_what_is_left_bright_is_the_one_route(solver, grid):
    maze = meiro.generate(6, seed=5).to_tiles() if grid == "tiles" else meiro.generate(6, seed=5, grid=grid, trace=True)
    replay = replay_solver(maze, SOLVERS[solver])
    replay.finish()
    route = nx.shortest_path(graph_of(maze), maze.start, maze.goal)
    assert inked(replay, Ink.TRAIL, Ink.ROUTE, *ENDS) == set(route)


@given(st.sampled_from(list(SOLVERS)), st.sampled_from(list(GRIDS)), st.integers(0, 99), st.integers(2, 40))
def test_a_replay_shows_the_same_at_any_stride(solver, grid, seed, stride):
    maze = meiro.generate(4, algorithm="prim", grid=grid, braid=0.4, seed=seed, trace=True)
    slow, quick = (replay_solver(maze, SOLVERS[solver]) for _ in range(2))
    while act := quick.act:
        before, ticks = quick.board.inks.copy(), min(stride, act.ticks - quick.tick)
        changed = quick.advance(stride)
        for _ in range(max(1, ticks)):
            slow.advance(1)
        assert np.array_equal(slow.board.inks[:-1], quick.board.inks[:-1])
        assert changed is None or set(np.flatnonzero(before[:-1] != quick.board.inks[:-1])) <= set(changed)


def test_the_walker_goes_where_the_solver_went():
    maze = meiro.generate(6, seed=2)
    replay = replay_solver(maze, SOLVERS["left-hand"])
    for position in meiro.solve(maze, "left-hand").walk[1:].tolist():
        replay.advance(2)
        assert inked(replay, Ink.WALKER) == {tuple(position)}


def test_a_walk_may_stand_still_or_be_one_position():
    maze = meiro.generate(3, seed=1)
    beyond = maze.neighbors((0, 0))[0]
    for walk in [(0, 0)], [(0, 0), (0, 0), beyond, beyond]:
        replay = replay_walk(maze, own_walk(maze, iter(walk)))
        replay.finish()
        assert inked(replay, Ink.WALKER) == {walk[-1]}


def test_a_wide_pen_stays_on_the_floor():
    walls = np.kron(meiro.generate(4, seed=1).tiles() == meiro.Tile.WALL, np.ones((12, 12), bool))
    maze = meiro.Maze.from_tiles(walls, (18, 18), (90, 90), unit="pixels")
    path = meiro.solve(maze).path
    replay = replay_walk(maze, maze.grid.cells_at(path), Routing)
    replay.finish()
    assert np.array_equal(replay.board.tiles[1:-1, 1:-1] == Ink.WALL, walls)
    assert len(inked(replay, Ink.ROUTE)) > 3 * len(path)


@pytest.mark.parametrize("grid", ["hex", "triangle", "polar"])
@pytest.mark.parametrize("columns", [20, 28, 37, 44, 56, 70, 200])
def test_small_polygons_have_no_false_gap_and_no_false_wall(grid, columns):
    maze = meiro.generate(7, grid=grid, seed=4, trace=True)
    replay = replay_walk(maze, None)
    view = close_fit(replay.board, columns, 1000, HALF_BLOCKS).view

    def rooms():
        pixels = view.paint(view.whole)
        return ndimage.label((pixels % SHADES == 0) & (pixels // SHADES > Ink.WALL))[1]

    assert rooms() == maze.floor().sum()
    replay.finish()
    assert rooms() == 1


@given(st.sampled_from(list(GRIDS)), st.integers(2, 40), st.integers(4, 100), st.integers(2, 40), st.booleans())
def test_every_view_fits_its_window_and_keeps_the_walker_in_sight(grid, size, columns, rows, in_colour):
    dense = HALF_BLOCKS if in_colour else NARROW
    replay = replay_solver(meiro.generate(size, grid=grid, seed=1), SOLVERS["dfs"])
    replay.finish()
    assert whole_fit(replay.board, columns, rows, dense).overflow(columns, rows) <= 1
    camera = Camera(replay.board, columns, rows, dense)
    for pixels, density in camera.whole(), camera.close_up(replay.head):
        assert pixels.shape[1] <= columns * density.across
        assert pixels.shape[0] <= rows * density.down
        assert min(columns, rows) < 8 or Ink.WALKER * SHADES in pixels


def test_speeds():
    cells = replay_solver(meiro.generate(5, seed=1), SOLVERS["left-hand"]).act
    tiles = replay_solver(meiro.generate(5, seed=1).to_tiles(), SOLVERS["left-hand"]).act
    for act in cells, tiles:
        assert read_speed("7").rate(act) / act.ticks_per_step == 7
    classic = read_speed("Classic")
    assert cells.ticks / classic.rate(cells) == pytest.approx(0.6 * cells.steps)
    assert tiles.ticks / classic.rate(tiles) == pytest.approx(0.3 * tiles.steps)
    assert classic.pause == 2
    long = replay_solver(meiro.generate(60, seed=1), SOLVERS["left-hand"]).act
    assert long.ticks / SPEEDS["normal"].rate(long) == pytest.approx(20)

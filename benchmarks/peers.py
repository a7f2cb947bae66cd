"""The programs that Meiro is timed beside."""

import labmaze
import mazelib
import numpy as np
import tcod.path
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from measuring import cpu_seconds
from scipy import sparse
from scipy.sparse import csgraph

import meiro

# The fastest known peer's CPU nanoseconds a cell at 1000×1000, and Meiro's target, on a machine where labmaze took
# REFERENCE_SECONDS. The peer is Daedalus 3.5 (C++), but DeveMazeGeneratorCore (C#) for the backtracker and for solving.
# A method that no peer has is held to the figures of the one most like it.
REFERENCE_SECONDS = 0.355
RECORDS = {
    "pole-toppling": (14, 4.6),
    "wall-extension": (75, 25),
    "backtracker": (27, 13),
    "path-extension": (75, 25),
    "kruskal": (157, 39),
    "quad-division": (11, 5.5),
    "prim": (82, 27),
    "wilson": (181, 30),
    "aldous-broder": (488, 244),
    "hunt-and-kill": (166, 28),
    "growing-tree": (75, 25),
    "eller": (25, 12),
    "sidewinder": (14, 4.6),
    "binary-tree": (7.7, 1.5),
    "recursive-division": (11, 5.5),
    "shortest route": (23, 8),
    "all distances": (112, 14),
}


def labmaze_seconds() -> float:
    """For a maze of 1000×1000 cells."""
    maze = labmaze.RandomMaze(height=2001, width=2001, max_rooms=1, extra_connection_probability=0, simplify=False)
    return cpu_seconds(lambda _: maze.regenerate(), 5)


def mazelib_backtracker(side: int, seed: int) -> None:
    maze = mazelib.Maze(seed)
    maze.generator = BacktrackingGenerator(side, side)
    maze.generate()


def scipy_graph(maze: meiro.Maze) -> sparse.csr_array:
    """The cells, numbered row by row, and their passages."""
    floor = maze.tiles() == meiro.Tile.FLOOR
    numbers = np.arange(maze.width * maze.height, dtype=np.int32).reshape(maze.height, maze.width)
    lefts, tops = numbers[floor[1::2, 2::2]], numbers[floor[2::2, 1::2]]
    ends = np.concatenate([lefts, tops]), np.concatenate([lefts + 1, tops + maze.width])
    return sparse.csr_array((np.ones(len(ends[0])), ends), shape=(numbers.size, numbers.size))


def scipy_is_perfect(maze: meiro.Maze) -> bool:
    graph = scipy_graph(maze)
    return bool(graph.nnz == graph.shape[0] - 1 and csgraph.connected_components(graph, directed=False)[0] == 1)


def scipy_steps(maze: meiro.Maze) -> int:
    """From the first cell to the last."""
    _, came_from = csgraph.breadth_first_order(scipy_graph(maze), 0, directed=False)
    cell, steps = len(came_from) - 1, 0
    while cell:
        cell, steps = came_from[cell], steps + 1
    return steps


def scipy_distances(maze: meiro.Maze) -> np.ndarray:
    field = csgraph.dijkstra(scipy_graph(maze), directed=False, indices=0, unweighted=True)
    return field.reshape(maze.height, maze.width)


def tcod_steps(maze: meiro.Maze) -> int:
    graph = tcod.path.SimpleGraph(cost=(maze.tiles() == meiro.Tile.FLOOR).astype(np.int8), cardinal=1, diagonal=0)
    finder = tcod.path.Pathfinder(graph)
    finder.add_root((1, 1))
    return (len(finder.path_to((2 * maze.height - 1, 2 * maze.width - 1))) - 1) // 2

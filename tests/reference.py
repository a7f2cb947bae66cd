"""Independent views of a maze, for tests to judge it by."""

import networkx as nx
import numpy as np

from meiro.core.trace import CLOSE, OPEN


def graph_of(maze):
    """The floor positions, joined where a way is open."""
    graph = nx.Graph()
    for y, x in np.argwhere(maze.floor()).tolist():
        graph.add_node((x, y))
        graph.add_edges_from(((x, y), beyond) for beyond in maze.neighbors((x, y)))
    return graph


def is_perfect(maze):
    return nx.is_tree(graph_of(maze))


def dead_end_share(maze):
    tiles = maze.tiles() == 1
    ways = tiles[:-2:2, 1::2] * 1 + tiles[2::2, 1::2] + tiles[1::2, :-2:2] + tiles[1::2, 2::2]
    return (ways == 1).mean()


def replayed(maze):
    """The cells that the maze's trace leads to. Each event must change something."""
    trace, cells = maze.trace, maze.trace.before.copy()
    beyond, back = maze.grid.across(trace.cells.astype(int), trace.ways.astype(int))
    for action, cell, way, other, way_back in zip(trace.actions, trace.cells, trace.ways, beyond, back, strict=True):
        assert cells[cell] & 64, "an event happens on the floor"
        if action in (OPEN, CLOSE):
            assert bool(cells[cell] >> way & 1) == (action == CLOSE)
            cells[cell] ^= 1 << int(way)
            cells[other] ^= 1 << int(way_back)
    return cells

"""Independent views of a maze, for tests to judge it by."""

import networkx as nx
import numpy as np


def graph_of(maze):
    """The floor positions, joined where a way is open."""
    graph = nx.Graph()
    for y, x in np.argwhere(maze.floor()).tolist():
        graph.add_node((x, y))
        graph.add_edges_from(((x, y), beyond) for beyond in maze.neighbors((x, y)))
    return graph

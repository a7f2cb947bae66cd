"""The first route: a thin path from door to door by way of the picture's parts, which are nearly free to cross."""

from __future__ import annotations

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from meiro.core.arrays import Flags, Floats, Ints
from meiro.core.progress import Stage, track
from meiro.pictures.hidden.tour import largest_parts, tour_of

BACKGROUND_TOLL = 1000
ELBOW_ROOM = 12  # cells around the two ends of a leg within which it is sought


def spine_of(picture: Flags, starts: Ints, goals: Ints) -> Ints:
    """The n×2 positions of a path from one of the `starts` to one of the `goals`."""
    tolls = np.where(picture, 1.0, BACKGROUND_TOLL)
    parts, exits = largest_parts(picture), _marked(picture, goals)
    path = np.empty((0, 2), np.int64)
    for part in track("Joining the picture's parts", tour_of(parts, starts, goals)):
        if part in parts[path[:, 1], path[:, 0]]:  # crossed on the way to another
            continue
        sources = path[-1:] if len(path) else starts
        leg = _cheapest_leg(np.where(exits, np.inf, tolls), sources, (parts == part) & ~exits, ELBOW_ROOM)
        if leg is not None and _leaves_way_out(tolls, leg, exits):
            tolls[leg[:-1, 1], leg[:-1, 0]] = np.inf
            path = np.concatenate([path[:-1], leg])
    with Stage("Finding the way out"):
        last_leg = _cheapest_leg(tolls, path[-1:] if len(path) else starts, exits, max(picture.shape))
    assert last_leg is not None
    return np.concatenate([path[:-1], last_leg])


def _marked(picture: Flags, positions: Ints) -> Flags:
    marks = np.zeros_like(picture)
    marks[positions[:, 1], positions[:, 0]] = True
    return marks


def _leaves_way_out(tolls: Floats, leg: Ints, exits: Flags) -> bool:
    """Whether the path would not have walled itself off from the goal."""
    spaces = ndimage.label(np.isfinite(tolls) & ~_marked(exits, leg[:-1]))[0]
    return bool(spaces[leg[-1, 1], leg[-1, 0]] in spaces[exits])


def _cheapest_leg(tolls: Floats, sources: Ints, targets: Flags, room: int) -> Ints | None:
    """The cheapest path from any of the n×2 `sources` to any of the [y, x] `targets`, if there is one."""
    if not targets.any():
        return None
    ends = np.concatenate([sources, np.argwhere(targets)[:, ::-1]])
    corner = np.maximum(ends.min(axis=0) - room, 0)
    right, bottom = ends.max(axis=0) + room + 1
    window = slice(corner[1], bottom), slice(corner[0], right)
    tolls, targets = np.pad(tolls[window], 1, constant_values=np.inf), np.pad(targets[window], 1)
    stride = tolls.shape[1]
    steps = np.array([-stride, 1, stride, -1])
    cells = _descend(_costs_to(targets.ravel(), tolls.ravel(), steps), (sources - corner + 1) @ (1, stride), steps)
    return np.column_stack(np.divmod(cells, stride)[::-1]) + corner - 1 if cells else None


def _costs_to(targets: Flags, tolls: Floats, steps: Ints) -> Floats:
    graph = sparse.dia_array((np.tile(tolls, (4, 1)), steps), shape=(len(tolls),) * 2).tocsr()
    return np.asarray(csgraph.dijkstra(graph, indices=np.flatnonzero(targets & np.isfinite(tolls)), min_only=True))


def _descend(costs: Floats, sources: Ints, steps: Ints) -> list[int]:
    """SciPy's own predecessors are not used, since another release may break their ties differently."""
    cells = [int(sources[np.argmin(costs[sources])])]
    if np.isinf(costs[cells[0]]):
        return []
    while costs[cells[-1]]:
        around = cells[-1] + steps
        cells.append(int(around[np.argmin(costs[around])]))
    return cells

"""What the page is sent of a maze: its cells, how it is to look, and the steps to replay."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np

from meiro.core.errors import NoRouteError
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.core.trace import Trace
from meiro.drawing.layers import top_layers
from meiro.drawing.look import Look
from meiro.drawing.mosaic import cell_mosaic, is_tinted
from meiro.drawing.notation import svg_path
from meiro.drawing.plan import Plan, make_plan
from meiro.drawing.png import png_bytes
from meiro.drawing.scale import cell_pixels, wall_share
from meiro.drawing.themes import hex_color
from meiro.solvers import SOLVERS
from meiro.solvers.ends import ready_to_solve
from meiro.solvers.solving import solve, trace_solver
from meiro.studio.geometry import geometry_of
from meiro.studio.limits import MAX_STEPS, TOO_LARGE
from meiro.studio.wording import in_plain_words


def maze_data(maze: Maze, look: dict[str, Any]) -> dict[str, Any]:
    """Positions are sent as cells, the indices into `cells`."""
    grid = maze.grid
    route_color = look.pop("route_color", None)  # a plan without a route would refuse it
    if maze.unit != "cells":
        look["style"] = "blocks"  # so that a click lands on the tile that it seems to
    plan = make_plan(maze, None, Look(**look))
    return {
        "grid": geometry_of(grid),
        "unit": maze.unit,
        "cells": maze.cells,
        "start": maze.start and grid.cell(maze.start),
        "goals": list(map(grid.cell, maze.goals)),
        "doors": [(grid.cell(door.position), door.way) for door in plan.doors],
        "look": _look_data(plan, Look(**look, route_color=route_color)),
        "image": maze.image and png_bytes(maze.image),
        "building": maze.trace and _building_data(maze.trace),
        "notes": list(map(in_plain_words, maze.notes)),
    }


def run_data(maze: Maze, name: str) -> dict[str, Any]:
    """One solver at work: the cells that it walks or marks, and its route or else why it has none."""
    solver, maze = SOLVERS.find(name), ready_to_solve(maze)
    cells = trace_solver(maze, solver, MAX_STEPS).cells
    return {"solver": solver.name, "walks": solver.walks, "cells": cells, **route_data(maze, solver.name)}


def route_data(maze: Maze, solver: str = "shortest") -> dict[str, Any]:
    try:
        return {"route": maze.grid.cells_at(solve(maze, solver).path)}
    except NoRouteError as failure:
        return {"failure": in_plain_words(str(failure))}


def _look_data(plan: Plan, look: Look) -> dict[str, Any]:
    wall = wall_share(plan, cell_pixels(plan))
    colors = {role: color for role, color in asdict(look.theme).items() if color and role not in ("name", "heat")}
    return {
        "colors": {role: hex_color(color) for role, color in colors.items()},
        "wall": wall,
        "blocks": plan.blocks,
        "outlined": plan.outlined,
        "fillsRoute": plan.maze.picture is not None,
        "needsMarks": bool(plan.marks),
        "arrows": "".join(svg_path(layer.paths) for layer in top_layers(plan, wall) if layer.role == "arrow"),
        "tints": _tints(plan),
    }


def _tints(plan: Plan) -> dict[str, Any] | None:
    """A heat map, or the colours of the shape: a label for each cell, and a colour for each label."""
    if not (is_tinted(plan) and (mosaic := cell_mosaic(plan))):
        return None
    labels = np.zeros(plan.maze.grid.size, mosaic.labels.dtype)
    plan.maze.grid.view(labels)[:] = mosaic.labels
    return {"labels": labels, "palette": mosaic.palette}


def _building_data(trace: Trace) -> dict[str, Any]:
    refuse_above(MAX_STEPS, len(trace), "steps", "the animation", TOO_LARGE)
    return {"before": trace.before, "actions": trace.actions, "cells": trace.cells, "ways": trace.ways}

"""`complete`."""

from __future__ import annotations

from collections.abc import Sequence

from meiro.core.dice import checked_seed
from meiro.core.maze import Maze
from meiro.generators import DEFAULT_GENERATOR
from meiro.generators.choosing import method_for, tuning_for
from meiro.generators.fitting import fit, trace_fit
from meiro.making.recipes import recipe_of
from meiro.making.shaping import rim_ends
from meiro.making.sketching import read_plan
from meiro.solvers.ends import FARTHEST, with_ends


def complete(
    sketch: str | Sequence[str],
    *,
    algorithm: str = DEFAULT_GENERATOR,
    seed: int | None = None,
    bias: float | None = None,
    run: int | None = None,
    long_walls: int | None = None,
    trace: bool = False,
) -> Maze:
    """Finish a sketch into a perfect maze that keeps every drawn wall, and whose solution is the drawn route."""
    seed = checked_seed(seed)
    plan, start, goal, doors, _, notes = read_plan(sketch)
    method = method_for(algorithm, plan.grid)
    tuning = tuning_for(method, bias, run, long_walls)
    cells = fit(method, plan, seed, tuning)
    recipe = recipe_of("complete", seed, algorithm=method.name, bias=bias, run=run, long_walls=long_walls)
    steps = trace_fit(method, plan, seed, tuning, cells) if trace else None
    maze = Maze(plan.grid, cells, doors=doors, recipe=recipe, trace=steps, notes=notes, trusted=True)

    spare = iter(dict.fromkeys(door.position for door in doors if door.position not in (start, goal)))
    start, goal = start or next(spare, None), goal or next(spare, None)
    if start is None and goal is None:
        assert plan.mask is not None
        start, goal = rim_ends(plan.grid, plan.mask)
    return with_ends(maze, start or FARTHEST, goal or FARTHEST)

import json
import sys
from typing import Any

from meiro.cli.messages import showing_progress, tell
from meiro.cli.options import AsJson, Ends, MazeFile, Reading, SolverName
from meiro.cli.output import Output
from meiro.core.errors import MazeError, NoRouteError
from meiro.formats.loading import load
from meiro.solvers import DEFAULT_SOLVER, SOLVERS, solving
from meiro.solvers.ends import ready_to_solve


def solve(
    file: MazeFile, ends: Ends, reading: Reading, output: Output, solver: SolverName = None, as_json: AsJson = False
) -> None:
    """Find the way through a maze, in a text map or in an image."""
    method = SOLVERS.find(solver or DEFAULT_SOLVER)
    output.check(file)
    if as_json and output.prints and output.given():
        raise MazeError("--json takes standard output; give -o FILE for the maze, with its options")
    with showing_progress():
        maze = ready_to_solve(load(file, **ends.given(), **reading.given()))
    tell(*maze.notes)
    summary: dict[str, Any] = {
        "solved": False,
        "unit": maze.unit,
        "solver": method.name,
        "start": maze.start,
        "goals": maze.goals,
    }
    try:
        with showing_progress():
            solution = solving.solve(maze, method.name)
    except NoRouteError as error:
        if as_json:
            _print_json(summary | {"reason": error.reason, "path": [], "steps": None}, error, method.walks)
        raise
    is_unprintable = maze.image is not None and not output.given() and sys.stdout.isatty()
    if output.targets or not (as_json or is_unprintable):
        output.deliver(maze, solution)
    if as_json:
        summary |= {"solved": True, "path": solution.path.tolist(), "steps": solution.steps}
        _print_json(summary, solution, method.walks)
    else:
        walked = f", after a walk of {solution.walk_steps:,}" if method.walks else ""
        advice = "; -o FILE.png draws the route" if is_unprintable else ""
        tell(f"solved in {solution.steps:,} steps ({maze.unit}){walked}{advice}")


def _print_json(summary: dict[str, Any], outcome: solving.Solution | NoRouteError, walks: bool) -> None:
    if walks:
        summary |= {"walk": outcome.walk.tolist(), "walk_steps": len(outcome.walk) - 1}
    print(json.dumps(summary))

from meiro.cli.messages import showing_progress, tell
from meiro.cli.options import Ends, MazeFile, Reading, WithSolution
from meiro.cli.output import Output
from meiro.formats.loading import load
from meiro.solvers.solving import solve


def render(file: MazeFile, ends: Ends, reading: Reading, output: Output, solution: WithSolution = False) -> None:
    """Draw a maze, or convert it to another format."""
    output.check(file)
    with showing_progress():
        maze = load(file, **ends.given(), **reading.given())
        solved = solve(maze) if solution else None
    output.deliver(maze, solved)
    tell(*(solved.maze if solved else maze).notes)

from meiro.cli.messages import showing_progress
from meiro.cli.options import Ends, Making, WithSolution
from meiro.cli.output import Output, deliver_made
from meiro.making import generating


def generate(making: Making, ends: Ends, output: Output, solution: WithSolution = False) -> None:
    """Make a maze: by default 20x20, by the backtracker."""
    output.check(*making.files())
    with showing_progress():
        maze = generating.generate(**making.keywords(), **ends.given())
    deliver_made(maze, making.seed, solution, output)

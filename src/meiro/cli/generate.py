from meiro.cli.messages import showing_progress
from meiro.cli.options import Ends, Making, WithSolution, read_size
from meiro.cli.output import Output, deliver_made
from meiro.making import generating
from meiro.making.orders import plain_grid


def generate(making: Making, ends: Ends, output: Output, solution: WithSolution = False) -> None:
    """Make a maze: by default 20x20, by the backtracker."""
    output.check(*making.files())
    if not (making.shape or making.shape_text):
        grid = plain_grid(making.grid or "square", *read_size(making.size))
        output.check_room(grid.width * grid.height)
    with showing_progress():
        maze = generating.generate(**making.keywords(), **ends.given())
    deliver_made(maze, making.seed, solution, output)

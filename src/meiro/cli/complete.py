from typing import Annotated

import typer

from meiro.cli.messages import showing_progress
from meiro.cli.options import Encoding, Steering, WithSolution
from meiro.cli.output import Output, deliver_made
from meiro.formats.loading import read_text


def complete(
    sketch: Annotated[str, typer.Argument(help="A text file: # must stay wall, o must be the solution.")],
    steering: Steering,
    output: Output,
    solution: WithSolution = False,
    encoding: Encoding = None,
) -> None:
    """Finish a hand-drawn outline, walls or route into a perfect maze."""
    from meiro.making import completing

    output.check(sketch)
    with showing_progress():
        maze = completing.complete(read_text(sketch, encoding), **steering.given())
    deliver_made(maze, steering.seed, solution, output)

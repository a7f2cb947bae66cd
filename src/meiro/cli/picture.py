from typing import Annotated

import typer

from meiro.cli.messages import showing_progress
from meiro.cli.options import Algorithm, Ends, Ink, Seed, Size, WithSolution, option, read_size
from meiro.cli.output import Output, deliver_made


def picture(
    ink: Ink,
    ends: Ends,
    output: Output,
    image: Annotated[str | None, typer.Argument(help="The picture to hide.", show_default=False)] = None,
    text: Annotated[str | None, option(None, "Hide these words.", metavar="WORDS")] = None,
    size: Size = None,
    margin: Annotated[int | None, option(None, "The cells around the picture.", metavar="N")] = None,
    algorithm: Algorithm = None,
    seed: Seed = None,
    solution: WithSolution = False,
) -> None:
    """Make a maze whose solution draws a picture or words. --algorithm fills the background, in place of camouflage."""
    from meiro.making import picturing

    output.check(image, ink.font)
    options = {"text": text, "margin": margin, "algorithm": algorithm, "seed": seed, **ink.given(), **ends.given()}
    with showing_progress():
        maze = picturing.picture(image, *read_size(size), **options)
    deliver_made(maze, seed, solution, output)

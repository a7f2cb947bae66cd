from pathlib import Path
from typing import Annotated

import typer

from meiro.animation.pace import DEFAULT_SPEED, SPEEDS
from meiro.cli.messages import showing_progress, tell
from meiro.cli.options import Drawing, Ends, Making, Reading, SolverName, option
from meiro.cli.output import refuse_to_overwrite
from meiro.core.errors import MazeError
from meiro.formats.loading import load
from meiro.watching import show

_SPEEDS = f"Steps a second, or one of {', '.join(SPEEDS)}; {DEFAULT_SPEED} by default."

MazeToWatch = Annotated[str | None, typer.Argument(help="A maze to solve, in place of new ones.", show_default=False)]
SpeedName = Annotated[str | None, option(None, _SPEEDS, "--speed", metavar="SPEED")]
RoundCount = Annotated[int | None, option(None, "Stop after so many mazes.", metavar="N")]
Recording = Annotated[list[str] | None, option(None, "Record a GIF instead.", "--output", "-o", metavar="FILE.gif")]


def watch(
    making: Making,
    ends: Ends,
    reading: Reading,
    drawing: Drawing,
    file: MazeToWatch = None,
    solver: SolverName = None,
    speed: SpeedName = None,
    rounds: RoundCount = None,
    output: Recording = None,
) -> None:
    """See mazes made and solved, one after another: by default 10x10, by pole toppling and the left hand."""
    if output and len(output) > 1:
        raise MazeError("watch records one GIF; give -o once")
    refuse_to_overwrite(map(Path, output or ()), [file, *making.files()])
    options = making.keywords() | drawing.given()
    if file is None:
        for name in reading.given():
            raise MazeError(f"--{name.replace('format', 'from')} is for reading a maze; give a FILE to watch")
        maze, options = None, options | ends.given()
    else:
        with showing_progress():
            maze = load(file, **ends.given(), **reading.given())
        tell(*maze.notes)
    recording = output[0] if output else None
    show.watch(maze, solver=solver, speed=speed, rounds=rounds, output=recording, progress=showing_progress, **options)

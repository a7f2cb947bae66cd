import json
from typing import Any

from meiro.analysis import report
from meiro.cli.messages import printable, showing_progress, tell
from meiro.cli.options import AsJson, Ends, MazeFile, Reading
from meiro.formats.loading import load

_MOST_GOALS_SHOWN = 8


def check(file: MazeFile, ends: Ends, reading: Reading, as_json: AsJson = False) -> None:
    """Report on a maze: how it was read, its size, whether it is closed, perfect and solvable, and how hard."""
    with showing_progress():
        figures = report.check(load(file, **ends.given(), **reading.given()))
    tell(*figures.notes)
    if as_json:
        print(json.dumps(dict(figures)))
        return
    rows = {"read as": figures.read_as, "size": f"{figures.width}x{figures.height} {figures.unit}"}
    told = {"read_as", "format", "width", "height", "unit", "notes"}
    rows |= {name.replace("_", " "): _in_words(value) for name, value in figures.items() if name not in told}
    for name, words in rows.items():
        print(printable(f"{name:<{max(map(len, rows))}}  {words}"))


def _in_words(value: Any) -> str:
    match value:
        case None | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case (int(x), int(y)):
            return f"{x},{y}"
        case tuple():
            rest = len(value) - _MOST_GOALS_SHOWN
            return "  ".join(map(_in_words, value[:_MOST_GOALS_SHOWN])) + (f"  and {rest:,} more" if rest > 0 else "")
    return str(value)

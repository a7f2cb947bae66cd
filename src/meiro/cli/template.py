from typing import Annotated

from meiro.cli.options import Size, option, read_size
from meiro.making import templates


def template(
    size: Size = None,
    output: Annotated[
        list[str] | None,
        option(None, "A .txt file to edit, or a .pdf, .svg or .png.", "--output", "-o", metavar="FILE"),
    ] = None,
    grid_lines: Annotated[bool, option(None, "Rule the page into squares.", "--grid-lines/--no-grid-lines")] = True,
    page: Annotated[str | None, option(None, "A PDF's page: A4, letter, or such as 6x9in.", metavar="SIZE")] = None,
) -> None:
    """An empty sheet of posts to draw a sketch on: by default 13x8 cells."""
    width, height = read_size(size)
    cells = () if width is None else (width, width if height is None else height)
    text = templates.template(*cells, output=output or (), grid_lines=grid_lines, page=page)
    if not output:
        print(text)

"""Pictures of mazes. A `Plan` says what is to be shown; it becomes pixels, or a `Scene` for SVG, PDF and canvas."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from meiro.core.maze import Maze
    from meiro.solvers.solving import Route


def thumbnail(maze: Maze, solution: Route = None) -> bytes:
    """A PNG of a size that suits a notebook."""
    from meiro.drawing.png import png_bytes
    from meiro.drawing.preview import preview

    return png_bytes(preview(maze, solution))

"""A grid in the few numbers from which the page can place every cell."""

from __future__ import annotations

from typing import Any

import numpy as np

from meiro.core.grids import Grid, PolarGrid


def geometry_of(grid: Grid) -> dict[str, Any]:
    common = {key: getattr(grid, key) for key in ("name", "width", "height", "stride", "ways", "extent")}
    return common | ({"lengths": grid.lengths} if isinstance(grid, PolarGrid) else _tiling(grid))


def _tiling(grid: Grid) -> dict[str, Any]:
    """Squares, hexagons and triangles each have two kinds of cell at most: those of even and of odd index."""
    sample = type(grid)(4, 4)
    corner, beyond = sample.centers(sample.cells_at(np.array([(0, 0), (2, 2)])))
    pitch = (beyond - corner) / 2
    kinds = []
    for cell in sorted((sample.cell((0, 0)), sample.cell((1, 0))), key=lambda cell: cell % 2):
        cells = np.array([cell])
        center = sample.centers(cells)[0]
        neighbors, backs = grid.across(cells.repeat(grid.ways), np.arange(grid.ways))
        kind = {
            "shift": center - pitch * sample.position(cell),
            "corners": sample.corners(cells)[0] - center,
            "steps": neighbors - cell,
            "backs": backs,
        }
        kinds.append({key: array.tolist() for key, array in kind.items()})
    return {"pitch": pitch.tolist(), "kinds": kinds}

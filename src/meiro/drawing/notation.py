"""Paths as the text that SVG and PDF read. One format operation writes all the numbers of a layer."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from meiro.core.arrays import Floats, Ints
from meiro.drawing.paths import ARC, LINE, TINY, Paths

_ACROSS, _DOWN = ARC + 1, ARC + 2
# For each code, its command, and which of the numbers that a point has go into it.
_SVG = (("M% %", (2, 3)), ("L% %", (2, 3)), ("A% % 0 0 % % %", (0, 0, 1, 2, 3)), ("H%", (2,)), ("V%", (3,)))
_PDF = (("% % m\n", (4, 5)), ("% % l\n", (4, 5)), ("% % % % % % c\n", (0, 1, 2, 3, 4, 5)))


def svg_path(paths: Paths) -> str:
    after = _from_center(paths)
    before = np.roll(after, 1)
    codes, step = paths.codes.copy(), after - before
    codes[(codes == LINE) & (np.abs(step.imag) < TINY)] = _ACROSS
    codes[(codes == LINE) & (np.abs(step.real) < TINY)] = _DOWN
    clockwise = (after * before.conj()).imag > 0
    return _written(_SVG, codes, np.column_stack([np.abs(after), clockwise, paths.points]))


def pdf_path(paths: Paths) -> str:
    """PDF has no arcs, but a Bézier curve strays from a sixth of a circle by only 1/40,000 of its radius."""
    after = _from_center(paths)
    before = np.roll(after, 1)
    reach = 4j / 3 * np.tan(np.angle(after * before.conj()) / 4)
    handles = np.column_stack([before * (1 + reach), after * (1 - reach)]) + complex(*paths.center)
    return _written(_PDF, paths.codes, np.column_stack([handles.view(np.float64), paths.points]))


def _from_center(paths: Paths) -> np.typing.NDArray[np.complex128]:
    x, y = (paths.points - paths.center).T
    return np.asarray(x + 1j * y)


def _written(commands: Sequence[tuple[str, tuple[int, ...]]], codes: Ints, numbers: Floats) -> str:
    columns = np.full((len(commands), 6), -1, np.int8)
    for row, (_, used) in zip(columns, commands, strict=True):
        row[: len(used)] = used
    picks = columns[codes]
    values = numbers[np.nonzero(picks >= 0)[0], picks[picks >= 0]].round(3) + 0.0  # adding 0 turns -0 into 0
    templates = np.array([command.replace("%", "%.10g") for command, _ in commands], object)
    return "".join(templates[codes].tolist()) % tuple(values.tolist())

"""Decides which part of a board a window shows."""

from __future__ import annotations

import numpy as np

from meiro.animation.boards import NOWHERE, Board
from meiro.animation.views import Box
from meiro.core.arrays import Bytes
from meiro.watching.fitting import Density, close_fit, whole_fit

_FREE_SHARE = 0.25  # how far from the middle of the window the head may stray before the view moves


class Camera:
    def __init__(self, board: Board, columns: int, rows: int, dense: Density) -> None:
        self._close, self._whole = close_fit(board, columns, rows, dense), whole_fit(board, columns, rows, dense)
        self.is_cramped = self._close.overflow(columns, rows) > 1
        self._picture = np.array(self._close.view.whole[2:])
        self._window = np.minimum(self._close.room(columns, rows), self._picture).astype(int).clip(1)
        self._corner = np.zeros(2, int)

    def whole(self) -> tuple[Bytes, Density]:
        view, density = self._whole
        return view.paint(view.whole), density

    def close_up(self, head: int) -> tuple[Bytes, Density]:
        """The window, moved no more than it must be to keep the spot `head` well inside."""
        view, density = self._close
        if head != NOWHERE:
            point = np.array(view.box_around(np.array([head]))).reshape(2, 2).mean(axis=0)
            low, high = (point - self._window * (0.5 + side * _FREE_SHARE) for side in (1, -1))
            self._corner = self._corner.clip(low, high).clip(0, self._picture - self._window).astype(int)
        return view.paint(Box(*self._corner.tolist(), *(self._corner + self._window).tolist())), density

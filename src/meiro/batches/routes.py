"""Routes of different lengths, kept in one array."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from meiro.core.arrays import Ints


@dataclass(frozen=True, eq=False)
class Routes:
    """`routes[i]` is the n×2 x, y of a route, from start to goal."""

    positions: Ints  # all routes, one after another
    offsets: Ints  # route i runs from offsets[i] to offsets[i + 1]

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> Ints:
        return self.positions[self.offsets[:-1][index] : self.offsets[1:][index]]

    def __iter__(self) -> Iterator[Ints]:
        return map(self.__getitem__, range(len(self)))

    def padded(self) -> Ints:
        """[n, longest, 2], with -1 after each goal."""
        lengths = np.diff(self.offsets)
        table = np.full((len(self), lengths.max(), 2), -1, self.positions.dtype)
        table[np.arange(lengths.max()) < lengths[:, None]] = self.positions
        return table

"""Train, validation and test."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

import numpy as np

from meiro.core.arrays import Ints
from meiro.core.errors import MazeError

SPLITS = ("train", "validation", "test")
_DECIMALS = 20
_NUMBER = r"\d{1,40}(\.\d{0,20})?|\.\d{1,20}"

Shares = tuple[int, ...]


def checked_shares(split: str | Sequence[float] | None) -> Shares:
    """Three weights, such as 80,10,10, in their lowest terms, so that 0.8,0.1,0.1 is the same recipe."""
    if split is None:
        return 1, 0, 0
    typed = split if isinstance(split, str) else ",".join(map(str, np.ravel(split)))
    words = re.split(r"\s*[,/:]\s*", typed.strip())
    if len(words) == len(SPLITS) and all(re.fullmatch(_NUMBER, word) for word in words):
        weights = [int(Fraction(word) * 10**_DECIMALS) for word in words]
        if any(weights):
            return tuple(weight // math.gcd(*weights) for weight in weights)
    raise MazeError(f"--split must be three shares, for train, validation and test, such as 80,10,10, not {typed!r}")


def split_of(hashes: Ints, shares: Shares) -> Ints:
    """The index in SPLITS for each hash of a maze's walls. The seed has no say, so data sets agree with each other."""
    bounds = [bound * 2**31 // sum(shares) for bound in accumulate(shares[:-1])]
    return np.searchsorted(bounds, hashes >> 32, side="right")

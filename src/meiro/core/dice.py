"""Random numbers that are the same on every machine: SplitMix64. NumPy's streams may change between releases."""

from __future__ import annotations

import os

import numpy as np

from meiro.core.arrays import Buffer, Ints
from meiro.core.errors import whole_number
from meiro.core.kernels import int64, kernel, uint64

MAX_SEED = 2**63 - 1
GOLDEN_GAMMA = 0x9E37_79B9_7F4A_7C15


def checked_seed(seed: int | None) -> int:
    """The user's seed, or a new one that is short enough to type."""
    return int.from_bytes(os.urandom(4)) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def new_dice(seed: int, stream: int = 0) -> Ints:
    """The state for `roll`. Parts of one job take different streams, so that they do not echo each other."""
    return np.array([noise(seed, stream)], np.uint64)


@kernel
def scramble(state: int) -> int:
    """63 well-mixed bits."""
    state = uint64((state ^ (state >> 30)) * 0xBF58_476D_1CE4_E5B9)
    state = uint64((state ^ (state >> 27)) * 0x94D0_49BB_1331_11EB)
    return int64((state ^ (state >> 31)) >> 1)


@kernel
def noise(key: int, index: int) -> int:
    """The random number at `index` in the stream of `key`, without rolling those before it."""
    return scramble(uint64(uint64(key) + uint64(index + 1) * GOLDEN_GAMMA))


@kernel
def roll(dice: Buffer) -> int:
    """The next 63 random bits."""
    state = uint64(dice[0] + GOLDEN_GAMMA)
    dice[0] = state
    return scramble(state)


@kernel
def below(bits: int, count: int) -> int:
    """A number from 0 to `count` - 1, from the low 31 bits. `bits >> 32` holds 31 more."""
    return ((bits & 0x7FFF_FFFF) * count) >> 31

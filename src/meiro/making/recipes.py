"""The record that a maze keeps of how it was made."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import numpy as np

from meiro.core.maze import RECIPE_VERSION


def recipe_of(job: str, seed: int, **options: Any) -> dict[str, Any]:
    """The keywords that make the maze again, as plain JSON."""
    recipe = {"version": RECIPE_VERSION, "job": job, "seed": seed}
    for name, value in options.items():
        if value is not None:
            recipe[name] = _plain(name, value)
    return recipe


def _plain(name: str, value: Any) -> Any:
    if name in ("shape", "image", "font"):
        # Only a file's name, so that a shared maze does not tell where its maker keeps things.
        is_file = isinstance(value, os.PathLike) or (isinstance(value, str) and "\n" not in value)
        return Path(value).name if is_file else "(given as data)"
    return value if isinstance(value, str | int) else np.asarray(value).tolist()

"""A data set's card: the README.md that tells people, Hugging Face `datasets` and a later run what the folder holds.

Its header is YAML, each line a key and a JSON value.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import Any

from meiro.batches.splits import SPLITS
from meiro.core.options import flag

_NOT_OPTIONS = ("version", "job", "width", "height")

_TEXT = """\
# {count:,} solved {width}x{height} mazes

Made by Meiro's {algorithm} method, in recipe version {version}. No two have the same walls.
Positions are `[x, y]` from the top left.

| column | holds |
| --- | --- |
| `seed` | the maze's own seed |
| `passages` | booleans `[2, y, x]`: plane 0 is open down, plane 1 open right |
| `start`, `goal` | the two ends |
| `steps` | the length of a shortest route |
| `route` | its positions, from start to goal |
{tiles_row}
This makes the data set again, or finishes it:

    meiro batch -o FOLDER --size {width}x{height} {options}
"""
_TILES_ROW = "| `tiles` | the maze as an image `[y, x]`: 1 is floor, 2 is wall |\n"


@dataclass(frozen=True)
class Card:
    recipe: dict[str, Any]
    rows: dict[str, int]  # of each split that has any

    def text(self) -> str:
        files = [{"split": split, "path": f"{split}/*.parquet"} for split in self.rows]
        sizes = [{"name": split, "num_examples": rows, "num_bytes": 0} for split, rows in self.rows.items()]
        header = {
            "meiro": self.recipe,
            "configs": [{"config_name": "default", "data_files": files}],
            # By the counts `datasets` refuses a folder that is not finished. It works out the bytes itself.
            "dataset_info": {"splits": sizes},
        }
        lines = "".join(f"{key}: {json.dumps(value)}\n" for key, value in header.items())
        options = " ".join(as_option(*item) for item in self.recipe.items() if item[0] not in _NOT_OPTIONS)
        body = _TEXT.format(**self.recipe, options=options, tiles_row=_TILES_ROW * ("tiles" in self.recipe))
        return f"---\n{lines}---\n\n{body}"


def read_card(text: str) -> Card | None:
    """None if the text is no card of ours."""
    lines = dict(re.findall(r"^(meiro|dataset_info): (\{.*\})\s*$", text, re.MULTILINE))
    try:
        rows = {split["name"]: int(split["num_examples"]) for split in json.loads(lines["dataset_info"])["splits"]}
        card = Card(json.loads(lines["meiro"]), rows)
    except (KeyError, TypeError, ValueError):
        return None
    return card if rows.keys() <= set(SPLITS) and sum(rows.values()) == card.recipe.get("count") else None


def as_option(name: str, value: Any) -> str:
    """An entry of a recipe as it is typed."""
    if value is None:
        return f"no {flag(name)}"
    if value is True:
        return flag(name)
    return f"{flag(name)} {','.join(map(str, value)) if isinstance(value, list) else value}"

"""What the characters of a map mean."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from meiro.core.errors import MazeError
from meiro.core.registry import match_name
from meiro.formats.text.page import plain_twin

_EXAMPLE = "as in 'wall=#% floor=. start=S goal=E'"


class Legend(NamedTuple):
    """The characters for each role. One that is in both `start` and `goal` marks both."""

    wall: str = ""
    floor: str = ""
    outside: str = ""
    start: str = ""
    goal: str = ""
    route: str = ""

    @property
    def characters(self) -> str:
        return "".join(self)

    def overruled(self, given: Legend) -> Legend:
        """This legend, but for what the user has said. Given marks replace ours, which become floor."""
        ours = Legend(*("".join(c for c in role if c not in given.characters) for role in self))
        merged = Legend(*(theirs + kept for theirs, kept in zip(given, ours, strict=True)))
        demoted = (ours.start if given.start else "") + (ours.goal if given.goal else "")
        return merged._replace(
            start=given.start or ours.start, goal=given.goal or ours.goal, floor=merged.floor + demoted
        )

    def among(self, present: Mapping[str, int]) -> Legend:
        """Only the characters that a map has."""
        return Legend(*("".join(c for c in dict.fromkeys(role) if c in present) for role in self))

    def __str__(self) -> str:
        named = zip(self._fields, self, strict=True)
        return ", ".join(f"{name} {' '.join(map(repr, role))}" for name, role in named if role)


def read_legend(given: str | Mapping[str, str] | None) -> Legend:
    """A legend from `wall=#% floor=.`, or from the same as a mapping."""
    if given is None:
        return Legend()
    pairs = _pairs(given) if isinstance(given, str) else list(given.items()) if isinstance(given, Mapping) else []
    if not pairs or not all(isinstance(characters, str) for _, characters in pairs):
        raise MazeError(f"--legend takes roles and their characters, {_EXAMPLE}, not {given!r}")
    roles = dict.fromkeys(Legend._fields, "")
    for name, characters in pairs:
        spelled = {"space": " ", "blank": " ", "": " ", "-1": "~"}.get(characters, characters)
        roles[match_name("--legend role", name, roles)] += "".join(map(plain_twin, spelled))
    for character in "".join(roles.values()):
        claims = [name for name, role in roles.items() if character in role]
        if len(claims) > 1 and claims != ["start", "goal"]:
            raise MazeError(f"--legend makes {character!r} both {claims[0]} and {claims[1]}; choose one")
    return Legend(**roles)


def _pairs(text: str) -> list[tuple[str, str]]:
    before, *rest = re.split(r"(?:^\s*|(?<!=)[,;] |[,; ])([A-Za-z]{2,12})=", text)
    return [] if before else list(zip(rest[::2], rest[1::2], strict=True))

"""Draws an SVG from what it holds itself: never from another file, the network or this machine's fonts."""

from __future__ import annotations

import base64
import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from meiro.core.errors import MazeError
from meiro.pictures.lettering import BUNDLED_FAMILY, BUNDLED_FONT

MAX_SECONDS = 20

_WORKER = Path(__file__).with_name("svg_worker.py")
_NAMESPACE = "http://www.w3.org/2000/svg"
_EMBEDDED = re.compile(r"\s*data:[\w/+-]*(?:;charset=[\w-]+)?;base64,(.*)", re.DOTALL)


def draw_svg(data: bytes, name: str, side: int, check_bitmap: Callable[[bytes], None]) -> bytes:
    """A PNG that fits a square of `side` pixels. `check_bitmap` may refuse each bitmap that is embedded."""
    root = ElementTree.fromstring(data)  # this parser fetches no entities, and refuses ones that multiply
    if _local(root.tag) != "svg":
        raise MazeError(f"{name} is XML but not an SVG image")
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)  # left out of drawings that were cut from a web page
    for element in root.iter():
        for key, link in element.items():
            if _local(key) == "href":
                element.set(key, _safe_link(_local(element.tag), link, name, check_bitmap))
    options = {
        "svg_string": ElementTree.tostring(root, encoding="unicode"),
        "width": side,
        "height": side,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [str(BUNDLED_FONT)],
        "font_family": BUNDLED_FAMILY,
        "serif_family": BUNDLED_FAMILY,  # which stands in for any family that is missing
    }
    return _run_resvg(json.dumps(options).encode(), name)


def _run_resvg(options: bytes, name: str) -> bytes:
    """In a process of its own, since deep nesting overflows its stack and some filters take hours."""
    too_complex = MazeError(f"{name} is too complex to draw; save it as a PNG")
    try:
        done = subprocess.run([sys.executable, "-P", _WORKER], input=options, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise too_complex from error
    if done.returncode == 1:
        raise ValueError(done.stderr.decode(errors="replace").strip().splitlines()[-1])
    if done.returncode:
        raise too_complex
    return done.stdout


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _safe_link(tag: str, link: str, name: str, check_bitmap: Callable[[bytes], None]) -> str:
    """A link that leads nowhere but into the drawing. resvg would open any other link of an image as a path."""
    if tag not in ("image", "feImage"):
        if link.lstrip().startswith("#"):
            return link
        if tag != "use":
            return ""
    elif embedded := _EMBEDDED.fullmatch(link):
        bitmap = base64.b64decode(unquote(embedded[1]) + "==")
        check_bitmap(bitmap)
        return "data:;base64," + base64.b64encode(bitmap).decode()
    raise MazeError(f"{name} links to {link[:60]!r}, and links are never followed; embed it or save the whole as a PNG")

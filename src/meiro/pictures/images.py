"""Opens whatever users bring as an image. Pillow is imported late, so that `is_image` costs a text map nothing."""

from __future__ import annotations

import io
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, BinaryIO, TypeAlias

import numpy as np
from numpy.typing import NDArray

from meiro.core.errors import MazeError
from meiro.core.files import FilePath, reading
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.progress import Stage

if TYPE_CHECKING:
    from PIL.Image import Image

ImageSource: TypeAlias = "FilePath | bytes | Image | NDArray[Any]"

HEAD_BYTES = 4096

# Stricter than Pillow's own tests, which would take a map with the title "BMX track" or "P1" for an image.
_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a.{0,800}[\x00-\x08]",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"\x00...ftypavi[fs]",
    "BMP": rb"BM.{12}[^\x00]\x00\x00\x00",
    "TIFF": rb"II[*+]\x00|MM\x00[*+]",
    "PPM": rb"P[1-6]\s+(#[^\n]*\n\s*)*+[1-9]\d*\s+[1-9]\d*\s",
    "SVG": rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<(\w+:)?svg[\s>]",
}
_limit_borrowed = threading.RLock()


def is_image(head: bytes) -> bool:
    """Whether a file that begins with these bytes (`HEAD_BYTES` are plenty) is an image."""
    return _format_of(head) is not None


def open_image(source: ImageSource, *, max_pixels: int = MAX_TILES, svg_side: int = 2048) -> Image:
    """The decoded image, upright, with 8 bits a channel at most. An SVG is drawn `svg_side` on its longer side."""
    from PIL import Image, ImageOps

    name = name_of(source)
    if isinstance(source, bytes | bytearray | memoryview):
        return _read(io.BytesIO(source), name, max_pixels, svg_side)
    if isinstance(source, str | os.PathLike):
        with reading(source) as file:
            return _read(file if file.seekable() else io.BytesIO(file.read()), name, max_pixels, svg_side)
    if isinstance(source, np.ndarray):
        return _from_array(source, max_pixels)
    if not isinstance(source, Image.Image):
        raise MazeError(f"an image must be a path, bytes, a Pillow image or an array, not {type(source).__name__}")
    _check_size(source.size, name, max_pixels)
    with _decoding(name):
        return _in_plain_mode(ImageOps.exif_transpose(source))


def name_of(source: object) -> str:
    """What a message calls the image."""
    return str(source) if isinstance(source, str | os.PathLike) else "the image"


def _format_of(head: bytes) -> str | None:
    return next((kind for kind, sign in _SIGNATURES.items() if re.match(sign, head[:HEAD_BYTES], re.DOTALL)), None)


def _read(file: BinaryIO, name: str, max_pixels: int, svg_side: int) -> Image:
    kind = _format_of(file.read(HEAD_BYTES))
    file.seek(0)
    if kind is None:
        raise MazeError(f"{name} is damaged or is not an image; use one of {', '.join(_SIGNATURES)}")
    with Stage("Reading the image"), _decoding(name):
        if kind != "SVG":
            return _decode(file, kind, name, max_pixels)
        from meiro.pictures.svg import draw_svg

        drawn = draw_svg(file.read(), name, svg_side, lambda embedded: _check_embedded(embedded, name, max_pixels))
        return _decode(io.BytesIO(drawn), "PNG", name, MAX_TILES)


def _check_embedded(data: bytes, name: str, max_pixels: int) -> None:
    kind = _format_of(data)
    if kind is None or kind == "SVG":
        raise MazeError(f"{name} embeds something that is not a bitmap; save the whole as a PNG")
    _decode(io.BytesIO(data), kind, f"an image in {name}", max_pixels)


def _decode(file: BinaryIO, kind: str, name: str, max_pixels: int) -> Image:
    from PIL import Image, ImageOps

    Image.preinit()
    if kind not in Image.OPEN:
        Image.init()
    with _pillow_limit(max_pixels):
        image = Image.OPEN[kind][0](file, "")  # `Image.open` would warn of a size that is about to be refused
        _check_size(image.size, name, max_pixels)
        image.load()
    ImageOps.exif_transpose(image, in_place=True)
    return _in_plain_mode(image)


@contextmanager
def _pillow_limit(pixels: int) -> Iterator[None]:
    """Pillow's readers consult its own limit, which is lower and is one for the whole process."""
    from PIL import Image

    with _limit_borrowed:
        before = Image.MAX_IMAGE_PIXELS
        Image.MAX_IMAGE_PIXELS = before and max(before, pixels)
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = before


@contextmanager
def _decoding(name: str) -> Iterator[None]:
    from PIL.Image import DecompressionBombError

    try:
        yield
    except (MazeError, MemoryError):
        raise
    except DecompressionBombError as error:
        raise MazeError(f"{name} has more pixels than the limit; scale it down") from error
    except Exception as error:  # decoders raise errors of every kind
        cause = " ".join(str(error).split())
        raise MazeError(f"{name} is damaged ({cause}); save it again from its source") from error


def _check_size(size: tuple[int, int], name: str, max_pixels: int) -> None:
    refuse_above(max_pixels, size[0] * size[1], "pixels", name, "scale it down")
    if 0 in size:
        raise MazeError(f"{name} is blank: it has no pixels")


def _in_plain_mode(image: Image) -> Image:
    """The image in mode 1, L, LA, P, RGB or RGBA."""
    from PIL import Image

    if image.mode in ("1", "L", "LA", "P", "RGB", "RGBA"):
        return image
    if image.mode[0] not in "IF":
        return image.convert("LA" if image.mode == "La" else "RGBA" if image.has_transparency_data else "RGB")
    levels = np.asarray(image)  # Pillow's own conversion would clip these at 255
    grey = Image.fromarray(_to_bytes(levels))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
    return grey


def _from_array(array: NDArray[Any], max_pixels: int) -> Image:
    from PIL import Image

    if array.ndim == 3 and array.shape[2] == 1:
        array = array[:, :, 0]
    if array.dtype.kind not in "biuf" or array.ndim < 2 or array.shape[2:] not in ((), (2,), (3,), (4,)):
        raise MazeError(
            f"an image array holds numbers as [y, x] or [y, x, channel], with up to 4 channels; "
            f"this one is {array.dtype} of shape {array.shape}"
        )
    _check_size((array.shape[1], array.shape[0]), "the array", max_pixels)
    return Image.fromarray(array if array.dtype == bool and array.ndim == 2 else _to_bytes(array))


def _to_bytes(levels: NDArray[Any]) -> NDArray[np.uint8]:
    """Levels from 0 to 255. White is the first of 1, 255 and 65,535 that no level exceeds."""
    highest = float(levels.max())
    if not np.isfinite(highest):
        raise MazeError("the image holds values that are not finite numbers; replace them")
    white = next((white for white in (1, 255, 65_535) if highest < white + 0.5), highest)
    if levels.dtype == np.uint8 and white == 255:
        return levels
    scaled = np.multiply(levels, 255 / white, dtype=np.float32)
    return np.asarray(np.rint(scaled, out=scaled).clip(0, 255, out=scaled), np.uint8)

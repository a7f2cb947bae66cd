"""The sizes past which a job is refused. A limit that one job alone needs stands beside that job."""

from meiro.core.errors import MazeError

MAX_CELLS = 1_000_000_000
MAX_TILES = 1_000_000_000  # of a text map; also the pixels of an image
MAX_VECTOR_CELLS = 4_000_000  # of an SVG or a PDF
MAX_MAP_TILES = 100_000_000  # of a map for Tiled
MAX_SIDE = 500_000_000  # keeps every cell's index, border included, within 31 bits


def refuse_above(limit: int, amount: int, unit: str, subject: str, advice: str = "choose a smaller size") -> None:
    """Raise before the memory is spent, in the words `subject` has `amount` `unit`."""
    if amount > limit:
        raise MazeError(f"{subject} has {amount:,} {unit}, and the limit is {limit:,}; {advice}")

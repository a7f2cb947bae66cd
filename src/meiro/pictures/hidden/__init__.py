"""Picture mazes: a route that covers a picture, and a background that hides it."""

from meiro.pictures.hidden.likeness import fidelity

__all__ = ["fidelity"]

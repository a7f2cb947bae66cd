"""The generators: one file for each method, and one line here."""

from meiro.core.registry import Registry
from meiro.generators import backtracker

DEFAULT_GENERATOR = "backtracker"

GENERATORS = Registry("algorithm", backtracker.GENERATOR)

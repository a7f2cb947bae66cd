"""Mazes on a terminal: round after round of them being made and solved, or one at rest."""

"""Mazes as text: Meiro's own format, and the families that other programs write."""

"""Puzzle books: graded mazes, laid out on pages once, and painted as a PDF or previewed as SVG."""

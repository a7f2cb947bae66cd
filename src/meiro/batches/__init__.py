"""Solved mazes by the million: as arrays in memory, or as a data set on disk."""

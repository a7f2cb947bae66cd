"""Replays the steps that kernels took as moving pictures, for GIF files and for the terminal."""

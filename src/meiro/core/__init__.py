"""What every other layer stands on: the maze, its grids, kernels, traces, limits and errors."""

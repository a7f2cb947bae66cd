"""Reading and writing mazes in every format."""

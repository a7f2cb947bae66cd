"""The studio: a local server that makes and solves mazes, and in `static` the page that draws them."""

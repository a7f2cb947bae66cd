"""What the studio refuses. A browser has to hold and draw all that it is sent."""

MAX_CELLS = 4_000_000
MAX_TILES = 4001**2  # those of the largest square maze; also the pixels of a maze image
MAX_PICTURE_PIXELS = 64_000_000  # of a photograph that is to be a shape
MAX_UPLOAD_BYTES = 20_000_000
MAX_REQUEST_BYTES = 1_000_000
MAX_STEPS = 8_000_000  # of one animation

TOO_LARGE = "choose a smaller size, or use the command line"

"""Names for the array types that the layers pass to each other."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]

# What a kernel indexes: a NumPy array when compiled, a memoryview when interpreted.
Buffer = Any

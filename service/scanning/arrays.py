"""Names for the arrays that pass between the stages."""

from typing import Any

from numpy.typing import NDArray

# OpenCV's stubs promise no element type, so these names tell the reader more than they tell mypy.
Pixels = NDArray[Any]  # rows, columns, and red, green and blue unless it is grey
Points = NDArray[Any]  # x and y on the last axis
Numbers = NDArray[Any]

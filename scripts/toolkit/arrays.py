"""The arrays that hold a picture, and finding the part of one that is in use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Of any type, such as a mask or complex points.
Array = NDArray[Any]
# One number, or one colour, for each sample.
Field = NDArray[np.floating[Any]]
Amount = Field | float
Window = tuple[slice, slice]


def as_field(values: Any) -> Field:
    return np.asarray(values, np.float32)


def bounding_window(mask: Array, before: int, after: int) -> Window:
    """The rows and columns that are not all zero, with a margin before and after them."""
    def span(axis: int) -> slice:
        used = np.flatnonzero(mask.any(axis=axis))
        return slice(max(used[0] - before, 0), used[-1] + 1 + after) if used.size else slice(0, 2)

    return span(1), span(0)

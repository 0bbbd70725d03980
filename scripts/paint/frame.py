"""The frame that every painting fills, and blurring and warping across it.

Lengths are always in pixels of the finished painting. A draft samples them more coarsely.
"""

import os

import numpy as np
from scipy import ndimage

from toolkit.arrays import Amount, Field, as_field
from toolkit.blur import downsampled_blur

Point = tuple[float, float]

WIDTH, HEIGHT = 1920, 1200
SCALE = 0.5 if os.environ.get("DRAFT") else 1.0
COLUMNS, ROWS = int(WIDTH * SCALE), int(HEIGHT * SCALE)
Y, X = (np.indices((ROWS, COLUMNS), dtype=np.float32) + 0.5) / SCALE


def blur(field: Field, radius: float) -> Field:
    return downsampled_blur(field, radius * SCALE)


def warp(field: Field, dx: Amount, dy: Amount) -> Field:
    """Gives each pixel the value that lies (dx, dy) from it."""
    if field.ndim == 3:
        return np.dstack([warp(field[..., channel], dx, dy) for channel in range(3)])
    rows, columns = np.indices(field.shape, dtype=np.float32)
    places = [rows + dy * SCALE, columns + dx * SCALE]
    return as_field(ndimage.map_coordinates(field, places, order=1, mode="nearest"))

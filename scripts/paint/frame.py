"""The frame that every painting fills, and arithmetic on fields of numbers across it.

Lengths are always in pixels of the finished painting. A draft samples them more coarsely.
"""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

# One number, or one colour, for each pixel.
Field = NDArray[np.floating[Any]]
Amount = Field | float
Point = tuple[float, float]
Dice = np.random.Generator

WIDTH, HEIGHT = 1920, 1200
SCALE = 0.5 if os.environ.get("DRAFT") else 1.0
COLUMNS, ROWS = int(WIDTH * SCALE), int(HEIGHT * SCALE)
Y, X = (np.indices((ROWS, COLUMNS), dtype=np.float32) + 0.5) / SCALE


def as_field(values: Any) -> Field:
    return np.asarray(values, np.float32)


def fade(value: Amount, start: float, end: float) -> Field:
    """Eases from 0 at start to 1 at end, in either order."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return as_field(share * share * (3 - 2 * share))


def bell(value: Amount, centre: Amount, width: Amount) -> Field:
    return as_field(np.exp(-np.minimum(np.square((value - centre) / width), 40)))


def mix(first: Field, second: Field, share: Amount) -> Field:
    """Blends colours by a share that may vary from pixel to pixel."""
    return first + (second - first) * as_field(share)[..., None]


def resize(field: Field, rows: int, columns: int) -> Field:
    return as_field(Image.fromarray(as_field(field)).resize((columns, rows), Image.BICUBIC))


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur. A wide one works on a small copy, so that all cost about the same."""
    if field.ndim == 3:
        return np.dstack([blur(field[..., channel], radius) for channel in range(3)])
    sigma = radius * SCALE
    step = int(sigma / 2.5)
    if step < 2:
        return as_field(ndimage.gaussian_filter(field, sigma, mode="nearest", truncate=3))
    rows, columns = field.shape
    small = resize(field, rows // step + 1, columns // step + 1)
    return resize(ndimage.gaussian_filter(small, sigma / step, mode="nearest"), rows, columns)


def warp(field: Field, dx: Amount, dy: Amount) -> Field:
    """Gives each pixel the value that lies (dx, dy) from it."""
    if field.ndim == 3:
        return np.dstack([warp(field[..., channel], dx, dy) for channel in range(3)])
    rows, columns = np.indices(field.shape, dtype=np.float32)
    places = [rows + dy * SCALE, columns + dx * SCALE]
    return as_field(ndimage.map_coordinates(field, places, order=1, mode="nearest"))

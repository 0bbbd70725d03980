"""Lighting a height map. A tilt is the x and y of a surface's normal, as a complex number."""

import numpy as np

from .arrays import Array


def tilt_of(heights: Array, scale: int) -> Array:
    """Points downhill, and its length is the sine of the slope. A unit spans scale samples."""
    down, across = np.gradient(heights * scale)
    return np.asarray(-(across + 1j * down) / np.sqrt(1 + across ** 2 + down ** 2))


def specular(tilt: Array, brightest: complex, width: float) -> Array:
    """A highlight, which is 1 where the surface has the brightest tilt."""
    return np.asarray(np.exp(-(abs(tilt - brightest) / width) ** 2))

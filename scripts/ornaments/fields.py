"""Arrays with a value for each sample of a picture. Lengths are in the finished picture's pixels.

A point is a complex number, with y pointing down. A shape is a field of distances to its outline,
positive inside, so that the same field gives both its coverage and its bevel.
"""

import numpy as np
from scipy import ndimage

from toolkit.arrays import Array
from toolkit.blur import gaussian_blur
from toolkit.geometry import antialias, signed_distance

# Samples along each side of a pixel. Highlights on a bevel are too thin for one.
SAMPLES = 2


def blur(field: Array, radius: float) -> Array:
    return gaussian_blur(field, radius * SAMPLES)


def shifted(field: Array, offset: complex) -> Array:
    steps = (round(offset.imag * SAMPLES), round(offset.real * SAMPLES))
    return np.asarray(ndimage.shift(field, steps, order=0))


def coverage(shape: Array) -> Array:
    return antialias(shape, SAMPLES)


def shape_of(mask: Array) -> Array:
    """The shape whose inside is the true part of a mask."""
    distance = signed_distance(mask)
    return np.asarray((distance - 0.5 * np.sign(distance)) / SAMPLES, np.float32)


def repeat(field: Array, period: float) -> Array:
    """The signed distance from the nearest multiple of the period."""
    return (field + period / 2) % period - period / 2


def bevel(shape: Array, width: float) -> Array:
    """The height of a flat top with chamfered edges."""
    return np.asarray(np.minimum(shape, width))


def round_bevel(shape: Array, radius: float) -> Array:
    """The height of a flat top with rounded edges."""
    inset = np.clip(shape, 0, radius)
    return np.asarray(np.sqrt(inset * (2 * radius - inset)))

"""Arrays with a value for each sample of a picture. Lengths are in the finished picture's pixels.

A point is a complex number, with y pointing down. A shape is a field of distances to its outline,
positive inside, so that the same field gives both its coverage and its bevel.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Field: TypeAlias = NDArray[Any]

# Samples along each side of a pixel. Highlights on a bevel are too thin for one.
SAMPLES = 2


def rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def ramp(colours: str, tone: Field) -> Field:
    """Looks tones from 0 to 1 up in a list of colours."""
    stops = np.array([rgb(colour) for colour in colours.split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(tone, places, channel) for channel in stops.T], -1)


def ease(field: Field, start: float, end: float) -> Field:
    """Rises smoothly from 0 at start to 1 at end, whichever is the greater."""
    share: Field = np.clip((field - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def blur(field: Field, radius: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, radius * SAMPLES, mode="nearest", truncate=3))


def shifted(field: Field, offset: complex) -> Field:
    steps = (round(offset.imag * SAMPLES), round(offset.real * SAMPLES))
    return np.asarray(ndimage.shift(field, steps, order=0))


def coverage(shape: Field) -> Field:
    return np.asarray(np.clip(shape * SAMPLES + 0.5, 0, 1))


def shape_of(mask: Field) -> Field:
    """The shape whose inside is the true part of a mask."""
    distance = ndimage.distance_transform_edt(mask) - ndimage.distance_transform_edt(~mask)
    return np.asarray((distance - 0.5 * np.sign(distance)) / SAMPLES, np.float32)


def repeat(field: Field, period: float) -> Field:
    """The signed distance from the nearest multiple of the period."""
    return (field + period / 2) % period - period / 2


def bevel(shape: Field, width: float) -> Field:
    """The height of a flat top with chamfered edges."""
    return np.asarray(np.minimum(shape, width))


def cushion(shape: Field, radius: float) -> Field:
    """The height of a flat top with rounded edges."""
    inset = np.clip(shape, 0, radius)
    return np.asarray(np.sqrt(inset * (2 * radius - inset)))

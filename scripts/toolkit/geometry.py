"""Rotation, and signed distance fields, which are positive inside a shape."""

import cmath
import math

import numpy as np
from scipy import ndimage

from .arrays import Array


def rotation(degrees: float) -> complex:
    """The factor that turns a complex point clockwise about the origin, with y pointing down."""
    return cmath.rect(1, math.radians(degrees))


def signed_distance(mask: Array, spacing: tuple[float, float] = (1, 1)) -> Array:
    """To the nearest sample across a mask's outline. The spacing is of rows, then of columns."""
    inner, outer = (ndimage.distance_transform_edt(side, spacing) for side in (mask, ~mask))
    return np.asarray(inner - outer)


def antialias(distance: Array, scale: float) -> Array:
    """How much of each sample a shape covers, with scale samples to a unit of distance."""
    return np.asarray(np.clip(distance * scale + 0.5, 0, 1))

"""Shapes as distance fields. Each takes the position of every sample."""

from functools import reduce

import numpy as np

from fields import repeat
from toolkit.arrays import Array
from toolkit.geometry import rotation


def union(*shapes: Array) -> Array:
    return reduce(np.maximum, shapes)


def intersection(*shapes: Array) -> Array:
    return reduce(np.minimum, shapes)


def between(field: Array, low: float, high: float) -> Array:
    return intersection(field - low, high - field)


def disc(at: Array, radius: float) -> Array:
    return radius - abs(at)


def box(at: Array, half_width: float, half_height: float) -> Array:
    return intersection(half_width - abs(at.real), half_height - abs(at.imag))


def capsule(at: Array, start: complex, end: complex, radii: tuple[float, float]) -> Array:
    """A line with round ends, which tapers from the first radius to the second."""
    share = np.clip(((at - start) / (end - start)).real, 0, 1)
    radius = radii[0] + (radii[1] - radii[0]) * share
    return np.asarray(radius - abs(at - start - (end - start) * share))


def left_of(at: Array, start: complex, end: complex) -> Array:
    """The half of the plane that is on the left of someone who walks from start to end."""
    return -((at - start) * (abs(end - start) / (end - start))).imag


def polar_fold(at: Array, count: int) -> Array:
    """Folds the plane like a paper snowflake: a shape along +x then appears count times."""
    return np.asarray(abs(at) * np.exp(1j * abs(repeat(np.angle(at), 2 * np.pi / count))))


def polygon(at: Array, sides: int, inradius: float) -> Array:
    return inradius - polar_fold(at, sides).real


def star(at: Array, points: int, tip: float, notch: float) -> Array:
    return left_of(polar_fold(at, points), notch * rotation(180 / points), tip)

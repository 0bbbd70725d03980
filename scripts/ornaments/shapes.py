"""Shapes as distance fields. Each takes the position of every sample."""

import cmath
from functools import reduce

import numpy as np

from fields import Field, repeat


def union(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def overlap(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def turn(degrees: float) -> complex:
    """Multiplying by this turns a point clockwise."""
    return cmath.rect(1, cmath.pi * degrees / 180)


def between(field: Field, low: float, high: float) -> Field:
    return overlap(field - low, high - field)


def disc(at: Field, radius: float) -> Field:
    return radius - abs(at)


def box(at: Field, half_width: float, half_height: float) -> Field:
    return overlap(half_width - abs(at.real), half_height - abs(at.imag))


def limb(at: Field, start: complex, end: complex, radii: tuple[float, float]) -> Field:
    """A line with round ends, which tapers from the first radius to the second."""
    share = np.clip(((at - start) / (end - start)).real, 0, 1)
    radius = radii[0] + (radii[1] - radii[0]) * share
    return np.asarray(radius - abs(at - start - (end - start) * share))


def left_of(at: Field, start: complex, end: complex) -> Field:
    """The half of the plane that is on the left of someone who walks from start to end."""
    return -((at - start) * (abs(end - start) / (end - start))).imag


def wedge(at: Field, count: int) -> Field:
    """Folds the plane like a paper snowflake: a shape along +x then appears count times."""
    return np.asarray(abs(at) * np.exp(1j * abs(repeat(np.angle(at), 2 * np.pi / count))))


def polygon(at: Field, sides: int, inradius: float) -> Field:
    return inradius - wedge(at, sides).real


def star(at: Field, points: int, tip: float, notch: float) -> Field:
    return left_of(wedge(at, points), notch * turn(180 / points), tip)

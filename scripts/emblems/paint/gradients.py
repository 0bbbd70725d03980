"""What fills a shape: a colour or a gradient."""

from typing import Callable, Union

import numpy as np

from toolkit.arrays import Array
from toolkit.colour import ramp_rgba, rgba

# One colour, or a function from an array of points to premultiplied RGBA.
Paint = Union[str, Callable[[Array], Array]]


def colours_at(paint: Paint, points: Array) -> Array:
    return rgba(paint) if isinstance(paint, str) else paint(points)


def linear(start: complex, end: complex, ramp: str) -> Paint:
    return lambda points: ramp_rgba(ramp, ((points - start) / (end - start)).real)


def radial(centre: complex, radius: float, ramp: str) -> Paint:
    return lambda points: ramp_rgba(ramp, abs(points - centre) / radius)


def fading(centre: complex, radius: float, colour: str, squash: float = 1) -> Paint:
    """Eases out to nothing, since a straight ramp shows its outer edge."""
    def paint(points: Array) -> Array:
        offset = points - centre
        reach = np.minimum(np.hypot(offset.real, offset.imag / squash) / radius, 1)
        strength = (1 - reach ** 2) ** 3 / (1 + 3 * reach ** 2)
        return np.asarray(strength[..., None] * rgba(colour))

    return paint

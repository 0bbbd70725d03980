"""Colours and gradients. A ramp is evenly spaced hex colours, each with an optional alpha."""

from typing import Any, Callable, Union

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# One colour, or a function from an array of points to premultiplied RGBA.
Paint = Union[str, Callable[[Array], Array]]


def rgba(colour: str) -> Array:
    red, green, blue, alpha = (level / 255 for level in bytes.fromhex((colour + "ff")[1:9]))
    return np.array([red * alpha, green * alpha, blue * alpha, alpha], np.float32)


def along(ramp: str, shares: Array) -> Array:
    stops = np.array([rgba(colour) for colour in ramp.split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(shares, places, channel) for channel in stops.T], axis=-1)


def colours_at(paint: Paint, points: Array) -> Array:
    return rgba(paint) if isinstance(paint, str) else paint(points)


def linear(start: complex, end: complex, ramp: str) -> Paint:
    return lambda points: along(ramp, ((points - start) / (end - start)).real)


def radial(centre: complex, radius: float, ramp: str) -> Paint:
    return lambda points: along(ramp, abs(points - centre) / radius)


def fading(centre: complex, radius: float, colour: str, squash: float = 1) -> Paint:
    """Eases out to nothing, since a straight ramp shows its outer edge."""
    def paint(points: Array) -> Array:
        offset = points - centre
        reach = np.minimum(np.hypot(offset.real, offset.imag / squash) / radius, 1)
        strength = (1 - reach ** 2) ** 3 / (1 + 3 * reach ** 2)
        return np.asarray(strength[..., None] * rgba(colour))

    return paint

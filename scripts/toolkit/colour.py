"""Colours from hex codes, and ramps, which are evenly spaced codes with spaces between them.

Colours are as displayed (gamma-encoded), but for those of linear_rgb, tint and Ramp.
"""

import numpy as np

from .arrays import Amount, Array, Field, as_field

GAMMA = 2.2
RAMP_STEPS = 1024


def _parse(code: str) -> Array:
    """Reads #rrggbb or #rrggbbaa, as four values from 0 to 1."""
    return np.array(list(bytes.fromhex(code.lstrip("#") + "ff")[:4])) / 255


def rgb(code: str) -> Field:
    return as_field(_parse(code)[:3])


def rgba(code: str) -> Field:
    """With premultiplied alpha."""
    *colour, alpha = _parse(code)
    return as_field(np.array([*colour, 1]) * alpha)


def linear_rgb(code: str) -> Field:
    return as_field(_parse(code)[:3] ** GAMMA)


def tint(code: str, amount: Amount) -> Field:
    return linear_rgb(code) * as_field(amount)[..., None]


def _interpolate(stops: list[Field], tones: Array) -> Array:
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(tones, places, channel) for channel in np.array(stops).T], axis=-1)


def ramp_rgb(codes: str, tones: Array) -> Array:
    """The colours of tones from 0 to 1."""
    return _interpolate([rgb(code) for code in codes.split()], tones)


def ramp_rgba(codes: str, tones: Array) -> Array:
    """The colours of tones from 0 to 1, with premultiplied alpha."""
    return _interpolate([rgba(code) for code in codes.split()], tones)


class Ramp:
    """A table from tones to linear light, so that shadow and light each get a chosen hue."""

    def __init__(self, codes: str) -> None:
        stops = [linear_rgb(code) ** (1 / GAMMA) for code in codes.split()]
        self._table = as_field(_interpolate(stops, np.linspace(0, 1, RAMP_STEPS)) ** GAMMA)

    def __call__(self, tone: Amount) -> Field:
        steps = (np.clip(tone, 0, 1) * (RAMP_STEPS - 1)).astype(np.int32)
        return as_field(self._table.take(steps, axis=0))


def to_8_bit(values: Array, dither: Amount = 0) -> Array:
    """Rounds values from 0 to 1 to levels. The dither is counted in levels."""
    return np.asarray(np.clip(values * 255 + dither + 0.5, 0, 255), np.uint8)

"""Turns heights into colours, under the gems' lamp at the upper left."""

from typing import NamedTuple

import numpy as np

from fields import SAMPLES, Field, ramp
from shapes import turn

LAMP = turn(-125)


class Material(NamedTuple):
    colours: str  # From the deepest shadow to the brightest flash, drifting in hue as gems do.
    level: float = 0.45  # The tone of a flat top.
    contrast: float = 0.45
    gloss: float = 0.0
    bounce: float = 0.0  # Light on the far slopes, which polished and clear things have.


GOLD = Material("#2a1002 #6e3a06 #b87414 #e8ae34 #ffe07c #fffbe0", 0.5, 0.5, 0.4, 0.42)


def tilt_of(height: Field) -> Field:
    """Points downhill; its length is the sine of the slope."""
    down, across = np.gradient(height, 1 / SAMPLES)
    return np.asarray(-(across + 1j * down) / np.sqrt(1 + across ** 2 + down ** 2))


def shade(material: Material, height: Field, lighter: Field | float = 0) -> Field:
    tilt = tilt_of(height)
    facing = (tilt / LAMP).real
    highlight = np.exp(-(abs(tilt - 0.56 * LAMP) / 0.24) ** 2)
    far_slope = np.clip((-facing - 0.5) * 2.2, 0, 1) ** 2
    tone = (material.level + material.contrast * facing - 0.14 * abs(tilt) ** 4
            + material.gloss * highlight + material.bounce * far_slope)
    return ramp(material.colours, tone + lighter)

"""Turns heights into colours, under the gems' lamp at the upper left."""

from typing import NamedTuple

import numpy as np

from fields import SAMPLES
from toolkit.arrays import Array
from toolkit.colour import ramp_rgb
from toolkit.geometry import rotation
from toolkit.normals import specular, tilt_of

LAMP = rotation(-125)


class Material(NamedTuple):
    colours: str  # From the deepest shadow to the brightest flash, drifting in hue as gems do.
    level: float = 0.45  # The tone of a flat top.
    contrast: float = 0.45
    gloss: float = 0.0
    bounce: float = 0.0  # Light on the far slopes, which polished and clear things have.


GOLD = Material("#2a1002 #6e3a06 #b87414 #e8ae34 #ffe07c #fffbe0", 0.5, 0.5, 0.4, 0.42)


def shade(material: Material, height: Array, lighter: Array | float = 0) -> Array:
    tilt = tilt_of(height, SAMPLES)
    facing = (tilt / LAMP).real
    highlight = specular(tilt, 0.56 * LAMP, 0.24)
    far_slope = np.clip((-facing - 0.5) * 2.2, 0, 1) ** 2
    tone = (material.level + material.contrast * facing - 0.14 * abs(tilt) ** 4
            + material.gloss * highlight + material.bounce * far_slope)
    return ramp_rgb(material.colours, tone + lighter)

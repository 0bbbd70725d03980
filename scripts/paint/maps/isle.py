"""An island that floats in the air."""

import numpy as np
from numpy.random import Generator

from curves import arc
from frame import Point
from layer import Layer
from lighting import inflate
from maps.land import CLIFF_LIGHT
from maps.route import TILT
from picture import Picture
from rock import Rock
from shape import Shape
from toolkit.colour import Ramp
from toolkit.interpolation import smoothstep
from toolkit.noise_textures import fractal, noise


def isle(picture: Picture, rng: Generator, at: Point, radius: float, stone: Ramp, turf: Ramp,
         depth: float = 1) -> Shape:
    """Paints it, and returns its top."""
    ring = arc((0, 0), 1, 1)
    swell = 1 + 0.07 * noise(ring[:, 0] * 1.3, ring[:, 1] * 1.3, int(rng.integers(99)))
    outline = ring * swell[:, None] * (radius, radius / TILT / 1.15) + at
    rock = Rock(_roots(rng, at, radius, depth).fill(outline + (0, radius * 0.13)),
                22 + radius * 0.14, 2, int(radius), radius * 0.22)
    tone = 0.1 + 0.22 * rock.ambient() + 0.56 * rock.lit(CLIFF_LIGHT, 0.7)
    picture.paint(rock.shape, stone(tone), 0.25 * smoothstep(rock.shape.y - at[1], 0, radius * 2))
    top = Layer().fill(outline).shape()
    top = top.warped(0, 1.6 * fractal(top.x / 16, top.y / 40, 2, 2))
    mounds = inflate(top, 5) + 3.5 * fractal(top.x / 110, top.y / 70, 3, 3, 0.3)
    picture.shade(top, (0, 9), 4, 0.7)
    picture.paint(top, turf(0.24 + 0.62 * CLIFF_LIGHT.diffuse(top, mounds)
                            + 0.01 * noise(top.x / 3, top.y / 3)))
    return top


def _roots(rng: Generator, at: Point, radius: float, depth: float) -> Layer:
    layer = Layer()
    for across in np.linspace(-0.72, 0.72, 7):
        length = depth * radius * (1.45 - abs(across) * 0.85) * rng.uniform(0.82, 1.08)
        spine = np.linspace((across * radius, 0), (across * radius * 0.8, length), 9) + at
        layer.stroke(spine, [radius * width for width in (0.5, 0.52, 0.36, 0.02)])
    return layer

"""Water that lies between the banks."""

import numpy as np

from frame import SCALE, X, Y, blur, warp
from picture import Picture
from shape import Shape
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp
from toolkit.interpolation import bell, smoothstep
from toolkit.noise_textures import fractal, noise


def pool(picture: Picture, water: Shape, offshore: Field, ramp: Ramp, tone: float,
         shallows: float = 0.22) -> None:
    """Pale in the shallows, with rings of ripples that follow the shore."""
    swell = fractal(X / 70, Y / 11, 3, 3)
    rings = smoothstep(np.sin(offshore / 4.6 + 1.3 * noise(X / 60, Y / 40)), 0.6, 1)
    foam = bell(offshore, 17, 5) + 0.36 * rings * smoothstep(offshore + 12 * swell, 80, 10)
    tones = tone + shallows * np.exp(-np.maximum(offshore, 0) / 70) + 0.012 * swell + 0.24 * foam
    glitter = 0.1 * smoothstep(swell, 1.5, 2.4)
    colour = ramp(tones + glitter) * 0.85 + 0.16 * _mirror(picture, water, swell)
    picture.paint(water, colour[water.window])


def _mirror(picture: Picture, water: Shape, swell: Field) -> Field:
    """Each pixel shows what stands as far above the far bank as it lies below."""
    bank = np.maximum.accumulate(np.where(water.whole_cover() < 0.5, Y, 0), axis=0)
    out = as_field(Y - bank)
    image = warp(picture.light, swell * 4, -2 * out - 1 / SCALE)
    return blur(image * smoothstep(out, 70, 0)[..., None], 2)

"""Dressed stone: walls, arches and columns."""

import numpy as np

from curves import Points
from frame import blur
from layer import Layer
from lighting import lathe
from shape import Shape
from toolkit.arrays import Amount, Field, as_field
from toolkit.interpolation import smoothstep
from toolkit.noise_textures import facets, fractal, noise


def courses(u: Amount, v: Amount, width: float, height: float) -> tuple[Field, Field]:
    """The relief of worn blocks laid in courses, and each block's own lightness, about 1."""
    row = np.floor(v / height)
    along = u / width + row * 0.5 + 0.12 * noise(row * 3.7, 0.5)
    column = np.floor(along)
    inset = np.minimum((0.5 - np.abs(along - column - 0.5)) * width,
                       (0.5 - np.abs(v / height - row - 0.5)) * height)
    wear = facets(u / height * 1.6, v / height * 1.6, 3)
    joint = smoothstep(inset + wear * height * 0.11, -height * 0.02, height * 0.1)
    own = noise(column * 2.3, row * 3.1, 5)
    grain = fractal(u / 16, v / 9, 8, 3, 0.6)
    relief = (joint * 0.07 + wear * 0.05) * height + grain * 0.2
    return as_field(relief), as_field((1 + 0.085 * own + 0.025 * grain) * (0.62 + 0.38 * joint))


def wall_face(wall: Shape, width: float, height: float) -> tuple[Field, Field]:
    """Height and lightness. A tone of 0.4 is plain blocks, and a greater one stands out."""
    relief, lightness = courses(wall.x, wall.y, width, height)
    plain = 0.2 + 0.8 * smoothstep(np.abs(wall.tone - 0.4), 0.12, 0.03)
    lightness = as_field(1 + (lightness - 1) * plain)
    return blur(wall.tone, 1.4) * 22 + relief * plain, lightness * (0.72 + 0.55 * wall.tone)


def voussoirs(layer: Layer, opening: Points, depth: float, tone: float, every: int = 5) -> None:
    """A ring of wedges round an opening that runs clockwise."""
    inner = np.asarray(opening)
    along = np.gradient(inner, axis=0)
    outer = inner + along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-6) * depth
    for first in range(0, len(inner) - 1, every):
        span = slice(first, first + every + 1)
        wedge = np.vstack([inner[span], outer[span][::-1], inner[first]])
        layer.fill(wedge, tone + 0.04 * np.sin(first * 7.3)).line(wedge, depth / 20, tone * 0.6)


def column(x: float, top: float, foot: float, radius: float,
           capital: bool = True) -> tuple[Shape, Field, Field]:
    """A fluted column of stacked drums: its shape, height and lightness."""
    head = [(1.45, 0), (1.45, 0.32), (1.2, 0.34), (1.36, 0.5), (1.2, 0.75), (0.9, 1.05),
            (1, 1.12), (1, 1.22), (0.86, 1.3)] if capital else [(0.94, 0)]
    base = [(1, 1), (1.2, 0.9), (1.24, 0.76), (1.1, 0.62), (1.36, 0.48), (1.42, 0.3), (1.42, 0)]
    shape, height, bearing = lathe(x, [(r * radius, top + y * radius) for r, y in head]
                                   + [(r * radius, foot - y * radius) for r, y in base])
    shaft = smoothstep(shape.y, top + radius * 1.3 * capital, top + radius * 1.5 * capital + 1)
    flutes = (np.abs(np.sin(bearing * 8)) * shaft
              * smoothstep(shape.y, foot - radius, foot - radius * 1.2))
    relief, lightness = courses(shape.x, shape.y + height * 0.12, 9000, radius * 1.5)
    return shape, height + relief * 0.7 - flutes * radius * 0.06, lightness * (1.05 - 0.16 * flutes)

"""Still water, and falling liquid."""

from functools import cache

import numpy as np

from curves import Points
from frame import Y, blur, warp
from layer import Layer
from picture import Picture
from shape import WHOLE, Shape, shape_of
from terrain import Camera
from toolkit.arrays import Field
from toolkit.colour import linear_rgb, tint
from toolkit.interpolation import mix, smoothstep
from toolkit.noise_textures import fractal


def lake(picture: Picture, shore: float, code: str, shine: float) -> None:
    """Floods the picture below the shore, and mirrors what has been painted so far."""
    water = shape_of(smoothstep(Y, shore - 2, shore + 2))
    ripples = _ripples(shore)
    image = warp(picture.light, ripples * 7, ripples * 11 - 2 * np.abs(Y - shore))
    sheen = shine * (1 - 0.45 * smoothstep(Y, shore - 120, shore + 420)) * (1 + 0.14 * ripples)
    picture.paint(water, mix(linear_rgb(code), blur(image, 1.1), sheen)[water.window])


def reflect(picture: Picture, subject: Shape, waterline: float, shore: float) -> None:
    """Mirrors a painted subject that stands in the lake, nearer than its shore."""
    cover, ripples = subject.whole_cover(), _ripples(shore)
    dx, dy = ripples * 7, ripples * 11 - 2 * np.abs(Y - waterline)
    image = shape_of(warp(cover, dx, dy) * (1 - cover) * smoothstep(Y, waterline - 4, waterline)
                     * 0.9)
    colour = blur(warp(picture.light, dx, dy)[image.window], 1.1)
    picture.paint(image, colour * tint("#c4ccdc", smoothstep(image.y - waterline, 800, -100)))


@cache
def _ripples(shore: float) -> Field:
    x, z = Camera(shore - 130, 1).floor(WHOLE)
    return fractal(x * 5, z * 11, 4, 3) * smoothstep(Y, shore - 120, shore + 420)


def cascade(spine: Points, widths: list[float], seed: int) -> Shape:
    """A falling stream, whose tone is streaked along its length."""
    stream = Layer().stroke(spine, widths).shape()
    path = np.asarray(spine)
    across = stream.x - np.interp(stream.y, path[:, 1], path[:, 0])
    streaks = fractal(across / 7, stream.y / 130, seed, 4, 0.6)
    stream = stream.warped(streaks * 1.3, 0)
    core = blur(stream.cover, widths[-1] / 5)
    return Shape(stream.window, stream.cover, core * 0.8 + streaks * 0.1)

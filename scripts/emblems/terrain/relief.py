"""Natural surfaces as height maps, since rock, ice and moss have no outlines to bevel."""

import numpy as np
from scipy import ndimage

from light import LAMP
from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.colour import ramp_rgba
from toolkit.noise import value_noise
from toolkit.normals import tilt_of

from ..paint.canvas import Canvas
from ..paint.lighting import distance_inside
from ..paint.shapes import Shape


def noise(points: Array, size: float, seed: int, octaves: int = 3) -> Array:
    """From about -1 to 1."""
    return 2.5 * (value_noise(points / size, seed, octaves) - 0.5)


def wander(art: Canvas, reach: float, size: float, seed: int) -> Array:
    """The canvas's points, each pushed aside a little."""
    across, down = noise(art.points, size, seed), noise(art.points, size, seed + 1)
    return np.asarray(art.points + reach * (across + 1j * down))


def mask_of(art: Canvas, shape: Shape, points: Array | None = None) -> Array:
    """Coverage of the whole canvas. Points that wander make the outline ragged."""
    mask = np.zeros(art.points.shape, np.float32)
    patch = art.cover(shape)
    mask[patch.window] = patch.mask
    if points is None:
        return mask
    places = (points - art.points[0, 0]) * art.scale
    return np.asarray(ndimage.map_coordinates(mask, [places.imag, places.real], order=1))


def depth_of(art: Canvas, mask: Array) -> Array:
    """How far inside a mask each point is, which ends at the canvas's edge too."""
    return distance_inside(np.pad(mask, 1), art.scale)[1:-1, 1:-1]


def flakes(points: Array, count: int, seed: int) -> Array:
    """Shallow hollows that meet in sharp ridges, as chipping leaves them. From 0 to about 1."""
    rng = np.random.default_rng(seed)
    sites = rng.uniform(-110, 110, count) + 1j * rng.uniform(-110, 110, count)
    heights = np.full(points.shape, np.inf)
    for site, turn in zip(sites, np.exp(1j * rng.uniform(0, 7, count))):
        offset = (points - site) * turn
        sides = [offset.real, (offset * np.exp(2.2j)).real, 0.7 * (offset * np.exp(4.1j)).real]
        heights = np.minimum(heights, np.max(sides, axis=0))
    return np.asarray(heights * count ** 0.5 / 130)


def facing(art: Canvas, heights: Array) -> Array:
    """From -1 on a slope that turns its back on the lamp, to 1 on one that faces it."""
    return np.asarray((tilt_of(heights, art.scale) / LAMP).real)


def ridges(art: Canvas, heights: Array, width: float) -> Array:
    """Positive on crests, which wear pale, and negative in crevices, which gather shade."""
    return np.asarray(np.tanh(3 * (heights - box_blur(heights, width * art.scale)) / width))


def tint(art: Canvas, mask: Array, ramp: str, tones: Array) -> None:
    art.over(np.s_[:, :], ramp_rgba(ramp, tones) * np.clip(mask, 0, 1)[..., None])

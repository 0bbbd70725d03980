"""Air and distance: mist, shafts of light, hills, water and the lens."""

from random import Random

import numpy as np

from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.colour import ramp_rgba, rgba
from toolkit.noise import value_noise

from ..paint.canvas import Canvas
from ..paint.gradients import Paint, fading
from ..paint.shapes import EVERYWHERE, Shape, disc, polar, polygon, union


def stretch(points: Array, across: float, down: float) -> Array:
    return np.asarray(points.real / across + 1j * points.imag / down)


def mist(colour: str, seed: int, across: float, down: float) -> Paint:
    def paint(points: Array) -> Array:
        density = np.clip((value_noise(stretch(points, across, down), seed) - 0.42) * 2.2, 0, 1)
        return np.asarray((density ** 1.6)[..., None] * rgba(colour))

    return paint


def clouds(ramp: str, seed: int, across: float, down: float) -> Paint:
    """Lit from below: the ramp runs from their shaded tops to their bright bellies."""
    def paint(points: Array) -> Array:
        density, lower = (value_noise(stretch(points + shift, across, down), seed)
                          for shift in (0, 0.16j * down))
        cover = np.clip((density - 0.53) * 6, 0, 1)
        return np.asarray(ramp_rgba(ramp, 0.42 + 3.2 * (density - lower)) * cover[..., None])

    return paint


def ridge(level: float, height: float, seed: int, valley: float = 0) -> Shape:
    """A range of hills, which climbs by `valley` from the centre to the sides."""
    across = np.linspace(-400, 400, 400)
    crest = abs(value_noise(across / 150 + 0j, seed, 6) - 0.5) * -2.5 + 0.6
    skyline = across + 1j * (level - height * crest - valley * abs(across / 256) ** 1.4)
    return polygon([*skyline, 400 + 300j, -400 + 300j])


def rays(art: Canvas, centre: complex, reach: float, colour: str, count: int = 22) -> None:
    rng = Random(count)
    beams = [(360 * (i + 0.6 * rng.random()) / count, rng.uniform(40, 190) / count)
             for i in range(count)]
    fan = union(polygon([0j, polar(reach, angle), polar(reach, angle + width)])
                for angle, width in beams)
    art.fill_screen(fan.at(centre), fading(centre, reach, colour), 1.6)


def motes(art: Canvas, colour: str, count: int, largest: float, region: Shape = EVERYWHERE) -> None:
    """Specks in the air, in three sizes. The larger are nearer, so further out of focus."""
    rng = Random(count)
    for share in (0.3, 0.55, 1):
        specks = region & union(
            disc(complex(rng.uniform(-0.5, 0.5) * art.width,
                         rng.uniform(-0.5, 0.5) * art.height),
                 largest * share * rng.uniform(0.6, 1))
            for _ in range(round(count * (1.2 - share) / 2)))
        art.fill_screen(specks, colour, largest * share * 0.22)
        art.fill_screen(specks, colour, largest * share * 1.5)


def reflection(art: Canvas, waterline: float, ripple: float) -> Canvas:
    """What stands above the waterline, mirrored below it. Ripples widen as they come nearer."""
    depth = art.points.imag - waterline
    sway = value_noise(stretch(art.points, 110, 5), 4, 2) - 0.5
    columns = art.points.real + art.width / 2 + sway * ripple * (0.4 + depth / 70)
    rows = waterline - depth + art.height / 2
    mirror = art.blank()
    mirror.pixels = art.pixels[
        np.clip(rows * art.scale, 0, art.height * art.scale - 1).astype(int),
        np.clip(columns * art.scale, 0, art.width * art.scale - 1).astype(int)]
    mirror.pixels *= (depth > 0)[..., None]
    mirror.blur(0.9)
    return mirror


def finish(art: Canvas) -> None:
    """Bloom ties the parts into one light, and darker corners hold the eye in the middle."""
    bright = np.clip(art.pixels - 0.72, 0, 1)
    art.screen(np.s_[:, :], 0.6 * box_blur(bright, 9 * art.scale))
    # Added light leaves a milky veil, which a gentle S-curve takes off again.
    art.pixels += 0.6 * art.pixels * (1 - art.pixels) * (art.pixels - 0.5)
    reach = abs(stretch(art.points, art.width / 2, art.height / 2))
    art.over(np.s_[:, :], ramp_rgba("#06021400 #06021400 #06021408 #06021478", reach / 1.42))

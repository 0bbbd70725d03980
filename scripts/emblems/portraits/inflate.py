"""Soft, living forms. Where lighting.solid bevels an edge, this inflates the whole shape."""

from contextlib import contextmanager
from typing import Iterator, NamedTuple, Sequence

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve

from light import LAMP
from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.colour import ramp_rgba, rgba
from toolkit.geometry import rotation
from toolkit.noise import value_noise
from toolkit.normals import specular, tilt_of

from ..paint.canvas import Canvas, Patch
from ..paint.gradients import colours_at, linear
from ..paint.lighting import shadow_and_edge
from ..paint.materials import Material
from ..paint.shapes import Shape, polygon

BACKLIGHT = "#ffe8d0"


class Marking(NamedTuple):
    shape: Shape
    material: Material
    blur: float = 0.5


def taper(start: complex, bend: complex, end: complex, width: float, belly: float = 0.5) -> Shape:
    """A brush stroke, pulled towards `bend`, which is widest at the share `belly` of its length."""
    share = np.linspace(0, 1, 40)
    spine = start * (1 - share) ** 2 + 2 * bend * share * (1 - share) + end * share ** 2
    heading = np.gradient(spine)
    swell = np.sin(np.interp(share, (-0.03, belly, 1.02), (0, np.pi / 2, np.pi))) ** 0.8
    side = 0.5j * width * swell * heading / abs(heading)
    return polygon([*(spine + side) * 10, *(spine - side)[::-1] * 10]).at(size=0.1)


def inflated(mask: Array, scale: int) -> Array:
    """Heights by Poisson's equation, solved coarsely. A disc becomes an exact hemisphere."""
    inside = mask[::scale, ::scale] > 0.02
    down, across = (sparse.diags([-1, 2, -1], [-1, 0, 1], (n, n)) for n in inside.shape)
    cells = np.flatnonzero(inside)
    pressure = np.zeros(inside.shape)
    pressure.flat[cells] = spsolve(sparse.kronsum(across, down, "csr")[cells][:, cells],
                                   np.full(cells.size, 4.0))
    fine = ndimage.map_coordinates(pressure, np.indices(mask.shape) / scale, order=1)
    return np.asarray(np.sqrt(box_blur(fine, scale) + 0.5))


def fur(points: Array, parting: complex) -> Array:
    """Streaks that run outwards from the parting."""
    offset = points - parting
    streaks = value_noise(np.angle(offset) * 64 / np.pi + 1j * abs(offset) / 17, 3, 2) - 0.5
    return np.asarray(streaks * np.minimum(abs(offset) / 60, 1))


def coverage(art: Canvas, marking: Marking, patch: Patch) -> Array:
    whole = np.zeros(art.points.shape, np.float32)
    window, mask = art.cover(marking.shape, 3 * marking.blur)
    whole[window] = box_blur(mask, marking.blur * art.scale)
    return whole[patch.window][..., None]


def form(art: Canvas, shape: Shape, material: Material, markings: Sequence[Marking] = (),
         parting: complex | None = None, lift: float = 0) -> None:
    """Markings change the colour under the same light. With a parting, the form is furry."""
    art.fill_atop(shape.at(-5 * LAMP), "#14062858", 3.5)
    patch = shadow_and_edge(art, shape, material)
    tilt = tilt_of(inflated(patch.mask, art.scale), art.scale)
    facing = (tilt / LAMP).real
    tone = 0.33 + 0.29 * facing + 0.27 * np.sqrt(1 - abs(tilt) ** 2) + lift
    if parting is not None:
        tone += 0.13 * fur(art.points[patch.window], parting)
    colours = ramp_rgba(material.ramp, tone)
    for marking in markings:
        colours += (coverage(art, marking, patch)
                    * (ramp_rgba(marking.material.ramp, tone) - colours))
    gleam = material.gloss * specular(tilt, 0.6 * LAMP, 0.24)
    edge_light = 0.45 * np.clip((tilt.real - 0.72) / 0.22, 0, 1) ** 2
    colours += (gleam[..., None] + edge_light[..., None] * rgba(BACKLIGHT)) * (1 - colours)
    art.over(patch.window, colours * patch.mask[..., None])


@contextmanager
def fading_out(art: Canvas, whole: complex, gone: complex) -> Iterator[None]:
    """Fades what is painted within, so that a snout grows out of a face without a seam."""
    before = art.pixels.copy()
    yield
    fade = colours_at(linear(whole, gone, "#00000000 #000000ff"), art.points)[..., 3:]
    art.pixels += (before - art.pixels) * fade


@contextmanager
def rotated_layer(art: Canvas, pivot: complex, turn: float) -> Iterator[Canvas]:
    """A layer that is then swung about a joint, such as the neck or the hinge of a jaw."""
    layer = art.blank()
    yield layer
    centre = pivot * (1 - rotation(turn))
    art.stamp(layer.picture(), centre, art.width, turn)

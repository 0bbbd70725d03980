"""Raises flat shapes into solids, lit by the lamp that lights the gems."""

import numpy as np
from scipy import ndimage

from light import LAMP
from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.colour import ramp_rgba, rgba
from toolkit.geometry import antialias
from toolkit.noise import white_noise
from toolkit.normals import specular, tilt_of

from .canvas import Canvas, Patch
from .materials import Material
from .shapes import Shape

EDGE = 1.1
CONTACT_SHADOW = "#0a041c80"
# Tone against how far a surface faces the lamp. Both lift again at the far edge, where light
# bounces back, and metal also swings between the bright and dark things that it mirrors.
PAINT_TONES = (0.44, 0.24, 0.3, 0.43, 0.56, 0.66, 0.75, 0.82, 0.8)
METAL_TONES = (0.62, 0.34, 0.17, 0.36, 0.58, 0.76, 0.98, 0.84, 0.62)


def distance_inside(mask: Array, scale: int) -> Array:
    """Averaged over levels of coverage, since whole pixels would rib a gently sloping edge."""
    distances = [ndimage.distance_transform_edt(mask > level) for level in (0.13, 0.38, 0.62, 0.87)]
    return np.asarray(np.mean(distances, axis=0), np.float32) / scale


def sheen(points: Array, mask: Array, metallic: bool) -> Array:
    """A drift of tone across the whole shape, without which flat faces look printed."""
    towards = (points / LAMP).real
    share = (towards - np.average(towards, weights=mask + 1e-9)) / (np.ptp(towards) / 2)
    return np.asarray(0.17 * share + (0.08 * np.sin(8 * share) if metallic else 0))


def grain(mask: Array, scale: int) -> Array:
    speckle = white_noise(mask.size, mask.shape)
    mottle = box_blur(speckle, 0.7 * scale) + 4 * box_blur(speckle, 3 * scale)
    return np.asarray(mottle / mottle.std() / 2)


def light(art: Canvas, patch: Patch, heights: Array, material: Material, lift: float) -> None:
    tilt = tilt_of(heights, art.scale)
    curve = METAL_TONES if material.metallic else PAINT_TONES
    tone = np.interp((tilt / LAMP).real, np.linspace(-1, 1, len(curve)), curve)
    tone += sheen(art.points[patch.window], patch.mask, material.metallic) + lift
    tone -= 0.16 * (tilt / LAMP).imag ** 2
    if material.grain:
        tone += material.grain * grain(patch.mask, art.scale)
    colours = ramp_rgba(material.ramp, tone)
    highlight = material.gloss * specular(tilt, 0.62 * LAMP, 0.2)
    colours += highlight[..., None] * (1 - colours)
    art.over(patch.window, colours * patch.mask[..., None])


def shadow_and_edge(art: Canvas, shape: Shape, material: Material) -> Patch:
    """Parts a shape from what lies under it, with a soft shadow and a dark edge."""
    art.fill_atop(shape.at(-2.2 * LAMP), CONTACT_SHADOW, 1.6)
    patch = art.cover(shape, 2 * EDGE)
    edge = np.clip((EDGE - distance_inside(1 - patch.mask, art.scale)) * art.scale + 1, 0, 1)
    art.over(patch.window, edge[..., None] * rgba(material.ramp.split()[0]))
    return patch


def blurred_round_bevel(art: Canvas, patch: Patch, bevel: float) -> Array:
    depth = distance_inside(patch.mask, art.scale)
    bevel = min(bevel, max(float(depth.max()), 0.5))
    # The curve of the ornaments' round_bevel. Either form in place of the other changes pixels.
    heights = bevel * np.sqrt(1 - (1 - np.minimum(depth / bevel, 1)) ** 2)
    # Smoothing removes the pixel steps, and the creases that run in from corners.
    return box_blur(heights, max(2, bevel * art.scale * 0.16))


def solid(art: Canvas, shape: Shape, material: Material, bevel: float = 4, lift: float = 0) -> None:
    """A slab with rounded edges. A bevel as wide as the shape makes a cushion or a ball."""
    patch = shadow_and_edge(art, shape, material)
    light(art, patch, blurred_round_bevel(art, patch, bevel), material, lift)


def cut(art: Canvas, shape: Shape, material: Material, bevel: float = 99, lift: float = 0) -> None:
    """A slab with flat facets, which meet in ridges unless the bevel is narrow."""
    patch = shadow_and_edge(art, shape, material)
    heights = np.minimum(distance_inside(patch.mask, art.scale), bevel) * 0.75
    light(art, patch, box_blur(heights, 1.5), material, lift)


def emboss(art: Canvas, shape: Shape, material: Material, bevel: float, lift: float) -> None:
    """Struck from the metal beneath, so without the dark edge that would dull it when small."""
    art.fill_atop(shape.at(-1.2 * LAMP), material.ramp.split()[1], 0.9)
    patch = art.cover(shape, 1)
    light(art, patch, blurred_round_bevel(art, patch, bevel), material, lift)


def hollow(art: Canvas, shape: Shape, material: Material, bevel: float = 3,
           lift: float = -0.15) -> None:
    patch = art.cover(shape, 1)
    light(art, patch, -blurred_round_bevel(art, patch, bevel), material._replace(gloss=0), lift)


def outline(art: Canvas, width: float, colour: str) -> None:
    """Surrounds everything painted so far."""
    outside = distance_inside(1 - art.pixels[..., 3], art.scale)
    border = antialias(width - outside, art.scale)[..., None] * rgba(colour)
    art.pixels += border * (1 - art.pixels[..., 3:])

"""Broken stones and crystals, which the cavern and the glacier share."""

from random import Random

import numpy as np

from canvas import Patch
from fields import coverage
from materials import Material
from shapes import intersection, left_of
from toolkit.arrays import Array
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep


def boulder(at: Array, half_size: complex, seed: int) -> tuple[Array, Array]:
    """The shape and the height of a lump with flat faces."""
    rng = Random(seed)
    radius = min(half_size.real, half_size.imag)
    oval = radius * (at.real / half_size.real + 1j * at.imag / half_size.imag)
    first = rng.uniform(0, 360)
    sides = [radius * rng.uniform(0.82, 1)
             - (oval / rotation(first + 360 / 7 * i + rng.uniform(-12, 12))).real
             for i in range(7)]
    faces = [side * rng.uniform(0.9, 1.7) for side in sides]
    tops = [radius * rng.uniform(0.5, 0.6) + 0.3 * (at / rotation(first + 120 * i)).real
            for i in range(3)]
    return intersection(*sides), intersection(*faces, *tops)


def lay_crystal(patch: Patch, root: complex, tip: complex, girth: float,
                material: Material) -> None:
    """A six-sided column with a point. It is clearer, and so brighter, towards the tip."""
    length = abs(tip - root)
    at = (patch.at - root) * (length / (tip - root))
    half = at.real + 1j * abs(at.imag)
    shoulder = length - 1.25 * girth + 1j * girth
    flank, point = left_of(half, 0.85j * girth, shoulder), left_of(half, shoulder, length)
    shape = intersection(flank, point, at.real + 2)
    front = np.full_like(flank, 0.66 * girth)
    faces = [front, flank * 1.1, point * 0.75, (length - at.real) * 0.56]
    height = intersection(*faces)
    patch.lay(shape, material, height, 0.42 * (smoothstep(at.real, 0, length) - 0.6))
    # A ridge is where a second face comes as low as the lowest.
    ridges = np.clip(sum(smoothstep(face - height, 0.9, 0) for face in faces) - 1, 0, 1)
    patch.illuminate(material.colours.split()[-2], 0.6 * coverage(shape) * ridges)

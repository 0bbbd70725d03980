"""The glacier's frame: cracked blue ice under snow, with icicles and a snowflake at each corner."""

from random import Random

import numpy as np

from canvas import Canvas, Patch
from fields import bevel, blur, coverage, round_bevel
from frame import OUTWARDS, SIDE, Frame
from materials import Material
from minerals import lay_crystal
from shapes import between, capsule, intersection, polar_fold, polygon, union
from textures import PERIOD, cells, clouds, grain
from toolkit.arrays import Array
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

ICE = Material("#071c48 #0e3c7c #1c68a8 #489cd0 #9cd8f0 #f0fcff", 0.35, 0.46, 0.15, 0.36)
CLEAR_ICE = ICE._replace(level=0.66, contrast=0.42, gloss=0.3)
SNOW = Material("#30487c #6484b8 #a0bce0 #cfe2f4 #f0f8ff", 0.72, 0.42)
ICICLES = 14


def lay_ice(frame: Frame) -> None:
    cracks, facets = cells(2, 110)
    band = intersection(frame.depth - 22 + 0.16 * blur(facets, 3), 88 - frame.depth)
    height = bevel(band, 9) + 0.48 * facets
    frame.whole.lay(band, ICE, height, 0.05 * clouds(3, 12), lift=4)
    inside = coverage(band)
    # Fainter cracks of another pattern seem to lie deeper in the ice.
    frame.whole.illuminate("#58c8f0", 0.25 * inside * smoothstep(cells(5, 260)[0], 1.6, 0))
    frame.whole.illuminate("#c8f0ff", inside * (0.45 * smoothstep(cracks, 1.2, 0)
                                                + 0.14 * smoothstep(cracks, 7, 0)))
    frost = smoothstep(band + 4 * grain(7, 2.5), 11, -2)
    frame.whole.illuminate("#d8f0ff", 0.4 * inside * frost)


def hang_icicles(frame: Frame, outward: complex, depth: float, longest: float) -> None:
    rng = Random(11)
    for i in range(ICICLES):
        along = PERIOD * ((i + rng.uniform(-0.3, 0.3)) / ICICLES - 0.5)
        length = longest * (rng.uniform(0.8, 1) if i % 2 else rng.uniform(0.45, 0.7))
        for patch in frame.edge(outward, along, depth, longest + 14):
            shape = capsule(patch.at * outward, 0, 1j * length, (4 + length / 10, 0.6))
            patch.lay(shape, CLEAR_ICE, 1.1 * shape, 0.1)


def lay_snow(frame: Frame, top: float, bottom: float) -> None:
    """A drift along the whole width, between two heights in the picture."""
    at = frame.whole.at
    crest, hem = (clouds(seed, size)[:1] for seed, size in ((4, 14), (9, 6)))
    drift = intersection(at.imag - top - 2.2 * crest, bottom + 3.4 * hem - at.imag,
                         between(at.real, 22, SIDE - 22))
    shape = blur(drift, 1.5)
    frame.whole.lay(shape, SNOW, 0.7 * blur(round_bevel(shape, 12), 1) + 0.07 * clouds(6, 0.9))


def adorn_upright(frame: Frame, outward: complex) -> None:
    """Snow cannot lie on an upright edge, so frost grows there instead."""
    for patch in frame.edge(outward, -88, 52, 42):
        lay_snowflake(patch, 29)
    for patch in frame.edge(outward, 88, 78, 84):
        for root, tip, girth in ((-8j, 36 - 50j, 10), (8j, 30 + 46j, 9), (0, 68 - 6j, 14)):
            lay_crystal(patch, root, tip, girth, CLEAR_ICE)


def snowflake(at: Array, reach: float) -> Array:
    folded = polar_fold(at, 6) / reach
    twigs = [capsule(folded, start, start + length * rotation(52), (0.075, 0.035))
             for start, length in ((0.42, 0.27), (0.68, 0.2))]
    return reach * union(capsule(folded, 0, 0.96, (0.12, 0.04)), *twigs)


def lay_snowflake(patch: Patch, reach: float) -> None:
    shape = snowflake(patch.at, reach)
    patch.lay(shape, CLEAR_ICE, 0.8 * shape, 0.14, lift=2)
    hub = polygon(patch.at * rotation(30), 6, reach * 0.24)
    patch.lay(hub, CLEAR_ICE, 0.8 * bevel(hub, reach * 0.12), lift=1.5)


def lay_corners(frame: Frame) -> None:
    for patch in frame.arms(70, 54, 104):
        for tip, girth in ((62 - 44j, 11), (72 + 24j, 10), (92 - 12j, 14)):
            lay_crystal(patch, 0, tip, girth, CLEAR_ICE)
    for patch in frame.corners(51, 70):
        plate = polygon(patch.at * rotation(30), 6, 42)
        patch.lay(plate, ICE, np.minimum(plate, 5), 0.3 * smoothstep(plate, 8, 3) - 0.16, lift=4)
        lay_snowflake(patch, 40)


def paint() -> Canvas:
    frame = Frame()
    lay_ice(frame)
    top, right, bottom, left = OUTWARDS
    for outward in (left, right):
        adorn_upright(frame, outward)
    frame.rail(78, 88, CLEAR_ICE)
    hang_icicles(frame, top, 36, 52)
    lay_snow(frame, 13, 40)
    hang_icicles(frame, bottom, 66, 62)
    lay_snow(frame, SIDE - 86, SIDE - 62)
    lay_corners(frame)
    return frame.finish()

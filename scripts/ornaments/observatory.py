"""The observatory's frame: engraved brass on midnight enamel, with moons, stars and compasses."""

import numpy as np

from canvas import Canvas, Patch
from fields import bevel, coverage, repeat, round_bevel
from frame import Frame, lay_bead, lay_ring
from materials import Material
from shapes import capsule, disc, intersection, polar_fold, star, union
from textures import clouds
from toolkit.arrays import Array
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

BRASS = Material("#20140a #543814 #94702c #c8a450 #eed890 #fffae0", 0.52, 0.48, 0.35, 0.36)
ENAMEL = Material("#03041a #080e3c #101e68 #20389c #5878d0 #d0e0ff", 0.36, 0.36, 0.22, 0.15)
SILVER = Material("#1c2040 #545c84 #949cbc #ccd4e8 #ffffff", 0.64, 0.42, 0.25, 0.25)
ENGRAVING = "#2c1a08"

# Each star's distance along the edge, its depth and its size.
CONSTELLATION = ((64, 54, 8), (102, 43, 12), (146, 54, 8), (192, 46, 13))


def lay_enamel(frame: Frame) -> None:
    band = frame.band(22, 72)
    frame.whole.lay(band, ENAMEL, 0.4 * round_bevel(band, 24), 0.045 * clouds(1, 9), lift=5)
    frame.whole.illuminate("#c0d0ff", 0.6 * coverage(band) * smoothstep(clouds(2, 0.8), 2.5, 3.3))


def lay_scale(frame: Frame, polish: Array) -> None:
    """A graduated rule, like the limb of a sextant."""
    rule = frame.band(67)
    frame.whole.lay(rule, BRASS, bevel(rule, 3), polish)
    ticks = union(intersection(1.1 - abs(repeat(frame.along, 12)), frame.band(78, 85)),
                  intersection(1.6 - abs(repeat(frame.along, 48)), frame.band(71, 85)))
    frame.whole.paint(ENGRAVING, 0.8 * coverage(ticks))


def lay_star(patch: Patch, reach: float, material: Material = BRASS) -> None:
    shape = star(patch.at, 4, reach, reach * 0.32)
    patch.lay(shape, material, 0.8 * shape, 0.12, lift=1.5)


def join_stars(frame: Frame, side: int) -> None:
    for (along, depth, _), (next_along, next_depth, _) in zip(CONSTELLATION, CONSTELLATION[1:]):
        step = complex(depth - next_depth, side * (next_along - along))
        for patch in frame.edges(side * along, depth, 52):
            patch.paint("#c8a450", 0.8 * coverage(capsule(patch.at, 0, step, (1, 1))))


def lay_stars(frame: Frame) -> None:
    # The last star lies midway between two moons, and belongs to the constellations of both.
    mirrored = [(-along, depth, reach) for along, depth, reach in CONSTELLATION[:-1]]
    for along, depth, reach in (*CONSTELLATION, *mirrored):
        for patch in frame.edges(along, depth, 24):
            lay_star(patch, reach + 2)


def lay_dial(patch: Patch, radius: float) -> None:
    face = disc(patch.at, radius)
    patch.lay(face, ENAMEL, 0.4 * round_bevel(face, radius), -0.04, lift=4)
    lay_ring(patch, radius - 5, radius + 2, BRASS)


def lay_moon(patch: Patch) -> None:
    lay_dial(patch, 33)
    crescent = intersection(disc(patch.at, 22), -disc(patch.at - 10 * rotation(40), 18))
    patch.lay(crescent, SILVER, 0.7 * crescent, lift=2)
    lay_star(patch._replace(at=patch.at - 10 * rotation(40)), 10)


def lay_sunburst(patch: Patch) -> None:
    """Rays that lead from a compass into the edge."""
    for degrees, length in ((-32, 66), (26, 64), (-16, 80), (13, 78), (0, 98)):
        ray = capsule(patch.at, 0, length * rotation(degrees), (13, 0.5))
        patch.lay(ray, BRASS, 0.8 * ray, 0.06, lift=2)


def lay_compass(patch: Patch, polish: Array) -> None:
    teeth = intersection(disc(patch.at, 48), 4.4 - polar_fold(patch.at, 20).imag)
    gear = union(disc(patch.at, 42), teeth)
    patch.lay(gear, BRASS, bevel(gear, 2.5), polish[patch.window], lift=4)
    lay_dial(patch, 35)
    lay_star(patch._replace(at=patch.at * rotation(45)), 27, SILVER)
    lay_star(patch, 42)
    lay_bead(patch, 5.5, ENAMEL._replace(level=0.6, gloss=0.5))


def paint() -> Canvas:
    frame = Frame()
    brushing = clouds(3, 0.6, 20)
    polish = 0.08 * clouds(4, 14) + 0.015 * np.where(frame.is_upright, brushing.T, brushing)
    lay_enamel(frame)
    for side in (-1, 1):
        join_stars(frame, side)
    lay_stars(frame)
    lay_scale(frame, polish)
    frame.rail(19, 30, BRASS, polish)
    for patch in frame.edges(0, 48, 52):
        lay_moon(patch)
    for patch in frame.arms(48, 48, 112):
        lay_sunburst(patch)
    for patch in frame.corners(51, 66):
        lay_compass(patch, polish)
    return frame.finish()

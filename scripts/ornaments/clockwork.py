"""The clock tower's frame: green copper, with trains of wheels, a drive chain and four dials."""

import numpy as np

from canvas import Canvas, Patch
from fields import bevel, coverage, repeat, round_bevel
from frame import Frame, lay_bead, lay_ring
from materials import Material
from shapes import between, capsule, disc, intersection, polar_fold, union
from textures import grain
from toolkit.arrays import Array
from toolkit.colour import ramp_rgb
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

BRASS = Material("#1c1206 #543410 #9c6c1c #d8a438 #f8dc80 #fffae0", 0.54, 0.48, 0.35, 0.36)
COPPER = Material("#1c0a06 #58240e #9c4c20 #d47c3c #f8b878 #fff0d8", 0.52, 0.46, 0.3, 0.3)
VERDIGRIS = Material("#02100e #0a302c #18584e #388c78 #84c8ac #e0fce8", 0.46, 0.4, 0.1, 0.12)
STEEL = Material("#081010 #283834 #5c6c60 #a4ac94 #f4f4dc", 0.52, 0.45, 0.3, 0.3)
GLASS = "#fff4c8 #ffd878 #ffac38 #d86810"
INK = "#2c1404"
TOOTH_PITCH = 13

# Each wheel's distance along the edge, its depth, its radius, its spokes and its metal.
TRAIN = ((-88, 46, 19, 4, BRASS), (-50, 38, 17, 0, COPPER), (88, 46, 19, 4, BRASS),
         (50, 38, 17, 0, COPPER), (0, 42, 31, 5, BRASS))


def lay_plate(frame: Frame) -> None:
    band, stains = frame.band(), grain(1, 7)
    frame.whole.lay(band, VERDIGRIS, bevel(band, 4) + 0.25 * stains, 0.06 * stains, lift=5)
    frame.whole.paint("#8c5424", 0.55 * coverage(band) * smoothstep(stains, -0.9, -1.8))
    frame.rail(17, 28, BRASS, 0.04 * stains)


def lay_chain(frame: Frame) -> None:
    frame.whole.paint("#031210", 0.9 * coverage(frame.band(69)))
    # The pitch divides both the period and the distance to where two chains meet.
    pitch = 16
    for shift, metal in ((pitch, STEEL), (0, BRASS)):
        at = abs(repeat(frame.along + shift, 2 * pitch)) + 1j * (frame.depth - 79)
        link = union(disc(at - pitch / 2, 7), capsule(at, 0, pitch / 2, (4.5, 5.5)))
        frame.whole.lay(link, metal, round_bevel(link, 2.5), lift=1.5)
    pins = disc(repeat(frame.along + pitch / 2, pitch) + 1j * (frame.depth - 79), 2.4)
    frame.whole.paint(INK, 0.85 * coverage(pins))


def toothed(at: Array, radius: float) -> Array:
    fold = polar_fold(at, round(2 * np.pi * radius / TOOTH_PITCH))
    teeth = intersection(disc(at, radius + 4), 3.2 - fold.imag - 0.25 * (fold.real - radius))
    return union(disc(at, radius - 3), teeth)


def lay_wheel(patch: Patch, radius: float, spokes: int, metal: Material) -> None:
    shape, out = toothed(patch.at, radius), abs(patch.at)
    if spokes:
        openings = intersection(between(out, radius * 0.3, radius * 0.84 - 5),
                                polar_fold(patch.at, spokes).imag - 1 - radius * 0.06)
        shape = intersection(shape, -openings)
    sheen = 0.1 * np.cos(2 * np.angle(patch.at) + 1)
    patch.lay(shape, metal, bevel(shape, 1.8), sheen, lift=3.5)
    lay_bead(patch, 2 + radius * 0.16, STEEL)


def lay_screw(patch: Patch) -> None:
    lay_bead(patch, 7, BRASS)
    slot = capsule(patch.at, -5 * rotation(35), 5 * rotation(35), (1.1, 1.1))
    patch.paint(INK, coverage(slot))


def lay_dial(patch: Patch) -> None:
    lay_wheel(patch, 44, 0, BRASS)
    patch.paint(ramp_rgb(GLASS, (abs(patch.at) / 34) ** 1.5), coverage(disc(patch.at, 34)))
    hours = capsule(polar_fold(patch.at, 12), 24, 29, (1.2, 1.6))
    # Each corner's patch is turned its own way, but all four dials should tell one time.
    upright = patch.at * np.exp(-1j * np.angle(patch.at[0, 1] - patch.at[0, 0]))
    hands = union(capsule(upright, 0, 25 * rotation(-30), (3, 1)),
                  capsule(upright, 0, 17 * rotation(-145), (3.6, 1.4)), disc(upright, 4.5))
    patch.paint(INK, coverage(union(hours, hands)))
    lay_ring(patch, 31, 38, VERDIGRIS._replace(level=0.55, gloss=0.3))


def paint() -> Canvas:
    frame = Frame()
    lay_plate(frame)
    lay_chain(frame)
    for along in (150, -150):
        for patch in frame.edges(along, 49, 16):
            lay_screw(patch)
    for along, depth, radius, spokes, metal in TRAIN:
        for patch in frame.edges(along, depth, radius + 16):
            lay_wheel(patch, radius, spokes, metal)
    for along, depth, radius, spokes, metal in ((160, 48, 16, 0, BRASS), (116, 42, 25, 5, COPPER)):
        for patch in frame.arms(along, depth, radius + 14):
            lay_wheel(patch, radius, spokes, metal)
    for patch in frame.corners(51, 66):
        lay_dial(patch)
    return frame.finish()

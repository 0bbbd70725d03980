"""The gardens' frame: pale marble and gold, a bough in blossom, and a gate at each corner."""

import numpy as np

from canvas import Canvas, Patch
from fields import bevel, coverage, round_bevel
from frame import Frame, lay_bead, lay_ring
from materials import Material
from shapes import between, capsule, disc, intersection, polar_fold
from textures import PERIOD, clouds, grain
from toolkit.colour import ramp_rgb
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

MARBLE = Material("#282454 #6c5c90 #b89cb4 #ecccc8 #fcecdc #fffcf4", 0.64, 0.4, 0.12, 0.15)
INDIGO = Material("#0a0c30 #1c2060 #383888 #6c58a4 #c088b0 #ffd8c8", 0.36, 0.3, 0.1, 0.1)
PALE_GOLD = Material("#381c18 #84502c #cc9450 #f4cc84 #fff0c0 #fffff0", 0.56, 0.45, 0.35, 0.35)
ROSE = Material("#581c48 #a83c68 #e87494 #fca8b4 #ffd8d4 #fff8f0", 0.6, 0.34, 0.08, 0.1)
PEACH = Material("#602430 #b85848 #f09068 #fcc090 #ffe4c0 #fffcec", 0.62, 0.34, 0.08, 0.1)
LEAF = Material("#0c2430 #205050 #4c8c74 #98c48c #e8f4c0", 0.52, 0.42, 0.1, 0.1)
PORTAL = "#fff4d8 #f8a8a8 #6c48a8 #9c58b0 #fca0a0 #fff4c8"

# Each flower's distance along the edge, its depth, its radius and its colour.
FLOWERS = ((-34, 36, 16, PEACH), (33, 56, 15, ROSE), (0, 44, 27, ROSE), (-84, 50, 17, ROSE),
           (84, 42, 17, ROSE), (192, 47, 20, PEACH))
SPRAY = ((152, 40, 13, ROSE), (128, 60, 15, PEACH), (110, 33, 23, ROSE))


def lay_band(frame: Frame) -> None:
    band = frame.band(24, 74)
    dawn = 0.24 * smoothstep(frame.depth, 40, 74) - 0.08 + 0.03 * clouds(1, 10)
    frame.whole.lay(band, INDIGO, 0.3 * round_bevel(band, 20), dawn, lift=5)
    sill, veins = frame.band(71), smoothstep(abs(grain(2, 12)), 0.18, 0)
    frame.whole.lay(sill, MARBLE, 0.8 * round_bevel(sill, 6), -0.12 - 0.1 * veins)
    frame.rail(68, 74, PALE_GOLD)
    frame.rail(18, 28, PALE_GOLD)


def lay_bough(frame: Frame) -> None:
    middle = 47 - 9 * np.sin(frame.along * 6 * np.pi / PERIOD)
    bough = 3.2 - abs(frame.depth - middle)
    frame.whole.lay(bough, PALE_GOLD, round_bevel(bough, 3.2), -0.06, lift=2)


def lay_leaf(patch: Patch, degrees: float, length: float) -> None:
    at = patch.at / rotation(degrees) - length / 2
    shape = disc(at.real + 1j * (abs(at.imag) + length * 0.45), length * 0.67)
    patch.lay(shape, LEAF, 0.5 * shape + 0.3 * abs(at.imag), lift=2)


def lay_flower(patch: Patch, radius: float, colour: Material) -> None:
    """Five notched petals, which blush towards the stamens."""
    fold = polar_fold(patch.at * rotation(radius * 23), 5)
    oval = disc((fold.real - radius * 0.56) * 0.8 + 1j * fold.imag, radius * 0.37)
    petals = intersection(oval, -disc(fold - radius * 1.06, radius * 0.14))
    out = abs(patch.at) / radius
    height = 0.6 * round_bevel(petals, radius * 0.2) + radius * 0.25 * out ** 2
    patch.lay(petals, colour, height, 0.55 * smoothstep(out, 0.1, 0.75) - 0.36)
    stamens = capsule(polar_fold(patch.at, 8), 0, radius * 0.34, (0.4, radius * 0.05))
    patch.paint("#fff0b0", coverage(stamens))
    lay_bead(patch, radius * 0.14, PALE_GOLD)


def lay_gate(patch: Patch) -> None:
    out = abs(patch.at)
    whirl = 0.09 * np.sin(2 * np.angle(patch.at) + out / 2.2) * smoothstep(out, 0, 16)
    patch.paint(ramp_rgb(PORTAL, out / 29 + whirl), coverage(disc(patch.at, 44)))
    ring = between(out, 30, 47)
    stones = intersection(ring, polar_fold(patch.at * rotation(15), 12).imag + 0.2)
    patch.lay(ring, MARBLE, bevel(stones, 2.6), 0.1 * bevel(stones, 2) - 0.2, lift=4)
    runes = polar_fold(patch.at, 12) - 39
    patch.paint("#6c48a8", coverage(3.6 - abs(runes.real) * 0.8 - runes.imag * 1.2))
    lay_ring(patch, 27, 32, PALE_GOLD)


def paint() -> Canvas:
    frame = Frame()
    lay_band(frame)
    lay_bough(frame)
    for along, degrees in ((-44, -120), (44, 60), (-124, -60), (124, 120), (178, -70), (-178, 110)):
        for patch in frame.edges(along, 47, 40):
            lay_leaf(patch, degrees, 28)
    for along, depth, radius, colour in FLOWERS:
        for patch in frame.edges(along, depth, radius + 12):
            lay_flower(patch, radius, colour)
    for patch in frame.corners(51, 66):
        lay_gate(patch)
    for along, depth, radius, colour in SPRAY:
        for patch in frame.arms(along, depth, radius + 12):
            lay_flower(patch, radius, colour)
    return frame.finish()

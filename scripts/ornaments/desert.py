"""The desert's frame: carved sandstone, inlaid with turquoise and gold, under winged suns."""

import numpy as np

from canvas import SHADOW, Canvas, Patch
from fields import bevel, coverage, repeat, round_bevel
from frame import Frame, lay_bead, lay_ring
from materials import GOLD, Material
from shapes import box, disc, intersection, star
from textures import cells, clouds, grain
from toolkit.arrays import Array
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

SANDSTONE = Material("#2c120c #683420 #a06438 #c89458 #e8c488 #fcecc0", 0.46, 0.5)
TURQUOISE = Material("#04282e #085458 #128c88 #34b8a8 #90e4cc #f0fff8", 0.48, 0.36, 0.35, 0.2)
BLOCK = 96


def weathering(frame: Frame) -> Array:
    """Strata, which run along each edge as a mason would lay them."""
    strata = clouds(1, 1.1, 14)
    return np.asarray(0.035 * np.where(frame.is_upright, strata.T, strata) + 0.03 * grain(2, 7))


def lay_masonry(frame: Frame, stains: Array, pits: Array) -> None:
    joints = abs(repeat(frame.along, BLOCK)) - 0.6
    chips = 2.2 * smoothstep(clouds(8, 4), 0.6, 2)
    blocks = intersection(frame.band(19), joints) - chips
    frame.whole.lay(frame.band(22), SANDSTONE, pits, -0.38, lift=5)
    frame.whole.lay(blocks, SANDSTONE, bevel(blocks, 5) + pits, stains, lift=0)


def inlay_channel(frame: Frame, stains: Array, veins: Array) -> None:
    """Triangles of turquoise and of carved stone, parted by a zigzag of gold."""
    channel = frame.band(38, 70)
    zigzag = (abs(repeat(frame.along, 48)) * 1.25 + 39 - frame.depth) * 0.62
    frame.whole.lay(channel + 3, SANDSTONE, -bevel(channel + 3, 3), stains, lift=0)
    carved, stones = intersection(channel, zigzag), intersection(channel, -zigzag)
    frame.whole.lay(carved, SANDSTONE, -0.7 * carved, stains - 0.2, lift=0)
    frame.whole.lay(stones, TURQUOISE, 0.6 * round_bevel(stones, 8), veins, lift=0)
    wire = intersection(channel, 2.6 - abs(zigzag))
    frame.whole.lay(wire, GOLD, round_bevel(wire, 2.6), 0.08, lift=1.5)
    frame.rail(67, 72, GOLD)
    frame.whole.paint(SHADOW, 0.3 * coverage(channel) * smoothstep(channel, 3, 0))


def lay_wing(patch: Patch) -> None:
    """Long gold feathers under short turquoise ones."""
    for share, material in ((1, GOLD), (0.58, TURQUOISE)):
        for row in range(5):
            root, span = 27j - 13j * row, share * (52 + 13 * row - 2.8j * row)
            at = (patch.at - root) * (abs(span) / span)
            width = 10.5 * (1 - (at.real.clip(0) / abs(span)) ** 4)
            feather = intersection(0.85 * (width - abs(at.imag)), at.real + 4)
            patch.lay(feather, GOLD, 0.55 * feather, 0.08, lift=2.5)
            patch.lay(feather - 2.2, material, 0.55 * feather, 0.04, lift=0)


def lay_sun(patch: Patch, stains: Array, pits: Array) -> None:
    slab = box(patch.at * rotation(45), 41, 41)
    patch.lay(slab, SANDSTONE, bevel(slab, 5) + pits[patch.window], stains[patch.window], lift=4)
    well = disc(patch.at, 36)
    patch.lay(well, SANDSTONE, -bevel(well, 3), -0.3, lift=0)
    rays = star(patch.at, 12, 38, 22)
    patch.lay(rays, GOLD, 0.8 * rays, 0.08, lift=2)
    lay_bead(patch, 18, TURQUOISE)
    lay_ring(patch, 16, 22, GOLD)


def lay_cartouche(patch: Patch) -> None:
    lozenge = star(patch.at, 4, 38, 26.8)
    patch.lay(lozenge, GOLD, bevel(lozenge, 4) - 1.5 * smoothstep(lozenge, 6, 9), 0.06)
    lay_bead(patch, 14, TURQUOISE)


def paint() -> Canvas:
    frame = Frame()
    stains, pits = weathering(frame), 0.2 * grain(5, 2.4)
    veins = 0.05 * clouds(4, 3) - 0.16 * smoothstep(cells(6, 700)[0], 0.9, 0)
    lay_masonry(frame, stains, pits)
    inlay_channel(frame, stains, veins)
    for patch in frame.edges(0, 51, 54):
        lay_cartouche(patch)
    for patch in frame.arms(78, 50, 112):
        lay_wing(patch)
    for patch in frame.corners(48, 60):
        lay_sun(patch, stains, pits)
    return frame.finish()

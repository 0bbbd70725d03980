"""The cavern's frame: dark rock, with teal and violet crystals growing out of it."""

from random import Random

from canvas import Canvas, Patch
from fields import bevel
from frame import OUTWARDS, Frame
from materials import Material
from minerals import boulder, lay_crystal
from textures import PERIOD, grain
from toolkit.arrays import Array
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

ROCK = Material("#07061a #191734 #2e2e54 #4c5078 #7c86a8 #b8c8dc", 0.45, 0.5, 0.08, 0.08)
TEAL = Material("#04202e #07505e #0e8a90 #2cc4b8 #94f2de #eafff8", 0.52, 0.46, 0.15, 0.2)
VIOLET = Material("#180838 #381474 #6230b0 #9460e0 #d0acfa #f8f0ff", 0.52, 0.46, 0.15, 0.2)
BOULDERS = 8

# The root, the turn from straight outwards, the length and the girth of each crystal, from back
# to front. They are uneven and have roots of their own, or a cluster looks like a leaf.
Cluster = tuple[tuple[complex, float, float, float], ...]
CORNER: Cluster = ((4 - 22j, -92, 58, 11), (4 + 22j, 82, 62, 12), (6 - 14j, -46, 54, 13),
                   (8 + 12j, 34, 52, 12), (0, -3, 86, 18), (-2 + 8j, 48, 34, 8))
LARGE: Cluster = ((-16j, -58, 50, 10), (22j, 52, 36, 8), (-6j, -16, 72, 14), (10j, 22, 50, 11))
SMALL: Cluster = ((-12j, -34, 38, 9), (16j, 62, 36, 8), (2j, 20, 62, 12))


def lay_boulder(patch: Patch, half_size: complex, seed: int, texture: Array,
                centre: complex = 0) -> None:
    rough = texture[patch.window]
    shape, height = boulder(patch.at - centre, half_size, seed)
    patch.lay(shape + 0.5 * rough, ROCK, height + 0.5 * rough,
              0.025 * rough + Random(seed).uniform(-0.06, 0.06))


def lay_wall(frame: Frame, texture: Array) -> None:
    rng = Random(3)
    for outward in OUTWARDS:
        for depth, thickness, stagger in ((40, 22, 0.0), (60, 25, 0.5)):
            for i in rng.sample(range(BOULDERS), BOULDERS):
                along = PERIOD * ((i + stagger + rng.uniform(-0.2, 0.2)) / BOULDERS - 0.5)
                half_size = complex(thickness * rng.uniform(0.85, 1.1), rng.uniform(26, 38))
                seed = rng.randrange(10_000)
                for patch in frame.edge(outward, along, depth + rng.uniform(-4, 4), 60):
                    lay_boulder(patch, half_size, seed, texture)


def grow(patch: Patch, cluster: Cluster, material: Material, texture: Array) -> None:
    glow = material.colours.split()[3]
    patch.illuminate(glow, 0.5 * smoothstep(abs(patch.at - 16), 82, 10))
    for root, degrees, length, girth in cluster:
        lay_crystal(patch, root, root + length * rotation(degrees), girth, material)
    for seed, centre in enumerate((1 - 19j, 1 + 20j, -2)):
        lay_boulder(patch, 11 + 15j, seed, texture, centre)


def paint() -> Canvas:
    frame, texture = Frame(), grain(1, 5)
    frame.whole.lay(frame.band(30), ROCK, texture, -0.25, lift=5)
    for patch in frame.corners(62, 80):
        lay_boulder(patch, 42 + 58j, 5, texture)
    lay_wall(frame, texture)
    sill = frame.band(78)
    frame.whole.lay(sill, ROCK, bevel(sill, 3.5) + 0.4 * texture, 0.06)
    for along, cluster, material in ((-84, LARGE, TEAL), (92, SMALL, VIOLET)):
        for patch in frame.edges(along, 74, 100):
            grow(patch, cluster, material, texture)
    for patch in frame.arms(116, 62, 70):
        lay_crystal(patch, -12 + 6j, 18 - 44j, 10, TEAL)
        lay_crystal(patch, -4 + 6j, 42 - 14j, 8, TEAL)
        lay_boulder(patch, 16 + 11j, 3, texture, -6 + 8j)
    for patch in frame.corners(72, 100):
        grow(patch, CORNER, VIOLET, texture)
    return frame.finish()

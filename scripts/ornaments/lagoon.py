"""The lagoon's frame: sea-green shell with a string of pearls, scallops, starfish and coral."""

import numpy as np

from canvas import Canvas, Patch
from fields import blur, coverage, repeat, round_bevel
from frame import Frame, lay_bead
from materials import Material
from shapes import capsule, disc, intersection, polar_fold, union
from textures import PERIOD, cells, clouds
from toolkit.arrays import Array
from toolkit.colour import ramp_rgb
from toolkit.interpolation import smoothstep

ABALONE = Material("#031c2c #06404e #0c6c74 #2c9c98 #86d4c0 #e8fff0", 0.38, 0.44, 0.2, 0.2)
PEARL = Material("#3c3458 #807898 #bcb0c4 #e4d8dc #faf0e8 #ffffff", 0.58, 0.36, 0.4, 0.45)
SHELL = Material("#4c1c30 #9c4c58 #d88878 #f0bca0 #fae4cc #fffaf0", 0.56, 0.42, 0.12, 0.15)
CORAL = Material("#3c0820 #841c38 #c44050 #ec7468 #fcb094 #ffe4cc", 0.5, 0.42, 0.08, 0.12)
STARFISH = Material("#48140c #94401c #d0742c #eca454 #fcd898 #fff4dc", 0.52, 0.45, 0.05, 0.1)
NACRE = "#40e0c0 #4080ff #c070f0 #40e0c0 #d0f080"

# The root, the tip and the radius of each branch.
Coral = tuple[tuple[complex, complex, float], ...]
SPRIG: Coral = (
    (0, 36 - 2j, 10), (36 - 2j, 66 - 10j, 8), (66 - 10j, 92 - 4j, 6), (66 - 10j, 82 - 30j, 5.5),
    (20 - 2j, 38 - 26j, 7), (38 - 26j, 58 - 36j, 5.5), (38 - 26j, 34 - 42j, 5),
    (36, 56 + 12j, 6.5), (56 + 12j, 74 + 12j, 5))
FAN: Coral = (
    (0, 22 - 2j, 9), (22 - 2j, 42 - 10j, 7), (42 - 10j, 60 - 4j, 5.5), (42 - 10j, 54 - 26j, 5),
    (22, 38 + 14j, 6.5), (38 + 14j, 54 + 16j, 5), (6, 16 + 26j, 7), (16 + 26j, 34 + 38j, 5.5),
    (16 + 26j, 14 + 48j, 5), (6, 18 - 26j, 7), (18 - 26j, 36 - 36j, 5.5), (18 - 26j, 18 - 46j, 5))


def lay_shell_band(frame: Frame) -> None:
    band = frame.band()
    swell = frame.depth + 4.5 * np.sin(frame.along * 8 * np.pi / PERIOD) + 1.2 * clouds(1, 9)
    ripples = 2.6 * abs(np.sin(swell * np.pi / 14))
    frame.whole.lay(band, ABALONE, 0.5 * round_bevel(band, 26) + ripples, 0.04 * ripples - 0.07, 5)
    sheen = ramp_rgb(NACRE, 0.5 + 0.22 * clouds(2, 10))
    frame.whole.paint(sheen, 0.15 * coverage(band))
    frame.rail(21, 29, ABALONE._replace(level=0.64))


def string_pearls(frame: Frame) -> None:
    frame.whole.paint("#03202c", 0.8 * coverage(frame.band(72)))
    # The pitch divides both the period and the distance to where two strings meet.
    pitch = 16
    shape = disc(repeat(frame.along, pitch) + 1j * (frame.depth - 80), 7.8)
    frame.whole.lay(shape, PEARL, round_bevel(shape, 7.8), -0.08, lift=2)


def lay_coral(patch: Patch, coral: Coral, pores: Array) -> None:
    limbs = (capsule(patch.at, root, tip, (radius, 0.8 * radius)) for root, tip, radius in coral)
    shape = blur(union(*limbs), 1.2) + 0.5
    height = blur(round_bevel(shape, 7), 0.7) + 0.45 * pores[patch.window]
    patch.lay(shape, CORAL, height, 0.3 * smoothstep(abs(patch.at), 0, 80) - 0.16)


def lay_scallop(patch: Patch, reach: float) -> None:
    """Its hinge points into the frame, and its ribs fan outwards."""
    at = patch.at + 0.72 * reach
    angle = np.angle(at)
    ribs = abs(np.cos(angle * 10))
    rim = reach * (1.64 - 0.4 * angle ** 2 + 0.08 * ribs) - abs(at)
    fan = intersection(rim, (1.1 - abs(angle)) * abs(at) + 3)
    outwards = abs(at) / (1.7 * reach)
    height = 0.6 * round_bevel(fan, reach * 0.5) + reach * 0.07 * ribs * outwards
    growth_rings = 0.035 * np.sin(outwards * 26)
    patch.lay(fan, SHELL, height, 0.3 * outwards - 0.34 + 0.2 * ribs + growth_rings, lift=4)


def lay_starfish(patch: Patch, reach: float) -> None:
    curled = patch.at * np.exp(1j * (0.3 + 0.008 * abs(patch.at)))
    arm = polar_fold(curled, 5)
    shape = blur(capsule(arm, 0, reach, (reach * 0.36, 3)), 1)
    patch.lay(shape, STARFISH, 0.8 * blur(shape, 1))
    knobs = intersection(disc(repeat(arm.real, 7) + 1j * arm.imag, 2.1), reach - arm.real)
    patch.lay(knobs, STARFISH, knobs, 0.3, lift=0.8)


def paint() -> Canvas:
    frame, pores = Frame(), smoothstep(cells(3, 3200)[0], 1.6, 0)
    lay_shell_band(frame)
    for patch in frame.edges(88, 72, 76):
        lay_coral(patch, FAN, pores)
    for patch in frame.arms(80, 52, 110):
        lay_coral(patch, SPRIG, pores)
    string_pearls(frame)
    for patch in frame.edges(-88, 45, 56):
        lay_starfish(patch, 33)
    for patch in frame.edges(-6, 47, 48):
        lay_scallop(patch, 28)
    for patch in frame.corners(54, 80):
        lay_scallop(patch, 46)
        lay_bead(patch, 17, PEARL, -23)
    return frame.finish()

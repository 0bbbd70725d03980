"""The mine's frame: pit timbers bound with iron, with a lamp at each corner."""

import numpy as np

from canvas import Canvas, Patch
from fields import bevel, coverage, round_bevel
from frame import Frame, lay_bead, lay_ring
from materials import GOLD, Material
from minerals import boulder
from shapes import box, disc, polygon, union
from textures import clouds, grain
from toolkit.arrays import Array
from toolkit.colour import ramp_rgb
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

TIMBER = Material("#140a06 #38200e #64401c #946430 #c49454 #f0d098", 0.48, 0.42)
IRON = Material("#08090e #1c202a #363c4a #5c6474 #98a0b0 #e8ecf4", 0.42, 0.55, 0.3, 0.2)
FLAME = "#b04808 #f89018 #ffd060 #fffbe0"


def fibres(frame: Frame, seed: int, size: float) -> Array:
    """Streaks that run along each timber."""
    streaks = clouds(seed, size, 22)
    return np.asarray(np.where(frame.is_upright, streaks.T, streaks))


def lay_timbers(frame: Frame) -> None:
    hewn = 0.8 * clouds(2, 9)
    splits = smoothstep(fibres(frame, 5, 1.1), 1.5, 2.1)
    figure = 0.05 * fibres(frame, 3, 0.7) + 0.045 * np.sin(5 * fibres(frame, 4, 3.5))
    for outer, inner, lighter in ((70, 89, -0.14), (20, 73, 0)):
        beam = frame.band(outer, inner) + hewn
        frame.whole.lay(beam, TIMBER, round_bevel(beam, 8) - 1.2 * splits,
                        figure - 0.25 * splits + lighter, 5)


def lay_strap(patch: Patch, rust: Array) -> None:
    strap = box(patch.at, 36, 14)
    patch.lay(strap, IRON, bevel(strap, 3.5), rust[patch.window], 4)
    for centre in (-19, 19):
        lay_bead(patch, 7, IRON._replace(level=0.55), centre)


def lay_nuggets(patch: Patch) -> None:
    for seed, (centre, size) in enumerate(((5 - 16j, 9 + 9j), (-6 + 16j, 8 + 8j), (0, 15 + 14j))):
        shape, height = boulder(patch.at - centre, size, seed)
        patch.lay(shape, GOLD, height, 0.1)
    patch.glint(11)


def lay_bracket(patch: Patch, rust: Array) -> None:
    plate = union(box(patch.at - 10, 40, 25), disc(patch.at - 50, 19))
    patch.lay(plate, IRON, bevel(plate, 4), rust[patch.window], 4)
    bolt = polygon(patch.at - 48, 6, 9)
    patch.lay(bolt, IRON, bevel(bolt, 3), 0.15)


def lay_lamp(patch: Patch, rust: Array) -> None:
    block = box(patch.at * rotation(45), 39, 39)
    patch.lay(block, IRON, bevel(block, 5), rust[patch.window], 4)
    patch.illuminate("#ff9828", 0.7 * smoothstep(abs(patch.at), 62, 20) ** 2)
    patch.paint(ramp_rgb(FLAME, 1.15 - abs(patch.at) / 28), coverage(disc(patch.at, 27)))
    lay_ring(patch, 25, 33, GOLD._replace(level=0.38))
    for centre in (41, -41, 41j, -41j):
        lay_bead(patch, 4.5, IRON._replace(level=0.6), centre)


def paint() -> Canvas:
    frame = Frame()
    rust = 0.04 * grain(7, 5)
    lay_timbers(frame)
    for along in (-96, 96):
        for patch in frame.edges(along, 52, 54):
            lay_strap(patch, rust)
    for patch in frame.edges(0, 47, 40):
        lay_nuggets(patch)
    for patch in frame.arms(80, 49, 90):
        lay_bracket(patch, rust)
    for patch in frame.corners(48, 68):
        lay_lamp(patch, rust)
    return frame.finish()

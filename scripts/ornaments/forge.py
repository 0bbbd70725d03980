"""The forge's frame: riveted plates of hammered iron, with molten metal in the seams."""

from canvas import Canvas, Patch
from fields import bevel, blur, coverage, repeat
from frame import Frame, lay_bead, lay_ring
from materials import Material
from shapes import box, disc, intersection, left_of, polygon, union
from textures import cells, clouds, grain
from toolkit.arrays import Array
from toolkit.colour import ramp_rgb
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

IRON = Material("#0a080c #221e26 #3e3a44 #66626c #a09ca4 #ece6e0", 0.38, 0.58, 0.25, 0.2)
STEEL = IRON._replace(level=0.5, gloss=0.45, bounce=0.3)
MOLTEN = "#380604 #981804 #e84c08 #ff9418 #ffd860 #fff4c0"
FIRELIGHT = "#ff5410"
PLATE = 128


def pour(patch: Patch, pool: Array, heat: Array) -> None:
    """Molten metal is hottest in the middle, and lights the iron round it."""
    patch.illuminate(FIRELIGHT, (0.55 * smoothstep(pool, -13, 2) ** 2 * (1 + heat)).clip(0, 1))
    patch.paint(ramp_rgb(MOLTEN, 0.26 + 0.42 * smoothstep(pool, 0, 4.5) + 0.45 * heat),
                coverage(pool))


def lay_plates(frame: Frame, dents: Array, heat: Array) -> None:
    ragged = 0.9 * clouds(4, 3)
    seams = intersection(abs(repeat(frame.along - PLATE / 2, PLATE)) - 3, abs(frame.depth - 68) - 4)
    plates = intersection(frame.band(22), seams + ragged)
    stains = 0.04 * grain(2, 10)
    frame.whole.lay(frame.band(22), IRON, bevel(plates, 5) + dents, stains, lift=5)
    pour(frame.whole, intersection(-seams - ragged, frame.band(24, 73)), heat)
    frame.rail(77, 88, IRON, stains)


def rivet_plates(frame: Frame) -> None:
    for along in (-170, -88, -41, 41, 88, 170):
        for patch in frame.edges(along, 43, 20):
            lay_bead(patch, 9, STEEL)


def lay_clamp(patch: Patch, dents: Array) -> None:
    near_seam = smoothstep(abs(patch.at.real + 17), 26, 0)
    strap = intersection(box(patch.at, 38, 20), polygon(patch.at * rotation(45), 4, 36))
    patch.lay(strap, IRON, bevel(strap, 4) + dents[patch.window], 0.08, lift=4)
    patch.illuminate(FIRELIGHT, 0.5 * coverage(strap) * smoothstep(strap, 7, 0) * near_seam)
    bolt = polygon(patch.at, 6, 13)
    patch.lay(bolt, STEEL, bevel(bolt, 4))


def lay_bracket(patch: Patch, dents: Array) -> None:
    """The strap of a corner, which ends in a spearhead."""
    half = patch.at.real + 1j * abs(patch.at.imag)
    strap = intersection(box(patch.at - 30, 70, 37), left_of(half, 40 + 37j, 68))
    patch.lay(strap, IRON, bevel(strap, 5) + dents[patch.window], 0.08, lift=4)
    for centre in (26 - 19j, 26 + 19j, 46):
        lay_bead(patch, 7.5, STEEL, centre)


def lay_furnace(patch: Patch, heat: Array) -> None:
    housing = polygon(patch.at, 8, 45)
    patch.lay(housing, IRON, bevel(housing, 6), 0.1, lift=4)
    mouth = disc(patch.at, 28)
    pour(patch, mouth, heat[patch.window] + 0.7 * smoothstep(mouth, 6, 28) - 0.2)
    bars = (2.1 - abs(repeat(axis + 9, 18)) for axis in (patch.at.real, patch.at.imag))
    grate = intersection(mouth, union(*bars))
    patch.lay(grate, IRON, grate, -0.14, lift=0.8)
    lay_ring(patch, 26, 35, STEEL)


def paint() -> Canvas:
    frame = Frame()
    dents, heat = -0.22 * blur(cells(1, 900)[0], 1), 0.24 * grain(3, 7)
    lay_plates(frame, dents, heat)
    rivet_plates(frame)
    for patch in frame.edges(0, 51, 56):
        lay_clamp(patch, dents)
    for patch in frame.arms(80, 51, 100):
        lay_bracket(patch, dents)
    for patch in frame.corners(49, 64):
        lay_furnace(patch, heat)
    return frame.finish()

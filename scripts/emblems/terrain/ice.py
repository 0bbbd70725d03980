"""Ice lies under a gem, so its rim and corners show how thick it is, and its middle stays dim.

It leans to turquoise, which parts it from the blue gem and from the glacier's cells.
"""

from random import Random

import numpy as np

from light import LAMP
from toolkit.arrays import Array
from toolkit.blur import box_blur

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.gradients import linear
from ..paint.lighting import cut, solid
from ..paint.materials import Material
from ..paint.shapes import Shape, disc, line, path, polar, polygon, polyline, ring, union
from .relief import depth_of, facing, flakes, mask_of, noise, ridges, tint, wander

ICE = Material("#06223c #0c4c70 #2490bc #6cd4f0 #c8f6ff #ffffff", gloss=0.9)
ICICLE = Material("#2478a4 #3ca4d0 #84dcf4 #c8f6ff #ffffff #ffffff")
FROST = "#f0fdff"

SHEET = path("M-91,-78 L-76,-92 -20,-89 -8,-93 52,-91 62,-86 84,-92 92,-70 89,-20 93,-6 90,58 "
             "93,76 78,92 26,89 12,93 -50,90 -60,86 -82,92 -92,74 -89,26 -93,10 Z")
BLOCK = path("M-95,-76 L-80,-94 76,-95 95,-80 93,-14 96,30 94,74 76,95 10,93 -30,96 -78,94 -95,72 "
             "-93,10 Z")
FACE = path("M-64,-56 L-30,-80 40,-78 68,-50 81,-10 73,22 70,48 44,70 6,80 -20,73 -46,70 -75,36 "
            "-75,4 -80,-26 Z")
SNOWCAP = path("M-94,-76 C-94,-96 -70,-93 -50,-93 L70,-93 C92,-96 95,-84 93,-72 C84,-62 74,-74 "
               "60,-71 C44,-68 40,-82 20,-79 C0,-76 -10,-84 -30,-76 C-46,-68 -52,-72 -64,-66 "
               "C-76,-60 -90,-62 -94,-76 Z")
ICICLES = ((-82, 50, 17), (-65, 34, 14), (-48, 22, 11), (52, 22, 11), (68, 30, 13), (83, 44, 16))
BUBBLES = ((-66 + 62j, 6), (-55 + 73j, 3.6), (-73 + 47j, 3), (68 + 56j, 4.6), (58 + 68j, 3),
           (66 - 44j, 4), (-56 - 50j, 3.2), (20 + 22j, 4), (30 + 10j, 2.4), (-24 - 18j, 3))


def crack(rng: Random, start: complex, bearing: float, steps: int) -> list[list[complex]]:
    """A jagged line, and then those that branch from it."""
    trunk, branches = [start], []
    for step in range(steps):
        trunk.append(trunk[-1] + polar(rng.uniform(9, 22), bearing + rng.uniform(-30, 30)))
        if steps - step > 2 and rng.random() < 0.45:
            turn = rng.choice((-50, 50))
            branches += crack(rng, trunk[-1], bearing + turn, (steps - step) // 2)
    return [trunk, *branches]


def paint_cracks(art: Canvas, cracks: list[list[complex]], depth: float) -> None:
    """Each is a plane that goes down into the ice, and catches light there."""
    for points in cracks:
        below = [point + (0.5 + 1j) * depth * (1 + np.sin(2.3 * i) / 2)
                 for i, point in enumerate(points[:-1])]
        art.fill_atop(polygon(points + below[::-1]), "#80e4ff50", 0.5)
        art.fill_atop(polyline(points, 2).at(-0.8 - 1.2j), "#08304c90")
        art.fill_atop(polyline(points, 1.1) | polyline(points[:-1], 1.9), "#f0fdffe0")


def paint_bubbles(art: Canvas, rng: Random, specks: int, size: float) -> None:
    for centre, radius in BUBBLES:
        radius *= size
        art.fill_atop(disc(centre, radius), "#1080b870")
        art.fill_atop(ring(centre, radius, 1.3), linear(
            centre - radius * 1j, centre + radius * 1j, "#d8f8ff90 #ffffff"))
        art.fill_atop(disc(centre + 0.4 * radius * LAMP, 0.3 * radius), "#ffffff")
    art.fill_atop(union(disc(polar(rng.uniform(20, 105), rng.uniform(0, 360)),
                             rng.uniform(0.6, 1.5)) for _ in range(specks)), "#e0faff90")


def frost_fern(rng: Random, length: int) -> Shape:
    barbs = (polyline((-1j * along, -1j * along + polar(
        (length - along) * rng.uniform(0.25, 0.5), side * 52)), 1.3)
        for along in range(4, length, 5) for side in (-1, 1))
    return line(f"M0,0 L0,{-length}", 1.6) | union(barbs)


def paint_frost(art: Canvas, mask: Array, width: float) -> None:
    reach = width * (1 + 0.9 * noise(art.points, 34, 21, 2))
    cover = 1 - depth_of(art, mask) / np.maximum(reach, 3) + 0.3 * noise(art.points, 3.5, 22, 2)
    tint(art, np.clip(cover, 0, 0.9) * mask, FROST, cover)


def body_tones(art: Canvas, middle: float, corners: float) -> Array:
    clouds = 0.05 * noise(art.points, 46, 17) + 0.1 * facing(art, 22 * flakes(art.points, 14, 3))
    diagonal = art.points.real + art.points.imag
    gleam = 0.1 * ((abs(diagonal + 78) < 13) | (abs(diagonal + 50) < 4) | (abs(diagonal - 92) < 8))
    spread = np.minimum(abs(art.points) / 112, 1) ** 2.5
    return np.asarray(middle + (corners - middle) * spread + clouds + box_blur(gleam, 3))


def paint_thin(art: Canvas) -> None:
    rng = Random(4)
    sheet = mask_of(art, SHEET, wander(art, 1.4, 12, 5))
    edge = facing(art, box_blur(np.minimum(depth_of(art, sheet), 3.5), 1.5))
    tint(art, sheet, ICE.ramp, body_tones(art, 0.12, 0.43) + 0.4 * abs(edge + 0.1))
    for start, bearing, steps in ((62 - 86j, 215, 8), (-60 + 86j, 20, 6), (-91 - 50j, 100, 4),
                                  (91 + 58j, 275, 4)):
        paint_cracks(art, crack(rng, start, bearing, steps), 3)
    paint_bubbles(art, rng, 30, 0.8)
    paint_frost(art, sheet, 5)
    for place, bearing, length in ((-86 - 84j, 135, 40), (86 + 84j, -40, 34)):
        art.fill_atop(frost_fern(rng, length).at(place, bearing), FROST + "d0")


def paint_chipped_sides(art: Canvas, block: Array) -> None:
    face = mask_of(art, FACE)
    outer, inner = depth_of(art, block), depth_of(art, 1 - face)
    heights = box_blur(11 * outer / (outer + inner + 0.01) + 11 * flakes(art.points, 34, 7), 1)
    tones = 0.81 + 0.34 * facing(art, heights) + 0.3 * ridges(art, heights, 1.2)
    tint(art, block * (1 - face), ICE.ramp, tones)
    tint(art, 4 * box_blur(face, 2) * (1 - box_blur(face, 2)) * 0.8, FROST, tones)


def paint_thick(art: Canvas) -> None:
    rng = Random(9)
    block = mask_of(art, BLOCK, wander(art, 1.2, 14, 8))
    tint(art, block, ICE.ramp, body_tones(art, 0.2, 0.76))
    for start, bearing, steps in ((-74 + 30j, 70, 7), (70 - 50j, 220, 4)):
        paint_cracks(art, crack(rng, start, bearing, steps), 10)
    paint_chipped_sides(art, block)
    paint_bubbles(art, rng, 70, 1.1)
    paint_frost(art, block, 5)
    for across, length, width in ICICLES:
        spike = polygon((-width / 2, width / 2, (length + 8) * 1j), 0.6)
        cut(art, spike.at(across - 76j), ICICLE, lift=0.2)
    solid(art, SNOWCAP, ICICLE._replace(grain=0.06), 9, 0.22)
    glint(art, 72 + 52j, 16, "#c0ecff")

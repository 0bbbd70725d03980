"""Moss is ragged, matt and olive, where the green gem is straight, glossy and emerald."""

from random import Random

import numpy as np

from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.geometry import rotation

from ..paint.canvas import Canvas
from ..paint.gradients import linear
from ..paint.lighting import outline, solid
from ..paint.materials import Material
from ..paint.shapes import Shape, leaf, line, path, polar, polyline, union
from .relief import depth_of, facing, mask_of, noise, tint, wander
from .stone import paint_rock

MOSS = "#061012 #12281c #2e4a1e #5c7a20 #9cb034 #e0e878"
DAMP_ROCK = "#141218 #3a363e #686268 #989090 #c4bcb4 #ece4d8"
CAPSULE = Material("#1c0828 #582878 #a070c8 #dcbcf0 #f8ecff #ffffff", gloss=0.3)

ROCK = "M-82,-10 L-40,-40 50,-30 84,0 92,50 72,88 0,93 -66,89 -91,58 Z"
CUSHION = path("M-86,-8 C-90,-44 -62,-66 -28,-62 C-2,-60 10,-42 32,-44 C66,-48 88,-24 86,6 "
               "C86,24 86,50 78,52 C68,52 72,28 58,28 C42,28 46,78 30,80 C14,80 20,40 2,40 "
               "C-12,40 -10,60 -24,60 C-38,60 -34,32 -48,32 C-62,32 -58,70 -72,68 "
               "C-86,66 -86,20 -86,-8 Z")
ROOTS = line("M30,74 C30,86 18,84 14,91 M34,72 C42,82 50,78 56,88 M-24,56 C-22,70 -34,72 -32,86 "
             "M-72,64 C-70,76 -60,76 -58,86 M78,48 C80,60 72,64 74,76", 2.8)
# The foot of each stalk, its height and how far it leans.
STALKS = ((-56 - 34j, 40, -12), (-38 - 42j, 46, -3), (-22 - 40j, 40, 12), (40 - 28j, 60, 3),
          (56 - 20j, 42, 10), (30 - 20j, 42, -5))
FRONDS = ((-52 + 4j, -150, 62), (22 + 2j, 150, 70), (-20 - 8j, -178, 52))
HAIRS = 5200
SHADES = 12


def cushion_tones(art: Canvas, mask: Array) -> Array:
    dome = 26 * np.sqrt(1 - (1 - np.minimum(depth_of(art, mask) / 44, 1)) ** 2)
    heights = box_blur(dome, 12) + 8 * noise(art.points, 34, 31, 1)
    return np.asarray(0.57 + 0.44 * facing(art, heights) + 0.12 * noise(art.points, 14, 32)
                      - 0.0012 * art.points.imag)


def paint_pile(art: Canvas, rng: Random, mask: Array, tones: Array) -> None:
    """Fine hairs that lean away from the crown. Those of one shade are painted together."""
    places, shades = art.points[mask > 0.5], tones[mask > 0.5]
    hairs: list[list[Shape]] = [[] for _ in range(SHADES)]
    for index in rng.sample(range(len(places)), HAIRS):
        root = complex(places[index])
        lean = (root + 10j) / 22 + polar(rng.uniform(1.5, 4), rng.uniform(0, 360))
        shade = np.clip(shades[index] + rng.gauss(0.03, 0.08), 0, 0.99)
        hairs[int(shade * SHADES)].append(polyline((root, root + lean), 1.1))
    for level, alike in enumerate(hairs):
        tint(art, mask_of(art, union(alike)), MOSS, np.full(mask.shape, (level + 0.5) / SHADES))


def frond(length: float) -> Shape:
    """Leaflets dwindle along a stem that curls."""
    place, parts = 0j, []
    for step in range(10):
        bearing, size = 0.6 * step ** 2, 1 - step / 12
        parts.append(leaf(13 * size, 4.2 * size).at(turn=55).mirrored().at(place, bearing))
        ahead = place + polar(length / 8 * size ** 0.5, bearing)
        parts.append(polyline((place, ahead), 1.6))
        place = ahead
    return union(parts)


def paint_stalk(art: Canvas, foot: complex, height: float, lean: float) -> None:
    side = 1 if lean > 0 else -1
    stem = f"M0,0 C{-3 * side},{-height / 2} {-4 * side},{-height} {7 * side},{-height}"
    art.fill(line(stem, 3.8).at(foot, lean), linear(foot, foot - 16j, "#14080c00 #14080c"))
    art.fill(line(stem, 1.9).at(foot, lean),
             linear(foot, foot - height * 1j, "#5c7a20 #e8c080"))
    head = leaf(21, 11).at(complex(5 * side, -1 - height), 125 * side)
    art.glow(foot + complex(12 * side, 4 - height) * rotation(lean), 15, "#b070ff")
    solid(art, head.at(foot, lean), CAPSULE, 6, 0.04)


def paint(art: Canvas) -> None:
    paint_rock(art, (ROCK,), DAMP_ROCK, 5)
    points = wander(art, 3.5, 12, 30)
    mask, roots = mask_of(art, CUSHION, points), mask_of(art, ROOTS, points)
    shadow = np.roll(box_blur(np.maximum(mask, roots), 8), 4 * art.scale, axis=0)
    tint(art, 1.2 * shadow * art.pixels[..., 3], "#06120e", shadow)
    tones = cushion_tones(art, mask)
    tint(art, roots, MOSS, tones + 0.15)
    tint(art, mask, MOSS, tones - 0.12)
    paint_pile(art, Random(5), mask, tones)
    for foot, bearing, length in FRONDS:
        shape = frond(length).at(foot, bearing)
        art.fill_atop(shape.at(1 + 2.5j), "#06120e", 1.4)
        art.fill(shape, linear(foot, foot + polar(length, bearing), "#5c7a20 #b0c444 #d8e470"))
    outline(art, 1.6, "#06100a")
    for stalk in STALKS:
        paint_stalk(art, *stalk)

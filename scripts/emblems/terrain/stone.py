"""Dark basalt with a vein of ore. Its first blow leaves it dusty, pale and split."""

import numpy as np

from light import LAMP
from toolkit.arrays import Array
from toolkit.blur import box_blur

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.lighting import outline
from ..paint.shapes import line, path, polar
from .relief import depth_of, facing, flakes, mask_of, noise, ridges, tint, wander

BASALT = "#14141e #20202c #2e2f3c #444654 #6c7082 #c4c8d6"
WEATHERED = "#2a242c #585056 #867e7c #b0a69c #d6ccbe #f8f2e2"
ORE = "#201410 #5c3c24 #9c7040 #d4b078 #fff4d4"
SEAM = "#08060c"

BOULDER = ("M-84,-40 L-54,-80 -8,-92 30,-84 62,-88 88,-52 86,-14 92,24 66,56 34,89 -20,85 -58,91 "
           "-86,62 -92,8 Z")
# Each face of the boulder has a bearing, a slope and a height above the centre.
FACES = ((-30, 0.22, 60), (100, 0.4, 70), (-42, 1.2, 105), (12, 1.0, 112), (-98, 1.0, 112),
         (66, 1.5, 148), (128, 1.6, 132), (186, 1.3, 122), (232, 1.1, 124), (200, 0.3, 64))
# Rubble fills the gaps, where boulders side by side would otherwise leave a regular hole.
RUBBLE = ("M-91,-82 L-72,-92 -44,-86 -60,-50 -90,-44 Z", "M50,52 L86,40 92,70 78,91 40,90 Z")
# Veins and splits leave each side where they enter the opposite one, so they run on along a wall.
VEIN = path("M-99,16 L-70,30 -44,24 -16,-5 14,-12 44,-31 66,-18 99,14 99,20 64,-12 46,-21 20,-1 "
            "-10,5 -40,30 -70,36 -99,22 Z")
VEINLETS = line("M-14,0 L2,24 30,36 44,62 M44,-28 L34,-52 12,-66", 1.6)
FRAGMENTS = (
    "M-84,-40 L-54,-80 -8,-92 22,-86 10,-62 24,-40 -2,-14 -14,10 -44,22 -66,14 -91,22 -92,8 Z",
    "M27,-85 L62,-88 88,-52 86,-14 91,18 66,8 50,-16 32,-40 16,-63 Z",
    "M-90,27 L-66,20 -44,29 -12,19 4,44 24,62 18,88 -20,85 -58,91 -86,62 Z",
    "M28,-33 L45,-12 62,13 91,24 66,56 34,89 23,88 30,59 10,40 -6,13 5,-10 Z",
)
HAIRLINES = ("M-44,22 L-48,-6 -34,-26 -42,-50 M-34,-26 L-20,-34 M52,-16 L62,-38 58,-54 "
             "M4,44 L-22,52 -36,70")


def cleaved(points: Array, mask: Array, seed: int) -> Array:
    """A dome of flat faces, each of which slices a side off the lump."""
    rng = np.random.default_rng(seed)
    inside = points[mask > 0.5]
    middle = inside.mean()
    heights = 0.44 * abs(inside - middle).max() - 0.2 * ((points - middle) / LAMP).real
    for count, slope, rise in ((8, 1.35, -0.08), (5, 0.55, 0.1)):
        for bearing in (np.arange(count) + rng.uniform(0, 0.8, count)) * 360 / count:
            along = ((points - middle) / polar(1, bearing)).real
            reach = along[mask > 0.5].max()
            face = (reach - along) * slope * rng.uniform(0.75, 1.25) + rise * reach
            heights = np.minimum(heights, face)
    return np.asarray(heights)


def boulder_heights(points: Array) -> Array:
    faces = [height - slope * (points / polar(1, bearing)).real for bearing, slope, height in FACES]
    return np.asarray(np.min(faces, axis=0))


def roughness(art: Canvas, points: Array) -> Array:
    pits = np.maximum(noise(art.points, 5, 8, 2) + 0.4 * noise(art.points, 40, 9, 1) - 0.85, 0)
    return np.asarray(6 * flakes(points, 22, 4) + 0.8 * flakes(points, 130, 6)
                      + 0.25 * noise(art.points, 7, 5) - 2 * pits)


def paint_lump(art: Canvas, mask: Array, heights: Array, ramp: str) -> None:
    """Lays one piece of rock over its own shadow."""
    shadow = np.minimum(2.2 * box_blur(mask, 1.6 * art.scale), 1) * art.pixels[..., 3]
    tint(art, shadow, SEAM, shadow)
    heights = box_blur(heights + 2.5 * np.tanh(depth_of(art, mask) / 2.5), 1)
    tones = (0.5 + 0.48 * facing(art, heights) + 0.13 * ridges(art, heights, 1.2)
             + 0.04 * noise(art.points, 30, 3, 4) + 0.0006 * (art.points / LAMP).real)
    tint(art, mask, ramp, tones)


def paint_rock(art: Canvas, pieces: tuple[str, ...], ramp: str, seed: int) -> None:
    points = wander(art, 2, 20, 1)
    rough = roughness(art, points)
    for index, edge in enumerate(pieces):
        mask = mask_of(art, path(edge), points)
        paint_lump(art, mask, cleaved(points, mask, seed + index) + rough, ramp)


def paint_vein(art: Canvas) -> None:
    points = wander(art, 3, 11, 12)
    rock = art.pixels[..., 3].copy()
    mask = mask_of(art, VEIN | VEINLETS, points) * rock
    tint(art, box_blur(mask, 4) * 1.3 * rock, SEAM, mask)
    crystals = 5 * flakes(art.points, 260, 2) + np.minimum(depth_of(art, mask), 2)
    shade = 0.003 * (art.points / LAMP).real - 0.3 * (abs(art.points) / 96) ** 4
    tint(art, mask, ORE, 0.7 + 0.55 * facing(art, crystals) + shade)


def paint_whole(art: Canvas) -> None:
    paint_rock(art, RUBBLE, BASALT, 3)
    points = wander(art, 2, 20, 1)
    mask = mask_of(art, path(BOULDER), points)
    paint_lump(art, mask, boulder_heights(points) + roughness(art, points), BASALT)
    paint_vein(art)
    outline(art, 2.2, SEAM)
    glint(art, 16 - 9j, 11, "#ffe0a0")


def paint_cracked(art: Canvas) -> None:
    art.fill(path(BOULDER).at(size=0.93), SEAM)
    paint_rock(art, (*RUBBLE, *FRAGMENTS), WEATHERED, 11)
    hairlines = mask_of(art, line(HAIRLINES, 1.8), wander(art, 2.5, 10, 14))
    tint(art, 0.85 * hairlines, SEAM, hairlines)
    outline(art, 2.2, SEAM)

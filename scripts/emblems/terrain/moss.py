"""Moss is ragged, matt and olive, where the green gem is straight, glossy and emerald."""

from random import Random

from ..paint.canvas import Canvas
from ..paint.gradients import linear
from ..paint.lighting import outline, solid
from ..paint.materials import ORANGE, PAPER, Material
from ..paint.shapes import Shape, box, disc, leaf, line, oval, path, polar, union

MOSS = Material("#0c1c0c #24400e #486c14 #7ca01e #bcd444 #f0f8a0", gloss=0, grain=0.06)
SHOOT = Material("#0c2410 #2c5c14 #5c9820 #9cd034 #d8f470 #fcffd0", gloss=0.2)

CUSHIONS = ((50 - 52j, 28), (-48 - 46j, 32), (6 - 52j, 37), (60 - 8j, 29), (-60 + 6j, 29),
            (-8 - 6j, 46), (44 + 42j, 41), (-44 + 50j, 35), (-2 + 66j, 23))
TENDRIL = line("M0,0 C2,-14 -4,-24 -14,-24 C-24,-24 -25,-11 -17,-10 C-12,-10 -11,-15 -14,-16", 5)


def tufts(rng: Random, centre: complex, radius: float, count: int) -> Shape:
    angles = (rng.uniform(0, 360) for _ in range(count))
    return union(leaf(rng.uniform(6, 10), 4.5).at(
        centre + polar(radius * rng.random() ** 0.5, angle), angle + rng.uniform(-30, 30))
        for angle in angles)


def paint_cushion(art: Canvas, rng: Random, centre: complex, radius: float) -> None:
    fringe = union(disc(centre + polar(radius - 4, angle + rng.uniform(-5, 5)),
                        rng.uniform(4, 7.5)) for angle in range(0, 360, 18))
    solid(art, disc(centre, radius - 3) | fringe, MOSS, radius, 0)
    top, bottom = centre + polar(radius, -30), centre + polar(radius, 150)
    for _ in range(3):
        blades = tufts(rng, centre, radius - 5, 46)
        art.fill_atop(blades.at(0.8 + 1.4j), "#0c1c0c70", 0.5)
        art.fill(blades, linear(top, bottom, "#f4fa8c #b0cc34 #588018 #1c380c"))


def paint_toadstool(art: Canvas, foot: complex, turn: float, size: float) -> None:
    solid(art, box(-8j, 9, 20, 4).at(foot, turn, size), PAPER, 4)
    cap = path("M-17,-14 C-17,-36 17,-36 17,-14 C8,-10 -8,-10 -17,-14 Z")
    solid(art, cap.at(foot, turn, size), ORANGE._replace(gloss=0.2), 9, -0.08)
    spots = oval(-7 - 21j, 3.4, 2.8) | disc(3 - 25j, 2.4) | disc(9 - 17j, 2.4)
    art.fill_atop(spots.at(foot, turn, size), "#fff4d8")


def paint(art: Canvas) -> None:
    rng = Random(5)
    art.fill(box(0, 140, 140, 40), "#0c1c0c")
    for centre, radius in CUSHIONS:
        paint_cushion(art, rng, centre, radius)
    solid(art, TENDRIL.at(-58 - 62j, -8, 1.15).around(4), SHOOT, 3, 0.06)
    for place, turn in ((-30 - 20j, 10), (28 - 28j, 60), (-24 + 30j, -70)):
        solid(art, leaf(19, 15).around(3, turn).at(place), SHOOT, 5, 0.04)
    paint_toadstool(art, 26 + 36j, -8, 1.15)
    paint_toadstool(art, 48 + 42j, 20, 0.75)
    outline(art, 2.2, "#061006")

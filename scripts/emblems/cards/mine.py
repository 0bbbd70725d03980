"""The Mine: a pickaxe breaks through to gold, under the timbers of a gallery."""

from random import Random

from ..objects.tools import lantern
from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.gradients import radial
from ..paint.jewels import Cut, jewel
from ..paint.lighting import cut, solid
from ..paint.materials import BLACK_IRON, GOLD, RED, SILVER, WOOD, Material
from ..paint.shapes import EVERYWHERE, Shape, box, disc, line, oval, path, polar, polygon, union
from ..terrain.earth import SOIL, paint_coin
from ..terrain.relief import facing, flakes, mask_of, noise, tint, wander
from .atmosphere import motes, rays
from .bursts import radiant_gem, shards, sparks

STRIKE = -30 + 84j
ROCK = "#060814 #10162c #1e2848 #364468 #6c7090"
TIMBER = WOOD._replace(gloss=0.1)
CLOD = Material(SOIL, gloss=0, grain=0.08)


def paint_beam(art: Canvas, centre: complex, length: float, width: float, turn: float,
               lift: float) -> None:
    rng = Random(length)
    beam = box(0, length, width, 3).at(centre, turn)
    cut(art, beam, TIMBER, width / 9, lift)
    streaks = union(oval(complex(rng.uniform(-0.5, 0.5) * length, rng.uniform(-0.5, 0.5) * width),
                         rng.uniform(20, 80), 0.8) for _ in range(36))
    art.fill(streaks.at(centre, turn) & beam, "#26100a90")


def paint_timbers(art: Canvas, size: float) -> None:
    lift = -0.42 + 0.22 * size
    for side in (-1, 1):
        paint_beam(art, size * (side * 150 - 150j) + 20j, 150 * size, 26 * size, side * 45, lift)
        paint_beam(art, size * side * 208 + 20j, 500 * size, 46 * size, 90 - side * 4, lift)
    paint_beam(art, 20j - size * 218j, 480 * size, 48 * size, 0, lift)
    solid(art, box(194 - 216j, 34, 58, 3).mirrored().at(20j, size=size), BLACK_IRON, 3)
    bolts = disc(194 - 230j, 5) | disc(194 - 202j, 5)
    solid(art, bolts.mirrored().at(20j, size=size), BLACK_IRON, 5, 0.2)


def paint_gallery(art: Canvas) -> None:
    points = wander(art, 4, 30, 1) / 2.4
    tint(art, mask_of(art, EVERYWHERE), ROCK, 0.42 + 0.5 * facing(art, 26 * flakes(points, 60, 3)))
    art.fill(EVERYWHERE, radial(10j, 260, "#0c3c5cff #0c2c4cc0 #06081400"))
    for size in (0.42, 0.66):
        paint_timbers(art, size)
        art.fill(EVERYWHERE, "#0a1c3858")
    art.blur(1.2)
    paint_timbers(art, 1)


def paint_ground(art: Canvas, ground: Shape) -> None:
    heights = 9 * abs(noise(art.points, 34, 2, 4))
    glow = 0.95 - abs(art.points - STRIKE) / 380
    tint(art, mask_of(art, ground, wander(art, 9, 26, 5)), SOIL, glow + 0.3 * facing(art, heights))


def paint_hoard(art: Canvas) -> None:
    rng = Random(6)
    solid(art, oval(STRIKE + 62j, 128, 54), GOLD, 30, -0.2)
    places = [STRIKE + 62j + complex(rng.uniform(-125, 125), rng.uniform(-36, 40))
              for _ in range(34)]
    for place in sorted(places, key=lambda place: place.imag):
        paint_coin(art, place, 21, rng.uniform(-30, 30))
    for colour, place, width, turn in (("green", -128 + 104j, 74, -22), ("blue", 66 + 122j, 80, 18),
                                       ("red", -32 + 142j, 92, -8)):
        radiant_gem(art, colour, place, width, turn)


def paint_pickaxe(art: Canvas) -> None:
    pose = (-8 - 52j, -68, 1)
    solid(art, box(86j, 24, 250, 10).at(*pose), WOOD, 12, 0.06)
    solid(art, box(180j, 29, 66, 8).at(*pose), RED, 12)
    head = path("M-132,34 C-86,-52 86,-52 132,34 C66,2 -66,2 -132,34 Z", 1)
    cut(art, head.at(*pose), SILVER, lift=0.02)
    solid(art, box(-10j, 44, 60, 7).at(*pose), GOLD, 8)
    jewel(art, disc(-10j, 13).at(*pose), RED, Cut(6, (0.55, 1.0)))


def paint_spray(art: Canvas) -> None:
    rng = Random(3)
    sparks(art, STRIKE, 230, "#ffd060", 40)
    shards(art, STRIKE - 10j, 150, GOLD, 12)
    for bearing, reach in ((-78, 150), (-48, 120), (72, 130), (84, 186), (-62, 190)):
        clod = polygon((polar(rng.uniform(7, 13), 60 * i) for i in range(6)), 2)
        solid(art, clod.at(STRIKE + polar(reach, bearing)), CLOD, 8, 0.15)


def paint_lantern(art: Canvas) -> None:
    lamp = Canvas(128, 128, 3)
    lantern(lamp)
    solid(art, line("M122,-176 L122,-150", 4), BLACK_IRON, 2, 0.2)
    art.glow(122 - 104j, 130, "#ff9020c0")
    art.stamp(lamp.picture(), 122 - 112j, 96)


def paint(art: Canvas) -> None:
    paint_gallery(art)
    paint_lantern(art)
    art.glow(STRIKE, 270, "#ff9c18")
    rays(art, STRIKE, 380, "#ffe080d0", 24)
    paint_ground(art, path("M-280,150 C-160,90 120,90 280,156 L280,280 -280,280 Z"))
    art.glow(STRIKE, 130, "#fff0a0")
    paint_spray(art)
    paint_hoard(art)
    paint_ground(art, path("M-280,130 C-130,200 60,226 280,130 L280,280 -280,280 Z"))
    paint_pickaxe(art)
    motes(art, "#ffd890", 36, 3, EVERYWHERE - disc(0, 130))
    glint(art, STRIKE + 4, 44, "#fff0a0")

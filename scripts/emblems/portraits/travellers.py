"""Two of the players: hooded travellers, who differ in hair and clasp as well as in colour."""

from typing import NamedTuple

from ..paint.canvas import Canvas
from ..paint.files import gem
from ..paint.lighting import solid
from ..paint.materials import BLUE, GOLD, GREEN, Material
from ..paint.shapes import Shape, disc, leaf, line, oval, path, ring, union
from .face import Eye, Look, blush, brow, paint_eye, paint_open_mouth
from .inflate import fading_out, form, taper

SKY = Material("#06204c #0e4c94 #1e80cc #48b0f0 #94dcff #e8faff", gloss=0.04)
ROSE = Material("#40082c #8c1850 #cc3c78 #f46c9c #ffa8c4 #fff0f4", gloss=0.04)
TAN = Material("#40180e #8a4428 #bc7044 #dc9a66 #f4c090 #ffe8c8", gloss=0.1)
FAIR = Material("#5a2024 #b86858 #e8a080 #fcc8a4 #ffe2c8 #fff8ec", gloss=0.08)
COCOA = Material("#0e060c #221218 #3c2222 #5e382e #8a5c44 #c89870", gloss=0.18)
COPPER = Material("#300a08 #701c0c #b04014 #e06c24 #ffa450 #ffe0a0", gloss=0.2)

HOOD = path("M-22,-96 C20,-98 66,-70 74,-14 C80,30 56,62 6,72 C-44,68 -80,40 -76,-10 "
            "C-74,-44 -58,-66 -44,-76 C-46,-82 -50,-86 -56,-88 C-46,-94 -34,-96 -22,-96 Z")
OPENING = path("M10,-70 C42,-60 64,-34 64,0 C64,34 36,58 8,68 C-26,58 -54,36 -54,0 "
               "C-54,-34 -26,-60 10,-70 Z")
FACE = path("M8,-52 C38,-52 54,-30 54,-4 C54,6 56,12 54,22 C50,42 28,56 12,56 C-12,56 -42,40 -42,4 "
            "C-42,-28 -24,-52 8,-52 Z")


class Traveller(NamedTuple):
    cloak: Material
    skin: Material
    hair: Material
    iris: Material
    clasp: str
    lashes: int
    locks: tuple[Shape, ...]
    plait: tuple[complex, ...] = ()


ONE = Traveller(SKY, TAN, COCOA, BLUE, "blue", 0, (
    taper(-14 - 56j, -48 - 34j, -42 + 14j, 22), taper(30 - 58j, 60 - 36j, 56 - 2j, 19),
    taper(6 - 64j, -26 - 54j, -34 - 18j, 25), taper(12 - 66j, 42 - 56j, 46 - 26j, 22),
    taper(16 - 68j, -8 - 54j, -8 - 28j, 22), taper(4 - 66j, 26 - 54j, 16 - 26j, 21)))
TWO = Traveller(ROSE, FAIR, COPPER, GREEN, "red", 2, (
    taper(-14 - 56j, -58 - 24j, -38 + 38j, 24), taper(24 - 62j, 70 - 36j, 54 + 28j, 19),
    taper(20 - 66j, 46 - 54j, 54 - 16j, 20), taper(26 - 64j, -34 - 56j, -46 - 6j, 25),
    taper(28 - 66j, 8 - 34j, -32 - 26j, 22)),
    (-41 + 94j, -45 + 83j, -39 + 73j, -45 + 62j, -38 + 52j, -43 + 41j, -38 + 30j))


def paint_cloak(art: Canvas, traveller: Traveller) -> None:
    form(art, path("M0,44 C40,44 78,60 90,110 C96,140 100,170 100,200 L0,200 Z").mirrored(),
         traveller.cloak, lift=-0.06)
    folds = taper(14 + 78j, 44 + 84j, 66 + 68j, 5) | taper(16 + 90j, 40 + 106j, 72 + 98j, 5)
    art.fill_atop(folds.mirrored().at(4), traveller.cloak.ramp.split()[0] + "90", 1.2)
    solid(art, line("M6,80 L-4,130 M10,80 L22,130", 4), GOLD, 2)


def paint_face(art: Canvas, traveller: Traveller) -> None:
    form(art, FACE, traveller.skin, lift=0.08)
    blush(art, -20 + 25j, 12, "#ff505870")
    blush(art, 45 + 23j, 8, "#ff505870")
    look = Look(0.17, 2, 0.14 + 0.04j, 0.02, 0.88, 0.3)
    for centre, across, side in ((-11 + 3j, 14, -1), (36 + 2j, 12, 1)):
        eye = Eye(centre, across, 16, side, traveller.iris, traveller.skin, traveller.lashes)
        paint_eye(art, eye, look)
        art.fill(brow(eye, look, 6), traveller.hair.ramp.split()[1])
    with fading_out(art, 17 + 24j, 16 + 16j):
        form(art, oval(17 + 20j, 6, 4.6), traveller.skin, lift=0.08)
    paint_open_mouth(art, path("M0,32 C9,36 20,36 29,31 C25,48 4,49 0,32 Z"),
                     oval(14 + 45j, 9, 5), oval(14 + 31j, 18, 8))


def paint_hair(art: Canvas, traveller: Traveller) -> None:
    tones, hair = traveller.hair.ramp.split(), union(traveller.locks) & OPENING
    for i, knot in enumerate(traveller.plait):
        form(art, leaf(26, 13 + i).at(-13j, 180).at(knot, 32 * (-1) ** i), traveller.hair)
    form(art, hair, traveller.hair, parting=14 - 74j, lift=0.06)
    for lock in traveller.locks:
        art.fill_atop((lock.at(1 + 1j) - lock) & hair, tones[0] + "80", 0.5)
        art.fill_atop((lock - lock.at(2.5 + 1j)) & ring(14 - 74j, 32, 16) & hair, tones[4] + "90",
                      0.7)


def paint(art: Canvas, traveller: Traveller) -> None:
    paint_cloak(art, traveller)
    form(art, HOOD, traveller.cloak)
    creases = taper(-44 - 74j, -30 - 76j, -16 - 84j, 4) | taper(-66 - 24j, -72 + 20j, -46 + 48j, 4)
    art.fill_atop(creases, traveller.cloak.ramp.split()[1] + "b0", 1)
    solid(art, OPENING.at(-0.5, size=1.09), GOLD, 3, 0.04)
    art.fill(OPENING, traveller.cloak.ramp.split()[0])
    paint_face(art, traveller)
    paint_hair(art, traveller)
    solid(art, disc(8 + 79j, 16), GOLD, 4)
    art.stamp(gem(traveller.clasp), 8 + 80j, 26)

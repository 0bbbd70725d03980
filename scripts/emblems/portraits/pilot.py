"""A young pilot, with her goggles pushed up into a cloud of curls."""

from ..paint.canvas import Canvas
from ..paint.gradients import linear
from ..paint.lighting import solid
from ..paint.materials import GOLD, PAPER, WOOD, Material
from ..paint.shapes import arc, box, disc, line, oval, path, polar, ring, union
from .face import Eye, Look, paint_open_mouth
from .human import (SHOULDERS, paint_brooch, paint_cheeks, paint_creases, paint_ear, paint_eyes,
                    paint_nose)
from .inflate import form, taper

JACKET = Material("#4c1400 #a03c04 #e07008 #fca018 #ffd060 #fff4d0", gloss=0.12)
SKIN = Material("#200a0a #502416 #7c4024 #a05c34 #c48250 #f0c090", gloss=0.14)
HAIR = Material("#08040c #120810 #20101a #341a24 #583038 #986860", gloss=0.05)
SCARF = PAPER._replace(gloss=0.04)

CURLS_CENTRE = -2 - 24j
FACE = path("M8,-44 C38,-44 53,-26 53,0 C53,8 55,14 53,24 C48,44 28,61 13,61 "
            "C-10,61 -40,42 -40,6 C-40,-24 -24,-44 8,-44 Z")
EYES = (Eye(-11 + 7j, 14, 14.5, -1, WOOD, SKIN, 3), Eye(35 + 6j, 12, 14.5, 1, WOOD, SKIN, 2))
LOOK = Look(0.2, 3, 0.14 + 0.02j, 0.1, 0.84, 0.32)


def paint_curls(art: Canvas) -> None:
    rim = union(disc(polar(60, angle), 14 + angle % 3) for angle in range(0, 360, 20))
    form(art, (rim | disc(0, 62)).stretched(1.06, 0.96).at(CURLS_CENTRE), HAIR, lift=0.04)
    for radius, step in ((63, 20), (48, 26)):
        for angle in range(-130, 140, step):
            offset = polar(radius, angle)
            curl = arc(0, 6.5, -130, 50, 2).at(turn=angle * 7 % 70 - 35)
            place = CURLS_CENTRE + complex(offset.real * 1.06, offset.imag * 0.96)
            art.fill_atop(curl.at(place + 1 + 2j), "#08040c90", 0.6)
            art.fill_atop(curl.at(place), "#a8706860", 0.5)


def paint_jacket(art: Canvas) -> None:
    form(art, SHOULDERS, JACKET)
    solid(art, line("M50,74 L44,116", 11).mirrored().at(3), WOOD, 3, -0.15)
    form(art, path("M-24,62 C-46,66 -62,42 -92,48 L-84,57 -90,68 C-66,62 -52,84 -22,76 Z"), SCARF)
    form(art, path("M-30,48 L42,48 C56,66 42,88 8,90 C-28,88 -44,66 -30,48 Z"), SCARF, lift=0.04)
    folds = taper(-30 + 60j, -6 + 84j, 40 + 66j, 3) | taper(-42 + 68j, -58 + 60j, -76 + 56j, 3)
    paint_creases(art, folds, SCARF)
    paint_brooch(art, 10 + 86j, 14, "orange")


def paint_face(art: Canvas) -> None:
    paint_ear(art, -43 + 13j, SKIN)
    form(art, FACE, SKIN, lift=0.13)
    solid(art, ring(-44 + 33j, 9, 3.4), GOLD, 2, 0.1)
    paint_cheeks(art, 27, "#f0484860")
    paint_eyes(art, EYES, LOOK, HAIR, 6)
    paint_nose(art, 16 + 24j, 7.5, 5, SKIN)
    gape = path("M-4,35 C8,39 21,39 32,34 C28,53 2,55 -4,35 Z")
    art.fill(gape.at(-14 - 42j).at(14 + 42.8j, size=1.2), "#8c2830", 0.5)
    paint_open_mouth(art, gape, oval(15 + 51j, 9, 4.5), oval(14 + 35j, 22, 9))


def paint_lens(art: Canvas, centre: complex, across: float) -> None:
    solid(art, oval(centre, across, 17), GOLD, 5)
    glass = oval(centre, across - 5, 12)
    art.fill(oval(centre, across - 4, 13), "#3d1a00")
    art.fill(glass, linear(centre - 12j, centre + 12j, "#0c5090 #28a8d8 #a8f4f8"))
    streaks = box(-4, 5, 40) | box(2.5, 2, 40)
    art.fill(streaks.at(centre, 35) & glass, "#ffffffb0", 0.3)


def paint(art: Canvas) -> None:
    paint_curls(art)
    paint_jacket(art)
    paint_face(art)
    strap = taper(-49 - 2j, -48 - 40j, -8 - 42j, 12, 0.6) | taper(55 - 6j, 60 - 40j, 30 - 42j, 11)
    solid(art, strap, JACKET, 4, -0.1)
    solid(art, line("M2,-42 L22,-42", 6), GOLD, 3)
    paint_lens(art, -11 - 40j, 19)
    paint_lens(art, 32 - 41j, 17)

"""A sea captain in his middle years, with a three-cornered hat and a curled moustache."""

from ..paint.canvas import Canvas
from ..paint.lighting import solid
from ..paint.materials import GOLD, PAPER, WOOD, Material
from ..paint.shapes import line, oval, path, ring, union
from .face import Eye, Look, paint_open_mouth
from .human import (SHOULDERS, paint_brooch, paint_cheeks, paint_creases, paint_ear, paint_eyes,
                    paint_nose)
from .inflate import form, taper

CLOTH = Material("#2c020c #700814 #b4141c #e43428 #ff7858 #ffd8c0", gloss=0.05)
SKIN = Material("#34160c #744020 #a86838 #cc9054 #e8b87c #ffe4b8", gloss=0.12)
HAIR = Material("#080408 #140c10 #22181c #36282c #584848 #a09090", gloss=0.12)
LINEN = PAPER._replace(gloss=0.04)

FACE = path("M8,-48 C38,-48 53,-30 53,-4 C54,10 57,22 55,36 C52,56 34,66 12,66 "
            "C-16,66 -42,54 -43,22 L-42,0 C-42,-28 -24,-48 8,-48 Z")
BEARD = path("M-44,-26 L-31,-28 C-39,4 -32,30 -18,42 C-8,52 -2,60 8,59 L10,56 20,56 22,59 "
             "C38,58 52,38 54,16 C62,44 48,70 15,80 C-24,76 -48,56 -44,-26 Z")
BRIM_EDGE = ("M-88,-36 C-74,-62 -54,-72 -36,-68 C-14,-63 4,-50 18,-37 "
             "C28,-52 42,-64 56,-67 C70,-68 82,-56 88,-38")
BRIM = path(BRIM_EDGE + " C80,-24 66,-18 54,-18 C44,-32 30,-33 18,-29 C-4,-36 -28,-32 -44,-14 "
            "C-62,-14 -78,-22 -88,-36 Z")
EYES = (Eye(-11 + 3j, 13, 12.5, -1, WOOD, SKIN), Eye(35 + 2j, 11.5, 12.5, 1, WOOD, SKIN))
LOOK = Look(0.14, 0, 0.14, 0.08, 0.84, 0.4)


def paint_coat(art: Canvas) -> None:
    form(art, SHOULDERS, CLOTH, lift=-0.04)
    form(art, path("M-22,56 L40,56 28,120 -10,120 Z"), LINEN)
    lapels = path("M30,46 L54,42 56,72 44,78 48,88 18,116 C24,92 28,70 30,46 Z").mirrored().at(6)
    form(art, lapels, CLOTH)
    fringe = union(line(f"M{x},{34 + 0.6 * x} L{x + 2},{46 + 0.6 * x}", 4.5) for x in (60, 66, 72))
    solid(art, fringe.mirrored().at(5), GOLD, 2)
    solid(art, oval(0, 16, 6).at(66 + 70j, 28).mirrored().at(5), GOLD, 5)
    paint_brooch(art, 9 + 92j, 11, "white")


def paint_face(art: Canvas) -> None:
    form(art, oval(2 + 2j, 58, 42), HAIR, parting=-70j)
    paint_ear(art, -47 + 9j, SKIN)
    form(art, FACE, SKIN, lift=0.13)
    paint_cheeks(art, 22, "#f0483860")
    paint_eyes(art, EYES, LOOK, HAIR, 9)
    paint_creases(art, taper(-22 + 14j, -12 + 19j, -2 + 15j, 1.6), SKIN)
    form(art, BEARD, HAIR, parting=14 + 10j, lift=0.06)
    solid(art, ring(-49 + 26j, 6, 3), GOLD, 2, 0.1)
    paint_open_mouth(art, path("M-5,35 L34,34 C30,58 0,59 -5,35 Z"), oval(15 + 54j, 10, 5),
                     oval(15 + 35j, 22, 9))
    moustache = path("M0,0 C12,-6 18,6 27,3 C31,2 33,-2 32,-7 C40,2 34,14 21,13 C12,13 4,10 0,7 Z")
    form(art, moustache.mirrored().at(16 + 27j, -2), HAIR, parting=16 + 24j, lift=0.08)
    paint_nose(art, 17 + 19j, 9.5, 8.5, SKIN)


def paint_plume(art: Canvas) -> None:
    for bend, tip in ((-44 - 84j, -68 - 66j), (-28 - 94j, -54 - 82j), (-12 - 96j, -34 - 94j)):
        form(art, taper(-14 - 52j, bend, tip, 15, 0.7), LINEN, parting=-14 - 52j, lift=0.1)


def paint_hat(art: Canvas) -> None:
    form(art, oval(8 - 62j, 45, 28), CLOTH, lift=-0.08)
    paint_plume(art)
    form(art, BRIM, CLOTH)
    solid(art, line(BRIM_EDGE, 6), GOLD, 3)


def paint(art: Canvas) -> None:
    paint_coat(art)
    paint_face(art)
    paint_hat(art)

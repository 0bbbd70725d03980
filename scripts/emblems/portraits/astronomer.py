"""An astronomer in a starry mantle, with a crescent on her brow and a telescope beside her."""

from ..paint.canvas import Canvas
from ..paint.lighting import solid
from ..paint.materials import BLUE, GOLD, PURPLE, Material
from ..paint.shapes import box, disc, line, oval, path, ring, star
from .face import Eye, Look, paint_open_mouth
from .human import SHOULDERS, paint_brooch, paint_cheeks, paint_ear, paint_eyes, paint_nose
from .inflate import form

MANTLE = Material("#060628 #101458 #202c98 #3850cc #7088f0 #d0dcff", gloss=0.06)
SKIN = Material("#34160c #744020 #a86838 #cc9054 #e8b87c #ffe4b8", gloss=0.12)
HAIR = Material("#2c2450 #6c649c #a8a4d0 #d8d8f0 #f4f4ff #ffffff", gloss=0.15)

FACE = path("M8,-44 C38,-44 53,-26 53,0 C53,8 55,14 53,24 C48,44 28,61 13,61 "
            "C-10,61 -40,42 -40,6 C-40,-24 -24,-44 8,-44 Z")
EYES = (Eye(-11 + 8j, 13, 13.5, -1, PURPLE, SKIN, 3), Eye(35 + 7j, 11.5, 13.5, 1, PURPLE, SKIN, 2))
LOOK = Look(0.16, 0, 0.14, 0.22, 0.84, 0.3)


def paint_mantle(art: Canvas) -> None:
    collar = path("M0,80 L40,80 C58,56 78,40 82,8 C56,14 30,20 0,30 Z").mirrored().at(4)
    solid(art, collar, GOLD, 4)
    form(art, collar.at(0.4 + 5j, size=0.92), MANTLE)
    form(art, SHOULDERS.at(4j), MANTLE, lift=0.06)
    form(art, path("M-8,50 L28,50 30,66 9,88 -12,66 Z"), SKIN)
    solid(art, line("M22,62 C18,76 8,86 0,90", 6).mirrored().at(9), GOLD, 3)
    for place in (44 + 80j, 68 + 34j, 58 + 52j, -30 + 88j):
        solid(art, star(4, 7, 2.6, 0.4).at(place), GOLD, 2, 0.15)
    paint_brooch(art, 9 + 89j, 12, "yellow")


def paint_face(art: Canvas) -> None:
    paint_ear(art, -43 + 14j, SKIN)
    form(art, FACE, SKIN, lift=0.13)
    paint_cheeks(art, 29, "#f0484860")
    paint_eyes(art, EYES, LOOK, HAIR, 5)
    paint_nose(art, 16 + 26j, 7, 5, SKIN)
    gape = path("M0,38 C9,41 20,41 29,37 C25,52 5,53 0,38 Z")
    art.fill(gape.at(-14 - 44j).at(14 + 44.6j, size=1.22), "#a03040", 0.5)
    paint_open_mouth(art, gape, oval(15 + 50j, 8, 4), oval(14 + 37j, 20, 8))
    for centre, across in ((-11 + 8j, 19), (36 + 7j, 17)):
        solid(art, oval(centre, across + 1, 19) - oval(centre, across - 1.4, 16.6), GOLD, 1.5, 0.15)
    solid(art, line("M8,5 C11,2 16,2 19,5 M-30,5 L-42,3", 2.4), GOLD, 1.5, 0.15)


def paint_hair(art: Canvas) -> None:
    for sweep in ("M16,-58 C50,-62 70,-30 56,8 C52,-16 30,-24 16,-42 Z",
                  "M18,-58 C-30,-74 -66,-36 -46,10 C-38,-20 0,-18 18,-42 Z"):
        form(art, path(sweep), HAIR, parting=17 - 52j, lift=0.08)
    solid(art, line("M-42,-40 C-16,-58 32,-60 53,-40", 5), GOLD, 3)
    solid(art, disc(14 - 68j, 21) - disc(14 - 77j, 18), GOLD, 5, 0.1)
    solid(art, star(4, 12, 4, 0.5).at(14 - 75j), BLUE, 3, 0.2)


def paint_telescope(art: Canvas) -> None:
    pose = (-62 + 50j, -22)
    for level, width, length, material in ((40, 13, 40, GOLD), (8, 19, 40, GOLD),
                                           (-30, 25, 48, MANTLE), (-8, 28, 7, GOLD),
                                           (-54, 32, 11, GOLD)):
        solid(art, box(level * 1j, width, length, 2).at(*pose), material, width / 2, 0.05)
    solid(art, oval(-60j, 14, 5).at(*pose), BLUE, 5, 0.25)
    solid(art, ring(-31j, 5, 2).at(*pose), GOLD, 1, 0.15)


def paint(art: Canvas) -> None:
    form(art, disc(-20 - 68j, 27), HAIR, parting=-8 - 40j, lift=-0.04)
    form(art, oval(3 - 8j, 59, 58), HAIR, parting=17 - 52j, lift=-0.06)
    paint_mantle(art)
    paint_face(art)
    paint_hair(art)
    paint_telescope(art)

"""A small, winking scout with her hair in two buns and a pack on her back."""

from ..paint.canvas import Canvas
from ..paint.lighting import solid
from ..paint.materials import GOLD, WOOD, Material
from ..paint.shapes import arc, box, disc, leaf, line, oval, path, ring, union
from .face import Eye, Look, paint_open_mouth
from .human import (SHOULDERS, paint_brooch, paint_cheeks, paint_creases, paint_ear, paint_eyes,
                    paint_nose)
from .inflate import form, taper

TUNIC = Material("#04240c #0c5418 #20882c #48b83c #94e468 #e8ffc8", gloss=0.04)
KERCHIEF = Material("#5c2c00 #b87408 #ecb020 #ffdc50 #fff098 #fffff0", gloss=0.04)
SKIN = Material("#54241c #b07048 #e0a874 #f8cc98 #ffe4bc #fff8e4", gloss=0.08)
HAIR = Material("#04040e #0c0e22 #181c3a #2a3258 #4c5c8c #98acd8", gloss=0.2)

FACE = path("M8,-40 C40,-40 55,-20 55,6 C56,14 59,20 58,30 C55,52 32,63 11,63 "
            "C-16,63 -45,50 -45,14 C-45,-18 -26,-40 8,-40 Z")
FRINGE = path("M4,-60 C42,-60 64,-36 62,-2 C62,8 60,16 57,22 C56,8 54,-4 49,-14 L36,-15 33,-26 "
              "30,-15 C18,-16 6,-16 -4,-15 L-6,-27 -11,-14 -32,-11 C-37,2 -38,18 -37,34 "
              "C-46,24 -46,12 -47,4 L-55,4 C-60,-34 -36,-60 4,-60 Z")
BUNS = ((-48 - 56j, -42), (52 - 57j, 40))
OPEN_EYE = Eye(-12 + 14j, 15, 16, -1, WOOD, SKIN, 1)
SHUT_EYE = Eye(37 + 15j, 12, 15, 1, WOOD, SKIN, 1)


def paint_body(art: Canvas) -> None:
    form(art, box(4 + 66j, 150, 38, 18), WOOD._replace(gloss=0.05), lift=0.04)
    solid(art, box(58 + 66j, 7, 40, 2).mirrored().at(4), WOOD, 2, -0.3)
    form(art, SHOULDERS.stretched(0.78, 1).at(4 + 2j), TUNIC)
    solid(art, line("M38,69 C44,84 42,100 40,116", 9).mirrored().at(5), WOOD, 3, -0.15)
    form(art, leaf(24, 17).at(turn=152).mirrored().at(9 + 80j), KERCHIEF)
    form(art, path("M-24,54 L40,54 C42,70 26,80 9,84 C-10,80 -26,70 -24,54 Z"), KERCHIEF)
    paint_brooch(art, 9 + 80j, 12, "green")


def paint_bun(art: Canvas, centre: complex, turn: float) -> None:
    form(art, disc(centre, 24), HAIR, parting=centre * 0.6, lift=0.04)
    coils = arc(4j, 20, -70, 60, 1.6) | arc(8j, 14, -80, 70, 1.6)
    art.fill_atop(coils.at(centre, turn), "#04040ea0", 0.4)
    form(art, leaf(25, 17).at(turn=68).mirrored().at(12j).at(centre, turn), TUNIC, lift=0.1)
    solid(art, disc(11j, 5).at(centre, turn), GOLD, 5)


def paint_face(art: Canvas) -> None:
    paint_ear(art, -49 + 19j, SKIN)
    form(art, FACE, SKIN, lift=0.08)
    paint_cheeks(art, 35, "#ff505880")
    paint_eyes(art, [OPEN_EYE], Look(0.14, 0, 0.14 + 0.02j, 0, 0.88, 0.26), HAIR, 4.5)
    paint_eyes(art, [SHUT_EYE], Look(1, 0, brow=-0.1), HAIR, 4.5)
    paint_nose(art, 16 + 29j, 5, 3.8, SKIN)
    paint_open_mouth(art, path("M-1,38 C9,41 21,41 31,37 C29,61 2,61 -1,38 Z"),
                     oval(15 + 55j, 10, 6), oval(15 + 38j, 19, 7.5))


def paint_fringe(art: Canvas) -> None:
    form(art, FRINGE, HAIR, parting=8 - 66j, lift=0.04)
    shine = ring(0, 60, 6).stretched(1, 0.5).at(4 - 14j) & box(-40j, 76, 30)
    art.fill_atop(shine, "#98acd860", 1.2)
    strands = union(taper(8 + x / 4 - 58j, 8 + x - 46j, 8 + 1.15 * x - 18j, 2)
                    for x in (-36, -13, 4, 22, 36))
    paint_creases(art, strands, HAIR)


def paint(art: Canvas) -> None:
    paint_body(art)
    form(art, oval(4 - 2j, 58, 52), HAIR, parting=-66j)
    paint_face(art)
    paint_fringe(art)
    for centre, turn in BUNS:
        paint_bun(art, centre, turn)

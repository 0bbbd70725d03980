"""A master smith, with gold rings in his red beard and a hammer at his shoulder."""

from ..paint.canvas import Canvas
from ..paint.lighting import cut, solid
from ..paint.materials import GOLD, GREEN, IRON, SILVER, WOOD, Material
from ..paint.shapes import box, disc, line, oval, path, union
from .face import Eye, Look, brow, paint_eye, paint_open_mouth
from .human import SHOULDERS, paint_brooch, paint_cheeks, paint_creases, paint_ear, paint_nose
from .inflate import form, taper

LEATHER = Material("#140806 #34180e #58301a #80502c #b07c4c #e8c490", gloss=0.15)
SKIN = Material("#4c1818 #a05038 #d88860 #f4b088 #ffd0ac #fff4e4", gloss=0.2)
HAIR = Material("#380800 #7c1c04 #bc400c #e86c1c #ffa048 #ffe0a8", gloss=0.08)

BEARD = path("M-45,-4 C-38,24 -20,34 14,30 C38,32 50,22 55,-2 C68,28 64,56 44,74 "
             "C34,86 22,92 11,96 C-4,92 -18,86 -28,76 C-52,58 -56,24 -45,-4 Z")
EYES = (Eye(-11 + 1j, 13, 12.5, -1, GREEN, SKIN), Eye(35 + 0j, 11.5, 12.5, 1, GREEN, SKIN))
LOOK = Look(0.14, 3, 0.14, 0.06, 0.84, 0.44)


def paint_hammer(art: Canvas) -> None:
    pose = (-66 - 40j, -14)
    solid(art, box(56j, 12, 130, 4).at(*pose), WOOD, 6)
    cut(art, box(0, 56, 34, 3).at(*pose), SILVER, 5, -0.08)
    solid(art, box(0, 15, 39, 3).at(*pose), GOLD, 4)


def paint_apron(art: Canvas) -> None:
    form(art, SHOULDERS, LEATHER)
    for place, size in ((72 + 80j, 0.9), (60 + 64j, 1)):
        for shape, metal in ((oval(0, 28, 17), GOLD), (oval(-2j, 24, 13), IRON)):
            solid(art, shape.at(place, 30, size).mirrored().at(4), metal, 10, 0.05)


def paint_head(art: Canvas) -> None:
    paint_ear(art, -48 + 6j, SKIN)
    form(art, oval(5 - 8j, 51, 68), SKIN, lift=0.1)
    paint_cheeks(art, 19, "#ff403880")
    for eye in EYES:
        paint_eye(art, eye, LOOK)
    form(art, path("M-48,-26 C-52,-100 60,-102 58,-28 C30,-44 -14,-44 -48,-26 Z"), IRON, lift=0.1)
    solid(art, line("M14,-46 C15,-64 12,-76 6,-83", 10), GOLD, 4)
    solid(art, line("M-46,-29 C-14,-45 30,-46 56,-31", 12), GOLD, 4)
    solid(art, union(disc(place, 2.6) for place in (-38 - 33j, -22 - 38j, -7 - 41j, 36 - 39j,
                                                    49 - 35j)), SILVER)
    paint_brooch(art, 15 - 45j, 13, "red")
    for eye in EYES:
        form(art, brow(eye, LOOK, 13), HAIR, lift=0.06)


def paint_beard(art: Canvas) -> None:
    form(art, BEARD, HAIR, parting=12 - 10j, lift=0.04)
    paint_creases(art, union(taper(x + 60j, x + 74j, 0.7 * x + 3 + 88j, 2.4) for x in (0, 12, 24)),
                  HAIR)
    paint_open_mouth(art, path("M-4,37 L34,36 C31,62 1,63 -4,37 Z"), oval(15 + 56j, 10, 6),
                     oval(15 + 37j, 20, 8))
    for side, root in ((-1, -22 + 52j), (1, 47 + 50j)):
        for step in (3, 2, 1, 0):
            strand = oval(0, 9 - step, 7).at(root + step * (10j - side), 30 - 60 * (step % 2))
            form(art, strand, HAIR, lift=0.1)
        solid(art, box(root - 2 * side + 25j, 17, 8, 2), GOLD, 3, 0.1)
        form(art, taper(16 + 25j, root - 24j, root + 2j, 17, 0.45), HAIR, parting=16 + 18j,
             lift=0.14)
    paint_nose(art, 17 + 18j, 12, 10, SKIN)


def paint(art: Canvas) -> None:
    paint_apron(art)
    paint_hammer(art)
    paint_head(art)
    paint_beard(art)

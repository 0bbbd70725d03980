"""A queen in ermine and pearls, under a tall jewelled crown."""

from ..paint.canvas import Canvas
from ..paint.files import gem
from ..paint.jewels import pearl
from ..paint.lighting import solid
from ..paint.materials import GOLD, SNOW, WOOD, Material
from ..paint.shapes import leaf, line, oval, path, polar
from .face import Eye, Look, paint_open_mouth
from .human import SHOULDERS, paint_brooch, paint_cheeks, paint_eyes, paint_nose
from .inflate import form

VELVET = Material("#200220 #500850 #84147c #b42ca4 #e070cc #ffd0f0", gloss=0.05)
ERMINE = SNOW._replace(gloss=0.02)
SKIN = Material("#200a0a #502416 #7c4024 #a05c34 #c48250 #f0c090", gloss=0.14)
HAIR = Material("#06040c #100a1c #1c142c #302444 #54446c #a090b8", gloss=0.2)

FACE = path("M8,-36 C38,-36 52,-20 52,6 C52,14 54,20 52,28 C47,48 28,64 13,64 "
            "C-10,64 -39,46 -39,12 C-39,-18 -24,-36 8,-36 Z")
POINTS = path("M0,-92 C4,-76 10,-62 17,-60 C24,-62 28,-72 31,-84 C32,-70 35,-58 41,-56 "
              "C48,-56 54,-62 60,-70 L49,-24 C30,-32 14,-34 0,-34 Z").mirrored()
EYES = (Eye(-11 + 12j, 14, 13.5, -1, WOOD, VELVET, 3),
        Eye(34 + 11j, 12, 13.5, 1, WOOD, VELVET, 2))
LOOK = Look(0.22, 2, 0.14, 0.08, 0.84, 0.3)


def paint_robe(art: Canvas) -> None:
    form(art, SHOULDERS, VELVET)
    form(art, path("M-12,50 L30,50 34,70 9,92 -16,70 Z"), SKIN)
    for side in (-1, 1):
        stole = path("M24,58 C50,46 82,56 92,84 L40,120 12,112 C26,96 32,78 24,58 Z")
        form(art, stole.stretched(side, 1).at(6), ERMINE, parting=6 + 40j, lift=0.12)
        for place in (42 + 72j, 62 + 72j, 36 + 96j, 52 + 88j):
            art.fill(leaf(10, 6).at(place).stretched(side, 1).at(6), "#180c20")
    for angle in range(108, 256, 18):
        pearl(art, 8 + 58j + polar(23, angle), 3.8)
    paint_brooch(art, 8 + 92j, 12, "green")


def paint_face(art: Canvas) -> None:
    form(art, FACE, SKIN, lift=0.15)
    paint_cheeks(art, 32, "#f0484860")
    paint_eyes(art, EYES, LOOK, HAIR, 5)
    paint_nose(art, 16 + 29j, 7.5, 5, SKIN)
    gape = path("M-1,41 C9,44 20,44 30,40 C26,54 4,55 -1,41 Z")
    art.fill(gape.at(-14 - 46j).at(14 + 46.4j, size=1.26), "#b81c40", 0.5)
    paint_open_mouth(art, gape, oval(15 + 53j, 8, 3.5), oval(14 + 40j, 20, 8))
    for sweep in ("M14,-36 C50,-44 66,-14 55,16 C50,-8 30,-12 14,-28 Z",
                  "M16,-36 C-30,-50 -58,-20 -42,24 C-36,-8 -4,-8 16,-28 Z"):
        form(art, path(sweep), HAIR, parting=15 - 32j, lift=0.06)
    for place in (-42 + 30j, 57 + 28j):
        solid(art, leaf(22, 14).at(place + 16j), GOLD, 4, 0.1)
        pearl(art, place + 14j, 4.5)


def paint_crown(art: Canvas) -> None:
    form(art, oval(6 - 56j, 46, 28), VELVET)
    solid(art, POINTS.at(6), GOLD, 5, 0.04)
    solid(art, line("M-43,-25 C-14,-36 26,-36 55,-25", 8), GOLD, 4, 0.06)
    for place in (-54 - 71j, -25 - 85j, 6 - 94j, 37 - 85j, 66 - 71j):
        pearl(art, place, 5.5)
    for colour, place, width in (("blue", -25 - 46j, 18), ("blue", 37 - 46j, 18),
                                 ("red", 6 - 52j, 27)):
        art.stamp(gem(colour), place, width + 4, haze="#3d1a00")
        art.stamp(gem(colour), place, width)


def paint(art: Canvas) -> None:
    mane = path("M0,-50 C50,-54 64,-16 64,10 C78,30 78,56 56,70 L0,70 Z").mirrored().at(4)
    form(art, mane, HAIR, parting=10 - 50j, lift=0.04)
    paint_robe(art)
    paint_face(art)
    paint_crown(art)

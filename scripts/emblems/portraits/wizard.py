"""An old wizard with a drooping hat and a long white beard."""

from ..paint.canvas import Canvas
from ..paint.lighting import solid
from ..paint.materials import BLUE, GOLD, Material
from ..paint.shapes import line, oval, path, star, union
from .face import Eye, Look, brow, paint_eye, paint_open_mouth
from .human import SHOULDERS, paint_brooch, paint_cheeks, paint_creases, paint_ear, paint_nose
from .inflate import form, taper

FELT = Material("#160638 #38147c #6028bc #8c4ce8 #bc8cff #f0e0ff", gloss=0.04)
SKIN = Material("#5a1c28 #b86060 #e89884 #fcc0a8 #ffdccc #fff8f0", gloss=0.1)
HAIR = Material("#3c3458 #8c88b0 #c8c8e0 #f0f0fa #ffffff #ffffff", gloss=0.04)

CROWN = path("M-42,-34 C-36,-52 -30,-64 -30,-74 C-40,-76 -52,-70 -64,-58 "
             "C-62,-86 -36,-103 -10,-101 C24,-98 38,-66 52,-38 C24,-28 -14,-26 -42,-34 Z")
BRIM = path("M-88,-6 C-72,-40 -30,-50 6,-50 C44,-52 76,-44 92,-20 C84,-10 66,-18 52,-22 "
            "C24,-30 -16,-28 -42,-14 C-58,-6 -78,2 -88,-6 Z")
BEARD = path("M-42,10 C-34,30 -18,36 14,32 C38,34 50,26 54,10 C64,30 64,48 56,64 L53,59 "
             "C52,74 46,84 37,90 L36,84 C32,96 22,102 10,104 C2,101 -6,96 -11,88 L-13,93 "
             "C-26,86 -34,76 -37,64 L-41,69 C-50,52 -52,30 -42,10 Z")
EYES = (Eye(-11 + 5j, 13, 13, -1, BLUE, SKIN), Eye(35 + 4j, 11.5, 13, 1, BLUE, SKIN))
LOOK = Look(0.15, 1, 0.14, 0.04, 0.84, 0.46)


def paint_robe(art: Canvas) -> None:
    form(art, SHOULDERS, FELT, lift=-0.04)
    solid(art, line("M40,62 C56,74 58,92 52,116", 6).mirrored().at(4), GOLD, 3)


def paint_face(art: Canvas) -> None:
    mane = (taper(-42 - 24j, -58 + 10j, -74 + 44j, 22) | taper(-40 - 20j, -52 + 20j, -58 + 62j, 22)
            | taper(48 - 28j, 60 + 6j, 74 + 42j, 18))
    form(art, mane, HAIR, parting=-70j, lift=-0.04)
    paint_ear(art, -46 + 10j, SKIN)
    form(art, oval(6 + 6j, 49, 54), SKIN, lift=0.08)
    paint_cheeks(art, 23, "#ff405880")
    wrinkles = taper(-26 + 8j, -30 + 7j, -35 + 5j, 1.8) | taper(-25 + 12j, -30 + 13j, -33 + 16j, 2)
    paint_creases(art, wrinkles, SKIN)
    for eye in EYES:
        paint_eye(art, eye, LOOK)


def paint_beard(art: Canvas) -> None:
    form(art, BEARD, HAIR, parting=12 - 10j, lift=0.04)
    strands = union(taper(12 + x + 64j - 0.3j * abs(x), 12 + 1.1 * x + 78j - 0.4j * abs(x),
                          11 + 0.8 * x + 96j - 0.6j * abs(x), 2.4) for x in (-40, -22, -5, 12, 29))
    paint_creases(art, strands, HAIR)
    paint_open_mouth(art, path("M-3,42 L32,41 C30,64 2,65 -3,42 Z"), oval(15 + 59j, 10, 6),
                     oval(15 + 41j, 18, 8))
    for bend, tip in ((-6 + 50j, -30 + 38j), (36 + 49j, 55 + 35j)):
        form(art, taper(16 + 28j, bend, tip, 16, 0.4), HAIR, parting=16 + 20j, lift=0.1)
    paint_nose(art, 17 + 22j, 11, 10, SKIN)


def paint_hat(art: Canvas) -> None:
    form(art, BRIM, FELT, lift=-0.02)
    form(art, CROWN.at(-4j) & oval(-10 - 80j, 99, 46), FELT)
    paint_creases(art, taper(-30 - 78j, -20 - 80j, -12 - 88j, 4), FELT)
    solid(art, line("M-36,-44 C-14,-39 20,-40 44,-48", 9), GOLD, 3)
    for place, size in ((-13 - 64j, 0.9), (8 - 82j, 0.7), (-40 - 89j, 0.55)):
        solid(art, star(5, 8, 3.6, 0.6).at(place, 12, size), GOLD, 2, 0.1)
    paint_brooch(art, 15 - 46j, 13, "purple")


def paint(art: Canvas) -> None:
    paint_robe(art)
    paint_face(art)
    paint_beard(art)
    paint_hat(art)
    for eye in EYES:
        form(art, brow(eye, LOOK, 13), HAIR, lift=0.14)

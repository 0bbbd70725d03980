"""A carved block, bound in iron until its first blow, which also leaves it paler and split."""

from ..paint.canvas import Canvas
from ..paint.lighting import cut, hollow, outline, solid
from ..paint.materials import IRON, SILVER, Material
from ..paint.shapes import Shape, box, disc, line, path, union

GRANITE = Material("#17121c #3c3440 #665b62 #948680 #c2b4a2 #f0e6d0", gloss=0.05, grain=0.05)

BLOCK = path("M-74,-86 L30,-87 38,-83 46,-87 76,-86 87,-73 86,20 83,28 87,36 86,74 75,87 -40,86 "
             "-48,83 -56,87 -75,86 -87,74 -86,-34 -83,-42 -87,-50 -86,-74 Z", 2)
FRAGMENTS = (
    ("M-72,-85 L8,-86 -4,-56 10,-34 -10,-6 -38,2 -56,-10 -86,4 -85,-72 Z", 0.08),
    ("M20,-84 L58,-84 66,-68 86,-60 86,22 56,10 34,20 -1,-3 21,-34 7,-56 Z", 0.02),
    ("M-85,15 L-56,1 -39,12 -9,4 2,13 -14,44 -2,62 -14,86 -60,86 -68,72 -84,66 Z", 0),
    ("M11,17 L33,30 56,21 85,33 85,74 73,86 -3,86 9,62 -4,43 Z", -0.04),
)
HAIRLINES = line("M-38,2 L-44,-24 -34,-40 -42,-56 M56,10 L52,-14 64,-28 M33,30 L42,52 36,64 "
                 "M-14,44 L-38,46 -48,58", 2.6)
PITS = union(disc(place, 2.6) for place in (-56 - 30j, -62 - 22j, 48 + 58j, 60 - 44j, -30 + 66j))
CARVING = (box(0, 86, 86, 4) - box(0, 70, 70, 2) | box(0, 36, 36, 3)).at(turn=45)


def paint_face(art: Canvas, carving: Shape) -> None:
    art.fill_atop((carving | PITS).at(1 + 1.5j), "#f0e6d070")
    hollow(art, carving | PITS, GRANITE, 3, -0.2)


def paint_whole(art: Canvas) -> None:
    cut(art, BLOCK, GRANITE, 14, 0.04)
    paint_face(art, CARVING.at(size=0.62))
    for strap in (box(54, 25, 184, 4).mirrored(), box(54, 25, 184, 4).mirrored().at(turn=90)):
        solid(art, strap, IRON, 5, -0.27)
    solid(art, disc(54 + 54j, 9).around(4) | disc(54, 5).around(4), SILVER, 9, 0.06)
    outline(art, 2.5, "#0c0812")


def paint_cracked(art: Canvas) -> None:
    art.fill(box(0, 150, 150, 30), "#0e0a12")
    for edge, lift in FRAGMENTS:
        cut(art, path(edge, 1), GRANITE, 9, lift + 0.06)
    paint_face(art, CARVING & union(path(edge) for edge, _ in FRAGMENTS))
    art.fill_atop(HAIRLINES.at(1 + 1.2j), "#f0e6d090")
    art.fill_atop(HAIRLINES, "#17121c")
    cut(art, path("M-86,78 L-77,76 -71,87 -84,88 Z M73,-84 L84,-82 85,-72 75,-75 Z", 1), GRANITE, 3)
    outline(art, 2.5, "#0c0812")

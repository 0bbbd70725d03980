"""A golden amphora. Its waist and the holes in its handles set it apart from every gem."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.lighting import emboss, outline, solid
from ..paint.materials import GOLD, TEAL
from ..paint.shapes import box, leaf, line, oval, path, union

BODY = path("M0,-72 L24,-72 C14,-58 14,-46 24,-38 C50,-30 58,-14 56,6 C54,36 28,54 12,66 L0,66 Z"
            ).mirrored()
HANDLE = line("M20,-56 C40,-80 76,-72 74,-44 C73,-26 62,-18 52,-12", 11)
BAND = path("M-60,-18 C-30,-6 30,-6 60,-18 L60,10 C30,24 -30,24 -60,10 Z")
BAND_EDGES = line("M-53,-15 C-28,-6 28,-6 53,-15 M-54,13 C-28,23 28,23 54,13", 5)
MEANDER = line("M-8,7 L-8,-6 6,-6 6,3 -1,3", 3.2)


def paint_band(art: Canvas) -> None:
    solid(art, BAND & BODY, TEAL, 12, -0.16)
    keys = union(MEANDER.stretched(1 - 0.07 * i * i, 1).at(i * (22 - abs(i)) + (6 - i * i) * 1j)
                 for i in range(-2, 3))
    art.fill_atop(keys, "#ffe488")
    solid(art, BAND_EDGES, GOLD, 3, 0.1)


def paint(art: Canvas) -> None:
    solid(art, HANDLE.mirrored(), GOLD, 6, 0.02)
    solid(art, path("M0,60 L11,60 C11,72 24,74 33,82 L0,82 Z").mirrored(), GOLD, 8)
    solid(art, BODY, GOLD, 46, 0.02)
    for turn in (-40, 40, -20, 20, 0):
        emboss(art, leaf(36 + abs(turn) / 4, 13).at(63j, turn), GOLD, 5, 0.02)
    paint_band(art)
    solid(art, box(-42j, 46, 8, 4) | box(66j, 32, 8, 4) | box(84j, 72, 10, 5), GOLD, 4, 0.08)
    solid(art, oval(-77j, 34, 11), GOLD, 6, 0.1)
    art.fill_atop(oval(-79j, 24, 4.5), "#4a2002")
    outline(art, 2.6, "#1c0c04")
    glint(art, -30 - 26j, 19)

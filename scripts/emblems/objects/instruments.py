"""Emblems of things that measure, and of things to play with."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import BULBS, TICK, jigsaw_piece
from ..paint.gradients import fading, linear
from ..paint.lighting import cut, hollow, solid
from ..paint.materials import BLUE, GOLD, GREEN, ORANGE, PAPER, PURPLE, RED, SILVER, SNOW, WOOD
from ..paint.shapes import arc, box, disc, line, path, ring, star, union


def compass(art: Canvas) -> None:
    solid(art, ring(-54j, 9, 6), GOLD, 3)
    solid(art, disc(0, 50), GOLD, 8)
    hollow(art, disc(0, 39), PAPER, 4, 0)
    art.fill_atop(star(4, 35, 9) | box(-32j, 3, 7).around(4, 45), "#4a6aa8")
    cut(art, path("M0,38 L11,0 -11,0 Z").at(turn=40), BLUE)
    cut(art, path("M0,-40 L11,0 -11,0 Z").at(turn=40), RED)
    solid(art, disc(0, 6.5), GOLD, 6)


def globe(art: Canvas) -> None:
    centre = -10j
    solid(art, path("M-5,38 L5,38 C6,48 20,48 24,56 L-24,56 C-20,48 -6,48 -5,38 Z", 1), GOLD)
    solid(art, arc(centre, 48, 24, 216, 7), GOLD, 4)
    sphere = disc(centre, 41)
    solid(art, sphere, BLUE, 41)
    land = path("M-40,-34 C-26,-52 -6,-48 -4,-38 C-4,-30 -16,-30 -15,-21 C-14,-14 2,-14 2,-4 "
                "C2,6 -8,12 -12,24 C-22,16 -18,4 -24,-4 C-28,-12 -38,-14 -40,-34 Z "
                "M14,-46 L44,-36 44,-4 C36,-6 34,12 24,14 C18,6 24,-6 14,-12 C4,-20 22,-26 12,-32 "
                "C8,-36 10,-42 14,-46 Z")
    solid(art, land & disc(centre, 40), GREEN, 3, 0.05)
    art.fill_atop(sphere - disc(centre - 8 - 9j, 42), "#0a145070", 2)
    art.fill_atop(sphere, fading(-15 - 30j, 22, "#ffffffb0"))


def hourglass(art: Canvas) -> None:
    solid(art, box(36, 7, 90, 2).mirrored(), WOOD, 4, 0.05)
    solid(art, BULBS, BLUE, 9, 0.24)
    sand = box(-13j, 70, 26) | path("M0,18 C10,22 20,32 32,36 L32,46 -32,46 -32,36 "
                                    "C-20,32 -10,22 0,18 Z")
    solid(art, sand & BULBS.stretched(0.88, 1), ORANGE, 6, 0.12)
    art.fill_atop(box(9j, 3.5, 24), "#ff9a18")
    art.fill_atop(line("M-21,-37 C-21,-28 -18,-22 -13,-17", 3.5), "#ffffffe0")
    solid(art, box(-46j, 86, 12, 5) | box(46j, 86, 12, 5), GOLD, 5)


def calendar(art: Canvas) -> None:
    page = box(3j, 88, 86, 10)
    solid(art, page.at(5j), PAPER, 3, -0.25)
    solid(art, page, PAPER, 4)
    solid(art, page & box(-30j, 100, 30), RED, 5)
    solid(art, box(22 - 40j, 10, 24, 5).mirrored(), SILVER, 5)
    solid(art, TICK.at(15j, size=1.15), GREEN, 6)


def jigsaw(art: Canvas) -> None:
    piece = jigsaw_piece((1, 1, -1, -1)).at(-6 + 6j, -10, 0.76)
    solid(art, piece.at(2 + 5j), PURPLE, 3, -0.28)
    solid(art, piece, PURPLE, 7, 0.05)
    art.fill_screen(piece - disc(46 + 66j, 84), linear(-30 - 44j, 6j, "#ffffff60 #ffffff08"))


def dice(art: Canvas) -> None:
    corners = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j)
    throws = ((RED, "#ffffff", 22 - 20j, 18, (*corners[2:], 0)),
              (SNOW, "#1c1448", -17 + 16j, -14, (*corners, 0)))
    for material, ink, centre, turn, pips in throws:
        body = box(0, 58, 58, 12).at(centre, turn)
        solid(art, body.at(3 + 5j), material, 4, -0.25)
        solid(art, body, material, 7)
        art.fill_atop(union(disc(pip * 14.5, 6) for pip in pips).at(centre, turn), ink)

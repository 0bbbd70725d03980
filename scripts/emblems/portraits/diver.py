"""A deep-sea diver, who looks out through the port of her copper helmet."""

from ..paint.canvas import Canvas
from ..paint.gradients import linear
from ..paint.lighting import solid
from ..paint.materials import GOLD, TEAL, Material
from ..paint.shapes import arc, box, disc, line, oval, path, polar, ring, union
from .face import Eye, Look, paint_open_mouth
from .human import SHOULDERS, paint_brooch, paint_cheeks, paint_eyes, paint_nose
from .inflate import form

COPPER = Material("#2c0c04 #70280c #b85420 #ec8c40 #ffc484 #fff4e0", gloss=0.8)
SUIT = Material("#04202c #0c4858 #187888 #38a8b0 #80d8d8 #e0fff8", gloss=0.08)
SKIN = Material("#4c1c14 #985030 #d08858 #f0b484 #ffd4ac #fff4e0", gloss=0.12)
HAIR = Material("#140408 #340c10 #5c1c18 #883020 #b85830 #f0a870", gloss=0.2)

PORT = 9 - 4j
EYES = (Eye(-10 - 3j, 13, 14, -1, TEAL, SKIN, 3), Eye(32 - 4j, 11.5, 14, 1, TEAL, SKIN, 2))
LOOK = Look(0.1, 0, 0.14, 0.06, 0.84, 0.3)


def paint_suit(art: Canvas) -> None:
    form(art, SHOULDERS, SUIT)
    solid(art, line("M-50,-50 C-100,-60 -104,30 -70,84", 11), SUIT, 6, -0.1)
    form(art, oval(3 + 68j, 62, 38), COPPER)
    solid(art, oval(3 + 68j, 64, 39) - oval(3 + 64j, 56, 35), GOLD, 4)
    solid(art, line("M-38,60 C-16,74 24,74 46,60", 11), GOLD, 5)


def paint_helmet(art: Canvas) -> None:
    solid(art, box(2 - 82j, 20, 16, 3), GOLD, 4)
    solid(art, box(2 - 90j, 34, 8, 4), GOLD, 4)
    solid(art, oval(72 - 8j, 10, 25), GOLD, 6)
    form(art, disc(2 - 8j, 73), COPPER, lift=0.06)
    solid(art, oval(-64 - 6j, 13, 27), GOLD, 5)
    art.fill(oval(-66 - 6j, 7, 20), linear(-26j, 14j, "#04203c #1888b0 #a8f4f8"))
    solid(art, union(box(-66 + y * 1j, 15, 3, 1) for y in (-14, 2)), GOLD, 2)


def paint_face(art: Canvas) -> None:
    art.fill(disc(PORT, 56), "#0c1c2c")
    form(art, oval(8 - 6j, 54, 52), HAIR, parting=20 - 50j)
    form(art, oval(10 + 1j, 43, 45), SKIN, lift=0.12)
    paint_cheeks(art, 17, "#ff585870")
    paint_eyes(art, EYES, LOOK, HAIR, 5)
    paint_nose(art, 14 + 13j, 6.5, 4.5, SKIN)
    paint_open_mouth(art, path("M-2,23 C8,27 19,27 28,22 C25,40 2,41 -2,23 Z"),
                     oval(13 + 37j, 8, 4.5), oval(13 + 23j, 20, 7))
    fringe = path("M-44,6 C-50,-70 70,-76 58,-6 C50,-22 36,-30 26,-42 C10,-26 -26,-36 -44,6 Z")
    form(art, fringe, HAIR, parting=26 - 46j, lift=0.08)


def paint_port(art: Canvas) -> None:
    art.fill(ring(PORT, 53, 8), "#28c8e880", 3)
    art.fill(arc(PORT, 44, -66, -24, 5) | arc(PORT, 44, -14, -10, 5), "#ffffffb0", 0.5)
    solid(art, ring(PORT, 56, 11), GOLD, 5, 0.05)
    solid(art, disc(-56j, 3).around(10, 18).at(PORT), COPPER, 3)


def paint_bubbles(art: Canvas) -> None:
    for centre, radius in ((84 + 30j, 6), (90 - 30j, 4.5), (70 - 62j, 7), (48 - 84j, 4)):
        art.fill(disc(centre, radius), linear(centre - 7j, centre + 7j, "#3ca8e0 #d0fcff"))
        art.fill(disc(centre + polar(radius * 0.45, -35), radius * 0.3), "#ffffff")


def paint(art: Canvas) -> None:
    paint_suit(art)
    paint_helmet(art)
    inside = art.blank()
    paint_face(inside)
    art.lay(inside, disc(PORT, 55))
    paint_port(art)
    paint_brooch(art, 7 + 86j, 13, "blue")
    paint_bubbles(art)

"""Emblems of mining, building and fighting."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import DROP
from ..paint.files import gem
from ..paint.gradients import radial
from ..paint.lighting import cut, solid
from ..paint.materials import BLUE, BRONZE, CLAY, GOLD, IRON, RED, SILVER, WOOD
from ..paint.shapes import box, disc, line, path, ring, union


def lantern(art: Canvas) -> None:
    solid(art, ring(-47j, 12, 6), GOLD, 3)
    glass = path("M-20,-24 L20,-24 C36,-6 34,20 20,36 L-20,36 C-34,20 -36,-6 -20,-24 Z")
    art.fill(glass, radial(10j, 38, "#fffbd0 #ffd648 #ff9a14 #d85400"))
    art.fill_atop(DROP.at(10j, size=0.74), "#ff7a10", 0.8)
    art.fill_atop(DROP.at(14j, size=0.54), "#ffffff")
    solid(art, line("M22,-24 C38,-6 36,20 22,36", 5.5).mirrored(), GOLD, 3)
    solid(art, path("M-28,-24 C-24,-34 -14,-36 -9,-42 L9,-42 C14,-36 24,-34 28,-24 Z", 2), RED, 7)
    solid(art, path("M-22,37 L22,37 28,50 -28,50 Z", 2), RED, 6)
    solid(art, box(-23j, 62, 7, 3) | box(36j, 52, 7, 3), GOLD, 3)


def pickaxe(art: Canvas) -> None:
    solid(art, box(8j, 14, 112, 6).at(turn=38), WOOD, 7, 0.06)
    solid(art, box(47j, 16, 28, 4).at(turn=38), RED, 6)
    head = path("M-56,-8 C-38,-60 38,-60 56,-8 C28,-25 -28,-25 -56,-8 Z", 1)
    cut(art, head.at(turn=38), SILVER, lift=0.04)
    solid(art, box(-34j, 22, 34, 4).at(turn=38), GOLD, 4)
    art.stamp(gem("blue"), 14 + 36j, 36, 12)


def cart(art: Canvas) -> None:
    load = (("purple", -2 - 36j, 8), ("green", -30 - 22j, -24), ("yellow", 29 - 24j, 22),
            ("red", -9 - 18j, -12), ("blue", 14 - 16j, 14))
    for colour, centre, turn in load:
        art.stamp(gem(colour), centre, 42, turn)
    solid(art, path("M-45,-6 L45,-6 36,32 -36,32 Z", 2), BRONZE, 5)
    solid(art, line("M20,-4 L17,31", 7).mirrored(), IRON, 2)
    solid(art, box(-6j, 104, 12, 4), SILVER, 4)
    for wheel in (-24 + 36j, 24 + 36j):
        solid(art, disc(wheel, 15), SILVER, 4)
        solid(art, disc(wheel, 9), IRON, 2, -0.2)
        solid(art, disc(wheel, 4.5), GOLD)


def hammer(art: Canvas) -> None:
    solid(art, box(6j, 15, 112, 6).at(turn=38), WOOD, 7, 0.06)
    solid(art, box(44j, 18, 32, 5).at(turn=38), BLUE, 7)
    cut(art, box(-28j, 66, 34, 2).at(turn=38), SILVER, 5, -0.05)
    cut(art, box(31 - 28j, 15, 42, 4).mirrored().at(turn=38), SILVER, 4, 0.04)
    solid(art, box(-28j, 20, 39, 3).at(turn=38), GOLD, 4)


def bricks(art: Canvas) -> None:
    courses = ((-22 + 36j, 40), (22 + 36j, 40), (-33 + 11j, 18), (11j, 40), (33 + 11j, 18),
               (-22 - 14j, 40))
    mortar = union(box(place, width + 5, 26, 3) for place, width in courses)
    art.fill(mortar, "#d8b8a0")
    for i, (place, width) in enumerate(courses):
        cut(art, box(place, width, 21, 2), CLAY, 3.5, 0.05 * (i % 3) - 0.02)
    cut(art, box(0, 42, 23, 2).at(24 - 26j, 16), GOLD, 4, 0.06)


def swords(art: Canvas) -> None:
    for turn, grip in ((-42, BLUE), (42, RED)):
        cut(art, path("M0,-68 L13,-50 10,26 -10,26 -13,-50 Z").at(turn=turn), SILVER, lift=0.06)
        solid(art, box(42j, 13, 26, 3).at(turn=turn), grip, 5)
        guard = line("M-18,26 L18,26", 10) | disc(57j, 8)
        solid(art, guard.at(turn=turn), GOLD, 5)

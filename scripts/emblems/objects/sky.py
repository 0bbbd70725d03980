"""Emblems of things overhead."""

from ..paint import shapes
from ..paint.canvas import Canvas
from ..paint.common_shapes import sparkle
from ..paint.lighting import cut, emboss, hollow, solid
from ..paint.materials import BLUE, GOLD, GREEN, ORANGE, PURPLE, RED, SNOW, TEAL, YELLOW
from ..paint.shapes import box, disc, line, path, ring, union


def sunrise(art: Canvas) -> None:
    above = box(-30j, 160, 88)
    ray = path("M0,-66 L9,-36 -9,-36 Z", 1)
    cut(art, union(ray.at(10j, turn) for turn in range(-78, 79, 26)), ORANGE, lift=0.08)
    solid(art, disc(10j, 34) & above, YELLOW, 16, 0.04)
    sea = path("M-58,14 C-44,6 -34,18 -20,13 C-6,8 6,8 20,13 C34,18 44,6 58,14 "
               "C48,66 -48,66 -58,14 Z")
    solid(art, sea, BLUE, 7)
    art.fill_atop(line("M-24,22 L24,22 M-15,32 L15,32 M-6,42 L6,42", 5.5), "#ffe658")


def sun(art: Canvas) -> None:
    cut(art, path("M0,-54 L10,-28 -10,-28 Z", 1).around(8, 22.5), ORANGE)
    cut(art, path("M0,-62 L13,-28 -13,-28 Z", 1).around(8), GOLD, lift=0.06)
    solid(art, disc(0, 34), ORANGE, 4)
    solid(art, disc(0, 30), YELLOW, 30, 0.04)


def moon(art: Canvas) -> None:
    solid(art, disc(0, 56) - disc(25 - 17j, 45), YELLOW, 14, 0.14)
    for centre, radius in ((-37 + 8j, 7), (-15 + 37j, 6), (-35 - 17j, 4), (10 + 42j, 3.5)):
        hollow(art, disc(centre, radius), YELLOW, 2.5, -0.1)
    cut(art, shapes.star(5, 23, 11, 1).at(22 - 15j, 12), BLUE, lift=0.2)


def star(art: Canvas) -> None:
    solid(art, shapes.star(5, 58, 29, 4), ORANGE, 3)
    cut(art, shapes.star(5, 55, 26.5), GOLD, lift=0.08)
    art.fill_atop(sparkle(-11 - 16j, 15), "#ffffff")


def nova(art: Canvas) -> None:
    solid(art, ring(0, 39, 9), PURPLE, 5, 0.1)
    cut(art, shapes.star(4, 56, 17).at(turn=45), TEAL, lift=0.05)
    cut(art, shapes.star(4, 64, 20), BLUE, lift=0.14)
    art.glow(0, 34, "#ffffff")
    art.fill_atop(sparkle(0, 38, 0.2), "#ffffff")


def rainbow(art: Canvas) -> None:
    for i, material in enumerate((BLUE, GREEN, YELLOW, RED)):
        radius = 19 + 10 * i
        band = shapes.arc(-4j, radius, -90, 90, 10.4) | box(radius + 8j, 10.4, 24).mirrored()
        emboss(art, band, material, 5, 0.04)
    cloud = disc(18 + 34j, 11) | disc(31 + 25j, 15) | disc(46 + 30j, 12) | box(32 + 38j, 34, 14, 7)
    solid(art, cloud.mirrored(), SNOW, 10, 0.05)


def bolt(art: Canvas) -> None:
    data = "M-8,-54 L28,-54 10,-16 36,-16 -20,60 -6,8 -32,8 Z"
    solid(art, path(data, 4), ORANGE, 3)
    cut(art, path(data), YELLOW, 7, 0.06)

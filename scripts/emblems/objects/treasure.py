"""Emblems of riches and prizes."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import sparkle
from ..paint.files import gem
from ..paint.lighting import cut, hollow, solid
from ..paint.materials import GOLD, PURPLE, RED, SNOW, WOOD
from ..paint.shapes import box, disc, line, oval, path, ring, star, union


def coin(art: Canvas, centre: complex, radius: float) -> None:
    solid(art, disc(centre, radius), GOLD, radius / 5, 0.06)
    hollow(art, disc(centre, radius * 0.68), GOLD, radius / 9, -0.04)
    art.fill_atop(sparkle(centre, radius * 0.55, 0.3), "#fff4b8")


def chest(art: Canvas) -> None:
    lid = path("M-48,-2 L-48,-16 C-48,-34 -38,-40 -26,-40 L26,-40 C38,-40 48,-34 48,-16 L48,-2 Z")
    solid(art, box(19j, 92, 42, 4), WOOD, 4, -0.06)
    solid(art, lid, WOOD, 14, 0.04)
    art.fill_atop(line("M-45,-27 L45,-27 M-47,-15 L47,-15 M-45,13 L45,13 M-45,25 L45,25", 1.4),
                  "#26100aa0")
    solid(art, box(30, 12, 82, 3).mirrored() | box(37j, 96, 9, 3), GOLD, 3)
    solid(art, box(-2j, 100, 10, 3), GOLD, 4)
    solid(art, path("M-12,-10 L12,-10 12,12 0,21 -12,12 Z", 2), GOLD, 4, 0.1)
    art.fill_atop(disc(1j, 5) | path("M0,0 L4,13 -4,13 Z"), "#2a0e08")


def crown(art: Canvas) -> None:
    solid(art, oval(4j, 40, 30), RED, 16, -0.12)
    points = path("M0,-40 L16,-2 27,-26 33,2 52,-18 41,32 0,32 Z", 1).mirrored()
    cut(art, points, GOLD, 5, 0.04)
    pearls = disc(-42j, 7.5) | (disc(27 - 28j, 6) | disc(52 - 20j, 6)).mirrored()
    solid(art, pearls, SNOW, 8)
    solid(art, line("M-38,33 C-20,39 20,39 38,33", 14), GOLD, 6)
    art.stamp(gem("red"), 11j, 29)
    art.stamp(gem("blue"), -27 + 16j, 19)
    art.stamp(gem("blue"), 27 + 16j, 19)


def trophy(art: Canvas) -> None:
    solid(art, line("M28,-33 C58,-42 54,-2 20,4", 7.5).mirrored(), GOLD, 4)
    solid(art, path("M0,10 L7,10 C4,26 8,30 20,38 L0,38 Z").mirrored(), GOLD, 6)
    solid(art, path("M-33,-42 L33,-42 C34,-4 20,17 0,17 C-20,17 -34,-4 -33,-42 Z"), GOLD, 20, 0.03)
    solid(art, box(-43j, 72, 9, 4), GOLD, 4, 0.08)
    solid(art, box(45j, 58, 17, 4), PURPLE, 4, -0.08)
    solid(art, box(45j, 24, 6, 2), GOLD, 2)
    cut(art, star(5, 18, 8.5).at(-14j), RED, lift=0.05)


def key(art: Canvas) -> None:
    shaft = box(20j, 13, 82, 5) | box(14 + 51j, 26, 11, 2) | box(12 + 34j, 22, 11, 2)
    lobes = union(disc(-35j + offset, 11) for offset in (-20, 20, -20j))
    for part in (shaft, box(-4j, 25, 9, 4), lobes, ring(-35j, 19, 12)):
        solid(art, part.at(turn=-45), GOLD, 6, 0.04)
    art.stamp(gem("red"), -24.7 - 24.7j, 32)


def purse(art: Canvas) -> None:
    frill = path("M-12,-24 L-27,-46 C-18,-54 -12,-44 -6,-50 C0,-56 6,-46 12,-50 C18,-53 24,-50 "
                 "26,-46 L12,-24 Z")
    bag = path("M-13,-26 C-34,-12 -47,6 -46,24 C-45,44 -26,48 0,48 C26,48 45,44 46,24 "
               "C47,6 34,-12 13,-26 Z")
    solid(art, frill, PURPLE, 8)
    solid(art, bag, PURPLE, 26)
    art.fill_atop(line("M6,-22 L17,-8 M3,-30 L9,-43", 2.4).mirrored(), "#23054f80", 0.6)
    solid(art, box(-25j, 36, 9, 4) | line("M14,-25 C26,-30 34,-24 37,-14", 4.5), GOLD, 4)
    coin(art, 16j, 21)
    coin(art, 38 + 38j, 13)

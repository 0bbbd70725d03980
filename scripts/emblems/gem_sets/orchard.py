"""Fruit and a flower in cut glass. Leaves and stalks are small, so that each stays one colour."""

from typing import Callable

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.jewels import (AMETHYST, CITRINE, DIAMOND, EMERALD, POLISHED, RUBY, SAPPHIRE, TOPAZ,
                            Cut, jewel)
from ..paint.lighting import cut, solid
from ..paint.materials import GOLD
from ..paint.shapes import box, disc, leaf, line, oval, path, polar, polygon, star

SEEDS = (-46 - 14j, -16 - 10j, 16 - 10j, 46 - 14j, -32 + 18j, 21j, 32 + 18j, -16 + 48j, 16 + 48j)
GRAPES = (70j, -22 + 36j, 22 + 36j, -54 - 40j, 54 - 40j, -42 + 0j, 42 + 0j, -19 - 36j, 19 - 36j, 2j)


def strawberry(art: Canvas) -> None:
    body = path("M0,-56 C40,-72 78,-56 76,-16 C74,26 30,86 0,88 C-30,86 -74,26 -76,-16 "
                "C-78,-56 -40,-72 0,-56 Z")
    jewel(art, body, RUBY)
    for seed in SEEDS:
        solid(art, oval(seed, 2.8, 4.6), GOLD, 3, 0.15)
    solid(art, line("M0,-62 C0,-74 2,-80 8,-85", 8), GOLD, 4)
    for turn, length in ((-84, 44), (84, 44), (-130, 38), (130, 38), (180, 32)):
        jewel(art, leaf(length, 20).at(-63j, turn), EMERALD, POLISHED)
    glint(art, -48 - 32j, 18)


def pear(art: Canvas) -> None:
    solid(art, line("M0,-64 C0,-76 -4,-82 -12,-86", 8), GOLD, 4)
    body = path("M0,-70 C34,-70 28,-30 46,-8 C84,36 56,88 0,88 C-56,88 -84,36 -46,-8 "
                "C-28,-30 -34,-70 0,-70 Z")
    jewel(art, body, EMERALD, lift=0.05)
    jewel(art, leaf(54, 28).at(3 - 70j, 84), EMERALD, POLISHED, 0.1)
    glint(art, -28 - 2j, 18)


def blueberry(art: Canvas) -> None:
    jewel(art, oval(6j, 80, 76), SAPPHIRE, Cut(12), 0.03)
    calyx = star(5, 37, 20, 2).stretched(1, 0.8).at(18 - 50j, 18)
    cut(art, calyx, SAPPHIRE, 6, 0.1)
    art.fill(oval(0, 15, 11).at(18 - 50j, 18), "#060f55")
    solid(art, disc(18 - 49j, 5), GOLD, 5, 0.1)
    glint(art, -40 - 28j, 18)


def lemon(art: Canvas) -> None:
    half = path("M0,-58 C36,-58 62,-40 76,-16 C88,-14 97,-8 97,0 C97,8 88,14 76,16 "
                "C62,40 36,58 0,58 Z")
    jewel(art, half.mirrored().at(turn=-38), CITRINE, lift=0.06)
    glint(art, -26 - 28j, 18)


def orange_slice(art: Canvas) -> None:
    pose = (-17 - 27j, -32, 1.07)
    lower = box(60j, 200, 128)
    jewel(art, (oval(0, 84, 100) & lower).at(*pose), TOPAZ, Cut(14, (0.8, 1.0)), -0.06)
    art.fill((oval(0, 71, 86) & lower).at(*pose), "#ffe0a0")
    for turn in range(90, 270, 36):
        wedge = polygon([0j, polar(140, turn), polar(140, turn + 36)])
        pith = line("M0,0 L0,-140", 3)
        segment = (wedge & oval(0, 67, 82)) - pith.at(turn=turn) - pith.at(turn=turn + 36)
        jewel(art, segment.at(*pose), TOPAZ, Cut(5, (0.5, 1.0), sharpness=0.75), 0.04)
    glint(art, -56 + 12j, 17)


def grapes(art: Canvas) -> None:
    solid(art, line("M0,-50 L2,-76 M-18,-76 C-6,-82 10,-76 22,-84", 8), GOLD, 4)
    for centre in GRAPES:
        jewel(art, disc(centre * 0.97 - 3j, 24), AMETHYST, Cut(7, (0.55, 1.0), sharpness=0.55),
              0.03)
    glint(art, -30 - 52j, 16)


def blossom(art: Canvas) -> None:
    petal = path("M0,0 C-40,-26 -44,-74 -14,-88 C-6,-91 6,-91 14,-88 C44,-74 40,-26 0,0 Z")
    for turn in range(0, 360, 72):
        jewel(art, petal.at(4j, turn), DIAMOND, Cut(7, (0.55, 1.0)), 0.1)
    solid(art, disc(-17j, 4).around(10).at(4j), GOLD, 4, 0.1)
    jewel(art, disc(4j, 13), CITRINE, POLISHED)
    glint(art, -18 - 60j, 17)


GEMS: dict[str, Callable[[Canvas], None]] = {
    "red": strawberry, "green": pear, "blue": blueberry, "yellow": lemon, "orange": orange_slice,
    "purple": grapes, "white": blossom,
}

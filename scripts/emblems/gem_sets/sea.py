"""Treasures of the sea. Gold is kept to fine lines, so that each stays one colour."""

from typing import Callable

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.jewels import (AMETHYST, CITRINE, EMERALD, POLISHED, RUBY, SAPPHIRE, TOPAZ, Cut,
                            jewel, pearl)
from ..paint.lighting import solid
from ..paint.materials import GOLD
from ..paint.shapes import Shape, disc, line, oval, path, polar, polygon, union

FIN = Cut(6, (0.45, 1.0))


def crab(art: Canvas) -> None:
    legs = line("M40,34 L72,28 84,42 M40,48 L66,52 74,68 M30,58 L48,68 50,81", 11)
    arm = line("M42,16 C62,8 68,-8 64,-24", 15)
    claw = path("M62,-14 C28,-20 24,-52 30,-66 C38,-54 46,-48 56,-46 C54,-60 50,-72 44,-84 "
                "C92,-78 100,-22 62,-14 Z", 1)
    jewel(art, (legs | arm | line("M16,0 L17,-16", 9)).mirrored(), RUBY, POLISHED, -0.04)
    for side in (-1, 1):
        jewel(art, claw.stretched(side, 1), RUBY, FIN)
        solid(art, disc(side * 17 - 20j, 9), GOLD, 4, 0.15)
        art.fill(disc(side * 17 - 20j, 6), "#200210")
        art.fill(disc(side * 17 - 2 - 22j, 2), "#ffffff")
    jewel(art, oval(30j, 60, 43), RUBY)
    glint(art, -28 + 8j, 17)


def turtle(art: Canvas) -> None:
    flipper = path("M30,-40 C56,-62 86,-42 88,-6 C72,-20 56,-18 40,-10 Z")
    foot = path("M24,44 C46,30 68,52 66,80 C44,84 28,70 24,44 Z")
    for limb in (flipper, foot):
        for side in (-1, 1):
            jewel(art, limb.stretched(side, 1), EMERALD, FIN, 0.1)
    jewel(art, oval(-63j, 22, 26), EMERALD, POLISHED, 0.12)
    art.fill(disc(11 - 71j, 4).mirrored(), "#01201a")
    solid(art, oval(14j, 54, 63), GOLD, 3, 0.05)
    jewel(art, oval(14j, 50, 59), EMERALD, Cut(6, (0.52, 0.86, 1.1), sharpness=1), 0.04)
    glint(art, -24 - 14j, 18)


def fish(art: Canvas) -> None:
    tail = path("M36,0 C50,-24 68,-44 88,-48 C80,-18 80,18 88,48 C68,44 50,24 36,0 Z")
    back = path("M-44,-38 C-30,-68 0,-82 30,-78 C22,-60 26,-42 34,-22 Z")
    belly = path("M-34,42 C-22,66 -2,76 22,74 C16,58 20,42 28,24 Z")
    for fin in (tail, back, belly):
        jewel(art, fin, SAPPHIRE, FIN, 0.14)
    body = path("M-89,4 C-70,-62 14,-76 56,0 C14,74 -68,62 -89,4 Z")
    jewel(art, body, SAPPHIRE, lift=0.04)
    solid(art, line("M-42,-44 C-24,-20 -24,22 -42,46", 4) & body, GOLD, 2, 0.1)
    solid(art, disc(-56 - 8j, 11.5), GOLD, 3, 0.15)
    art.fill(disc(-56 - 8j, 8), "#040828")
    art.fill(disc(-59 - 11j, 3), "#ffffff")
    glint(art, -12 - 34j, 17)


def starfish(art: Canvas) -> None:
    def place(shape: Shape) -> Shape:
        return shape.at(7j, 6)

    arm = path("M0,0 L-27,-34 C-18,-48 -15,-70 -8,-88 C-4,-96 4,-96 8,-88 C15,-70 18,-48 27,-34 Z",
               1)
    jewel(art, place(arm.around(5)), CITRINE, Cut(10, (0.36, 0.7, 1.0), 0), 0.06)
    for turn in range(6, 360, 72):
        for reach, radius in ((41, 6), (58, 4.8), (73, 3.6)):
            pearl(art, 7j + polar(reach, turn), radius, CITRINE.ramp)
    jewel(art, disc(7j, 23), CITRINE, Cut(5, (0.55, 1.1)), 0.1)
    glint(art, -16 - 14j, 17)


def conch(art: Canvas) -> None:
    def place(shape: Shape) -> Shape:
        return shape.at(-1 + 1j, 42, 1.04)

    jewel(art, place(path("M0,-104 L14,-76 -14,-74 Z", 3)), TOPAZ, POLISHED, 0.08)
    for level, across, down in ((-68, 27, 16), (-45, 43, 21)):
        jewel(art, place(oval(0, across, down).at(level * 1j, -8)), TOPAZ, FIN, 0.06)
    body = path("M-58,-14 C-50,-38 40,-50 57,-30 C72,12 34,62 4,102 C-4,106 -10,102 -10,94 "
                "C-20,60 -66,28 -58,-14 Z")
    jewel(art, place(body), TOPAZ, lift=0.06)
    mouth = path("M44,-10 C62,10 32,58 3,92 C4,56 4,0 44,-10 Z")
    solid(art, place(mouth | line("M44,-10 C62,10 32,58 3,92 C4,56 4,0 44,-10", 7)), GOLD, 3)
    jewel(art, place(mouth), TOPAZ, POLISHED, -0.3)
    glint(art, -14 - 38j, 18)


def scallop(art: Canvas) -> None:
    hinge = 72j
    jewel(art, path("M-42,50 L42,50 36,80 -36,80 Z", 3), AMETHYST, FIN)
    for turn, length in ((-42, 108), (42, 108), (-28, 126), (28, 126), (-14, 134), (14, 134),
                         (0, 138)):
        rib = polygon([4 + 0j, -4 + 0j, -17 - length * 1j, 17 - length * 1j])
        jewel(art, (rib | disc(-length * 1j, 17)).at(hinge, turn), AMETHYST,
              Cut(6, (0.5, 1.0), sharpness=0.6), 0.02)
    solid(art, union(oval(-7j, 6, 13).at(hinge, turn) for turn in (-50, 0, 50)), GOLD, 4)
    glint(art, -38 - 54j, 17)


def great_pearl(art: Canvas) -> None:
    pearl(art, 0, 78)
    glint(art, -30 - 42j, 22)


GEMS: dict[str, Callable[[Canvas], None]] = {
    "red": crab, "green": turtle, "blue": fish, "yellow": starfish, "orange": conch,
    "purple": scallop, "white": great_pearl,
}

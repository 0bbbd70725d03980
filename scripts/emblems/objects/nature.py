"""Emblems of the elements and of living things."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import DROP, FLAME
from ..paint.gradients import linear
from ..paint.lighting import cut, solid
from ..paint.materials import BLUE, GOLD, GREEN, INK, IRON, ORANGE, PAPER, PINK, RED, SNOW, TEAL
from ..paint.materials import WOOD, YELLOW
from ..paint.shapes import arc, disc, leaf, line, oval, path, polar, union


def flame(art: Canvas) -> None:
    solid(art, FLAME, RED, 12, 0.04)
    art.fill_atop(FLAME.stretched(-0.76, 0.74).at(11j), linear(-30j, 44j, "#ff7410 #ffb422"), 0.5)
    art.fill_atop(DROP.at(21j, size=1.02), linear(-8j, 46j, "#ffdc30 #fff490"), 0.5)
    art.fill_atop(DROP.stretched(-0.5, 0.5).at(34j), "#ffffff", 0.8)


def wave(art: Canvas) -> None:
    swell = path("M-54,22 C-56,-20 -30,-50 4,-50 C28,-50 44,-34 42,-14 C30,-26 6,-22 6,0 "
                 "C6,20 34,28 54,14 C48,42 26,54 0,54 C-26,54 -46,42 -54,22 Z")
    solid(art, swell, BLUE, 13)
    art.fill_atop(line("M-8,-20 C-26,4 -8,40 28,38", 5), "#7ce6ffd0")
    art.fill_atop(line("M-28,-14 C-40,10 -28,34 -10,42", 4), "#7ce6ff90")
    foam = ((-34 - 31j, 7), (-23 - 39j, 10), (-7 - 44j, 12), (11 - 44j, 13), (28 - 37j, 13),
            (39 - 24j, 11), (39 - 10j, 8), (29 - 6j, 5))
    solid(art, union(disc(*bubble) for bubble in foam), SNOW, 8)


def avalanche(art: Canvas) -> None:
    far = path("M28,-28 L60,36 -4,36 Z", 1)
    cut(art, far, BLUE, lift=-0.05)
    art.fill_atop(far & path("M10,-4 L24,-8 30,0 36,-8 50,-2 28,-40 Z"), "#dcefff")
    peak = path("M-10,-54 L40,36 -58,36 Z", 1)
    solid(art, peak, IRON._replace(metallic=False), 2, 0.04)
    cap = path("M-44,-4 L-28,-12 -21,0 -11,-12 0,6 10,14 34,22 20,-60 -20,-60 Z")
    solid(art, peak & cap, SNOW, 3, 0.08)
    art.fill_atop(peak & path("M-10,-56 L-6,-28 -13,-14 -4,10 -12,40 50,40 Z"), "#20308c60")
    powder = ((-2 + 35j, 9), (12 + 27j, 14), (30 + 22j, 15), (44 + 31j, 11), (26 + 36j, 11),
              (14 + 6j, 10), (5 - 9j, 7))
    solid(art, union(disc(*puff) for puff in powder), SNOW, 9)


def lotus(art: Canvas) -> None:
    solid(art, oval(32j, 50, 14), GREEN, 6, -0.05)
    petals = ((76, 58, -0.1), (50, 66, -0.03), (25, 74, 0.04))
    for turn, length, lift in petals:
        for side in (-1, 1):
            solid(art, leaf(length, 31).at(30j, turn * side), PINK, 10, lift)
    solid(art, leaf(82, 38).at(32j), PINK, 16, 0.15)
    solid(art, leaf(30, 17).at(32j), YELLOW, 8)


def feather(art: Canvas) -> None:
    vane = path("M8,-68 C40,-40 38,14 0,44 C-42,16 -36,-44 8,-68 Z")
    splits = path("M36,-34 L10,-6 38,-18 Z M34,0 L8,22 32,13 Z M-36,-24 L-9,6 -38,-8 Z")
    solid(art, (vane - splits).at(turn=38), TEAL, 9)
    art.fill_atop(vane.at(turn=38), linear(40 - 52j, 4 - 4j, "#b040ffe0 #3070ff80 #3070ff00"))
    barbs = union(line("M-19,-19 L0,0 20,-19", 1.4).at(y * 1j) for y in range(-34, 30, 12))
    art.fill_atop((barbs & vane).at(turn=38), "#ffffff60")
    solid(art, path("M2,-48 C0,-10 3,30 4,60 L-4,64 C-5,30 -3,-10 2,-48 Z").at(turn=38), PAPER, 3)


def owl(art: Canvas) -> None:
    body = path("M0,-40 C14,-42 26,-42 38,-52 C42,-40 40,-32 39,-26 C50,10 42,50 0,50 Z")
    solid(art, body.mirrored(), WOOD, 16)
    solid(art, oval(25j, 23, 23), PAPER, 12, -0.08)
    art.fill_atop(line("M-13,22 L-8,27 -3,22 M3,22 L8,27 13,22 M-5,34 L0,39 5,34", 2.6), "#a05a24")
    solid(art, leaf(44, 19).at(37 - 2j, 188).mirrored(), WOOD, 8, -0.14)
    solid(art, disc(17 - 14j, 20).mirrored(), PAPER, 5)
    for eye in (-17 - 14j, 17 - 14j):
        solid(art, disc(eye, 13), YELLOW, 4)
        solid(art, disc(eye, 8), INK, 8, -0.2)
        art.fill_atop(disc(eye - 3 - 3j, 3), "#ffffff")
    cut(art, path("M0,-9 L7,0 0,14 -7,0 Z"), ORANGE)
    solid(art, oval(13 + 50j, 9, 5).mirrored(), ORANGE)


def laurel(art: Canvas) -> None:
    solid(art, arc(0, 42, 40, 190, 4).mirrored(), GOLD, 2)
    solid(art, leaf(26, 14).at(polar(42, 46), -48).mirrored(), GREEN, 6, 0.1)
    for angle in range(66, 170, 25):
        for splay, lift in ((-44, -0.02), (20, 0.1)):
            blade = leaf(28, 14).at(polar(42, angle), angle - 90 + splay)
            solid(art, blade.mirrored(), GREEN, 6, lift)
    solid(art, path("M0,42 L20,52 12,54 10,62 Z", 1).mirrored(), RED, 3)
    solid(art, disc(44j, 8), GOLD, 8)

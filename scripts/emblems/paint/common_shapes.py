"""Outlines and ornaments that several pictures share."""

from light import twinkle

from .canvas import Canvas
from .gradients import linear, radial
from .lighting import solid
from .materials import BRONZE, GOLD, RED, SILVER, Material
from .shapes import Shape, box, disc, line, path, ring, union

FLAME = path("M2,-58 C6,-38 24,-32 27,-12 C32,-16 34,-22 34,-28 C46,-12 48,4 45,18 "
             "C41,42 22,54 0,54 C-26,54 -44,38 -44,14 C-44,-2 -36,-12 -32,-30 "
             "C-26,-24 -23,-20 -22,-12 C-22,-32 -14,-46 2,-58 Z")
DROP = path("M3,-30 C4,-14 20,-6 20,10 C20,22 11,28 0,28 C-11,28 -20,22 -20,10 "
            "C-20,-6 -6,-12 3,-30 Z")
TICK = line("M-20,2 L-7,15 20,-15", 10)
BULBS = path("M0,-44 L28,-44 C34,-16 5,-12 4,0 C5,12 34,16 28,44 L0,44 Z").mirrored()

_KNOB = disc(-17j, 15) | path("M-17,2 C-8,0 -7,-6 -11,-12 L11,-12 C7,-6 8,0 17,2 Z")


def jigsaw_piece(knobs: tuple[int, int, int, int], knob_size: float = 1) -> Shape:
    """A piece 100 across. Clockwise from the top, a side has a knob (1), a socket (-1) or none."""
    def on_sides(feature: Shape, kind: int) -> Shape:
        return union(feature.at(turn=90 * i) for i, knob in enumerate(knobs) if knob == kind)

    tab = _KNOB.at(-50j, size=knob_size)
    socket = _KNOB.stretched(1.06, -1).at(-50j, size=knob_size)
    return (box(0, 99, 99, 6) | on_sides(tab, 1)) - on_sides(socket, -1)


def sparkle(centre: complex, reach: float, waist: float = 0.1) -> Shape:
    return path(twinkle(0j, 100, waist)).at(centre, size=reach / 100)


def glint(art: Canvas, centre: complex, reach: float, colour: str = "#ffffff") -> None:
    art.glow(centre, reach, colour)
    art.fill(sparkle(centre, reach), "#ffffff")


def padlock(art: Canvas, centre: complex, size: float, metal: Material) -> None:
    shackle = line("M-14,-10 L-14,-22 C-14,-41 14,-41 14,-22 L14,-10", 8.5)
    solid(art, shackle.at(centre, size=size), SILVER, 4 * size)
    solid(art, box(2j, 50, 41, 10).at(centre, size=size), metal, 7 * size, 0.05)
    keyhole = disc(-3j, 6.5) | path("M0,-6 L5,14 -5,14 Z")
    art.fill_atop(keyhole.at(centre, size=size), "#180a10")


def count_plate(art: Canvas, centre: complex, radius: float, metal: Material) -> None:
    """A blank, dark face for the game to print a number on."""
    art.fill(disc(centre, radius), "#0c0408")
    art.fill(disc(centre, 0.86 * radius),
             radial(centre + 0.14j * radius, radius, "#2c2038 #1c1426 #08040e"))
    solid(art, ring(centre, 0.89 * radius, 0.14 * radius), metal, 0.07 * radius, 0.08)


def loupe_frame(art: Canvas, centre: complex, radius: float, turn: float) -> None:
    pose = (centre, turn, radius / 60)
    grip = path("M-8,84 L8,84 C16,130 14,168 0,170 C-14,168 -16,130 -8,84 Z")
    solid(art, grip.at(*pose), RED, radius / 5, -0.2)
    for fitting in (box(72j, 13, 24, 3), box(86j, 23, 9, 4), disc(170j, 8), ring(0, 62, 11)):
        solid(art, fitting.at(*pose), GOLD, radius / 10, 0.04)
    solid(art, ring(0, 56, 3).at(*pose), BRONZE, 2)
    gleam = (disc(0, 51) - disc(5 + 7j, 54)).at(centre, size=radius / 60)
    art.fill_screen(gleam, linear(centre - radius * 1j, centre, "#ffffffd0 #ffffff00"), 0.6)

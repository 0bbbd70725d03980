"""Tactics: a loupe finds the one gap in a row of gems."""

from toolkit.geometry import rotation

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint, loupe_frame
from ..paint.files import gem
from ..paint.gradients import radial
from ..paint.lighting import hollow, solid
from ..paint.materials import GOLD, INK, PURPLE
from ..paint.shapes import EVERYWHERE, box, disc, ring, union
from .atmosphere import mist, motes, rays
from .bursts import radiant_gem, shadow

GAP = -6 - 26j
TURN = -9
LENS_RADIUS = 160
ROW = {-2: "blue", -1: "red", 1: "red", 2: "yellow"}
LOOSE = (("green", -176 + 178j, 104, -24), ("red", -70 + 206j, 84, 14),
         ("orange", 196 - 200j, 72, 10))


def paint_desk(art: Canvas, size: float) -> None:
    art.fill(EVERYWHERE, radial(GAP, 380, "#182c80 #18287c #100c3c"))
    art.fill_screen(EVERYWHERE, mist("#30a0ff50", 3, 190, 80))
    rules = union(box(48j * i, 900, 1.4) for i in range(-8, 9))
    art.fill_screen((rules | rules.at(turn=90)).at(GAP, TURN, size), "#60b0ff28")
    art.fill(box(16j, 700, 108).at(GAP, TURN, size), "#000000b0", 9)
    solid(art, box(0, 700, 108).at(GAP, TURN, size), GOLD, 5)
    hollow(art, box(0, 700, 92).at(GAP, TURN, size), PURPLE, 6, -0.5)


def paint_row(art: Canvas, size: float, pitch: float) -> None:
    for column in range(-2, 3):
        place = GAP + column * pitch * rotation(TURN)
        solid(art, disc(place, 33 * size), GOLD, 3, -0.06)
        hollow(art, disc(place, 29 * size), INK, 5)
        if column in ROW:
            shadow(art, gem(ROW[column]), place, 72 * size, TURN)
            art.stamp(gem(ROW[column]), place, 72 * size, TURN)


def paint_gap(art: Canvas) -> None:
    """Dark in the middle, so that it reads as a hole, with the ghost of the gem that fits it."""
    art.glow(GAP, 96, "#ffc040")
    art.fill(disc(GAP, 42), radial(GAP, 42, "#14040c #1c060c #50180c #ffa828"))
    art.fill_screen(ring(GAP, 45, 6), "#fff8d0", 1.2)
    dashes = box(0, 50, 50, 13) - box(0, 43, 43, 10) - box(9, 5, 60).around(4).mirrored()
    art.fill_screen(dashes.at(GAP, TURN), "#ffb030", 3)
    art.fill(dashes.at(GAP, TURN), "#fff4c0")
    glint(art, GAP + 32 - 32j, 22)


def paint_lens(art: Canvas) -> None:
    art.fill(ring(GAP + 12 + 24j, LENS_RADIUS, 30), "#000000b0", 10)
    view = art.blank()
    paint_desk(view, 1.36)
    rays(view, GAP, 250, "#ffd060", 18)
    paint_row(view, 1.36, 99)
    paint_gap(view)
    view.fill(disc(GAP, LENS_RADIUS),
              radial(GAP, LENS_RADIUS, "#b0f0ff00 #b0f0ff00 #b0f0ff00 #b0f0ff38"))
    art.lay(view, disc(GAP, LENS_RADIUS))
    loupe_frame(art, GAP, LENS_RADIUS, -38)
    glint(art, GAP - 102 - 130j, 28, "#fff0c0")


def paint(art: Canvas) -> None:
    paint_desk(art, 1)
    paint_row(art, 1, 109)
    for colour, place, width, turn in LOOSE:
        shadow(art, gem(colour), place, width, turn)
        radiant_gem(art, colour, place, width, turn)
    art.blur(0.7)
    motes(art, "#c0e0ff", 44, 3)
    paint_lens(art)

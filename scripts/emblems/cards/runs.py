"""Runs: three gems in a row burst."""

from ..paint.canvas import Canvas
from ..paint.colour import radial
from ..paint.files import gem
from ..paint.materials import GREEN, TEAL
from ..paint.motifs import glint
from ..paint.shapes import EVERYWHERE, oval, spin
from .atmosphere import mist, motes
from .bursts import flash, shadow, shards, shattered_gem, shockwave, sparks

TURN = -14
STEP = 132 * spin(TURN)


def paint_beam(art: Canvas) -> None:
    for depth, colour, blur in ((54, "#30e8b0c0", 16), (14, "#d0ffc0", 4), (4, "#ffffff", 1)):
        art.shine(oval(0, 380, depth).at(turn=TURN), colour, blur)


def paint(art: Canvas) -> None:
    art.fill(EVERYWHERE, radial(0, 360, "#1880c8 #0c3890 #0a1450 #060828"))
    art.shine(EVERYWHERE, mist("#20b0e060", 17, 140, 110))
    for colour, place, width in (("blue", -170 - 170j, 70), ("orange", 120 - 196j, 54),
                                 ("orange", -110 + 200j, 64), ("blue", 186 + 170j, 92)):
        art.stamp(gem(colour), place, width, place.real / 6, blur=3, haze="#0c287060")
    flash(art, 0, 250, "#70f0d0")
    shockwave(art, 0, 186, "#70e8ffc0")
    paint_beam(art)
    sparks(art, 0, 300, "#90ffc0", 70)
    shards(art, 0, 270, TEAL, 14)
    shards(art, 0, 250, GREEN, 40)
    for side in (-1, 1):
        shadow(art, gem("green"), side * STEP, 140)
        shattered_gem(art, "green", side * STEP, 138 + side, 3.5)
        glint(art, side * STEP, 34, "#e0ffc0")
    shattered_gem(art, "green", 0, 160, 15)
    glint(art, 0, 70, "#f0ffd0")
    motes(art, "#a0fff0", 44, 3)

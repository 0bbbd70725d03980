"""Runs: three gems in a row burst."""

from toolkit.geometry import rotation

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import radial
from ..paint.materials import ORANGE, YELLOW
from ..paint.shapes import EVERYWHERE, disc, oval
from .atmosphere import mist, motes, rays
from .bursts import flash, shards, shattered_gem, shockwave, sparks

TURN = -14
STEP = 138 * rotation(TURN)


def paint_beam(art: Canvas) -> None:
    art.fill(oval(0, 400, 44).at(turn=TURN), "#ff4838d0", 16)
    for depth, colour, blur in ((26, "#ffb020", 8), (11, "#fff0a0", 4), (4, "#ffffff", 1)):
        art.fill_screen(oval(0, 400, depth).at(turn=TURN), colour, blur)


def paint_run(art: Canvas) -> None:
    """The burst starts in the middle, so the outer gems have only begun to crack."""
    for place, width, spread in ((-STEP, 126, 2), (STEP, 127, 2), (0j, 146, 17)):
        art.fill(disc(place, width * 0.46), "#600830c0", 8)
        art.fill_screen(disc(place, width * 0.34 + 1.6 * spread), "#ffe890", 3 + spread / 2)
        shattered_gem(art, "orange", place, width, spread)
        glint(art, place, 20 + 3.4 * spread, "#fff0c0")


def paint(art: Canvas) -> None:
    art.fill(EVERYWHERE, radial(0, 360, "#1060d0 #0c3098 #0a1458 #060828"))
    art.fill_screen(EVERYWHERE, mist("#20a0f060", 17, 140, 110))
    for colour, place, width in (("blue", -170 - 170j, 70), ("green", 120 - 196j, 54),
                                 ("green", -110 + 200j, 64), ("blue", 186 + 170j, 92)):
        art.stamp(gem(colour), place, width, place.real / 6, blur=2.4, haze="#0c287050")
    flash(art, 0, 240, "#70d8ff")
    shockwave(art, 0, 172, "#50d0ffc0")
    paint_beam(art)
    sparks(art, 0, 300, "#ffc860", 48)
    shards(art, 0, 280, YELLOW, 11)
    shards(art, 0, 250, ORANGE, 30)
    paint_run(art)
    rays(art, 0, 190, "#ffd870", 11)
    motes(art, "#ffe0a0", 44, 3)

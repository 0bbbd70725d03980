"""The features that every face shares, and the moods that move them."""

from enum import Enum
from typing import NamedTuple

from ..paint.canvas import Canvas
from ..paint.common_shapes import DROP
from ..paint.gradients import linear, radial
from ..paint.lighting import solid
from ..paint.materials import Material
from ..paint.shapes import Shape, box, disc, oval, union
from .inflate import taper

LASH = "#1a0818"
TOOTHLESS = union([])
WATER = Material("#124a9c #3a94e8 #7cd0ff #c4f0ff #ffffff #ffffff")


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    UPSET = "upset"


class Look(NamedTuple):
    """What one eye is doing. Lengths are shares of the eye's radius."""
    lid: float = 0.1  # From 0, wide open, to 1, shut in a smile.
    slant: float = 0  # Degrees by which the lid and brow fall towards the nose.
    gaze: complex = 0
    brow: float = 0  # How far the brow is raised.
    iris: float = 0.7
    cheek: float = 0  # How far the cheek pushes up from below.


class Eye(NamedTuple):
    centre: complex
    across: float
    down: float
    side: int  # 1 where the outer corner is on the right, and -1 where it is on the left.
    iris: Material
    lid: Material
    lashes: int = 0
    pupil: float = 1  # Width against height: less than 1 makes a slit.

    def place(self, shape: Shape) -> Shape:
        """From a drawing of radius 20 whose outer corner is on the right."""
        return shape.stretched(self.side * self.across / 20, self.down / 20).at(self.centre)


def opening(look: Look) -> Shape:
    under_lid = oval(30j, 42, 30).at((look.lid * 40 - 22) * 1j).at(turn=-look.slant)
    return (disc(0, 20) & under_lid) - oval((50 - look.cheek * 20) * 1j, 40, 30)


def paint_eyeball(art: Canvas, eye: Eye, look: Look) -> None:
    window, tones = eye.place(opening(look)), eye.iris.ramp.split()
    centre = eye.centre + complex(look.gaze.real * eye.across, look.gaze.imag * eye.down)
    across, down = look.iris * eye.across, look.iris * (eye.across + eye.down) / 2
    art.fill(window, radial(eye.centre - 2, eye.down * 1.1, "#ffffff #ffffff #fbf4f0 #b8a8c8"))
    art.fill(oval(centre, across, down) & window, tones[0])
    art.fill(oval(centre, across * 0.88, down * 0.88) & window,
             linear(centre - down * 1j, centre + down * 0.9j, " ".join(tones[1:5])))
    art.fill(oval(centre, across * 0.54 * eye.pupil, down * (0.8 - 0.24 * eye.pupil)) & window,
             "#0c0410")
    art.fill(window - window.at(0.24j * eye.down), "#2a104858", 0.5)
    lights = disc(-0.38 - 0.3j, 0.29) | disc(0.4 + 0.42j, 0.13)
    art.fill(lights.at(centre, size=down) & window, "#ffffff")


def paint_lashes(art: Canvas, eye: Eye, corner: complex) -> None:
    flicks = union(taper(corner - 4 - 4 * i - 2.5j * i, corner + 7 - 4 * i - 2j * i,
                         corner + 12 - 5.5 * i - (7 + 4.5 * i) * 1j, 4.6, 0.15)
                   for i in range(eye.lashes))
    art.fill(eye.place(flicks), LASH)


def paint_eye(art: Canvas, eye: Eye, look: Look) -> None:
    tones = eye.lid.ramp.split()
    if look.lid >= 1:
        art.fill_atop(eye.place(oval(-5j, 21, 14)), tones[3] + "b0", 2)
        art.fill(eye.place(taper(-21 + 7j, -22j, 22 + 7j, 8)), LASH)
        paint_lashes(art, eye, 20 + 3j)
        return
    art.fill_atop(eye.place(disc(-2j, 23)), tones[0] + "80", 2.2)
    art.fill(eye.place(disc(0, 20.5) & box(-14j, 50, 36)),
             radial(eye.centre - 3 - 0.5j * eye.down, eye.down * 1.2, " ".join(tones[4:0:-1])))
    gap = opening(look)
    art.fill(eye.place(gap.at(0.6 - 2.4j, size=1.08) | gap.at(size=1.06)), LASH)
    paint_lashes(art, eye, complex(18, look.lid * 30 - 13 - look.slant / 4))
    paint_eyeball(art, eye, look)


def brow(eye: Eye, look: Look, width: float) -> Shape:
    stroke = taper(-19 + 2j, 2 - 10j, 24 + 4j, width, 0.3)
    return eye.place(stroke.at(-(26 + 20 * look.brow) * 1j, -1.3 * look.slant))


def paint_open_mouth(art: Canvas, gape: Shape, tongue: Shape, teeth: Shape = TOOTHLESS) -> None:
    art.fill(gape.at(0.8j), LASH, 0.5)
    art.fill(gape, "#48081e")
    art.fill(tongue & gape, "#d83c5c")
    art.fill(tongue.at(-1 + 3j) & tongue & gape, "#ff7c8c", 0.8)
    art.fill(teeth & gape, "#fffcf4")


def paint_drop(art: Canvas, centre: complex, size: float, turn: float = 0) -> None:
    solid(art, DROP.at(centre, turn, size), WATER, 20 * size, 0.06)


def blush(art: Canvas, centre: complex, radius: float, colour: str = "#ff587890") -> None:
    art.fill_atop(oval(centre, radius, radius * 0.62), colour, radius * 0.3)

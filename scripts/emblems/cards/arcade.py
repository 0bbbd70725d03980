"""Arcade: the bomb, the wild and the booster over a neon floor."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem, sprite
from ..paint.gradients import linear
from ..paint.shapes import EVERYWHERE, box, disc, polyline, ring, union
from .atmosphere import mist, motes, rays, ridge
from .bursts import radiant_gem, shadow, sparks

HORIZON = 76
BOMB = 8 - 22j
FUSE = BOMB + 95 - 93j


def paint_sky(art: Canvas) -> None:
    art.fill(EVERYWHERE, linear(-256j, HORIZON * 1j, "#180640 #480c88 #b0189c #ff5088"))
    art.fill_screen(EVERYWHERE, mist("#4060ff60", 14, 160, 90))
    rays(art, BOMB, 460, "#ff70e0c0", 16)


def paint_sun(art: Canvas) -> None:
    """A slatted sunset, bright enough to show off the dark bomb."""
    centre = BOMB - 30 - 2j
    slats = union(box(1j * (17 * i - 84), 400, 1.5 + 1.1 * i) for i in range(8))
    art.glow(centre, 290, "#ff3c80")
    art.fill(disc(centre, 146) - slats, linear(-176j, 90j, "#fff890 #ffd030 #ff7830 #ff2090"))
    art.fill_screen(ring(centre, 146, 3), linear(-200j, 40j, "#ffffff #ffffff00"), 2.5)


def paint_floor(art: Canvas) -> None:
    hills = ridge(HORIZON + 8, 26, 3, 56)
    art.fill(hills, linear(0, HORIZON * 1j, "#200858 #701890"))
    art.fill_screen(hills - hills.at(2j), "#60e8ff", 0.5)
    floor = box((HORIZON + 100) * 1j, 512, 200)
    art.fill(floor, linear(HORIZON * 1j, 256j, "#681490 #200850 #0c0430"))
    lengthways = (polyline([24 * i + HORIZON * 1j, 120 * i + 256j], 1.8) for i in range(-11, 12))
    crossways = (box((HORIZON + 4.4 * i * i) * 1j, 512, 1 + i / 4) for i in range(7))
    lattice = union([*lengthways, *crossways])
    art.fill_screen(lattice, "#20b0ff", 4)
    art.fill_screen(lattice, linear(HORIZON * 1j, 256j, "#ff70d0 #40d8ff #40d8ff"))
    art.glow(HORIZON * 1j + 50j, 240, "#ff40b0a0", 0.3)


def paint_pieces(art: Canvas) -> None:
    art.fill(disc(FUSE, 34), "#ff3810c0", 12)
    art.stamp(sprite("bomb"), BOMB, 280)
    sparks(art, FUSE, 120, "#ffc040", 40)
    glint(art, FUSE, 36, "#ffd060")
    wild, boosted = -112 + 58j, 108 + 62j
    art.glow(wild, 130, "#40e0ff")
    shadow(art, sprite("wild"), wild, 164, -14)
    art.stamp(sprite("wild"), wild, 164, -14)
    glint(art, wild, 34, "#b080ff")
    art.fill(disc(boosted, 64), "#140838e0", 2)
    radiant_gem(art, "green", boosted, 114, 10)
    art.stamp(sprite("booster"), boosted, 150)


def paint(art: Canvas) -> None:
    paint_sky(art)
    paint_sun(art)
    paint_floor(art)
    motes(art, "#ffb0f0", 50, 2.6)
    art.stamp(gem("blue"), -192 - 150j, 64, -24, blur=1)
    art.stamp(gem("orange"), 208 - 66j, 48, 20, blur=1.2)
    paint_pieces(art)

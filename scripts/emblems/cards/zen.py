"""Zen: a lotus holding a gem on still water."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.gradients import linear, radial
from ..paint.lighting import solid
from ..paint.materials import Material
from ..paint.shapes import EVERYWHERE, box, disc, leaf, line, oval, polar, polygon, union
from .atmosphere import mist, motes, rays, reflection, ridge
from .bursts import radiant_gem

HORIZON = 8
HEART = 96j
JEWEL = -40j
MOON = -142 - 140j
PAD = Material("#01141c #02343c #045448 #087858 #38b888 #b0f8d8", gloss=0.3, grain=0.02)


def paint_night(art: Canvas) -> None:
    art.fill(EVERYWHERE, linear(-256j, HORIZON * 1j, "#04122e #063658 #0c7888 #7ce8c8"))
    motes(art, "#d8fff8", 150, 1.3)
    art.glow(MOON, 150, "#80e0e0a0")
    art.fill(disc(MOON, 34), radial(MOON - 8 - 8j, 44, "#ffffff #f0fff0 #b8ece0"))
    art.fill(disc(MOON, 33), mist("#68a8b890", 2, 22, 22))
    art.fill_screen(EVERYWHERE, mist("#70d8d860", 6, 220, 42))
    ranges = ((-14, 60, 90, "#1c7890 #70dcc4"), (4, 40, 62, "#0a4868 #40b4ac"),
              (16, 20, 40, "#04243c #0c5864"))
    for seed, (level, height, valley, ramp) in enumerate(ranges, 20):
        art.fill(ridge(level, height, seed, valley), linear(-1j * (valley + 30), 14j, ramp))


def paint_water(art: Canvas) -> None:
    art.lay(reflection(art, HORIZON, 16))
    water = box((HORIZON + 150) * 1j, 512, 300)
    art.fill(water, linear(HORIZON * 1j, 256j, "#04304830 #03203c90 #020c24c0"))
    art.glow(HORIZON * 1j, 330, "#b0ffe890", 0.05)
    for radius, colour in ((130, "#ffc8e890"), (178, "#a0f0f070"), (238, "#80e0f040")):
        wave = oval(HEART, radius, radius * 0.24) - oval(HEART - 1j, radius - 5, radius * 0.232)
        art.fill_screen(wave, colour, 0.8)


def paint_pad(art: Canvas, centre: complex, radius: float, turn: float) -> None:
    pad = disc(0, radius) - polygon([0j, polar(2 * radius, turn), polar(2 * radius, turn + 24)])
    veins = line(f"M0,0 L0,{radius * 0.88}", 1.2).around(13) & pad
    art.fill(pad.stretched(1, 0.32).at(centre + 5j), "#010818a0", 3)
    solid(art, pad.stretched(1, 0.32).at(centre), PAD, 3)
    art.fill_screen(veins.stretched(1, 0.32).at(centre), "#70f0b070")


def paint_petal(art: Canvas, turn: float, length: float, width: float, ramp: str) -> None:
    """Petals are translucent, so they take gradients and a bright edge instead of relief."""
    petal = leaf(length, width).at(HEART, turn)
    art.fill_atop(petal.at(-2j), "#50064090", 5)
    art.fill(petal, linear(HEART, HEART + polar(length, turn), ramp))
    art.fill_screen(leaf(length * 0.86, width * 0.45).at(HEART, turn), "#ffffff48", width / 9)
    veins = union(leaf(length, width * share) - leaf(length, width * share - 1.6)
                  for share in (0.2, 0.45, 0.72))
    art.fill(veins.at(HEART, turn), "#c0207024")
    art.fill_screen(petal - leaf(length - 4, width - 4).at(HEART, turn), "#fff0f8c0", 0.4)


def paint_whorl(art: Canvas, petals: list[tuple[float, float, float]], ramp: str) -> None:
    for turn, length, width in petals:
        for angle in sorted({-turn, turn}):
            paint_petal(art, angle, length, width, ramp)


def lotus(art: Canvas) -> Canvas:
    flower = art.blank()
    paint_whorl(flower, [(66, 178, 66), (44, 184, 76), (18, 180, 80)],
                "#ffe8b0 #ff9cc0 #e8489c #a82890")
    flower.glow(10j, 110, "#fff0c0")
    radiant_gem(flower, "blue", JEWEL, 150)
    paint_whorl(flower, [(86, 172, 50), (60, 148, 68), (32, 122, 68)],
                "#a01870 #f060a8 #ffb0d4 #fff4f8")
    paint_whorl(flower, [(0, 92, 78)], "#c02880 #ff80bc #ffd0e4 #ffffff")
    return flower


def paint(art: Canvas) -> None:
    paint_night(art)
    paint_water(art)
    art.glow(JEWEL, 170, "#c0fff0c0")
    rays(art, JEWEL, 300, "#c0fff090", 18)
    flower = lotus(art)
    art.lay(reflection(flower, HEART.imag + 4, 14), opacity=0.5)
    art.fill(box(200j, 512, 200), linear(110j, 256j, "#03183800 #031838d0"))
    art.glow(HEART + 14j, 220, "#ff50a8b0", 0.28)
    for pad in ((-208 + 58j, 42, 100), (216 + 74j, 48, 230), (-176 + 180j, 86, 60),
                (190 + 206j, 96, 280)):
        paint_pad(art, *pad)
    art.lay(flower)
    motes(art, "#e8ff70", 56, 3.8, EVERYWHERE - disc(10j, 130))
    glint(art, 74 - 112j, 16, "#a0f0ff")

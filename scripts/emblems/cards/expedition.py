"""Expedition: a trail of stops winds through meadow, lagoon, desert and ice, into the sunrise."""

import math
from random import Random

import numpy as np

from toolkit.colour import ramp_rgba
from toolkit.geometry import antialias
from toolkit.noise import value_noise

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import linear, radial
from ..paint.lighting import cut, solid
from ..paint.materials import GOLD, PURPLE
from ..paint.shapes import (EVERYWHERE, Shape, box, disc, leaf, line, oval, path, polygon,
                            polyline, union)
from .atmosphere import clouds, mist, motes, rays, ridge
from .bursts import HALOES, sparks

HORIZON = -62
SUN = -70j
GLACIER = "#343898 #5868c8 #98a0e8 #f0d0e8 #fff0e8 #ffffff"
BASALT = "#200c38 #38184c #582460 #903c68 #d06868 #ffb090"
# Nearness is 1 at the foot of the card and 0 at the horizon.
STOPS = ((0.035, "white"), (0.085, "purple"), (0.17, "green"), (0.29, "blue"), (0.45, "red"),
         (0.76, "yellow"))
# How far the trail has swung aside at each bend, by nearness.
BENDS = ((0, 0), (0.015, -8), (0.04, 26), (0.09, -44), (0.17, 66), (0.29, -78), (0.47, 84),
         (0.76, -84), (1.2, 90))


def trail(nearness: float) -> complex:
    (far, start), (near, end) = next(pair for pair in zip(BENDS, BENDS[1:])
                                     if nearness <= pair[1][0])
    eased = (1 - math.cos(math.pi * (nearness - far) / (near - far))) / 2
    return complex(start + (end - start) * eased, HORIZON + 330 * nearness)


def land(level: float, height: float, seed: int) -> Shape:
    across = np.linspace(-270, 270, 180)
    swell = value_noise(across / 130 + 0j, seed, 2) - 0.5
    return polygon([*(across + 1j * (level + 2 * height * swell)), 270 + 270j, -270 + 270j])


def paint_peak(art: Canvas, tip: complex, rock: str, crater: float = 0) -> None:
    """A cone scored with gullies that fan out from its tip, lit from the sun's side."""
    patch = art.cover(box(tip + 60j, 280, 120))
    place = art.points[patch.window] - tip
    fan = place.real / (abs(place.imag) + 14)
    gullies = value_noise(2.4 * fan + 1j * place.imag / 44, round(abs(tip)), 4) - 0.5
    rough = value_noise(place / 16, 2, 3) - 0.5
    inside = place.imag * (1 + 0.004 * place.imag) + crater - abs(place.real) + 11 * rough
    sunward = -math.copysign(1, tip.real)
    slope = np.gradient(gullies, axis=1) * art.scale * sunward
    tone = 0.42 + 0.3 * np.tanh(6 * (sunward * fan + gullies) - 0.6) - 1.5 * slope
    cover = antialias(inside, art.scale) * patch.mask
    art.over(patch.window, ramp_rgba(rock, tone) * cover[..., None])


def paint_sky(art: Canvas) -> None:
    art.fill(EVERYWHERE, linear(-256j, HORIZON * 1j, "#101060 #3828a0 #a048b0 #ff7868 #ffc858"))
    motes(art, "#ffffff", 120, 1.3, box(-220j, 512, 90))
    art.fill(box(-160j, 600, 110), clouds("#5030a000 #ff80a0a0 #ffe8b8", 7, 150, 34), 16)
    art.glow(SUN, 220, "#ff9020", 0.6)
    rays(art, SUN, 380, "#ffe0a0b0", 24)
    art.fill(disc(SUN, 32), radial(SUN, 32, "#ffffff #ffffff #fff0a0"), 1)


def paint_mountains(art: Canvas) -> None:
    art.fill(ridge(HORIZON + 4, 14, 5, 34), linear(-110j, -50j, "#a060b8 #ffa888"))
    for tip in (-236 - 126j, -166 - 138j, -108 - 102j):
        paint_peak(art, tip, GLACIER)
    art.fill(line("M170,-124 C166,-160 200,-170 236,-210", 34), mist("#381850", 2, 30, 24), 8)
    art.glow(166 - 116j, 70, "#ff4818")
    paint_peak(art, 166 - 112j, BASALT, 13)
    art.fill(oval(166 - 112j, 13, 2.6), "#ffb030")
    sparks(art, 166 - 118j, 30, "#ff6018", 14)
    art.glow(166 - 116j, 26, "#ffa030")
    lava = line("M162,-110 C160,-96 150,-92 148,-78 C146,-68 134,-64 130,-52 "
                "M171,-110 C172,-94 182,-90 180,-76 C180,-66 192,-62 194,-50", 2.6)
    art.fill_screen(lava, "#ff3008", 4)
    art.fill(lava, linear(-112j, -50j, "#fff090 #ff8018 #e02810"))
    art.fill(box(-40j, 600, 40), linear(-66j, -40j, "#ffb09000 #ffb090"), 4)
    art.fill(oval(-44j, 120, 19), "#ffb890", 2)


def paint_pyramid(art: Canvas, foot: complex, size: float) -> None:
    lit, shaded = path("M0,-30 L32,-2 6,3 Z"), path("M0,-30 L6,3 -32,-1 Z")
    art.fill(shaded.at(foot, size=size), "#a04860")
    art.fill(lit.at(foot, size=size), "#ffd078")
    courses = union(box(-4j * i, 70, 0.6) for i in range(7)) & (lit | shaded)
    art.fill(courses.at(foot, size=size), "#60204050")


def paint_desert(art: Canvas) -> None:
    dunes = ((-42, 5, "#ffd090 #e88868"), (-28, 9, "#ffc060 #d06850"), (-10, 11, "#ffb840 #d87038"))
    for seed, (level, height, ramp) in enumerate(dunes, 3):
        sand = land(level, height, seed)
        art.fill(sand, linear(1j * (level - height), 1j * (level + 20), ramp))
        art.fill_screen(sand - sand.at(1.2j), "#fff0b0a0", 0.4)
    paint_pyramid(art, -190 - 22j, 0.8)
    paint_pyramid(art, -140 - 14j, 1.25)


def paint_palm(art: Canvas, foot: complex, turn: float, size: float) -> None:
    art.fill(line("M0,0 C4,-14 4,-28 0,-42", 3.6).at(foot, turn, size), "#582c30")
    frond = path("M0,0 C8,-12 24,-10 30,6 C20,-3 10,-4 0,0 Z")
    for droop, colour in ((26, "#08483c"), (-6, "#107848"), (-42, "#48b048")):
        art.fill(frond.at(turn=droop).mirrored().at(-42j).at(foot, turn, size), colour)


def paint_lagoon(art: Canvas) -> None:
    sea = land(14, 9, 12)
    art.fill(sea.at(-3j), "#ffe8b0", 1)
    art.fill(sea, linear(6j, 80j, "#58f0d8 #10a8d0 #0858b0"))
    art.fill_screen(sea, mist("#d0ffffb0", 9, 30, 2.6))
    art.fill_screen(sea - sea.at(1.6j), "#ffffff", 0.5)
    art.fill_screen(oval(190 + 40j, 60, 11), "#60ffe0", 3)
    art.fill(oval(190 + 37j, 46, 8), linear(30j, 45j, "#fff0c0 #e8b070"))
    paint_palm(art, 178 + 37j, -12, 1.05)
    paint_palm(art, 202 + 38j, 14, 0.8)


def paint_meadow(art: Canvas) -> None:
    hills = ((72, 16, "#a0e048 #209048"), (122, 22, "#68c840 #106848"),
             (196, 24, "#38a040 #083c40"))
    for seed, (level, height, ramp) in enumerate(hills, 21):
        rng, hill = Random(seed), land(level, height, seed)
        art.fill(hill, linear(1j * (level - height), 1j * (level + 64), ramp))
        art.fill(hill, mist("#08484070", seed, 40, 9))
        art.fill_screen(hill - hill.at(2j), "#fff0a0b0", 0.6)
        places = [complex(rng.uniform(-256, 256), level + rng.uniform(14, 70)) for _ in range(190)]
        tuft = union(leaf(level / 20, level / 70).at(turn=turn) for turn in (-30, 0, 30))
        art.fill(union(tuft.at(place) for place in places[30:]), "#a0e06048")
        art.fill(union(disc(place, level / 90) for place in places[:30]), "#ffd8f0")


def paint_trail(art: Canvas) -> None:
    steps = [(i / 400) ** 2 for i in range(24, 420)]
    road = union(oval(trail(near), 2 + 58 * near, 0.8 + 25 * near) for near in steps)
    art.fill(road.at(2 + 5j), "#18184090", 2.5)
    art.fill(road.at(3j), "#904848")
    art.fill(road, linear(HORIZON * 1j, 256j, "#fff4d0 #ffdc98 #f8d098 #d8a078"))
    art.fill(road, mist("#b8684860", 4, 9, 4))
    art.fill_screen(polyline(map(trail, steps[:150]), 5), "#ffd060", 4)
    dots = union(oval(trail(near), 6.5 * near + 0.4, 3.6 * near + 0.2) for near in steps[::6])
    art.fill(dots, "#c84828")


def paint_stop(art: Canvas, nearness: float, colour: str) -> None:
    foot, width = trail(nearness), 9 + 130 * min(nearness, 0.52)
    art.fill(oval(foot + 0.14j * width, 0.62 * width, 0.25 * width), "#30103090", width / 24)
    solid(art, oval(foot + 0.08j * width, 0.54 * width, 0.23 * width), GOLD, 3, -0.2)
    solid(art, oval(foot, 0.54 * width, 0.23 * width), GOLD, 3, 0.06)
    art.fill(oval(foot, 0.42 * width, 0.16 * width), "#381868")
    art.glow(foot, width * 0.6, HALOES[colour], 0.4)
    centre = foot - 0.46j * width
    art.stamp(gem(colour), centre, width * 1.16, blur=width / 40, haze="#fff8e0")
    art.stamp(gem(colour), centre, width * 1.06)
    glint(art, centre - width * (0.18 + 0.2j), width * 0.2)


def paint_fir(art: Canvas, foot: complex, size: float) -> None:
    tier = path("M0,-30 C-4,-16 -10,-6 -19,2 L-11,1 -9,5 -3,2 0,6 4,2 10,5 11,1 19,2 "
                "C10,-6 4,-16 0,-30 Z")
    art.fill(oval(foot + 8j * size, 24 * size, 7 * size), "#04243090", 3)
    for i in reversed(range(5)):
        boughs = tier.at(-52j + 13j * i, size=0.5 + 0.17 * i).at(foot, size=size)
        sunward = -math.copysign(20 * size, foot.real)
        art.fill(boughs.at(2j), "#041c28a0", 1)
        art.fill(boughs, linear(foot - sunward, foot + sunward, "#062838 #0c5048 #70c050"))


def paint_foreground(art: Canvas) -> None:
    for foot, size in ((-196 + 84j, 0.7), (-236 + 104j, 1.1), (236 + 128j, 0.9), (-214 + 170j, 1.3),
                       (-250 + 240j, 1.9)):
        paint_fir(art, foot, size)
    art.glow(216 + 210j, 100, "#c050ff90")
    crystal = path("M-9,0 L-12,-52 0,-72 12,-52 9,0 Z")
    for turn, size in ((30, 0.9), (-38, 0.75), (-6, 1.3)):
        cut(art, crystal.at(220 + turn / 2 + 256j, turn, size), PURPLE, lift=0.06)


def paint(art: Canvas) -> None:
    paint_sky(art)
    paint_mountains(art)
    paint_desert(art)
    paint_lagoon(art)
    paint_meadow(art)
    paint_trail(art)
    art.glow(SUN + 8j, 90, "#ffe0a070", 0.4)
    for nearness, colour in STOPS:
        paint_stop(art, nearness, colour)
    paint_foreground(art)
    motes(art, "#fff0a0", 30, 2.2, box(170j, 512, 170))

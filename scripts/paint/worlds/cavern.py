"""Glimmer Cavern: a great crystal lights an underground lake, with mushrooms on the near bank."""

import numpy as np
from numpy.random import Generator

from crystal import cluster
from curves import arc, curve, height_at, place, points, spline
from frame import Point
from layer import Gradient, Layer
from lighting import Lamp
from picture import Picture
from plants import frond, tuft
from rock import Rock
from shape import WHOLE, Shape, joined
from sparkle import far_lamp, glints
from toolkit.arrays import Amount, Field
from toolkit.colour import Ramp, linear_rgb, tint
from toolkit.interpolation import bell, smoothstep
from toolkit.noise_textures import fractal
from water import cascade, lake, reflect

AIR = Ramp("#080c28 #0c1f4c #0f4474 #14809c #40d0d0")
STONE = Ramp("#040512 #0e1638 #143a68 #1c78a0 #48d0d8 #c0fff4")
AQUA = Ramp("#06204a #0a4c88 #0c90b4 #2cd8d0 #a0fce8 #ffffff")
VIOLET = Ramp("#140a34 #38187c #7c30c0 #d060e4 #ffb0f4 #fff4ff")
HEART = Lamp(1650, 640, 260, 900)
FALL_LIGHT = Lamp(400, 640, 90, 260)
MUSHROOM_LIGHT = Lamp(210, 850, 110, 190)
SHORE = 850

# From far to near: the line of the roof, where columns reach the floor, and the haze.
GALLERIES = [
    ("-80,520 400,430 800,500 1200,440 1600,350 2000,420", (250, 690, 960, 1330, 1800), 0.74),
    ("-80,420 450,270 850,400 1150,330 1600,200 2000,330", (90, 820, 1200), 0.36),
    ("-80,330 420,150 900,230 1300,170 1650,70 2000,200", (-10, 1020, 1945), 0.1),
]
ROOF = "-80,560 40,330 170,160 420,60 900,70 1300,60 1480,50 1650,10 1830,90 2000,330"
# The foot, the head and the size of each.
MUSHROOMS = [
    ((130, 1010), (175, 690), 128), ((270, 1040), (335, 850), 78), ((70, 1010), (48, 850), 58),
    ((205, 1060), (196, 950), 46), ((420, 1095), (440, 1010), 34), ((370, 1090), (362, 1046), 20),
]


def paint() -> Field:
    rng = np.random.default_rng(11)
    air = 0.08 + 0.82 * np.exp(-WHOLE.distance((1620, 600), 1.1) / 480)
    picture = Picture(AIR(air + 0.44 * bell(WHOLE.distance((520, 690), 0.9), 0, 400)))
    _galleries(picture, rng)
    lake(picture, SHORE, "#04101f", 0.8)
    picture.mist(SHORE - 6, 30, 0.5, 5, 1.8)
    for foot, size in [((700, 872), 50), ((1110, 886), 84), ((890, 925), 62)]:
        _islet(picture, rng, foot, size)
    _great_crystal(picture, rng)
    boat(picture, (1240, 1010))
    _roof(picture, rng)
    glow_worms(picture, rng)
    _banks(picture)
    mushrooms(picture, rng)
    _ferns(picture, rng)
    return picture.finish(0.3, 0.2)


def _paint_rock(picture: Picture, rock: Rock, gain: float, haze: Amount = 0) -> None:
    light = rock.lit(HEART, 0.36) ** 1.3 + 0.45 * rock.lit(FALL_LIGHT)
    blush = tint("#a038c8", 0.5 * rock.lit(MUSHROOM_LIGHT) ** 2)
    picture.paint(rock.shape, STONE(0.22 * rock.ambient() + gain * light) + blush, haze)


def _drip(layer: Layer, rng: Generator, root: Point, length: float) -> None:
    """A stalactite, or with a negative length a stalagmite."""
    widths = np.array([0.52, 0.27, 0.18, 0.13, 0.08, 0.005]) * rng.uniform(0.75, 1.15, 6)
    spine = np.linspace(root, (root[0] + rng.normal(0, 3), root[1] + length), 12)
    layer.stroke(spine, list(widths * (abs(length) * 0.8 + 20)))


def vault(rng: Generator, roof: str, drips: int, length: float) -> Layer:
    edge = curve(roof)
    layer = Layer().fill(np.vstack([edge, [(2000, -60), (-80, -60)]]))
    for x in rng.uniform(0, 1920, drips):
        _drip(layer, rng, (x, float(height_at(edge, x)) - 24), length * rng.uniform(0.45, 1) ** 2)
    return layer


def _galleries(picture: Picture, rng: Generator) -> None:
    for plane, (roof, columns, haze) in enumerate(GALLERIES):
        layer = vault(rng, roof, 60, 150 + 50 * plane)
        for x in columns:
            waist = np.array([7, 4, 2, 1.3, 0.9, 1.2, 1.7, 2.6, 5]) * (26 + 20 * plane)
            layer.stroke(spline([(x + 14, 170 - 70 * plane), (x - 8, 560), (x, 880)]), list(waist))
            for dx in rng.normal(0, 90, 8):
                _drip(layer, rng, (x + dx, SHORE + 14), -rng.uniform(7, 14) ** 2)
        rock = Rock(layer, 44 + 20 * plane, 2.2, plane, 16 + 6 * plane)
        _paint_rock(picture, rock, 0.68 + 0.08 * plane,
                    haze + 0.2 * smoothstep(rock.shape.y, 560, SHORE))
        if plane == 1:
            _rope_bridge(picture)
            _waterfall(picture)


def _waterfall(picture: Picture) -> None:
    cliff = Rock(points("130,400 320,420 345,456 400,452 470,490 450,600 500,870 60,870"), 60, 1.2)
    _paint_rock(picture, cliff, 0.8, 0.24)
    fall = cascade(curve("372,452 384,520 390,856"), [56, 66, 90], 3)
    picture.paint(fall.faded(smoothstep(fall.tone, 0.2, 0.8)), AQUA(fall.tone * 0.8), 0.35)
    picture.glow((390, 840), 130, "#60d8e8", 0.45)


def _rope_bridge(picture: Picture) -> None:
    deck = curve("450,505 540,548 650,562 750,546 815,520", 9)
    layer = Layer().line(deck, 3).line(deck - (0, 26), 1.6)
    for x, y in deck:
        layer.line([(x, y - 26), (x, y)], 0.8).line([(x - 3, y + 2), (x + 3, y + 3)], 4)
    picture.paint(layer.shape(), STONE(0.14), 0.2)
    for x, y in deck[5::9].tolist():
        far_lamp(picture, (x, y - 22), 2.8)


def _islet(picture: Picture, rng: Generator, foot: Point, size: float) -> None:
    layer = Layer()
    cluster(layer, rng, (foot[0], foot[1] - size * 0.2), size, rng.normal(0, 0.15), 7, 0.8)
    gems = layer.shape()
    picture.paint(gems, AQUA(gems.tone), 0.2)
    picture.halo(gems, "#30c8d0", 26, 0.4)
    outline = place(points("-1.6,0 -0.9,-0.3 0,-0.24 0.7,-0.4 1.4,0"), foot, size)
    rock = Rock(outline, 34, 0.7, int(size), 8)
    _paint_rock(picture, rock, 0.8, 0.12)
    reflect(picture, joined(gems, rock.shape), foot[1], SHORE)


def _great_crystal(picture: Picture, rng: Generator) -> None:
    picture.glow((1660, 600), 380, "#20c8f0", 0.2)
    layer = Layer()
    cluster(layer, rng, (1850, 890), 380, 0.2, 7, 0.62)
    cluster(layer, rng, (1670, 890), 650, -0.06, 10)
    gem = layer.shape()
    core = bell(gem.distance((1660, 720), 0.45), 0, 130)
    picture.paint(gem, AQUA(gem.tone * 0.94 + 0.14 * core) * 1.1)
    reflect(picture, joined(gem, _island(picture, rng)), 940, SHORE)
    picture.rays((1660, 700), "#30b8f0", 0.07, 300)
    glints(picture, [(1622, 362, 40), (1530, 520, 22), (1790, 600, 26), (1420, 800, 18)])


def _island(picture: Picture, rng: Generator) -> Shape:
    rock = Rock(points("1330,940 1390,895 1460,872 1520,835 1580,868 1680,876 1770,836 1830,860 "
                       "1980,800 1980,945 1480,945"), 70, 0.8, 8, 16)
    _paint_rock(picture, rock, 0.7)
    amethysts = _amethysts(picture, rng, [((1460, 908), 120, -0.4), ((1800, 912), 105, 0.25),
                                          ((1590, 922), 50, -0.1)])
    rubble = points("1380,944 1420,912 1480,902 1540,926 1620,918 1700,930 1780,906 1900,944")
    _paint_rock(picture, Rock(rubble, 40, 0.8, 3, 8), 0.6)
    return joined(rock.shape, amethysts)


def _amethysts(picture: Picture, rng: Generator,
               clusters: list[tuple[Point, float, float]]) -> Shape:
    layer = Layer()
    for foot, size, turn in clusters:
        cluster(layer, rng, foot, size, turn, 7)
    gems = layer.shape()
    picture.paint(gems, VIOLET(gems.tone * 0.9))
    picture.halo(gems, "#b050ff", 28, 0.35)
    return gems


def boat(picture: Picture, at: Point) -> None:
    def put(outline: str) -> Field:
        return place(curve(outline), at)

    layer = Layer().fill(put("-40,-16 -36,-46 -28,-58 -30,-70 -20,-78 -11,-68 -14,-56 -2,-16"), 0.1)
    layer.fill(put("-92,-36 -60,-20 0,-16 60,-22 96,-44 78,-14 54,0 -60,0 -80,-12 -92,-36"), 0.12)
    layer.line(put("-88,-32 -60,-18 0,-14 60,-20 92,-40"), 2, 0.4)
    layer.line(put("6,-70 -70,8"), 2.4, 0.14).line(put("-18,-50 -4,-50 -2,-60"), 6, 0.1)
    boat = layer.line(put("76,-26 84,-70 98,-84 106,-76"), 2.4, 0.14).shape()
    picture.paint(boat, STONE(boat.tone + 0.8 * HEART.rim(boat, 1.4)))
    lantern = Layer().fill(put("101,-74 111,-74 112,-60 100,-60")).shape()
    picture.paint(lantern, linear_rgb("#ffd080") * 2)
    reflect(picture, joined(boat, lantern), at[1], SHORE)
    picture.glow((at[0] + 106, at[1] - 66), 50, "#ff9838", 0.6)


def _roof(picture: Picture, rng: Generator) -> None:
    _paint_rock(picture, Rock(vault(rng, ROOF, 30, 250), 100, 1.7, 12, 30), 0.66)
    _amethysts(picture, rng, [((1850, 70), 150, 3.7), ((190, 100), 160, 2.65)])
    for socket in ("1760,-20 1790,50 1850,92 1900,130 1960,120 1960,-20",
                   "90,170 150,140 200,112 270,70 260,0 60,60"):
        _paint_rock(picture, Rock(points(socket), 50, 1, 5, 12), 0.6)


def glow_worms(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    for x in np.concatenate([rng.normal(260, 130, 34), rng.normal(1300, 90, 16)]):
        top, length = rng.uniform(110, 200), rng.uniform(50, 300)
        start, end = (x, top), (x, top + length)
        layer.line([start, end], 0.9, Gradient(start, end, [0, 0.35]))
        for share in rng.uniform(0.3, 1, 4):
            layer.disc((x, top + length * share), 1.3, 0.5 * share)
        layer.disc(end, rng.uniform(1.6, 3))
    threads = layer.shape()
    picture.add_light(threads, tint("#70f0ff", threads.tone ** 2 * 1.3))
    picture.halo(threads, "#30b0ff", 7, 1.2)


def _banks(picture: Picture) -> None:
    layer = Layer().fill(points("-60,860 120,930 330,985 520,1070 700,1130 1000,1260 -60,1260"))
    layer.fill(points("1150,1260 1330,1160 1560,1120 1760,1060 1980,960 1980,1260"))
    for x, y, size in [(1880, 1080, 130), (1700, 1140, 70), (560, 1110, 70), (690, 1160, 46)]:
        layer.fill(place(points("-1,0.3 -0.7,-0.6 -0.1,-1 0.6,-0.7 1,0.3"), (x, y), size))
    _paint_rock(picture, Rock(layer, 110, 0.8, 20, 26), 0.66)


def mushrooms(picture: Picture, rng: Generator) -> None:
    picture.glow((200, 800), 260, "#a040e0", 0.1)
    layer = Layer()
    for foot, head, size in MUSHROOMS:
        _cap(layer, rng, head, size, (head[0] - foot[0]) / (foot[1] - head[1]) * 0.7)
        _stem(layer, foot, head, size)
    caps = layer.shape()
    mottle = 0.016 * fractal(caps.x / 7, caps.y / 9, 2, 3)
    picture.paint(caps, VIOLET(caps.tone * 0.92 + mottle) + tint("#30c0e0", HEART.rim(caps, 3)))
    picture.halo(caps, "#d050f0", 30, 0.18)


def _cap(layer: Layer, rng: Generator, head: Point, size: float, lean: float) -> None:
    """Seen from a little below, to show the light between its gills."""
    dome = place(curve("-1,0 -0.84,-0.36 -0.45,-0.66 0,-0.76 0.45,-0.66 0.84,-0.36 1,0"),
                 head, size, lean)
    layer.fill(dome, Gradient(dome[len(dome) // 2], head, [0.56, 0.34, 0.26, 0.5]))
    for angle, rise in rng.uniform((-1.3, 0.3), (1.3, 0.93), (22, 2)):
        spot = (np.sin(angle) * np.sqrt(1 - rise ** 2) * 0.9, -0.1 - rise * 0.62)
        radius = rng.uniform(0.02, 0.06)
        layer.fill(place(arc(spot, radius, radius * 0.65), head, size, lean), 0.86)
    lip = place(arc((0, 0), 1, 0.22), head, size, lean)
    layer.fill(lip, 0.86)
    for end in lip:
        layer.stroke([head, end], [0, size * 0.035], Gradient(head, end, [1, 0.7, 0.45]))
    layer.line(lip, size * 0.03, 0.78)


def _stem(layer: Layer, foot: Point, head: Point, size: float) -> None:
    spine = spline([head, (foot[0] * 0.8 + head[0] * 0.2, (foot[1] + head[1]) / 2), foot])
    for share, gain in [(1, 0.72), (0.75, 0.86), (0.4, 1)]:
        widths = [width * size * share for width in (0.2, 0.17, 0.23, 0.36)]
        shading = Gradient(head, foot, [0.95 * gain, 0.6 * gain, 0.36 * gain, 0.12])
        layer.stroke(spine + (size * 0.08 * (1 - share), 0), widths, shading)


def _ferns(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    for x in rng.uniform(20, 480, 40):
        root = (x, 1005 + x * 0.19 + rng.uniform(0, 50))
        tuft(layer, rng, root, rng.uniform(30, 70), (0.08, 0.62))
    for root in [(60, 1200), (380, 1250)]:
        for turn in np.linspace(-1.1, 1.2, 6):
            frond(layer, rng, root, rng.uniform(150, 240), turn, rng.uniform(0.16, 0.46))
    ferns = layer.shape()
    picture.paint(ferns, STONE(ferns.tone) + tint("#b040d0", 0.4 * MUSHROOM_LIGHT.rim(ferns, 2)))

"""Clockwork Tower: wheels, belts and chains, lit by the dusk that comes through the great dial."""

import numpy as np
from numpy.random import Generator

from curves import arc, curve, mirrored, place, pointed_arch, points
from frame import HEIGHT, WIDTH, Point, X, Y, blur
from layer import Gradient, Layer
from lighting import Lamp, bevel, lathe
from machinery import BRASS, IRON, LEATHER, VERDIGRIS, Shop, Wheel
from masonry import courses, voussoirs
from picture import Picture
from shape import WHOLE
from sparkle import far_lamp, glints
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import bell, resize, smoothstep
from toolkit.noise_textures import fractal, noise

AIR = Ramp("#020c0e #062020 #0e3e38 #286850 #84843c #e8a848")
STONE = Ramp("#020a0c #0a2220 #1c4034 #5c6434 #c09440 #ffe0a0")
GLASS = Ramp("#401404 #a04408 #e88418 #ffbc48 #ffe498 #fffce8")
DUSK = Ramp("#0c343c #1c6464 #54987c #d0b468 #f8a848")
DIAL, DIAL_RADIUS = (1700, 450), 335
SUN = (1762, 545)
WALKWAY = 770

NUMERALS = "XII I II III IIII V VI VII VIII IX X XI".split()
# Each letter's width, its thick stroke and its thin one, in shares of its height.
LETTERS = {"I": (0.235, "0,-0.5 0,0.5", "0,-0.5 0,0.5"),
           "V": (0.48, "-0.14,-0.5 0,0.5", "0.16,-0.5 0,0.5"),
           "X": (0.5, "-0.15,-0.5 0.15,0.5", "0.15,-0.5 -0.15,0.5")}
HAND = "0,0.26 0.06,0.2 0.022,0.1 0.03,0 0.016,-0.6 0.075,-0.69 0.02,-0.82 0,-1"
BELL = "0.1,-0.04 0.3,0 0.48,0.12 0.54,0.4 0.6,0.85 0.74,1.2 0.96,1.44 1,1.52 0.98,1.58"
KEEPER = ("-13,0 -9,-4 -7,-30 -15,-32 -11,-58 -13,-66 -26,-74 -24,-79 -7,-76 -4,-81 -9,-88 -8,-94 "
          "-16,-95 -8,-99 -6,-111 8,-110 8,-98 14,-93 7,-92 5,-82 13,-73 16,-50 21,-29 10,-28 "
          "12,0 1,0 4,-5 1,-27 -1,0")
CAT = ("-11,0 -10,-16 -8,-25 -12,-30 -11,-42 -6,-37 0,-37 4,-42 5,-31 3,-26 11,-17 14,-5 21,-6 "
       "23,-18 27,-19 26,-4 16,0")

FAR_WHEELS = [Wheel((880, 640), 330, 10, 0.6, 26), Wheel((480, 850), 150, 6, 0.6, 26),
              Wheel((1190, 300), 140, 6, 0.5, 26, 0.5), Wheel((1230, 960), 150, 8, 0.5, 26)]
MIDDLE_WHEELS = [Wheel((640, -30), 230, 8, 0.7, 32), Wheel((925, 85), 82, 5, 0.3, 32),
                 Wheel((60, 600), 210, 6, 0.8, 32, 0.5), Wheel((760, 1190), 240, 8, 0.7, 32),
                 Wheel((1095, 1120), 108, 5, 0.3, 32, 0.6)]


def paint() -> Field:
    rng = np.random.default_rng(7)
    near_dial = np.exp(-WHOLE.distance(SUN) / 620)
    picture = Picture(AIR(0.19 + 0.24 * bell(Y, 760, 380) + 0.46 * near_dial))
    far_wall(picture)
    picture.mist(800, 260, 0.75, 2, 1.15)
    _far_works(picture)
    picture.mist(1120, 170, 0.6, 4, 1.25)
    _dial_wall(picture)
    dial(picture, DIAL)
    _walkway(picture)
    _middle_works(picture)
    _beams(picture)
    _drive(picture)
    _near_works(picture)
    _dust(picture, rng)
    glints(picture, [(1728, 876, 20), (388, 792, 13)])
    return picture.finish(0.22, 0.3)


def _lamp(z: float, reach: float) -> Lamp:
    return Lamp(*DIAL, z, reach)


def far_wall(picture: Picture) -> None:
    """Two storeys of windows, which are small enough to tell how far off it is."""
    relief, lightness = courses(X, Y, 58, 26)
    piers = 26 * smoothstep(np.abs((X - 100) % 260 - 130), 98, 112)
    tone = (0.13 + 0.5 * _lamp(420, 1400).diffuse(WHOLE, relief + piers)) * lightness
    picture.paint(WHOLE, STONE(tone), 0.5)
    for x in range(230, 1900, 260):
        _window(picture, (x, 500), 104, 300)
        _window(picture, (x, 900), 80, 190)


def _window(picture: Picture, sill: Point, width: float, height: float) -> None:
    x, y = sill
    opening, frame = pointed_arch(sill, width, height), Layer()
    glass = Layer().fill(opening, Gradient((x, y - height), sill, [0.1, 0.3, 0.7])).shape()
    picture.halo(glass, "#40a088", 30, 0.2)
    streaks = 0.04 * fractal(glass.x / 150, glass.y / 16, 3, 3)
    picture.paint(glass, DUSK(glass.tone + streaks), 0.45 if height > 200 else 0.8)
    for side in (-1, 1):
        frame.line(pointed_arch((x + side * width / 4, y), width / 2, height - width * 0.6), 4)
    frame.line(arc((x, y - height + width * 0.44), width * 0.2, width * 0.2), 4)
    for level in np.arange(y, y - height + width, -38).tolist():
        frame.line([(x - width / 2, level), (x + width / 2, level)], 1.6)
    picture.paint(frame.line(opening, 9).shape(), STONE(0.16), 0.45)


def _far_works(picture: Picture) -> None:
    shop = Shop(picture, _lamp(120, 1300), 0.85, 0.33, (5, -1))
    shop.forged(_roof_truss(), IRON, 4)
    shop.forged(gallery(-20, 1400, 566, 0.5))
    for wheel in FAR_WHEELS:
        shop.wheel(wheel)
    stairs = Layer()
    for start, end in [((250, 566), (560, 790)), ((560, 790), (250, 1010))]:
        _flight(stairs, start, end)
    shop.forged(stairs)
    for x in (330, 1010, 1075):
        shop.chain([(x, -20), (x, 1220)], 13)
    for x in (130, 470):
        far_lamp(picture, (x, 528), 3.5)


def _roof_truss() -> Layer:
    layer = Layer().box(-20, 128, 1400, 152)
    for x in range(100, 1400, 520):
        layer.box(x - 11, -20, x + 11, 1220, 0.9)
        for side in (-1, 1):
            layer.line(arc((x + side * 260, 330), 250, 186, 270, 270 - side * 90), 13, 0.85)
            layer.line([(x, 130), (x + side * 260, -30)], 14, 0.85)
    return layer


def _flight(layer: Layer, start: Point, end: Point) -> None:
    layer.line([start, end], 11).line(place([start, end], (0, -34)), 3)
    for x, y in np.linspace(start, end, 20).tolist():
        layer.line([(x, y), (x, y - 34)], 1.6).line([(x - 9, y - 6), (x + 9, y - 6)], 4)


def gallery(left: float, right: float, floor: float, size: float) -> Layer:
    """An iron walk on a lattice girder."""
    layer = Layer().box(left, floor, right, floor + 16 * size)
    for level, width in [(-56, 5), (-44, 2), (58, 8)]:
        layer.line([(left, floor + level * size), (right, floor + level * size)], width * size)
    for x in np.arange(left, right - 50 * size, 60 * size).tolist():
        layer.line(place(points("0,0 0,-60"), (x, floor), size), 4.5 * size)
        layer.disc((x, floor - 63 * size), 5 * size)
        layer.line(place(points("0,16 30,56 60,16"), (x, floor), size), 6 * size, 0.8)
        layer.line(place(arc((30, -22), 21, 21), (x, floor), size), 2 * size)
    return layer


def _dial_wall(picture: Picture) -> None:
    wall = Layer().fill(curve("1130,-20 1215,130 1245,330 1245,1220 1940,1220 1940,-20")).shape()
    relief, lightness = courses(wall.x, wall.y, 104, 50)
    tone = (0.12 + 0.62 * _lamp(150, 640).diffuse(wall, relief + bevel(wall, 14))) * lightness
    picture.shade(wall, (-20, 0), 20, 0.5)
    picture.paint(wall, STONE(tone), 0.1 + 0.2 * smoothstep(wall.y, 800, 1200))


def dial(picture: Picture, at: Point) -> None:
    sun = at[0] + SUN[0] - DIAL[0], at[1] + SUN[1] - DIAL[1]
    _surround(picture, at)
    glass = Layer().disc(at, DIAL_RADIUS).shape()
    out = glass.distance(at) / DIAL_RADIUS
    hour = np.floor(np.arctan2(glass.y - at[1], glass.x - at[0]) * 12 / np.pi)
    panes = noise(hour * 3.1, np.digitize(out, [0.3, 0.6, 0.88]) * 2.7)
    tone = 0.36 + 0.6 * np.exp(-(glass.distance(sun) / 290) ** 1.4) + 0.022 * panes
    tone += 0.014 * fractal(glass.x / 130, glass.y / 26, 2) - 0.14 * smoothstep(out, 0.86, 1)
    # The side that lies behind the board is the duller.
    picture.paint(glass, GLASS(tone - 0.16 * smoothstep(at[0] - glass.x, 60, 300)))
    _hands(picture, at)
    bars = _tracery(at).shape()
    picture.paint(bars, GLASS(0.16 * bell(bars.distance(sun), 0, 170)) * 0.5
                  + IRON(0.5 * bars.tone) * 0.2)
    shop = Shop(picture, Lamp(*sun, 60, 400), 0.8, 0, (-4, 3))
    shop.wheel(Wheel((at[0] + 56, at[1] - 40), 27, 0, 0.2, 15))
    shop.wheel(Wheel(at, 46, 5, 0.2, 15))


def _surround(picture: Picture, at: Point) -> None:
    layer = Layer()
    voussoirs(layer, arc(at, DIAL_RADIUS + 14, DIAL_RADIUS + 14), 66, 0.8, 2)
    ring = layer.shape()
    wear = fractal(ring.x / 24, ring.y / 24, 4, 4, 0.6)
    height = blur(ring.tone, 1.5) * 16 + 0.3 * wear + bevel(ring, 8)
    tone = 0.2 + 0.86 * Lamp(*at, 200, 800).diffuse(ring, height)
    picture.shade(ring, (0, 0), 14, 0.9)
    picture.paint(ring, STONE(tone * (0.2 + 0.85 * ring.tone)))
    bezel = Layer().line(arc(at, DIAL_RADIUS + 8, DIAL_RADIUS + 8), 24, 0.75)
    for x, y in arc(at, DIAL_RADIUS + 9, DIAL_RADIUS + 9).tolist():
        bezel.disc((x, y), 4)
    Shop(picture, Lamp(*at, 160, 900)).forged(bezel, BRASS)


def _hands(picture: Picture, at: Point) -> None:
    """They are outside, so only their soft shadows show, and the time reads backwards."""
    layer = Layer()
    for length, turn in [(0.9, 0.79), (0.6, 2.16)]:
        outline = mirrored(curve(HAND, 4)) * (1.05 / length, 1)
        layer.fill(place(outline, at, DIAL_RADIUS * length, turn))
    hands = layer.shape()
    picture.paint(hands.faded(blur(hands.cover, 1.6) * 0.96), GLASS(0.02))


def _tracery(at: Point) -> Layer:
    layer = Layer()
    for share, width in [(0.985, 10), (0.9, 6), (0.865, 2.5), (0.62, 7), (0.585, 2.5), (0.2, 3)]:
        layer.line(arc(at, DIAL_RADIUS * share, DIAL_RADIUS * share), width)
    for minute in range(60):
        mark = place([(0, -0.9), (0, -0.98)], at, DIAL_RADIUS, minute * np.pi / 30)
        layer.line(mark, 3 if minute % 5 else 10)
    petal = mirrored(curve("0,-0.2 0.07,-0.33 0.11,-0.45 0,-0.585"))
    for hour, numeral in enumerate(NUMERALS):
        turn = -hour * np.pi / 6
        layer.line(place(petal, at, DIAL_RADIUS, turn), 2.4)
        layer.line(place([(0, -0.62), (0, -0.865)], at, DIAL_RADIUS, turn + np.pi / 12), 2)
        _numeral(layer, at, numeral, turn)
    return layer


def _numeral(layer: Layer, at: Point, numeral: str, turn: float) -> None:
    """Mirrored, since it is meant for the town below."""
    size = DIAL_RADIUS * 0.19
    left = -sum(LETTERS[letter][0] for letter in numeral) / 2
    for width, thick, thin in (LETTERS[letter] for letter in numeral):
        serifs = [as_field([(-width / 2, y), (width / 2, y)]) for y in (-0.53, 0.53)]
        for stroke, weight in zip([points(thick), points(thin), *serifs], (7.5, 3.2, 3.2, 3.2)):
            layer.line(place(stroke + (left + width / 2, -3.9), at, size, turn, -1), weight)
        left += width


def _walkway(picture: Picture) -> None:
    figures = Layer().fill(place(curve(KEEPER, 2), (1766, WALKWAY), 1.4))
    figures.fill(place(curve(CAT, 2), (1638, WALKWAY - 56), 1.1))
    picture.paint(figures.shape(), LEATHER(0.04))
    Shop(picture, _lamp(90, 620)).forged(gallery(1240, 2000, WALKWAY, 1))


def _middle_works(picture: Picture) -> None:
    shop = Shop(picture, _lamp(420, 1500), 0.95, 0.22)
    for x, y in [(598, 560), (682, 380)]:
        shop.chain([(x, -20), (x, y)], 20)
        weight(shop, (x, y), 26)
    for wheel in MIDDLE_WHEELS:
        shop.wheel(wheel)
    _pendulum(shop, (1010, -200), 1030, 0.16)
    upper, lower = Wheel((1180, 60), 74, 5, 0.3, 0, 0.7), Wheel((1300, 1010), 104, 6, 0.3, 0, 0.7)
    for pulley in (upper, lower):
        shop.wheel(pulley)
    shop.belt(upper, lower, 13)
    picture.mist(1230, 150, 0.55, 9, 1.1)


def _pendulum(shop: Shop, pivot: Point, length: float, turn: float) -> None:
    rods = Layer()
    for x in (-13, 0, 13):
        rods.line(place([(x, 0), (x, length)], pivot, 1, turn), 6)
    for y in (0.42, 0.62, 0.82):
        rods.line(place([(-21, y * length), (21, y * length)], pivot, 1, turn), 12)
    shop._replace(gain=0.7).forged(rods, BRASS)
    shop.wheel(Wheel(place([(0, length)], pivot, 1, turn)[0].tolist(), 88, 0, 0.15, 0))


def weight(shop: Shop, top: Point, radius: float) -> None:
    profile = points("0.1,-0.3 0.3,0 0.9,0.3 1.1,0.4 1.1,0.6 1,0.66 1,3.6 1.1,3.66 1.1,3.9 0.2,4.3")
    body, height, bearing = lathe(top[0], place(profile, (0, top[1]), radius))
    shop.metal(body, height, BRASS, 0.85 + 0.18 * np.sin(bearing * 4))


def great_bell(shop: Shop, top: Point, radius: float) -> None:
    yoke = Layer().fill(place(mirrored(points("0.3,-0.42 0.85,-0.3 0.85,-0.08")), top, radius), 0.8)
    for x in (-0.2, 0.2):
        yoke.line(place([(x, -0.38), (x, 0.04)], top, radius), radius * 0.08)
    shop.forged(yoke.disc((top[0] + radius * 0.12, top[1] + radius * 1.63), radius * 0.14), LEATHER)
    body, height, bearing = lathe(top[0], place(curve(BELL), (0, top[1]), radius))
    level = (body.y - top[1] + height * 0.07) / radius
    bands = sum(bell(level, at, 0.016) for at in (0.3, 0.36, 0.56, 1.2, 1.27, 1.5))
    frieze = bell(level, 0.46, 0.06) * np.sin(bearing * 18) * np.sin(level * 50)
    height = blur(height, 1.5) + radius * 0.018 * (bands + frieze)
    runs = fractal(bearing * 3, level * 2.4, 5, 5, 0.65)
    finish = 0.74 + 0.26 * bell(bearing, 0.6, 0.3) + 0.02 * runs
    shop.metal(body, height, BRASS, finish)
    shop.metal(body.faded(smoothstep(runs - bearing * 2 - level, -3.6, 2)), height, VERDIGRIS,
               finish + 0.26)


def _beams(picture: Picture) -> None:
    """The bars of the dial comb its light into shafts, which slant down through the dust."""
    x, y = X[::4, ::4] - 2250, Y[::4, ::4] - 150
    angle, out = np.arctan2(y, -x), np.hypot(x, y)
    shafts = smoothstep(fractal(angle * 17, out / 2600, 3, 3), -1.2, 1.8) * bell(angle, 0.44, 0.3)
    light = resize(as_field(shafts * np.exp(-(out / 1000) ** 1.8)), *X.shape)
    past = smoothstep(WHOLE.distance(DIAL), 250, 430) * smoothstep(X, 1750, 1450)
    picture.light += tint("#ffc050", 0.46 * light * past)
    picture.glow(SUN, 250, "#ff9830", 0.12)


def _drive(picture: Picture) -> None:
    shop = Shop(picture, Lamp(1680, 520, 300, 900), 1.12, 0, (2, -9))
    for wheel in [Wheel((1880, 960), 116, 5, 0.8, 40, 0.6), Wheel((1400, 1160), 130, 6, 0.75, 40),
                  Wheel((1690, 1085), 205, 6, 0.15, 40), Wheel((1690, 1085), 62, 0, 0.3, 26)]:
        shop.wheel(wheel)
    shop = shop._replace(gain=0.7, side=(-6, 6))
    shop.wheel(Wheel((1950, -40), 170, 6, 0.3, 40))
    shop.chain(curve("1290,-20 1400,70 1560,72 1700,-20"), 30)


def _near_works(picture: Picture) -> None:
    shop = Shop(picture, Lamp(1500, 350, 760, 2600), 1.1, 0, (12, -4))
    for x in (120, 330):
        shop.chain([(x, -20), (x, 130)], 30)
    great_bell(shop, (225, 160), 150)
    small, large = Wheel((470, 690), 48, 4, 0.2, 0), Wheel((215, 930), 92, 5, 0.7, 0, 0.6)
    post = Layer().stroke([(470, 690), (470, 1220)], [22, 44])
    shop._replace(gain=0.7).forged(post, VERDIGRIS, 6)
    for wheel in [Wheel((520, 1130), 132, 5, 0.8, 44, 0.6), Wheel(large.at, 236, 8, 0.2, 44),
                  large, small]:
        shop.wheel(wheel)
    shop.belt(large, small, 17)
    shop = shop._replace(gain=0.62)
    shop.wheel(Wheel((-10, 1230), 190, 6, 0.6, 56))
    shop.chain([(24, -20), (24, 1240)], 44)


def _dust(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    for x, y, rank in rng.uniform(0, (WIDTH, HEIGHT, 1), (900, 3)):
        layer.disc((x, y), 0.7 + 1.6 * rank ** 6, 1, 0.15 + 0.8 * rank ** 3)
    specks = layer.shape()
    picture.add_light(specks, tint("#ffd080", 0.9 * bell(specks.distance((1500, 700)), 0, 560)))

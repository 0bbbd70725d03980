"""The Mine: a cart of gold rolls out of a lamplit gallery, high in a deep timbered shaft."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from curves import Points, arc, curve, place, points, ribbon
from frame import Point
from layer import Gradient, Layer
from lighting import OVERHEAD, Lamp, bevel, inflate
from picture import Picture
from rock import Rock
from shape import WHOLE, Shape
from sparkle import far_lamp, glints
from toolkit.arrays import Amount, Field
from toolkit.colour import Ramp, linear_rgb, tint
from toolkit.interpolation import bell, smoothstep
from toolkit.noise_textures import facets, fractal

AIR = Ramp("#070914 #101828 #1c2e44 #30506a #6890a4")
STONE = Ramp("#05050a #1c1618 #48301f #8c5828 #dc9844 #ffe0a0")
WOOD = Ramp("#080506 #2c160c #64341a #a8622a #e8a450 #ffe8b0")
IRON = Ramp("#04050a #161820 #3c3634 #7c6048 #d0a064 #fff0c8")
GOLD = Ramp("#2c1200 #804404 #d08c10 #ffc838 #ffec98 #fffff0")
GALLERY = (1680, 690)
LAMPS = (Lamp(1500, 520, 170, 330), Lamp(1700, 680, 200, 300), Lamp(300, 440, 150, 260),
         Lamp(130, 880, 110, 150))
TRACK = 905
# From far to near: the left wall, the right wall, and the haze.
WALLS = (
    ("700,-60 760,200 690,480 780,760 820,1260", "1080,-60 1040,260 1130,560 1050,860 1000,1260",
     0.8),
    ("520,-60 600,180 500,420 560,800 660,1260", "1260,-60 1200,220 1300,520 1240,900 1160,1260",
     0.52),
)
# The ends of each seam of gold, by way of its bends, and its width.
VEINS = (("1960,90 1820,190 1700,210 1590,300 1450,330", 30), ("1820,190 1770,90 1660,30", 14),
         ("1700,210 1790,300 1930,340", 13), ("1960,1040 1800,1090 1660,1060 1500,1170", 22),
         ("-40,130 70,200 170,190 270,270", 18), ("-40,640 60,590 140,620 230,560", 13))

Beam = tuple[Point, Point, float]


def paint() -> Field:
    rng = np.random.default_rng(5)
    daylight = 0.62 * bell(WHOLE.distance((900, -80), 0.5), 0, 420)
    picture = Picture(AIR(0.2 + daylight + 0.25 * bell(WHOLE.distance((880, 1000)), 0, 520)))
    _far_workings(picture)
    _daylight(picture)
    _near_walls(picture)
    _gallery(picture)
    _scaffold(picture)
    _trestle(picture)
    _cart(picture, rng, (1640, TRACK))
    _hoist(picture, rng)
    for at, size, drop in (((1478, 560), 1.25, 92), ((330, 440), 1.1, 90), ((140, 872), 0.8, 96)):
        _lantern(picture, at, size, drop)
    _foreground(picture, rng)
    glints(picture, [(1704, 208, 26), (1590, 676, 30), (1712, 690, 20), (1800, 1088, 18),
                     (76, 200, 16), (1850, 172, 16)])
    return picture.finish(0.35, 0.25)


def _lamplight(shape: Shape, height: Field) -> Field:
    lit: Field = np.sum([lamp.diffuse(shape, height) ** 1.4 for lamp in LAMPS], axis=0,
                        dtype=np.float32).reshape(height.shape)
    return lit


def _paint_rock(picture: Picture, rock: Rock, gain: float, haze: Amount = 0) -> None:
    warm = STONE(0.12 * rock.ambient() + gain * _lamplight(rock.shape, rock.height))
    picture.paint(rock.shape, warm + tint("#2c4864", 0.6 * rock.ambient() ** 3), haze)


def _paint_solid(picture: Picture, shape: Shape, ramp: Ramp, height: Field) -> None:
    """The shape's tone is how much of the light it gives back."""
    light = 0.16 + 0.72 * _lamplight(shape, height)
    sky = tint("#243c54", 0.5 * OVERHEAD.diffuse(shape, height) ** 2)
    picture.paint(shape, ramp(light * shape.tone) + sky)


def _timbers(picture: Picture, beams: Sequence[Beam], tone: float = 1) -> None:
    for seed, (start, end, width) in enumerate(beams):
        beam = Layer().fill(ribbon([start, end], [width]), tone).shape()
        turned = (beam.x + 1j * beam.y) / np.exp(1j * np.angle(complex(*end) - complex(*start)))
        fibres = fractal(turned.real / 150, turned.imag / 7, seed, 3, 0.7)
        beam = Shape(beam.window, beam.cover, beam.tone * (0.92 + 0.07 * fibres))
        picture.shade(beam, (0, width * 0.25), width * 0.2, 0.6)
        _paint_solid(picture, beam, WOOD, bevel(beam, width / 6) + 0.45 * fibres)


def _ironwork(picture: Picture, layer: Layer, rounding: float = 3) -> None:
    shape = layer.shape()
    dents = 0.25 * fractal(shape.x / 16, shape.y / 16, 3, 3)
    picture.shade(shape, (1, 4), 3, 0.6)
    _paint_solid(picture, shape, IRON, bevel(shape, rounding) + dents)


def _plates(picture: Picture, places: Sequence[Point], size: float) -> None:
    plates, bolts = Layer(), Layer()
    for x, y in places:
        plates.box(x - size, y - size, x + size, y + size, 0.7)
        for corner in place(points("-1,-1 1,-1 1,1 -1,1"), (x, y), size * 0.55):
            bolts.disc(corner, size * 0.2)
    _ironwork(picture, plates)
    _ironwork(picture, bolts)


def _ladder(layer: Layer, top: Point, foot: Point, width: float) -> Layer:
    for x, y in np.linspace(top, foot, int((foot[1] - top[1]) / width / 0.7))[1:-1]:
        layer.line([(x - width / 2, y), (x + width / 2, y)], width * 0.11, 0.85)
    for side in (-width / 2, width / 2):
        layer.line([(top[0] + side, top[1]), (foot[0] + side, foot[1])], width * 0.15)
    return layer


def _bridge(layer: Layer, left: float, right: float, level: float, bay: float) -> None:
    layer.line([(left, level), (right, level)], bay * 0.13)
    layer.line([(left, level - bay * 0.36), (right, level - bay * 0.36)], bay * 0.03)
    layer.line([(left, level + bay * 0.6), (right, level + bay * 0.6)], bay * 0.08)
    for x in np.linspace(left, right, int((right - left) / bay), endpoint=False):
        layer.line([(x, level - bay * 0.36), (x, level + bay * 0.6), (x + bay / 2, level),
                    (x + bay, level + bay * 0.6)], bay * 0.055)


def _tower(layer: Layer, x: float, bay: float) -> None:
    for side in (x - bay / 2, x + bay / 2):
        layer.line([(side, -20), (side, 1220)], bay * 0.13)
    for y in np.arange(-20, 1220, bay * 1.3):
        layer.line([(x - bay / 2, y), (x + bay / 2, y), (x - bay / 2, y + bay * 1.3)], bay * 0.08)


def _wall(edge: str, side: float) -> Points:
    return np.vstack([curve(edge), [(side, 1260), (side, -60)]])


def _far_workings(picture: Picture) -> None:
    for plane, (left, right, haze) in enumerate(WALLS):
        bay, layer = 40 + 30 * plane, Layer()
        levels = ((250, 520, 790, 1040), (360, 740))[plane]
        walls = Layer().fill(_wall(left, -60)).fill(_wall(right, 1980))
        _paint_rock(picture, Rock(walls, 70 + 30 * plane, 1.4, plane, 30), 0.6, haze)
        for level in levels:
            _bridge(layer, 620 - 190 * plane, 1200 + 190 * plane, level, bay)
        for x in ((730, 1090), (560, 1250))[plane]:
            _tower(layer, x, bay)
        _ladder(layer, (800 - 160 * plane, levels[0]), (830 - 160 * plane, levels[1]), bay * 0.4)
        frames = layer.shape()
        picture.paint(frames, WOOD(0.1 + 0.2 * OVERHEAD.rim(frames, 2)), haze - 0.12)
        for index, level in enumerate(levels):
            for x in ((760 + 30 * index, 1060), (600, 1210))[plane]:
                far_lamp(picture, (x, level - bay * 0.45), 2.2 + 2 * plane)
        picture.mist(1130 - 40 * plane, 170, 0.5, plane, 1.5)


def _daylight(picture: Picture) -> None:
    bearing: Field = (WHOLE.x - 960) / (WHOLE.y + 500)
    beams = bell(bearing, -0.06, 0.16) * (1 + 0.3 * fractal(bearing * 16.0, WHOLE.y / 2000, 2, 3))
    picture.add_light(WHOLE, tint("#6094b8", 0.2 * beams * smoothstep(WHOLE.y, 950, -100)))


def _near_walls(picture: Picture) -> None:
    layer = Layer().fill(_wall("440,-60 340,140 290,420 320,700 280,960 400,1260", -60))
    layer.fill(_wall("1290,-60 1400,180 1390,420 1430,700 1400,940 1470,1260", 1980))
    rock = Rock(layer, 120, 0.75, 7, 36)
    _paint_rock(picture, rock, 0.62)
    seams = Layer()
    for course, width in VEINS:
        seams.stroke(curve(course), [width, width * 0.5, width, width * 0.6, 1])
    plain = seams.shape()
    chips = facets(plain.x / 44, plain.y / 44, 4)
    gold = plain.warped(30 * chips, 34 * facets(plain.x / 36, plain.y / 36, 9))
    picture.shade(gold, (0, 2), 5, 0.9)
    _paint_gold(picture, gold, 14)


def _paint_gold(picture: Picture, gold: Shape, grain: float) -> None:
    height = grain * 1.2 * facets(gold.x / grain, gold.y / grain, 2) + inflate(gold, 4)
    facing = Lamp(1000, -900, 1400).diffuse(gold, height)
    picture.paint(gold, GOLD((0.14 + 0.72 * facing ** 2) * gold.tone))
    picture.halo(gold, "#ff9c20", 22, 0.22)


def _gallery(picture: Picture) -> None:
    """Sets of timber shrink towards the glow of the working face."""
    mouth = Layer().fill(points(f"1530,440 1860,440 1885,{TRACK} 1505,{TRACK}")).shape()
    walls = 0.12 * facets(mouth.x / 40, mouth.y / 30, 3) * mouth.distance(GALLERY) / 150
    picture.paint(mouth, STONE(1.08 - mouth.distance(GALLERY, 0.8) / 270 + walls) * 1.2)
    for size in (0.3, 0.45, 0.68, 1):
        corners = place(points("-178,225 -156,-245 186,-245 208,225 -205,-262 235,-262"),
                        GALLERY, size)
        _timbers(picture, [(corners[0], corners[1], 50 * size), (corners[3], corners[2], 50 * size),
                           (corners[4], corners[5], 56 * size)], 0.62 + 0.38 * size ** 3)
        picture.glow(GALLERY, 170, "#ffa030", 0.3 * (1 - size))
    _timbers(picture, [((1530, 540), (1612, 450), 26), ((1860, 540), (1778, 450), 26),
                       ((1440, 428), (1940, 428), 58)])
    _plates(picture, [(1526, 430), (1864, 430)], 24)


def _scaffold(picture: Picture) -> None:
    braces = [((60, y + 20), (250, y + 400), 20) for y in (-110, 320, 750)]
    _timbers(picture, braces, 0.75)
    _timbers(picture, [((50, -20), (44, 1220), 44), ((250, -20), (258, 1220), 44),
                       ((256, 440), (370, 330), 20), ((256, 890), (390, 760), 22),
                       ((-20, 322), (440, 318), 38), ((-20, 752), (450, 756), 40)])
    _plates(picture, [(48, 322), (252, 320), (46, 752), (255, 754)], 19)
    ladders = _ladder(_ladder(Layer(), (168, 250), (128, 732), 56), (372, 690), (340, 1230), 58)
    shape = ladders.shape()
    picture.shade(shape, (-8, 10), 5, 0.7)
    _paint_solid(picture, shape, WOOD, inflate(shape, 3))


def _trestle(picture: Picture) -> None:
    legs = [((x, TRACK + 40), (x - 20, 1230), 34) for x in (1330, 1560, 1800)]
    braces = [((x, 1200), (x + 220, TRACK + 60), 20) for x in (1320, 1550, 1790)]
    _timbers(picture, [*braces, *legs, ((1230, TRACK + 52), (1940, TRACK + 52), 38)], 0.95)
    _timbers(picture, [((x, TRACK + 22), (x + 36, TRACK + 22), 22) for x in range(1244, 1920, 64)])
    _plates(picture, [(x, TRACK + 54) for x in (1330, 1560, 1800)], 16)
    _ironwork(picture, Layer().line(curve(f"1236,{TRACK - 26} 1262,{TRACK} 1320,{TRACK + 4} "
                                          f"1940,{TRACK + 4}"), 13))


def _nuggets(picture: Picture, rng: Generator, foot: Point, reach: float, size: float) -> None:
    """A heap, in courses from the top down, so that each shades the one behind."""
    for share in (0.2, 0.5, 0.78, 1):
        layer = Layer()
        for x in np.linspace(-reach * share, reach * share, int(1.5 * reach * share / size) + 1):
            at = (foot[0] + x, foot[1] - (1 - share) * reach * 0.62 + rng.normal(0, size / 4))
            lump = arc((0, 0), 1, 0.85)[:-1:11] * rng.uniform(0.8, 1.2, (6, 1))
            layer.fill(place(lump, at, size, rng.uniform(0, 6)), rng.uniform(0.8, 1))
        gold = layer.shape()
        picture.shade(gold, (0, -3), 3, 0.8)
        _paint_gold(picture, gold, size * 1.1)


def _cart(picture: Picture, rng: Generator, foot: Point) -> None:
    def put(outline: str) -> Field:
        return place(points(outline), foot)

    _nuggets(picture, rng, (foot[0], foot[1] - 182), 122, 22)
    rim, base = put("0,-170 0,-44")
    tub = Layer().fill(put("-148,-170 148,-170 120,-44 -120,-44"),
                       Gradient(rim, base, [0.72, 0.42]))
    _ironwork(picture, tub, 6)
    bands, rivets = Layer(), Layer()
    for ends in ("-140,-166 -114,-50", "-48,-166 -40,-50", "48,-166 40,-50", "140,-166 114,-50",
                 "-152,-172 152,-172", "-124,-48 124,-48"):
        bands.line(put(ends), 19, 0.8)
        for at in np.linspace(put(ends)[0], put(ends)[1], 5):
            rivets.disc(at, 4)
    _ironwork(picture, bands)
    _ironwork(picture, rivets)
    for hub in put("-72,-38 72,-38"):
        _wheel(picture, hub, 34)


def _wheel(picture: Picture, hub: Point, radius: float) -> None:
    picture.paint(Layer().disc(hub, radius).shape(), IRON(0.06))
    layer = Layer().line(arc(hub, radius, radius), radius * 0.28).disc(hub, radius * 0.3)
    for end in arc(hub, radius, radius)[:-1:8]:
        layer.line([hub, end], radius * 0.14, 0.9)
    _ironwork(picture, layer)


def _hoist(picture: Picture, rng: Generator) -> None:
    rope = Layer().line([(428, 356), (428, 520)], 4).line(points("392,586 428,520 464,586"), 3)
    picture.paint(rope.shape(), WOOD(0.5))
    _wheel(picture, (408, 356), 21)
    _nuggets(picture, rng, (428, 580), 28, 10)
    _timbers(picture, [((428 + x, 584), (428 + x * 0.8, 656), 19) for x in (-32, 32, -16, 16, 0)])
    _ironwork(picture, Layer().line([(388, 596), (468, 596)], 7).line([(394, 644), (462, 644)], 7))


def _lantern(picture: Picture, at: Point, size: float, drop: float) -> None:
    def put(outline: str) -> Field:
        return place(points(outline), at, size)

    glass = Layer().fill(put("-15,-24 15,-24 21,0 15,24 -15,24 -21,0")).shape()
    flame = bell(glass.distance(at, 0.6), 0, 9 * size)
    picture.glow(at, 150 * size, "#ff8c28", 0.4)
    picture.paint(glass, linear_rgb("#ffa030") + tint("#fff0c0", 3 * flame))
    cage = Layer().fill(put("-22,-22 -8,-38 8,-38 22,-22"), 0.4).line(put("-17,27 17,27"), 8, 0.4)
    for side in (-1, -0.45, 0.45, 1):
        cage.line(place(points("15,-24 21,0 15,24") * (side, 1), at, size), 2.2 * size, 0.35)
    _ironwork(picture, cage.line([(at[0], at[1] - 36 * size), (at[0], at[1] - drop - 14)], 3, 0.5))
    picture.glow(at, 44 * size, "#ffc060", 0.5)


def _foreground(picture: Picture, rng: Generator) -> None:
    layer = Layer().fill(points("-60,1010 90,1040 200,1110 380,1140 560,1260 -60,1260"))
    layer.fill(points("1560,1260 1700,1170 1850,1140 1980,1090 1980,1260"))
    layer.fill(points("-60,-60 700,-60 520,24 330,50 120,70 -60,110"))
    _paint_rock(picture, Rock(layer, 110, 0.7, 20, 26), 0.4)
    _nuggets(picture, rng, (150, 1112), 60, 15)

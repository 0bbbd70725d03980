"""Aurora Glacier: a stag above a cave of blue ice watches the northern lights over a fjord."""

import numpy as np
from numpy.random import Generator
from scipy import signal

from crystal import cluster
from curves import arc, curve, height_at, place, points
from frame import HEIGHT, SCALE, WIDTH, Point, X, Y, blur, warp
from layer import Gradient, Layer
from lighting import Lamp, inflate
from picture import Picture
from plants import pine
from rock import Rock
from shape import WHOLE, beneath
from sky import stars
from sparkle import glints
from terrain import Camera, mountains
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import cracks, fractal, noise
from water import lake, reflect

SKY = Ramp("#050820 #0a1840 #123464 #1e6084 #48a0a8")
SNOW = Ramp("#060c24 #14285a #2c5490 #5c94c0 #a4e0e0 #eefff8")
ICE = Ramp("#050f34 #0a2c70 #1064b0 #28a8dc #84e8f4 #f0ffff")
CABIN = Ramp("#0c0818 #30203c #704038 #ff9838 #ffe8a0")
SKY_LIGHT = Lamp(1450, -100, 420, 2000)
CAVE_LIGHT = Lamp(1705, 800, 14, 230)
SHORE = 800
CAVE_FLOOR = 882

SUMMITS = [(40, 540, 900), (330, 440, 1000), (590, 560, 1100), (860, 620, 1600),
           (1160, 500, 1250), (1420, 590, 1500), (1850, 520, 1200)]
# The hem, the height and the brightness of each.
CURTAINS = [("-200,420 200,360 520,440 800,500 1100,470 1400,540 2100,470", 110, 0.14),
            ("-200,60 150,230 480,200 760,290 1050,340 1380,290 1660,440 2100,250", 150, 0.55),
            ("700,330 1100,230 1400,130 1700,190 2100,0", 120, 0.26)]
# The colour of each band of an aurora, its share of the height, and its brightness.
AURORA_BANDS = [("#50ffa0", 0.2, 1.15), ("#00d8a8", 0.6, 0.7), ("#6020e0", 1.7, 0.42)]
BERG = ("1370,900 1400,830 1450,800 1480,690 1490,600 1540,540 1530,456 1760,452 1830,470 "
        "1870,420 1990,380 1990,900")
WINDOWS = [(226, 862, 256, 886), (312, 858, 350, 888), (323, 824, 338, 840)]
STAG = ("-50,-88 -38,-97 -10,-94 16,-99 30,-113 38,-131 46,-138 56,-135 72,-128 72,-122 56,-119 "
        "53,-104 47,-80 32,-60 8,-55 -20,-60 -40,-60 -52,-72 -50,-88")
STAG_LEGS = ["28,-76 29,-36 28,-10 30,0", "20,-74 17,-36 14,-10 16,0",
             "-38,-82 -50,-38 -50,-12 -48,0", "-32,-80 -37,-38 -32,-12 -29,0"]
ANTLER = ["0,0 -12,-16 -24,-34 -20,-60", "-3,-5 8,-12 14,-22", "-11,-15 -2,-26 1,-38",
          "-21,-28 -11,-40 -8,-52", "-23,-35 -34,-44 -37,-56"]


def paint() -> Field:
    rng = np.random.default_rng(8)
    glow = bell(WHOLE.distance((1500, 480)), 0, 700)
    picture = Picture(SKY(0.04 + 0.6 * np.exp(-np.abs(Y - 760) / 300) + 0.14 * glow))
    stars(picture, rng, 4200, 720)
    for seed, drape in enumerate(CURTAINS, 1):
        curtain(picture, *drape, seed)
    _mountains(picture)
    _ice_front(picture)
    lake(picture, SHORE, "#041838", 0.8)
    picture.mist(SHORE, 22, 0.4, 3, 1.5)
    _ice_cave(picture, rng)
    stag(picture, (1665, 466), 1.16)
    _floes(picture, rng)
    _homestead(picture, rng)
    _near_bank(picture, rng)
    return picture.finish(0.35)


def _hem(outline: str, seed: int) -> Field:
    """The lower edge of a curtain. It doubles back on itself, and the folds add up to pleats."""
    path = curve(outline, 1500)
    along = as_field(np.linspace(0, 1, len(path)))
    x = path[:, 0] + 70 * noise(along * 11, 0.5, seed)
    y = path[:, 1] + 20 * noise(along * 11 + 0.4, 0.5, seed)
    rays = np.exp(0.34 * fractal(along * 80, 0.5, seed, 3, 0.9)) * smoothstep(along, 0, 0.25)
    counts = np.histogram2d(y, x, X.shape, ((0, HEIGHT), (0, WIDTH)), weights=rays)[0]
    return blur(as_field(counts), 2) * (SCALE * 2200 / len(path))


def curtain(picture: Picture, outline: str, height: float, strength: float, seed: int) -> None:
    upwards = _hem(outline, seed)[::-1]
    towards_zenith = np.clip((X - 1250) * (380 - Y) / 2600, -X, WIDTH - X)
    for code, share, gain in AURORA_BANDS:
        decay = np.exp(-1 / (SCALE * height * share))
        risen = as_field(signal.lfilter([1], [1, -decay], upwards, axis=0))
        rays = blur(risen[::-1], 1 + 2 * share)
        light = warp(np.tanh(rays * 0.7) + 0.3 * blur(rays, 30), towards_zenith, 0)
        picture.light += tint(code,
                              light * gain * strength * (0.34 + 1.1 * smoothstep(X, 500, 1650)))


def _mountains(picture: Picture) -> None:
    hills = mountains(Camera(770, 10), SUMMITS, 6)
    snow = smoothstep(hills.facing((0, 1, 0)) + 0.05 * noise(hills.x / 5, hills.height / 3),
                      0.42, 0.56)
    tone = (0.3 + 0.54 * hills.lit((0.9, 0.42, 0), 300)) * (0.62 + 0.38 * snow)
    haze = hills.z / 5200 + 0.7 * np.exp(-np.maximum(hills.height, 0) / 40)
    picture.paint(hills.shape, SNOW(blur(tone, 0.6)), haze)


def _ice_tone(ice: Rock) -> Field:
    x, y = ice.shape.x, ice.shape.y
    veins = (smoothstep(cracks(x / 46, y / 90, 2), 0.05, 0)
             * smoothstep(noise(x / 80, y / 80), 0, 1.5))
    return as_field(0.06 + 0.2 * ice.ambient() + 0.36 * ice.lit(SKY_LIGHT) + 0.1 * veins)


def paint_ice(picture: Picture, ice: Rock, inner: Amount, haze: float = 0) -> None:
    """Light comes through the ice as well as off it, and snow lies along its top."""
    shape = ice.shape
    depth = 14 + 5 * fractal(shape.x / 36, shape.y / 90, 4, 3)
    cap = np.maximum(smoothstep(warp(shape.cover, 0, -depth), 0.8, 0.2),
                     smoothstep(ice.upward(), 0.76, 0.86))
    snow = SNOW(0.5 + 0.36 * ice.lit(SKY_LIGHT))
    picture.paint(shape, mix(ICE(_ice_tone(ice) + inner), snow, cap), haze)


def _ice_front(picture: Picture) -> None:
    outline = points("520,815 580,775 800,752 1000,735 1300,706 1990,670 1990,815")
    wall = Rock(outline, 36, 3.2, 2, 8)
    paint_ice(picture, wall, 0.16 * smoothstep(wall.shape.y, 720, 810), 0.4)


def pierce(layer: Layer, rng: Generator, foot: Point, size: float) -> Layer:
    """Cuts a cave mouth, and hangs icicles in it."""
    mouth = place(curve("-0.46,0.1 -0.4,-0.47 -0.24,-0.88 0,-1 0.26,-0.8 0.38,-0.34 0.46,0.1"),
                  foot, size)
    layer.cut(mouth)
    for x in foot[0] + rng.uniform(-0.3, 0.3, 18) * size:
        top, length = float(height_at(mouth, x)) - 12, size * rng.uniform(0.3, 0.55) ** 2
        layer.stroke([(x, top), (x, top + length)], [size * rng.uniform(0.03, 0.05), 0.5])
    return layer


def _ice_cave(picture: Picture, rng: Generator) -> None:
    depths = Rock(Layer().box(1600, 700, 1820, 866), 26, 2, 7, 4)
    glow = 0.54 + 0.2 * depths.ambient() + 0.22 * smoothstep(depths.shape.y, 780, 870)
    picture.paint(depths.shape, ICE(glow))
    for ring, (size, inner) in enumerate([(100, 0.26), (165, 0.22), (235, 0.17)]):
        floor = 860 + 6 * ring
        layer = pierce(Layer().box(1540, 540, 1870, floor + 30), rng, (1712, floor), size)
        ice = Rock(layer, 40 + 14 * ring, 1.8, ring, 12)
        wall = ice.shape.faded(smoothstep(ice.shape.y, floor + 2, floor - 2))
        picture.paint(wall, ICE(0.7 * _ice_tone(ice) + inner + 0.42 * ice.lit(CAVE_LIGHT, 0.6)))
    berg = Rock(pierce(Layer().fill(points(BERG)), rng, (1705, CAVE_FLOOR), 305), 100, 2, 15, 16)
    berg.shape = berg.shape.faded(smoothstep(berg.shape.y, CAVE_FLOOR + 2, CAVE_FLOOR - 2))
    paint_ice(picture, berg, 0.42 * berg.lit(CAVE_LIGHT, 0.7))
    reflect(picture, Layer().box(1570, 560, 1840, 858).shape(), 858, SHORE)
    reflect(picture, berg.shape, CAVE_FLOOR, SHORE)
    picture.glow((1712, 825), 110, "#70f8ff", 0.35)


def stag(picture: Picture, at: Point, size: float) -> None:
    def put(outline: Field) -> Field:
        return place(outline, at, size, flip=-1)

    layer = Layer().fill(put(curve(STAG))).stroke(put(curve("-48,-90 -56,-88 -59,-78")), [7, 6, 0])
    layer.stroke(put(curve("42,-133 33,-139 24,-141")), [4, 8, 0])
    for leg in STAG_LEGS:
        layer.stroke(put(curve(leg)), [26 * size, 7.5 * size, 4.2 * size, 5.5 * size])
    for turn in (-0.2, 0.62):
        for tine in ANTLER:
            layer.stroke(put(place(curve(tine), (47, -136), 1, turn)), [4.6, 3.4, 1])
    stag = layer.shape()
    coat = SKY_LIGHT.diffuse(stag, inflate(stag, 9) + 0.1 * noise(stag.x / 3, stag.y / 8))
    picture.paint(stag, SNOW(0.02 + 0.26 * coat ** 2 + 0.4 * SKY_LIGHT.rim(stag, 1.6)))
    _cornice(picture, at)


def _cornice(picture: Picture, at: Point) -> None:
    """Level snow for the stag to stand in."""
    outline = curve("-125,-2 -60,-7 40,-6 130,-4 110,10 60,12 10,22 -50,16 -100,12 -125,-2")
    snow = Layer().fill(place(outline, at)).shape()
    snow = snow.warped(0, 1.2 * fractal(snow.x / 20, snow.y / 40, 3, 3))
    picture.paint(snow, SNOW(0.5 + 0.36 * SKY_LIGHT.diffuse(snow, inflate(snow, 4))))


def _floe_places(rng: Generator) -> list[tuple[float, float, float]]:
    """The x, y and size of floes that do not touch, from far to near."""
    places: list[tuple[float, float, float]] = []
    for y in np.sort(rng.uniform(815, 1180, 64)):
        x, size = rng.uniform(300, 1950), (y - 760) * rng.uniform(0.3, 0.62) ** 2
        clear = all(np.hypot(x - a, (y - b) * 4) > 1.2 * (size + other) for a, b, other in places)
        if clear and (y > 910 or x < 1330):
            places.append((x, y, size))
    return places


def _floes(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    for x, y, size in _floe_places(rng):
        ring = arc((0, 0), size, size * (y - 700) / 2000)[:-1:7]
        corners = ring * rng.uniform(0.7, 1.15, (len(ring), 1)) + (x, y)
        for sink in np.linspace(size * 0.2, 0, 12):
            layer.fill(corners + (0, sink), *((0.36, 1) if sink < size * 0.1 else (0.15, 0.3)))
        layer.fill(corners, Gradient((x, y - size * 0.2), (x, y + size * 0.2), [0.72, 0.56]))
    floes = layer.shape()
    floes = floes.warped(2 * fractal(floes.x / 22, floes.y / 9, 2, 3), 0)
    tone = floes.tone * (0.7 + 0.3 * smoothstep(floes.x, 800, 1600))
    tone += 0.016 * fractal(floes.x / 30, floes.y / 5, 1, 3)
    picture.paint(floes, mix(ICE(tone * 1.3), SNOW(tone * 1.1), smoothstep(floes.tone, 0.4, 0.55)))


def _snowdrift(picture: Picture, outline: str, tone: float) -> None:
    crest = curve(outline, 60)
    crest[:, 1] += 2 * fractal(crest[:, 0] / 50, 0.5, 2, 3)
    drift = beneath(crest)
    below = drift.below(crest)
    swell = 7 * fractal(drift.x / 260, (drift.y + below * 0.4) / 90, 6, 4, 0.36)
    frost = smoothstep(noise(drift.x / 2, drift.y / 2, 1), 2.6, 3.3)
    light = 0.34 + 0.4 * SKY_LIGHT.diffuse(drift, swell) + 0.3 * np.exp(-below / 46) + 0.4 * frost
    lamplight = tint("#ffb040", 0.7 * light * bell(drift.distance((300, 925), 3), 0, 100))
    picture.paint(drift, SNOW(light * tone) + lamplight)


def _firs(picture: Picture, rng: Generator, trees: list[tuple[float, float, float]],
          haze: float) -> None:
    layer = Layer()
    for x, y, height in trees:
        pine(layer, rng, (x, y), height, 0.07, 0.95)
    firs = layer.shape()
    picture.shade(firs, (-10, 6), 6, 0.4)
    picture.paint(firs, SNOW(firs.tone), haze)


def _homestead(picture: Picture, rng: Generator) -> None:
    wood = [(x, 860 + x * 0.12, rng.uniform(90, 190) - x * 0.1) for x in rng.uniform(0, 450, 22)]
    _firs(picture, rng, wood, 0.2)
    _snowdrift(picture, "0,850 250,884 440,908 560,965 640,1040 800,1130 1000,1260 1920,1400", 0.86)
    cabin(picture)
    cabin_snow(picture)
    smoke = Layer().stroke(curve("245,770 238,730 205,690 190,630 130,580"), [8, 24, 48]).shape()
    smoke = smoke.warped(6 * fractal(smoke.x / 30, smoke.y / 30), 0)
    picture.paint(smoke.faded(blur(smoke.cover, 6) ** 3 * smoothstep(smoke.y, 560, 740) * 0.6),
                  SNOW(0.7))


def cabin(picture: Picture) -> None:
    layer = Layer().fill(points("205,905 205,845 290,845 330,796 372,845 372,905 290,912"), 0.16)
    layer.box(236, 776, 254, 815, 0.22)
    for log in range(812, 912, 8):
        half = min((log - 796) * 0.8, 43)
        rounded = Gradient((0, log - 3), (0, log + 3), [0.44, 0.24])
        layer.line([(331 - half, log), (331 + half, log)], 6, rounded)
        layer.line([(203, max(log, 852)), (284, max(log, 852))], 6, 0.24)
    for left, top, right, bottom in WINDOWS:
        x, y = (left + right) / 2, (top + bottom) / 2
        layer.box(left, top, right, bottom, Gradient((x, top), (x, bottom), [0.78, 1]))
        layer.line([(x, top), (x, bottom)], 2, 0.3).line([(left, y), (right, y)], 2, 0.3)
        picture.glow((x, y), 60, "#ff9030", 0.3)
    cabin = layer.shape()
    picture.paint(cabin, CABIN(cabin.tone) * 1.3)
    picture.halo(cabin.faded(smoothstep(cabin.tone, 0.6, 0.8)), "#ff9030", 12, 0.7)


def cabin_snow(picture: Picture) -> None:
    layer = Layer().fill(points("190,850 236,796 330,788 286,852"))
    layer.line(points("192,850 286,851 330,791 382,850"), 11).line(points("235,776 255,776"), 8)
    for x in range(196, 286, 7):
        layer.stroke([(x, 852), (x, 860 + x * 7 % 9)], [4, 0.4])
    snow = layer.shape()
    snow = snow.warped(0, 1.2 * fractal(snow.x / 24, snow.y / 24, 1, 2))
    picture.paint(snow, SNOW(0.42 + 0.46 * SKY_LIGHT.diffuse(snow, inflate(snow, 6))))


def _near_bank(picture: Picture, rng: Generator) -> None:
    _firs(picture, rng, [(505, 985, 110), (455, 1000, 170), (115, 1100, 380), (0, 1140, 700)], 0)
    layer = Layer()
    cluster(layer, rng, (1850, 1130), 190, -0.15, 7, 0.9)
    cluster(layer, rng, (1700, 1165), 100, -0.3, 7, 0.9)
    shards = layer.shape()
    picture.paint(shards, ICE(shards.tone))
    picture.halo(shards, "#40c0ff", 30, 0.25)
    _snowdrift(picture, "0,1050 260,1080 600,1160 950,1215 1350,1205 1660,1160 1920,1105", 0.7)
    glints(picture, [(1822, 946, 18), (1536, 462, 14)])

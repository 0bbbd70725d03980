"""The key scene: a lantern-lit path winds through a twilight valley to a mountain of gems."""

import numpy as np
from numpy.random import Generator

from crystal import cluster, crystal
from curves import arc, curve, height_at, place, pointed_arch, points
from frame import Point, Y, blur
from layer import Gradient, Layer
from lighting import Lamp, inflate
from masonry import voussoirs
from picture import Picture
from plants import foliage, grass, pine, tuft
from rock import Rock
from shape import WHOLE, beneath, shape_of
from sky import cloud_bank, stars
from sparkle import glints
from terrain import Camera, mountains
from toolkit.arrays import Field
from toolkit.colour import Ramp, linear_rgb, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import cracks, fractal, noise
from water import cascade, lake

SKY = Ramp("#0a1044 #16287c #3840a4 #8454b8 #e078ac #ffb098 #ffe4b0")
CLOUD = Ramp("#202868 #403890 #7c4cac #d470b0 #ffb0a4 #fff0cc")
CRAG = Ramp("#0c1038 #1e2868 #443c94 #a05cb0 #ffa0b0 #ffecd8")
MEADOW = Ramp("#060a1e #0a1e3c #123e5c #2c7084 #90a0b0 #ffd8c0")
ROSE = Ramp("#2c1878 #6428b4 #b83cd0 #ff74d0 #ffc0dc #fffaf0")
AZURE = Ramp("#1c1c80 #2448c0 #2c90ec #58d4ff #b4f4ff #ffffff")
AMBER = Ramp("#501848 #a83840 #ec7830 #ffb848 #ffe898 #fffff0")
BLOSSOM = Ramp("#120c30 #34185c #702884 #c04ca0 #ff94c0 #ffe0e0")
IRON = linear_rgb("#140c28")
GEM_LIGHT = Lamp(1630, 400, 90, 1100)
SHORE = 772
PEAK = 1660
GATE = (1600, 768)
# Things on the valley floor shrink to nothing at this height.
VANISHING = 742

SUMMITS = [(130, 520, 900), (520, 450, 1100), (700, 540, 1300), (850, 560, 1700),
           (1080, 520, 1500), (1290, 540, 1200), (1990, 540, 1100), (480, 610, 720)]
TRAIL = "1600,770 1690,792 1560,822 1700,866 1740,915 1500,985 1130,1060 900,1150 800,1300"
LIMBS = [
    ("60,1110 105,900 70,700 120,500 90,300 130,80", [210.0, 100, 84, 70, 44, 12]),
    ("95,600 170,450 290,370 430,330", [50.0, 36, 22, 5]),
    ("100,400 220,250 370,170", [40.0, 24, 6]),
    ("90,560 20,420 -20,260", [44.0, 30, 14]),
    ("260,385 320,290 420,240", [16.0, 10, 3]),
    ("100,930 160,1040 280,1110", [80.0, 74, 20]),
]


def paint() -> Field:
    rng = np.random.default_rng(3)
    warmth = np.exp(-WHOLE.distance((1560, 540), 1.3) / 600)
    picture = Picture(SKY(0.02 + 0.58 * np.exp(-np.abs(Y - 640) / 250) + 0.52 * warmth))
    _sky(picture, rng, warmth)
    _ranges(picture)
    _gem_mountain(picture, rng)
    _far_shore(picture, rng)
    lake(picture, SHORE, "#103080", 0.72)
    picture.mist(SHORE, 14, 0.22, 2, 1)
    _valley(picture, rng)
    _knoll(picture, rng, points("-40,990 150,1020 380,1100 560,1170 680,1230"))
    _tree(picture, rng)
    _knoll(picture, rng, points("-40,1070 200,1085 420,1140 600,1230"))
    _knoll(picture, rng, points("1330,1240 1560,1150 1760,1100 1960,1040"))
    return picture.finish(0.3, 0.08)


def _sky(picture: Picture, rng: Generator, warmth: Field) -> None:
    stars(picture, rng, 3400, 560, smoothstep(warmth, 0.5, 0.15))
    bearing = np.arctan2(WHOLE.x - PEAK, 430 - Y)
    beams = smoothstep(fractal(bearing * 3.4, 0.5, 5, 2), -0.4, 1.8)
    picture.light += tint("#ffa8d0", 0.3 * beams * np.exp(-WHOLE.distance((PEAK, 430)) / 260))
    for top, size, haze in [("-100,430 250,470 560,540 900,600", 44, 0.5),
                            ("760,600 1050,520 1300,440 1520,400 1800,330 2000,240", 46, 0.45),
                            ("900,640 1250,520 1500,490 1800,420 2000,390", 50, 0.2)]:
        cloud_bank(picture, rng, points(top), size, CLOUD, haze, 0.4)


def _ranges(picture: Picture) -> None:
    hills = mountains(Camera(700, 30), SUMMITS, 4)
    snow = smoothstep(hills.height + 130 * hills.facing((0, 1, 0)), 170, 200)
    tone = (0.3 + 0.66 * hills.lit((0.85, 0.42, 0.1), 300)) * (0.7 + 0.4 * snow)
    haze = hills.z / 14000 + 0.2 * np.exp(-np.maximum(hills.height, 0) / 40)
    picture.paint(hills.shape, CRAG(blur(tone, 0.6)), haze)


def _gem_mountain(picture: Picture, rng: Generator) -> None:
    _spire(picture, rng, AZURE, (PEAK - 62, 470), 250, -0.17)
    _spire(picture, rng, AZURE, (PEAK + 70, 460), 270, 0.16)
    _spire(picture, rng, ROSE, (PEAK, 490), 410, 0)
    for tier in range(5):
        level, half = 480 + 66 * tier, 100 + 62 * tier
        _crystal_ring(picture, rng, level, half, 215 - 26 * tier)
        _buttress(picture, rng, level, half)
    fall = cascade(curve("1756,640 1760,690 1762,775"), [12, 16, 24], 2)
    picture.paint(fall.faded(smoothstep(fall.tone, 0.2, 0.7)), AZURE(fall.tone), 0.15)
    picture.rays((PEAK, 330), "#ffa0d8", 0.09, 220)
    _gateway(picture)
    glints(picture, [(PEAK, 84, 46), (PEAK + 112, 196, 22), (PEAK - 104, 226, 24)])


def _crystal_ring(picture: Picture, rng: Generator, level: float, half: float,
                  tallest: float) -> None:
    spread = np.linspace(-1, 1, int(3 + half / 28))
    for across in sorted(spread + rng.normal(0, 0.04, len(spread)), key=abs, reverse=True):
        length = tallest * rng.uniform(0.5, 1.15) * (1 - 0.3 * abs(across))
        ramp = [ROSE, AZURE, ROSE, AMBER][rng.integers(4 if abs(across) < 0.6 else 3)]
        foot = (PEAK + across * half * 0.9, level + 24 + 26 * across ** 2)
        _spire(picture, rng, ramp, foot, length, across * 0.42 + rng.normal(0, 0.08))


def _spire(picture: Picture, rng: Generator, ramp: Ramp, foot: Point, length: float,
           turn: float) -> None:
    layer = Layer()
    glow = 1 - 0.2 * float(smoothstep(foot[1], 500, 800))
    crystal(layer, rng, foot, length, length * rng.uniform(0.25, 0.31), turn, glow, 1.1)
    spire = layer.shape()
    picture.shade(spire, (0, 0), 6, 0.4)
    heart = place([(0, -0.56)], foot, length, turn)[0]
    core = bell(spire.distance(heart, 0.4), 0, length * 0.1) * smoothstep(length, 100, 400)
    picture.paint(spire, ramp(spire.tone + 0.36 * core) * 1.1, 0.05)


def _buttress(picture: Picture, rng: Generator, level: float, half: float) -> None:
    """The crags that hold one ring of crystals."""
    across = np.linspace(-1, 1, int(half / 34) * 2 + 3)
    jags = rng.uniform(10, 62, len(across)) * (np.arange(len(across)) % 2)
    crest = np.stack([PEAK + across * half, level + 18 + 26 * across ** 2 - jags], axis=1)
    skirt = [(PEAK + half + 130, level + 170), (PEAK - half - 130, level + 170)]
    rock = Rock(np.vstack([crest, skirt]), 40, 2.4, int(level), 9)
    light = rock.lit(Lamp(PEAK - 200, level - 150, 70, 380), 0.5)
    picture.paint(rock.shape, CRAG(0.08 + 0.22 * rock.ambient() + 0.66 * light), 0.04)


def _gateway(picture: Picture) -> None:
    opening = pointed_arch(GATE, 36, 74)
    layer = Layer().fill(opening, Gradient(GATE, (GATE[0], GATE[1] - 74), [1, 0.8, 0.55]))
    voussoirs(layer, opening[1:-1], 9, 0.1, 16)
    for side in (-23, 23):
        layer.box(GATE[0] + side - 5, GATE[1] - 46, GATE[0] + side + 5, GATE[1], 0.1)
    door = layer.shape()
    picture.paint(door, AMBER(door.tone))
    picture.glow((GATE[0], GATE[1] - 24), 70, "#ffa040", 0.35)


def _hill(picture: Picture, crest: Field, haze: float) -> None:
    hill = beneath(crest)
    x, z = Camera(640, 1).floor(hill)
    turf = 0.03 * fractal(x * 2, z * 3, 3, 4, 0.6) + 0.01 * noise(hill.x / 2.2, hill.y / 6)
    light = np.exp(-hill.below(crest) / 110) * GEM_LIGHT.falloff(hill)
    picture.paint(hill, MEADOW(0.22 + 0.42 * light + turf), haze)


def _far_shore(picture: Picture, rng: Generator) -> None:
    crest = curve("-20,700 300,735 700,762 1100,766 1400,768 1700,772 1940,750")
    _hill(picture, crest, 0.1)
    layer = Layer()
    for x in rng.uniform(0, 1920, 700):
        if abs(x - GATE[0]) > 44:
            height = (22 + 6 * float(noise(x / 130, 0.5))) * rng.uniform(0.7, 1.4)
            foot = (x, float(height_at(crest, x)) + rng.uniform(0, 13))
            pine(layer, rng, foot, height, 0.25, 0.5)
    trees = layer.shape()
    picture.paint(trees, MEADOW(trees.tone), 0.1)


def _valley(picture: Picture, rng: Generator) -> None:
    left = curve("0,790 250,815 480,865 640,930 720,990 800,1100 1920,1400")
    _hill(picture, left, 0.04)
    _grove(picture, rng, left, (0, 600), 46)
    _shrubs(picture, rng, left + (0, 50), (150, 720), 26)
    picture.mist(975, 36, 0.25, 8, 1.8)
    right = curve("0,1020 400,1040 700,1020 950,985 1230,915 1400,835 1500,785 1620,764 1920,760")
    _hill(picture, right, 0.02)
    _meadow(picture, rng, right)
    _grove(picture, rng, right + (0, 18), (1790, 1930), 16)
    _grove(picture, rng, right, (1290, 1470), 10)
    _shrubs(picture, rng, right, (450, 1480), 34)
    _path(picture)
    _shrubs(picture, rng, points("1780,930 1930,900"), (1820, 1930), 7)
    for ramp, at, size in [(AZURE, (1810, 1095), 170), (ROSE, (1680, 1125), 96),
                           (AZURE, (350, 1092), 100)]:
        _outcrop(picture, rng, ramp, at, size)


def _grove(picture: Picture, rng: Generator, crest: Field, span: Point, count: int) -> None:
    layer = Layer()
    for x, sink in zip(rng.uniform(*span, count), np.linspace(2, 44, count)):
        y = float(height_at(crest, x)) + sink
        pine(layer, rng, (x, y), (y - 690) * rng.uniform(0.4, 0.85), 0.14, 0.72)
    trees = layer.shape()
    picture.paint(trees, MEADOW(trees.tone + 0.25 * GEM_LIGHT.rim(trees, 1.5)), 0.025)


def _shrubs(picture: Picture, rng: Generator, crest: Field, span: Point, count: int) -> None:
    for ramp, share in [(MEADOW, 1), (BLOSSOM, 0.3)]:
        layer = Layer()
        for x in rng.uniform(*span, int(count * share)):
            y = float(height_at(crest, x)) + rng.uniform(0, 26)
            size = (y - 700) * rng.uniform(0.07, 0.15)
            foliage(layer, rng, (x, y), size, 1.6 + size / 20, 0.58)
        bushes = layer.shape()
        picture.shade(bushes, (-8, 6), 5, 0.6)
        picture.paint(bushes, ramp(bushes.tone), 0.02)


def _meadow(picture: Picture, rng: Generator, crest: Field) -> None:
    spots = rng.uniform((200, 790), (1920, 1210), (20000, 2))
    spots = spots[spots[:, 1] > height_at(crest, spots[:, 0]) + 8]
    layer = Layer()
    for x, y in spots[:900]:
        size = (y - VANISHING) * rng.uniform(0.03, 0.075)
        tuft(layer, rng, (x, y), size, (0.2, 0.5 + x / 9000))
    turf = layer.shape()
    picture.paint(turf, MEADOW(turf.tone))
    for seed, ramp in [(3, BLOSSOM), (4, AZURE)]:
        drifts = noise(spots[:, 0] / 190, spots[:, 1] / 46, seed)
        _lupins(picture, rng, spots[drifts > rng.uniform(0.6, 3.4, len(spots))], ramp)


def _lupins(picture: Picture, rng: Generator, roots: Field, ramp: Ramp) -> None:
    layer = Layer()
    for x, y in roots[np.argsort(roots[:, 1])]:
        size = (y - 720) * rng.uniform(0.025, 0.06)
        tip = (x + rng.normal(0, size * 0.12), y - size)
        shading = Gradient((x, y), tip, [0.05, 0.4, rng.uniform(0.5, 0.9)])
        layer.stroke(np.linspace((x, y), tip, 4), [0.4, size * 0.26, size * 0.2, 0.6], shading)
    flowers = layer.shape()
    picture.paint(flowers, ramp(flowers.tone + 0.05 * noise(flowers.x / 2, flowers.y / 2)) * 0.8)


def _path(picture: Picture) -> None:
    trail = curve(TRAIL, 16)
    _paving(picture)
    for index, step in enumerate([8, 20, 33, 46, 60, 73, 84, 97, 108]):
        x, y = trail[step].tolist()
        side = (y - VANISHING) * (-1 if index in (2, 5, 7) else 1)
        _lamp_post(picture, (x + side * 0.4, y + side * 0.07), (y - 735) * 0.36)


def _paving(picture: Picture) -> None:
    layer = Layer()
    for x, y in curve(TRAIL, 60):
        layer.fill(arc((x, y), (y - VANISHING) * 0.38, (y - VANISHING) * 0.08))
    road = layer.shape()
    ragged = fractal(road.x / 20, road.y / 7, 1, 3) * smoothstep(road.y, 700, 1000)
    road = road.warped(2.5 * ragged, ragged)
    x, z = Camera(700, 1).floor(road)
    stones = smoothstep(cracks(x * 10, z * 7, 1), 0.02, 0.22)
    lightness = 0.7 + 0.3 * stones + 0.035 * noise(x * 7, z * 5)
    tone = lightness * (0.34 + 0.46 * smoothstep(road.y, 1200, 740))
    tone += 0.2 * GEM_LIGHT.diffuse(road, stones * 1.2)
    picture.shade(road, (0, 0), 6, 0.8)
    picture.paint(road,
                  mix(CRAG(tone), AMBER(tone * 0.8), 0.06 + 0.6 * smoothstep(road.y, 900, 750)))


def _lamp_post(picture: Picture, foot: Point, height: float) -> None:
    pool = shape_of(smoothstep(WHOLE.distance(foot, 3.2), height * 1.5, 0) ** 2)
    picture.add_light(pool,
                      (picture.light[pool.window][..., 2:] * 1.8 + 0.04) * linear_rgb("#ffa848"))
    post = place(curve("0,0 0.02,-0.6 0,-0.95 -0.12,-1.04 -0.24,-0.96"), foot, height)
    picture.paint(Layer().stroke(post, [height * 0.06, height * 0.025]).shape(), IRON)
    _lantern(picture, post[-1].tolist(), height * 0.13)


def _lantern(picture: Picture, hook: Point, size: float) -> None:
    picture.glow((hook[0], hook[1] + size * 1.3), size * 3.6, "#ff9838", 0.6)
    glass = place(points("-0.6,0.7 0.6,0.7 0.42,2 -0.42,2 -0.6,0.7"), hook, size)
    layer = Layer().fill(glass, Gradient(glass[0], glass[3], [0.6, 1, 0.7]))
    layer.line(glass, size * 0.09, 0).line(place(points("0,0.7 0,2.2"), hook, size), size / 14, 0.2)
    layer.fill(place(points("0,0 0.25,0.35 0.85,0.78 -0.85,0.78 -0.25,0.35"), hook, size), 0.1)
    lantern = layer.shape()
    picture.paint(lantern, AMBER(lantern.tone * 0.9) * (0.3 + 1.7 * lantern.tone[..., None]))


def _outcrop(picture: Picture, rng: Generator, ramp: Ramp, at: Point, size: float) -> None:
    layer = Layer()
    cluster(layer, rng, at, size, rng.normal(0, 0.15), 7, 0.92)
    gems = layer.shape()
    picture.paint(gems.faded(smoothstep(gems.y - at[1], size * 0.05, -size * 0.08)),
                  ramp(gems.tone))
    picture.glow(at, size * 1.2, "#6090ff", 0.2)


def _knoll(picture: Picture, rng: Generator, crest: Field) -> None:
    layer = Layer().fill(np.vstack([crest, [(crest[-1, 0], 1240), (crest[0, 0], 1240)]]), 0.1)
    grass(layer, rng, crest, 1100, 52, (0.08, 0.66), 130)
    turf = layer.shape()
    picture.paint(turf, MEADOW(turf.tone))
    petals = Layer()
    for x in rng.uniform(crest[0, 0], crest[-1, 0], 30):
        centre = (x, float(height_at(crest, x)) + rng.uniform(-10, 110))
        size, tone = rng.uniform(2, 5), rng.uniform(0.45, 0.8)
        for petal in arc(centre, size, size * 0.65)[:-1:13]:
            petals.disc(petal, size * 0.6, tone)
        petals.disc(centre, size * 0.4, 1)
    flowers = petals.shape()
    picture.paint(flowers, BLOSSOM(flowers.tone))


def _tree(picture: Picture, rng: Generator) -> None:
    clumps = [(rng.uniform(-30, 450 - abs(y - 190) * 0.5), y) for y in rng.uniform(-10, 370, 70)]
    _crown(picture, rng, clumps[:42], 0.5)
    _trunk(picture)
    for x, top, bottom, size in [(300, 365, 470, 24), (392, 338, 410, 17)]:
        picture.paint(Layer().line([(x, top), (x, bottom)], 1.8).shape(), IRON)
        _lantern(picture, (x, bottom), size)
    _crown(picture, rng, clumps[42:] + [(400, 300), (450, 320), (340, 290), (120, 90)], 0.8)


def _trunk(picture: Picture) -> None:
    layer = Layer()
    for spine, widths in LIMBS:
        layer.stroke(curve(spine, 12), widths)
    wood = layer.shape()
    bark = fractal((wood.x + 22 * np.sin(wood.y / 70)) / 17, wood.y / 130, 2, 4)
    height = inflate(wood, 22) - 2.6 * np.abs(bark)
    tone = 0.06 + 0.8 * GEM_LIGHT.diffuse(wood, height) + 0.9 * GEM_LIGHT.rim(wood, 3)
    warm = tint("#ff9040", 0.3 * Lamp(300, 520, 40, 170).diffuse(wood, height) ** 2)
    picture.paint(wood, CRAG(tone) * 0.7 + warm)


def _crown(picture: Picture, rng: Generator, clumps: list[Point], tone: float) -> None:
    layer = Layer()
    for x, y in clumps:
        foliage(layer, rng, (x, y), rng.uniform(48, 84), 6.5, tone * (0.62 + x / 1100))
    leaves = layer.shape()
    picture.paint(leaves, BLOSSOM(leaves.tone))

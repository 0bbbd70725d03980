"""Ember Forge: a carved king pours lava into his hall, and a new blade cools on the anvil."""

import numpy as np
from numpy.random import Generator

from curves import Points, arc, curve, mirrored, place, pointed_arch, points
from frame import Point, X, Y, blur
from layer import Layer
from lighting import Lamp, bevel, inflate, lathe
from masonry import column, courses, voussoirs, wall_face
from picture import Picture
from rock import Rock
from shape import WHOLE, Shape, shape_of
from sky import cloud_deck
from sparkle import sparks
from terrain import Camera, Terrain
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import cracks, facets, fractal, noise, ridges
from water import cascade

AIR = Ramp("#0c060e #240c18 #54161c #9c2c18 #e06020")
BASALT = Ramp("#07050a #1a101c #442022 #94401e #ec8430 #ffdc90")
BRONZE = Ramp("#0c0608 #341410 #7c3814 #cc7420 #ffc050 #fff4c8")
STEEL = Ramp("#06060c #161826 #303448 #585c74 #9a98a8")
LAVA = Ramp("#1c0608 #701008 #d83408 #ff7c10 #ffc838 #fff8c0")
FALL_LIGHT = Lamp(1640, 800, 260, 500)
LAKE_LIGHT = Lamp(1100, 1500, 260, 1300)
BLADE_LIGHT = Lamp(290, 790, 60, 220)
COLD_LIGHT = Lamp(300, -700, 500)
CAMERA = Camera(700, 20)
KING = (1680, 350)
CRATER = (830, 460)

# The right half of each carved plate, from back to front, with the width of its bevel.
BODY = [("0,100 200,110 270,190 286,540 300,584 0,584", 26),
        ("196,250 290,270 296,380 204,340", 14), ("190,180 276,200 300,320 200,290", 14),
        ("170,100 256,126 304,250 196,220", 20),
        ("0,0 150,-20 186,150 160,330 110,480 0,540", 30),
        ("128,40 172,60 186,220 160,300 124,240", 22)]
FACE = [("0,-90 132,-90 138,30 96,110 0,130", 26), ("40,6 128,-14 132,34 84,74 48,56", 20),
        ("0,92 44,78 104,112 138,230 84,176 48,138 0,128", 20),
        ("0,-70 16,-70 24,10 46,56 30,78 0,90", 30), ("8,-50 128,-96 150,-62 124,-50 20,-18", 14),
        ("0,180 66,172 50,216 0,226", 12)]
HELM = [("120,-150 176,-176 196,-226 184,-290 228,-234 222,-150 180,-98 130,-84", 28),
        ("0,-252 66,-238 122,-186 146,-104 0,-80", 50), ("132,-110 170,-110 176,20 142,70", 12),
        ("0,-116 158,-146 164,-100 0,-66", 9), ("0,-284 24,-252 20,-160 40,-112 0,-44", 14)]
SMITHY = [
    ("70,1140 84,1075 500,1075 516,1140", 10, BASALT),
    ("116,1078 128,1020 456,1020 468,1078", 10, BASALT),
    ("70,822 400,822 400,834 470,836 560,826 510,866 440,892 372,904 346,930 346,962 380,990 "
     "424,1000 424,1024 340,1024 320,1006 250,1006 230,1024 150,1024 150,1000 196,990 226,962 "
     "226,926 186,890 70,862", 13, STEEL),
    ("548,1110 486,962 499,956 562,1104", 6, BRONZE),
    ("500,1100 590,1062 614,1118 524,1152", 9, STEEL),
]


def paint() -> Field:
    rng = np.random.default_rng(4)
    heat = 0.4 * bell(WHOLE.distance((1650, 800)), 0, 520) + 0.6 * np.exp(-np.abs(Y - 770) / 300)
    picture = Picture(AIR(0.1 + heat * (1 + 0.07 * fractal(X / 260, Y / 170, 3))))
    _eruption(picture, rng)
    _volcano(picture)
    _lava_lake(picture)
    _arcade(picture)
    picture.mist(830, 70, 0.26, 4)
    _king(picture)
    lava_fall(picture, rng)
    _quay(picture)
    _slag_heap(picture)
    _tackle(picture)
    anvil(picture)
    sword(picture, rng)
    return picture.finish(0.36, 0.3)


def shower(picture: Picture, rng: Generator, source: Point, reach: float, count: int) -> None:
    streaks = sparks(rng, source, reach, count)
    picture.add_light(streaks, LAVA(streaks.tone) * 1.3)


def _eruption(picture: Picture, rng: Generator) -> None:
    smoke = cloud_deck(700, (830, 620), 12, np.full_like(X, -0.7))
    glow = 0.5 + 0.6 * bell(smoke.distance(CRATER), 0, 520)
    picture.paint(smoke, AIR(smoke.tone * glow), 0.25)
    picture.glow(CRATER, 120, "#ff6020", 0.9)
    shower(picture, rng, (CRATER[0], CRATER[1] + 20), 130, 110)


def _volcano(picture: Picture) -> None:
    summit = CAMERA.summit(CRATER[0], CRATER[1] - 60, 900)

    def land(x: Field, z: Field) -> Field:
        out = np.hypot(x - summit[0], z - summit[2])
        gullies = (ridges(x / 70, z / 70, 2) - 1.2) * np.minimum(out * 0.12 + 4, 24)
        return as_field(summit[1] * np.exp(-np.maximum(out, 22) / 170) + gullies - 20)

    hills = Terrain(CAMERA, 420, 1100, land, 500)
    bearing = np.arctan2(hills.x - summit[0], summit[2] - hills.z)
    flows = bell(fractal(bearing * 2.2, hills.height / 110, 5, 4), 0, 0.2)
    heat = flows * smoothstep(hills.height, -10, 170)
    stone = BASALT(0.14 + 0.3 * hills.facing((0.8, 0.3, -0.2)))
    picture.paint(hills.shape, mix(stone, LAVA(heat * 0.7), smoothstep(heat, 0, 0.3)),
                  0.2 + 0.6 * smoothstep(hills.height, 90, -20))


def _lava_lake(picture: Picture) -> None:
    lake = shape_of(smoothstep(Y, 790, 796))
    x, z = CAMERA.floor(lake)
    x, z = x / 5 + 0.12 * fractal(x / 6, z / 9, 1, 3), z / 8 + 0.12 * fractal(x / 6, z / 9, 5, 3)
    molten = 0.05 + 0.03 * noise(x / 4, z / 4) + 0.6 * bell(lake.distance((1660, 930), 2.6), 0, 300)
    seams = np.exp(-cracks(x, z) / np.maximum(molten, 0.02) / 1.6)
    crust = 0.04 + 0.12 * smoothstep(cracks(x * 3, z * 3, 2), 0.1, 0) + 0.03 * noise(x * 7, z * 7)
    heat = crust + seams * (0.42 + 0.06 * noise(x / 3, z / 3, 7) + 0.62 * molten)
    picture.paint(lake, LAVA(heat) * 1.15, 0.8 * smoothstep(lake.y, 920, 780))


def _paint_stone(picture: Picture, stone: Shape, height: Field, lightness: Amount,
                 haze: Amount = 0, ramp: Ramp = BASALT, gain: float = 0.85) -> None:
    warm = gain * FALL_LIGHT.diffuse(stone, height) + 0.4 * LAKE_LIGHT.diffuse(stone, height)
    tone = (0.07 + warm + 0.2 * smoothstep(stone.y, 640, 960) ** 2) * lightness
    cold = tint("#384468", 0.3 * COLD_LIGHT.diffuse(stone, height) ** 3 * lightness)
    picture.paint(stone, ramp(tone + 0.3 * FALL_LIGHT.rim(stone, 2)) + cold, haze)


def _arcade_faces() -> tuple[Shape, Shape]:
    """The undersides of the arches, and the wall in front of them."""
    reveals, wall = Layer().box(0, 0, 1920, 880), Layer().box(0, 0, 1920, 892, 0.4)
    wall.box(0, 50, 1920, 76, 0.8).box(0, 76, 1920, 88, 0.6)
    for x in (-30, 400, 830, 1260):
        opening = pointed_arch((x, 900), 300, 720)
        voussoirs(wall, opening[1:-1], 46, 0.75, 8)
        wall.cut(opening)
        reveals.cut(pointed_arch((x * 0.99 - 2, 900), 272, 694))
    return reveals.shape(), wall.shape()


def _arcade(picture: Picture) -> None:
    inner, front = _arcade_faces()
    _, lightness = courses(inner.x, inner.y, 70, 40)
    underlight = (0.3 + 0.36 * smoothstep(inner.y, 100, 900)) * (0.7 + inner.x / 3600)
    picture.paint(inner, BASALT(lightness * underlight), 0.2)
    height, lightness = wall_face(front, 86, 40)
    _paint_stone(picture, front, height, lightness, 0.1 + 0.2 * smoothstep(front.y, 600, 900))
    for x in (185, 615, 1045):
        firelight = Lamp(x, 340, 60, 120).diffuse(front, height) * lightness
        picture.add_light(front, tint("#ff6820", 0.5 * firelight ** 1.5))
        pillar(picture, x)
        brazier(picture, (x, 400))


def pillar(picture: Picture, x: float) -> None:
    pillar, height, lightness = column(x, 400, 915, 44)
    picture.shade(pillar, (-14, -6), 9)
    _paint_stone(picture, pillar, height, lightness * 1.15, 0.06)
    glare = Lamp(x + 700, 900, 120, 900).diffuse(pillar, height)
    picture.add_light(pillar, tint("#ff5018", 0.22 * glare ** 3 * lightness))
    _lapping(picture, x - 80, x + 80, 914)


def _lapping(picture: Picture, left: float, right: float, y: float) -> None:
    """The crust breaks where it meets stone, and shows a bright seam."""
    seam = Layer().stroke(np.linspace((left, y), (right, y), 20), [0, 7, 8, 7, 0]).shape()
    seam = seam.warped(0, 2 * fractal(seam.x / 26, 0.5, 1, 2))
    picture.paint(seam, LAVA(0.6 + 0.06 * noise(seam.x / 20, seam.y / 6)))
    picture.halo(seam, "#ff5010", 16, 1.2)


def brazier(picture: Picture, foot: Point) -> None:
    x, y = foot
    fire = Layer().fill(place(mirrored(curve("0,-130 14,-84 32,-52 26,-24")), foot)).shape()
    flicker = fractal(fire.x / 22, fire.y / 44, 3, 3) * (y - 24 - fire.y) * 0.09
    fire = fire.warped(flicker, 9 * noise(fire.x / 11, fire.y / 50))
    picture.glow((x, y - 60), 100, "#ff6018", 0.22)
    picture.add_light(fire,
                      LAVA(0.16 + 0.78 * blur(fire.cover, 8) * smoothstep(fire.y, y - 220, y - 40)))
    bowl, height, _ = lathe(x, [(46, y - 34), (46, y - 28), (38, y - 18), (14, y - 8), (24, y)])
    _paint_stone(picture, bowl, height, 1.1, 0.05, BRONZE)


def _carve(picture: Picture, half: Field, width: float, ramp: Ramp, gain: float) -> None:
    """One plate of the king, or a pair if it does not reach his middle."""
    outlines = [mirrored(half)] if half[0, 0] == 0 else [half, half * (-1, 1)]
    layer = Layer()
    for outline in outlines:
        layer.fill(place(outline, KING))
    plate = layer.shape()
    x, y = plate.x, plate.y
    wear = 1.4 * facets(x / 30, y / 30, 2) + 0.07 * fractal(x / 9, y / 9, 1, 2)
    fissures = (smoothstep(cracks(x / 90, y / 130, 4), 0.03, 0)
                * smoothstep(noise(x / 70, y / 70), 0, 1))
    picture.shade(plate, (0, -2), 6, 0.9)
    _paint_stone(picture, plate, bevel(plate, width) * 0.9 + wear - fissures,
                 1 + 0.04 * noise(x / 40, y / 60) - 0.4 * fissures, 0.02, ramp, gain)


def _braid(picture: Picture, x: float, top: float, knots: int) -> None:
    end = top + knots * 38
    _carve(picture, place(points("-24,10 24,10 28,56 0,110 -28,56"), (x, end)), 22, BASALT, 0.6)
    for y in np.arange(end - 38, top - 1, -38):
        for flip, sink in [(-1, 5), (1, -14)]:
            strand = place(points("30,-14 34,18 -2,48 -14,22"), (x, y + sink), flip=flip)
            _carve(picture, strand, 14, BASALT, 0.64)
    _carve(picture, place(points("-30,6 30,6 28,32 -28,32"), (x, end)), 7, BRONZE, 0.7)


def _king(picture: Picture) -> None:
    outline = points("1330,930 1390,700 1420,420 1390,200 1330,-40 1990,-40 1990,930")
    cliff = Rock(outline, 80, 2.6, 7, 30)
    _paint_stone(picture, cliff.shape, cliff.height, 0.25 + 0.7 * cliff.ambient(), 0.06)
    carving(picture)
    _lapping(picture, 1320, 1990, 932)


def carving(picture: Picture) -> None:
    for half, width in BODY:
        _carve(picture, points(half), width, BASALT, 0.48)
    _braid(picture, 72, 170, 7)
    _braid(picture, 136, 130, 5)
    mouth = Layer().fill(place(mirrored(points("0,110 56,120 62,190 0,190")), KING)).shape()
    picture.paint(mouth, LAVA(0.4 * smoothstep(mouth.y - KING[1], 120, 190)))
    for half, width in FACE:
        _carve(picture, points(half), width, BASALT, 1.05)
    for half, width in HELM:
        _carve(picture, points(half), width, BRONZE, 1.6)
    _burning_eyes(picture)


def _burning_eyes(picture: Picture) -> None:
    layer = Layer().fill(place(mirrored(points("0,-146 16,-118 0,-86")), KING))
    for flip in (-1, 1):
        layer.fill(place(points("36,-15 106,-35 96,-12 54,-3"), KING, flip=flip))
        for x in range(56, 150, 22):
            rune = points("0,-6 6,0 0,8 -6,2 0,-6") + (x, -92 - x * 0.2)
            layer.line(place(rune, KING, flip=flip), 2, 0.7)
    eyes = layer.shape()
    picture.paint(eyes, LAVA(eyes.tone * (0.45 + 0.48 * blur(eyes.cover, 3))) * 1.3)
    picture.halo(eyes, "#ff6010", 14, 0.9)


def lava_fall(picture: Picture, rng: Generator) -> None:
    x = KING[0]
    fall = cascade(np.linspace((x, KING[1] + 160), (x, 950), 16), [84, 62, 70, 100], 6)
    picture.halo(fall, "#ff5010", 30, 0.4)
    picture.paint(fall, LAVA(0.16 + fall.tone * 0.76 * smoothstep(fall.y, 430, 560)) * 1.2)
    splash = Layer().fill(arc((x, 950), 96, 17)).shape()
    splash = splash.warped(0, 5 * fractal(splash.x / 12, splash.y / 40, 2, 3))
    picture.paint(splash.faded(blur(splash.cover, 4)), LAVA(0.86) * 1.2)
    picture.glow((x, 940), 130, "#ff8020", 0.45)
    shower(picture, rng, (x, 950), 230, 170)


def _quay(picture: Picture) -> None:
    edge = points("-20,950 560,965 900,1030 1180,1130 1290,1210 -20,1210")
    kerb = Rock(edge + (46, -4), 50, 0.6, 2, 8)
    picture.paint(kerb.shape, BASALT(0.14 + 0.7 * kerb.lit(Lamp(1400, 1000, 90, 900), 0.6)))
    floor = Layer().fill(edge).shape()
    floor = floor.warped(0, 5 * facets(floor.x / 60, floor.y / 60))
    x, z = CAMERA.floor(floor)
    relief, lightness = courses(x * 16 + z * 5, z * 11, 130, 80)
    pool = 0.32 * bell(floor.distance((400, 1060), 2.5), 0, 440)
    light = 0.1 + pool + 0.8 * Lamp(1500, 900, 400, 760).diffuse(floor, relief)
    picture.paint(floor, BASALT(light * lightness))


def _slag_heap(picture: Picture) -> None:
    outline = points("1420,1240 1540,1140 1660,1120 1760,1050 1850,1060 1980,940 1980,1240")
    slag = Rock(outline, 90, 1.1, 3, 26)
    light = slag.lit(Lamp(1640, 900, 10, 520), 0.6)
    picture.paint(slag.shape, BASALT(0.16 * slag.ambient() + 0.75 * light))


def _chain(layer: Layer, path: Points, link: float) -> None:
    """Its links lie flat and edge-on by turns."""
    line = np.asarray(path)
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    joints = np.stack([np.interp(np.arange(0, run[-1], link), run, axis) for axis in line.T], 1)
    for index, (start, end) in enumerate(zip(joints, joints[1:])):
        loop = arc((0.5, 0), 0.66, 0.36 if index % 2 else 0.03)
        layer.line(place(loop, start, link, np.arctan2(*(end - start)[::-1])), link * 0.22)


def _tackle(picture: Picture) -> None:
    layer = Layer().stroke(curve("70,490 70,545 100,580 84,618 46,616 34,580"), [18, 20, 16, 2])
    _chain(layer, curve("-20,120 200,200 460,140 680,-20"), 26)
    _chain(layer, points("70,-20 70,520"), 32)
    _chain(layer, curve("900,-20 1080,110 1280,100 1400,-20"), 20)
    chains = layer.shape()
    height = inflate(chains, 3)
    _paint_stone(picture, chains, height, 0.9, 0, BRONZE)
    firelight = Lamp(185, 340, 0, 300).diffuse(chains, height)
    picture.add_light(chains, tint("#ff8030", 0.4 * firelight ** 2))


def anvil(picture: Picture) -> None:
    picture.glow((290, 830), 230, "#ff5818", 0.3)
    picture.shade(Layer().fill(arc((300, 1140), 310, 26)).shape(), (0, 0), 12, 0.7)
    for outline, width, ramp in SMITHY:
        part = Layer().fill(points(outline)).shape()
        height = bevel(part, width) + 1.2 * facets(part.x / 16, part.y / 16)
        warm = 0.8 * Lamp(1100, 800, 60, 1500).diffuse(part, height)
        warm += 0.34 * BLADE_LIGHT.diffuse(part, height) + 0.5 * Lamp(1100, 600, 0).rim(part, 2)
        picture.shade(part, (-14, 8), 9)
        cold = ramp(0.04 + 0.56 * COLD_LIGHT.diffuse(part, height)) * 0.8
        picture.paint(part, cold + tint("#ff6820", 1.2 * warm ** 2.5))


def sword(picture: Picture, rng: Generator) -> None:
    layer = Layer().fill(points("124,796 410,797 462,809 124,809"))
    blade = layer.fill(points("124,809 462,809 410,821 124,822"), 0.8).shape()
    scale = 0.025 * noise(blade.x / 12, blade.y / 4)
    picture.paint(blade,
                  LAVA(blade.tone * (0.36 + 0.52 * smoothstep(blade.x, 110, 380)) + scale) * 1.2)
    layer = Layer().line(points("46,808 120,808"), 13, 0.45).disc((42, 808), 12, 0.7)
    hilt = layer.stroke(curve("132,772 122,808 132,844"), [6, 15, 6], 0.7).shape()
    picture.paint(hilt, BRONZE(hilt.tone * (0.5 + BLADE_LIGHT.diffuse(hilt, inflate(hilt, 4)))))
    picture.halo(blade, "#ff6010", 14, 0.6)
    shower(picture, rng, (330, 798), 170, 50)

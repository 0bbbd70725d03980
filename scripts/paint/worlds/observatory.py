"""Starfall Observatory: a telescope above the clouds, an orrery on its terrace, and a nebula."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from curves import arc, curve, place, pointed_arch, points
from frame import Point, X, Y, blur
from layer import Gradient, Layer
from lighting import Lamp, ball, bevel, inflate, lathe
from masonry import courses
from picture import Picture
from plants import pine
from rock import Rock
from shape import Shape
from sky import cloud_bank, stars
from sparkle import far_lamp, glints
from terrain import Camera, mountains
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import Ramp, linear_rgb, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import fractal, noise


class Hoop(NamedTuple):
    radius: float
    squash: float
    turn: float
    width: float

    def path(self, start: float, end: float) -> Field:
        ring = arc((0, 0), self.radius, self.radius * self.squash, start, end)
        return place(ring, ORRERY, 1, self.turn)


SKY = Ramp("#05061c #0e1040 #222468 #4c4498 #9878c4")
NEBULA = Ramp("#000000 #14104c #44207c #a03898 #f478a8 #ffe0d0")
BLUE_NEBULA = Ramp("#000000 #061c44 #0c4c84 #2898b8 #a0f0f0")
FAR_CLOUD = Ramp("#10123c #24266c #4c469c #9074c0 #e8b0d8 #fff0f0")
NEAR_CLOUD = Ramp("#0a0c2c #161a54 #2c2c7c #504898 #9070bc #e0a8d8")
STONE = Ramp("#07071c #181a44 #363478 #7064ac #c8a4d8 #fff0f4")
BRASS = Ramp("#120a1c #40222c #8c5428 #d89838 #ffd880 #fffbe8")
COPPER = Ramp("#060c24 #0e2850 #1c5880 #449cb0 #b0e4e8 #ffffff")
STARLIGHT = Lamp(1150, 60, 330, 2400)
TOWER = 1690
ORRERY = (235, 690)

SLIT = "1590,462 1598,400 1630,352 1676,330 1700,332 1664,366 1646,412 1642,462"
# Each length of the telescope: where it starts and ends, its radius, and its metal.
TELESCOPE = [(0, 90, 16, BRASS), (80, 170, 21, COPPER), (76, 88, 24, BRASS),
             (160, 226, 26, BRASS), (156, 166, 29, BRASS), (218, 232, 31, BRASS)]
# From the innermost outwards.
HOOPS = [Hoop(92, 0.45, -0.8, 6), Hoop(128, 0.4, 0.42, 7), Hoop(164, 0.42, 1.15, 9),
         Hoop(200, 0.27, -0.3, 15), Hoop(186, 0.93, 0.2, 12)]
# The angle of each planet on its hoop, its radius, and its colours.
PLANETS = [(170, 10, COPPER), (22, 14, FAR_CLOUD), (150, 17, NEBULA), (45, 22, COPPER)]


def paint() -> Field:
    rng = np.random.default_rng(6)
    horizon = np.exp(-np.abs(Y - 800) / 210) * (0.58 + 0.36 * bell(X, 1400, 600))
    picture = Picture(SKY(0.05 + horizon))
    nebula(picture, rng)
    ringed_planet(picture, (420, 225), 92)
    _cloud_sea(picture, rng)
    _crag(picture)
    observatory(picture)
    _ledge(picture)
    _stairs(picture)
    _pines(picture, rng)
    for top in ("300,1080 900,1060 1400,1050 1700,1110 2000,1050", "500,1160 1500,1130 2000,1150"):
        cloud_bank(picture, rng, points(top), 66, NEAR_CLOUD, 0.05, 0.2)
    _terrace(picture)
    orrery(picture)
    return picture.finish(0.35)


def nebula(picture: Picture, rng: Generator) -> None:
    """Gas glows along a slanting band, with a lane of dust in front of it."""
    u, v = (axis / 380 + 0.05 * fractal(X / 290, Y / 290, seed, 6, 0.55)
            for axis, seed in [(X, 3), (Y, 13)])
    off = as_field((v * 380 - 520 + X * 0.19) / 230)
    spread = (0.4 + 0.6 * bell(X, 1480, 480)) * smoothstep(Y, 820, 520)
    gas = bell(off, 0, 1.1) * spread * (0.78 + 0.11 * fractal(u * 1.6, v * 1.6, 22, 6, 0.6))
    fringe = (bell(off, -1.1, 0.9) + bell(off, 1.1, 0.6) * spread) * (0.32 + 0.34 * spread)
    picture.light += NEBULA(gas)
    picture.light += BLUE_NEBULA(fringe * (0.6 + 0.17 * fractal(u * 1.4, v * 1.4, 31, 6, 0.58)))
    dust = fractal(u * 2, v * 2.4, 41, 6, 0.6) + 2.2 * bell(off, 0.3, 0.4) - 1.9
    picture.light += tint("#ff90b0", bell(dust, -0.4, 0.6) * gas ** 2 * 0.3)
    picture.light *= (linear_rgb("#584098") ** (smoothstep(dust, -0.6, 2.4)
                                                * smoothstep(gas, 0.1, 0.4))[..., None])
    stars(picture, rng, 9000, 900, 1 + gas)
    glints(picture, [(1400, 130, 60)])


def ringed_planet(picture: Picture, at: Point, radius: float) -> None:
    rings = Layer().disc(at, radius * 2.3).shape()
    dx, dy = (rings.x - at[0]) / radius, (rings.y - at[1]) / radius
    along, across = dx * 0.94 - dy * 0.34, dx * 0.34 + dy * 0.94
    out = as_field(np.hypot(along, across / 0.26))
    gap = bell(out, 1.86, 0.04)
    rings = rings.faded(0.85 * smoothstep(out, 1.3, 1.42) * smoothstep(out, 2.2, 2.1) * (1 - gap))
    grooves = 0.62 + 0.06 * fractal(out * 7, 0.5, 2, 3)
    dust = FAR_CLOUD(grooves * (0.7 + 0.44 * smoothstep(along, -1.6, 0.8)))
    picture.paint(rings, dust)
    _gas_giant(picture, at, radius)
    picture.paint(rings.faded(smoothstep(across, -0.01, 0.01)
                              * smoothstep(np.hypot(dx, dy), 1.02, 0.99)), dust)


def _gas_giant(picture: Picture, at: Point, radius: float) -> None:
    globe, height = ball(at, radius)
    latitude = ((globe.x - at[0]) * 0.34 + (globe.y - at[1]) * 0.94 - height * 0.26) / radius
    bands = fractal(globe.x / 260, latitude * 4.5, 5, 4)
    light = Lamp(1500, -200, 420).diffuse(globe, height)
    picture.halo(globe.faded(light), "#40b0ff", 14, 0.5)
    picture.paint(globe, COPPER(0.1 + light * (0.68 + 0.07 * bands)), 0.1)


def _cloud_sea(picture: Picture, rng: Generator) -> None:
    summits = [(620, 600, 1000), (800, 680, 1300), (1180, 630, 1100), (1010, 725, 1700)]
    hills = mountains(Camera(760, 60), summits, 9)
    tone = 0.28 + 0.58 * hills.lit((0.75, 0.55, 0.15), 200)
    picture.paint(hills.shape, STONE(blur(tone, 0.6)), 0.25 + 0.7 * smoothstep(hills.height, 70, 0))
    for level, size, haze in [(812, 15, 0.7), (836, 24, 0.56), (872, 36, 0.42), (915, 46, 0.22),
                              (975, 56, 0.14)]:
        top = [(x, level + rng.normal(0, size * 0.3)) for x in np.linspace(-100, 2020, 12)]
        cloud_bank(picture, rng, top, size, FAR_CLOUD if size < 40 else NEAR_CLOUD, haze, 0.2)
    picture.mist(812, 22, 0.55, 3, 1.5)


def _crag(picture: Picture) -> None:
    rock = Rock(points("1250,1240 1330,1020 1400,930 1440,790 1490,735 1560,700 1850,670 1930,720 "
                       "1990,900 1990,1240"), 84, 2, 9, 44)
    tone = 0.08 + 0.18 * rock.ambient() + 0.46 * rock.lit(Lamp(900, 200, 330), 0.7)
    picture.paint(rock.shape, STONE(tone), 0.8 * smoothstep(rock.shape.y, 860, 1200))


def observatory(picture: Picture) -> None:
    _turret(picture, 1848, 470, 720, 44)
    _dome(picture)
    _telescope(picture, (1652, 432), -2.27)
    _drum(picture, TOWER, [(142, 462), (144, 474), (130, 484), (130, 566), (156, 568), (156, 580),
                           (136, 600), (138, 690), (148, 700), (150, 730)])
    for turn in np.linspace(-1.05, 1.05, 6):
        _window(picture, (TOWER + 130 * np.sin(turn), 548), 28 * np.cos(turn), 52)
    for opening in [((1668, 716), 46, 88), ((1760, 672), 20, 44), ((1596, 672), 16, 44)]:
        _window(picture, *opening)
    _gallery_rail(picture)
    _turret(picture, 1528, 610, 745, 36)


def _ledge(picture: Picture) -> None:
    """Stone in front of the walls, which beds them in the crag."""
    outline = points("1470,760 1500,735 1600,728 1800,722 1900,690 1950,730 1860,790 1640,790")
    ledge = Rock(outline, 44, 0.9, 2, 14)
    tone = 0.08 + 0.18 * ledge.ambient() + 0.38 * ledge.lit(STARLIGHT)
    picture.paint(ledge.shape.faded(smoothstep(ledge.shape.y, 790, 755)), STONE(tone))


def _paint_metal(picture: Picture, part: Shape, height: Field, ramp: Ramp,
                 finish: Amount = 1) -> None:
    tone = 0.14 + 0.56 * STARLIGHT.diffuse(part, height) + 0.3 * STARLIGHT.specular(part, height)
    picture.paint(part, ramp((tone + 0.16 * Lamp(2600, 1100, 100).diffuse(part, height)) * finish))


def _drum(picture: Picture, x: float, profile: list[Point]) -> None:
    wall, height, bearing = lathe(x, profile)
    relief, lightness = courses(bearing * profile[-1][0], wall.y + height * 0.08, 30, 15)
    tone = (0.2 + 0.62 * STARLIGHT.diffuse(wall, height + relief)) * lightness
    picture.shade(wall, (4, 4), 5, 0.5)
    picture.paint(wall, STONE(tone + 0.3 * STARLIGHT.rim(wall, 2)))


def _window(picture: Picture, sill: Point, width: float, height: float) -> None:
    x, y = sill
    outline, transom = pointed_arch(sill, width, height), y - height * 0.55
    layer = Layer().fill(outline, Gradient(sill, (x, y - height), [0.9, 0.62]))
    layer.line(np.vstack([outline, outline[0]]), 2.6, 0.22).line([sill, (x, y - height)], 1.6, 0.3)
    glass = layer.line([(x - width / 2, transom), (x + width / 2, transom)], 1.6, 0.3).shape()
    picture.halo(glass, "#ff9030", 15, 0.9)
    picture.paint(glass, BRASS(glass.tone) * 1.4)


def _dome(picture: Picture) -> None:
    dome, height, bearing = lathe(TOWER, arc((0, 470), 134, 140, -90, 0))
    ribs = smoothstep(np.abs(np.sin(bearing * 7)), 0.2, 0.05)
    seams = smoothstep(np.abs(np.sin((dome.y + height * 0.1) / 9)), 0.14, 0)
    patina = 1 - 0.16 * seams + 0.03 * fractal(dome.x / 14, dome.y / 50)
    _paint_metal(picture, dome, height + ribs * 1.4, COPPER, patina)
    layer = Layer().fill(curve(SLIT), Gradient((1620, 460), (1670, 330), [0.86, 0.5, 0.26]))
    slit = layer.line(curve(SLIT), 5, 0.62).shape()
    picture.paint(slit, BRASS(slit.tone))
    picture.halo(slit, "#ff9030", 24, 0.5)


def _telescope(picture: Picture, pivot: Point, turn: float) -> None:
    for start, end, radius, ramp in TELESCOPE:
        outline = [(start, -radius), (end, -radius), (end, radius), (start, radius)]
        layer = Layer().fill(place(outline, pivot, 1, turn))
        # The dome hides its eyepiece, past the edge of the slit.
        tube = layer.cut(curve("1700,332 1664,366 1646,412 1642,462 1720,462")).shape()
        across = ((tube.y - pivot[1]) * np.cos(turn) - (tube.x - pivot[0]) * np.sin(turn)) / radius
        polish = 0.42 * bell(across, 0.45, 0.2) + 0.2 * bell(across, -0.9, 0.2)
        picture.shade(tube, (2, 3), 2, 0.6)
        picture.paint(tube, ramp(0.18 + 0.34 * smoothstep(across, -0.7, 0.6) + polish))
    rim = place(arc((232, 0), 7, 28), pivot, 1, turn)
    lens = Layer().fill(rim, Gradient(rim[16], rim[48], [1, 0.5])).shape()
    picture.paint(lens, COPPER(lens.tone))


def _gallery_rail(picture: Picture) -> None:
    layer = Layer().line([(TOWER - 156, 544), (TOWER + 156, 544)], 3)
    layer.line([(TOWER - 143, 464), (TOWER + 143, 464)], 7)
    for x in TOWER + 155 * np.sin(np.linspace(-1.57, 1.57, 34)):
        layer.line([(x, 544), (x, 567)], 2)
    rail = layer.shape()
    _paint_metal(picture, rail, inflate(rail, 2), BRASS)


def _turret(picture: Picture, x: float, eaves: float, foot: float, radius: float) -> None:
    _drum(picture, x, [(radius + 6, eaves), (radius + 6, eaves + 12), (radius, eaves + 22),
                       (radius + 3, foot)])
    profile = curve("0.02,-3.3 0.06,-2.5 0.34,-1.6 0.8,-0.65 1.34,0.04")
    roof, height, bearing = lathe(x, place(profile, (0, eaves), radius))
    relief, lightness = courses(bearing * radius, roof.y + height * 0.1, 10, 8)
    _paint_metal(picture, roof, height + relief, COPPER, lightness)
    _paint_metal(picture, *ball((x, eaves - radius * 2.9), 5), BRASS)
    _window(picture, (x - 4, eaves + 70), 16, 36)


def _stairs(picture: Picture) -> None:
    flight = curve("1668,720 1690,760 1770,810 1700,870 1580,930 1610,1000 1720,1090", 9)
    halves = np.outer(20 + (flight[:, 1] - 720) * 0.04, (1, 0))
    layer = Layer()
    for left, right in zip(flight - halves, flight + halves):
        riser = Gradient(left, left + (0, 30), [0.3, 0.24, 0.1])
        layer.fill([left, right, right + (0, 30), left + (0, 30)], riser)
        layer.line([left, right], 2.6, 0.54)
    steps = layer.line(flight - halves, 5, 0.44).line(flight + halves, 5, 0.36).shape()
    colour = mix(STONE(steps.tone), BRASS(steps.tone), 0.7 * smoothstep(steps.y, 1050, 720))
    picture.shade(steps, (3, 8), 6)
    picture.paint(steps, colour, 0.7 * smoothstep(steps.y, 860, 1200))
    for x, y in (flight + halves)[[8, 18, 28, 37]].tolist():
        picture.paint(Layer().line([(x, y), (x, y - 24)], 2.4).shape(), STONE(0.05))
        far_lamp(picture, (x, y - 27), 4.5)


def _pines(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    for foot, height in [((1468, 810), 84), ((1442, 860), 70), ((1890, 790), 110),
                         ((1850, 815), 76), ((1405, 965), 90), ((1440, 975), 60)]:
        pine(layer, rng, foot, height, 0.08, 0.46)
    trees = layer.shape()
    picture.paint(trees, STONE(trees.tone), 0.05)


def _paint_terrace(picture: Picture, part: Shape, height: Field, lightness: Amount = 1) -> None:
    warm = tint("#ffa050", 0.45 * Lamp(*ORRERY, 120, 380).diffuse(part, height) ** 1.5 * lightness)
    tone = (0.1 + 0.32 * STARLIGHT.diffuse(part, height)) * lightness + 0.3 * STARLIGHT.rim(part, 2)
    picture.paint(part, STONE(tone) + warm)


def _terrace(picture: Picture) -> None:
    for x in range(10, 600, 46):
        post, height, _ = lathe(x, curve("13,985 7,1000 9,1020 16,1048 8,1066 14,1080"))
        _paint_terrace(picture, post, height)
    for box in [(-20, 968, 600, 990), (-20, 1076, 650, 1170), (580, 955, 640, 1080),
                (572, 942, 648, 960)]:
        block = Layer().box(*box).shape()
        relief, lightness = courses(block.x, block.y - box[1], 120, 44)
        _paint_terrace(picture, block, bevel(block, 5) + relief, lightness)
    _paint_terrace(picture, *ball((610, 920), 25))
    outline = points("-40,1140 300,1160 560,1125 660,1085 720,1130 850,1240 -40,1240")
    crag = Rock(outline, 90, 0.8, 5, 20)
    _paint_terrace(picture, crag.shape, crag.height, 0.3 + 0.8 * crag.ambient())


def orrery(picture: Picture) -> None:
    _orrery_stand(picture)
    picture.glow(ORRERY, 150, "#ffa040", 0.45)
    for hoop in HOOPS[::-1]:
        _half_hoop(picture, hoop, 180)
    sun, height = ball(ORRERY, 42)
    picture.paint(sun, BRASS(0.56 + height / 120 + 0.02 * fractal(sun.x / 9, sun.y / 9)) * 1.3)
    for hoop in HOOPS:
        _half_hoop(picture, hoop, 0)
    for hoop, (angle, radius, ramp) in zip(HOOPS, PLANETS):
        globe, height = ball(hoop.path(angle, angle)[0].tolist(), radius)
        light = Lamp(*ORRERY, 110).diffuse(globe, height)
        picture.paint(globe, ramp(0.22 + light * (0.62 + 0.06 * noise(globe.x / 30, globe.y / 5))))


def _orrery_stand(picture: Picture) -> None:
    profile = curve("30,868 12,892 22,914 12,940 16,1010 38,1056 20,1090 34,1100 26,1112 62,1140 "
                    "96,1156 90,1168 108,1180 110,1210", 16)
    stand, height, bearing = lathe(ORRERY[0], profile)
    height = blur(height, 1.2)
    tilt = np.arctan(np.gradient(height, stand.y[:, 0], axis=0))
    reflections = 0.24 * np.sin(bearing * 4 + 2 * tilt)
    picture.shade(stand, (-8, 8), 10)
    _paint_metal(picture, stand, height, BRASS, 0.72 + reflections)


def _half_hoop(picture: Picture, hoop: Hoop, start: float) -> None:
    """Rings come in halves, so that the sun can hang between the far and the near."""
    path = hoop.path(start, start + 180)
    layer = Layer().line(path, hoop.width)
    if hoop.width > 10:
        for mark in path[::2]:
            layer.disc(mark, 1.7, 0.5)
    band = layer.shape()
    height = inflate(band, hoop.width / 3)
    light = 0.5 * Lamp(*ORRERY, 50, 300).diffuse(band, height)
    light += 0.4 * STARLIGHT.diffuse(band, height)
    polish = 1 + 0.14 * noise(band.x / 60, band.y / 60)
    picture.paint(band, BRASS((0.14 + light) * band.tone * polish))

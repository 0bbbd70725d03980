"""Clockwork Tower: a conveyor runs from wheel to wheel, past the bell, to the great dial."""

import numpy as np

from curves import arc, place, points
from frame import Y
from layer import Layer
from lighting import Lamp, lathe
from machinery import BRASS, IRON, LEATHER, VERDIGRIS, Shop, Wheel
from maps.page import motes, page
from maps.route import ROUTES, TILT
from maps.sprite import Cutout
from picture import Picture
from shape import WHOLE, shape_of
from sparkle import far_lamp
from toolkit.arrays import Field
from toolkit.colour import Ramp
from toolkit.interpolation import smoothstep
from toolkit.noise_textures import fractal
from worlds import clockwork
from worlds.clockwork import AIR

ROUTE = ROUTES["clockwork"]
IVORY = Ramp("#201408 #644420 #b88c48 #ecd090 #fff4d8")
DIAL = (1660, 330)
LAMP = Lamp(1750, 100, 1100, 3400)
HALF_WIDTH = 36
# The x, y and radius of the wheels that turn far below, and of those between the stops.
DEEP_WHEELS = [(560, 600, 190), (1040, 800, 230), (1500, 1060, 250), (440, 1060, 240)]
IDLE_WHEELS = [(365, 770, 104), (150, 940, 130), (1370, 735, 84), (1830, 1000, 104)]


def paint() -> Field:
    rng = np.random.default_rng(28)
    picture = Picture(AIR(0.24 + 0.46 * np.exp(-WHOLE.distance(DIAL) / 620)))
    _walls(picture)
    deep = Shop(picture, LAMP, 0.6, 0.45, (0, 16))
    for x, y, radius in DEEP_WHEELS:
        deep.wheel(Wheel((x, y), radius, 8, 0.75, 40, squash=TILT))
    _dial(picture)
    _platforms(picture)
    _conveyor(picture)
    _fittings(picture)
    motes(picture, rng, "#ffc060", 90)
    return page(picture)


def _walls(picture: Picture) -> None:
    clockwork.far_wall(picture)
    picture.paint(shape_of(smoothstep(Y, 300, 560)), AIR(0.08), 0.3)
    picture.mist(760, 200, 0.6, 5, 1.3)
    shop = Shop(picture, LAMP, 0.85, 0.42)
    for wheel in [Wheel((560, 60), 190, 8, 0.7), Wheel((835, 150), 96, 5, 0.2, curl=0.6),
                  Wheel((1075, 60), 156, 6, 0.3), Wheel((1290, -10), 70, 5, 0.8)]:
        shop.wheel(wheel)


def _dial(picture: Picture) -> None:
    cutout = Cutout(AIR(0.5))
    clockwork.dial(cutout, (960, 600))
    cutout.sprite((960, 600)).scaled(0.68).stamp(picture, DIAL)
    picture.glow(DIAL, 260, "#ff9830", 0.16)
    shop = Shop(picture, LAMP, 0.55)
    shop.chain([(1384, -20), (1384, 584)], 16, BRASS)
    shop.forged(clockwork.gallery(1380, 1980, 584, 0.8), BRASS)


def _level_wheel(shop: Shop, wheel: Wheel) -> None:
    """It lies flat, on a shaft that goes down into the dark."""
    x, y = wheel.at
    profile = points("0.3,0 0.3,0.85 0.2,0.95 0.13,1 0.13,1.3 0.19,1.34 0.19,1.44 0.13,1.48 0.13,3")
    shaft, height, _ = lathe(x, place(profile, (0, y), wheel.radius))
    shop.metal(shaft.faded(smoothstep((shaft.y - y) / wheel.radius, 2.6, 1.3)), height, BRASS, 0.62)
    shop._replace(side=(0, 20)).wheel(wheel._replace(squash=TILT))


def _platforms(picture: Picture) -> None:
    wheels = [Wheel((x, y + 12), 132, 8, 0.15, 38) for x, y in ROUTE.stops[:-1].tolist()]
    wheels.append(Wheel((1650, 790), 196, 10, 0.1, 42))
    idlers = [Wheel((x, y), radius, 5, 0.85, 32, 0.6) for x, y, radius in IDLE_WHEELS]
    for group, shop in [(idlers, Shop(picture, LAMP, 0.9, 0.12)), (wheels, Shop(picture, LAMP))]:
        for wheel in sorted(group, key=lambda each: each.at[1]):
            _level_wheel(shop, wheel)


def _conveyor(picture: Picture) -> None:
    out = np.minimum(ROUTE.distance - HALF_WIDTH - 9, ROUTE.stop_distance - 74)
    bed = shape_of(smoothstep(out, 1, -1))
    picture.shade(bed, (-6, 20), 8, 0.75)
    picture.paint(bed.warped(0, -9), IRON(0.25))
    picture.paint(bed, LEATHER(0.3 + 0.02 * fractal(bed.x / 14, bed.y / 9, 2, 3)))
    slats = Layer()
    for at, across in ROUTE.paces(34):
        along = across[::-1] * (TILT, -1 / TILT)
        side = across * HALF_WIDTH * 0.72
        chevron = np.stack([at - side, at + along * 15, at + side])
        slats.line(chevron, 12 + 7 * abs(float(across[1])))
    Shop(picture, LAMP, 1.22).forged(slats, IVORY, 2)
    rails = shape_of(smoothstep(np.abs(out + 4), 5.5, 4))
    height = np.sqrt(np.maximum(36 - (out[rails.window] + 4) ** 2, 0))
    Shop(picture, LAMP, 1.25).metal(rails, height, VERDIGRIS)


def _fittings(picture: Picture) -> None:
    shop = Shop(picture, Lamp(1500, 200, 900), 1.05)
    for x in (115, 245):
        shop.chain([(x, -20), (x, 80)], 20)
    clockwork.great_bell(shop, (180, 100), 96)
    shop.chain([(1300, -20), (1300, 190)], 20)
    clockwork.weight(shop, (1300, 180), 20)
    for foot in [(x, y - 4) for x, y, _ in IDLE_WHEELS]:
        cage = Layer().line(place(points("0,0 0,-40"), foot), 7)
        cage.fill(place(points("-19,-70 0,-88 19,-70"), foot))
        shop.forged(cage.line(place(arc((0, -56), 14, 16), foot), 3), BRASS)
        far_lamp(picture, (foot[0], foot[1] - 56), 11)

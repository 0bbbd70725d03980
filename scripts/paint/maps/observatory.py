"""Starfall Observatory: a bridge of stars from isle to isle, past the orrery, to the telescope."""

import numpy as np
from numpy.random import Generator

from frame import X, Y, blur
from layer import Layer
from maps import props
from maps.isle import isle
from maps.page import page
from maps.route import ROUTES
from maps.scenery import Scenery
from maps.sprite import Cutout, Sprite
from picture import Picture
from shape import shape_of
from sky import cloud_bank
from sparkle import glint
from toolkit.arrays import Field
from toolkit.colour import Ramp, linear_rgb, tint
from toolkit.interpolation import bell, smoothstep
from worlds import observatory
from worlds.cavern import VIOLET
from worlds.observatory import COPPER, FAR_CLOUD, SKY, STONE

ROUTE = ROUTES["observatory"]
TURF = Ramp("#0c1038 #1c306c #30649c #60b0c4 #c8f4ec")
BEAM = Ramp("#0c0c48 #202898 #3868e0 #70d0ff")
ORRERY = (1150, 310)
TOWER = (1670, 520)
# The x, y and radius of the isles that carry no stop.
OTHER_ISLES = [(*ORRERY, 115), (130, 470, 75), (680, 560, 58), (1820, 930, 70), (690, 960, 56)]


def paint() -> Field:
    rng = np.random.default_rng(26)
    picture = _sky(rng)
    isles = [(x, y + 6, rng.uniform(122, 140)) for x, y in ROUTE.stops[:-1].tolist()]
    ground = np.zeros_like(X)
    for x, y, radius in sorted(isles + OTHER_ISLES + [(1670, 575, 240)], key=lambda spot: spot[1]):
        ground = np.maximum(ground, isle(picture, rng, (x, y), radius, STONE, TURF).whole_cover())
    _star_bridge(picture, rng)
    _scenery(rng, smoothstep(blur(ground, 12), 0.8, 0.9)).paint(picture, 0.3)
    return page(picture)


def _sky(rng: Generator) -> Picture:
    picture = Picture(SKY(0.1 + 0.6 * smoothstep(Y, 100, 700)))
    observatory.nebula(picture, rng)
    observatory.ringed_planet(picture, (220, 150), 62)
    for level, size, haze in [(560, 20, 0.75), (600, 30, 0.65), (660, 40, 0.55), (740, 50, 0.45),
                              (830, 60, 0.36), (930, 70, 0.25), (1020, 70, 0.15)]:
        top = [(x, level + rng.normal(0, size * 0.35)) for x in np.linspace(-100, 2020, 12)]
        cloud_bank(picture, rng, top, size, FAR_CLOUD, haze, 0.2)
    return picture


def _star_bridge(picture: Picture, rng: Generator) -> None:
    out = np.minimum(ROUTE.distance, ROUTE.stop_distance - 52)
    deck = shape_of(smoothstep(out, 33, 30))
    picture.shade(deck, (-4, 12), 6, 0.5)
    picture.paint(deck.faded(0.9), BEAM(0.25 + 0.6 * smoothstep(out[deck.window], 4, 34)))
    picture.light += tint("#c0f0ff", 1.1 * bell(out, 31, 2.6) + 0.16 * bell(out, 31, 14))
    layer = Layer()
    for at, _ in ROUTE.paces(44):
        layer.fill(props.star(at.tolist(), rng.uniform(10, 15), rng.normal(0, 0.3)))
    for at, across in ROUTE.paces(9):
        glint(layer, (at + across * rng.normal(0, 26)).tolist(), rng.uniform(1.2, 3) ** 2)
    lights = layer.shape()
    picture.paint(lights, linear_rgb("#fff8e8") * 1.2)


def _landmarks() -> tuple[Sprite, Sprite]:
    tower, orrery = Cutout(SKY(0.6)), Cutout(SKY(0.6))
    observatory.observatory(tower)
    observatory.orrery(orrery)
    return tower.sprite((1690, 725)).lit(1.4), orrery.sprite((235, 1195)).lit(1.3)


def _scenery(rng: Generator, ground: Field) -> Scenery:
    scenery = Scenery(ROUTE, rng)
    tower, orrery = _landmarks()
    scenery.put(tower, TOWER, 0.85)
    scenery.put(orrery, (ORRERY[0], ORRERY[1] + 10), 0.42)
    scenery.reserve((TOWER[0], 470), 150, 60)
    scenery.reserve(ORRERY, 56, 60)
    for stone, x in zip(props.boulders(rng, STONE) * 2, (1510, 1556, 1600, 1715, 1765, 1815)):
        scenery.put(stone, (x, rng.uniform(532, 542)), rng.uniform(0.34, 0.48))
    pines, gems = props.pines(rng, COPPER), props.crystals(rng, VIOLET)
    for (x, y, radius), sprite in zip(OTHER_ISLES[1:], gems + gems):
        scenery.feature(sprite, (x, y + 6), radius / 130)
    scenery.scatter(pines, ground, 34, (0.36, 0.62))
    scenery.scatter(gems, ground, 16, (0.14, 0.26))
    return scenery

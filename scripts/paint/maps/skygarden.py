"""Sky Gardens: a marble way from isle to isle, through the blossom, to the palace and the crown."""

import numpy as np
from numpy.random import Generator

from blossom import PEACH, ROSE, Tree, clump
from curves import points
from frame import SCALE, X, blur
from layer import Layer
from maps import trail
from maps.page import page
from maps.route import ROUTES
from maps.scenery import Scenery
from maps.sprite import ORIGIN, Cutout, Sprite, drawn
from palace import FOOT, palace
from picture import Picture
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp
from toolkit.geometry import signed_distance
from toolkit.interpolation import smoothstep
from worlds import skygarden
from worlds.skygarden import DAWN, Isle

ROUTE = ROUTES["skygarden"]
PAVING = Ramp("#2c2050 #80608c #d4a8b0 #fce0cc #fffcf0")
PLANKS = Ramp("#201440 #6c3858 #c47c74 #f8c498 #fff4d0")
PALACE = (1650, 575)
ISLES = [Isle((400, 385), 235, 0.04, 31, 0.85, 0.46), Isle((735, 340), 170, 0.04, 32, 1, 0.52),
         Isle((1170, 540), 165, 0, 33, 1.05, 0.56), Isle((1665, 622), 280, 0, 34, 1.15, 0.48),
         Isle((490, 625), 150, 0, 35, 0.9, 0.52), Isle((840, 600), 150, 0, 36, 1, 0.54),
         Isle((130, 790), 180, 0, 37, 1.1, 0.54), Isle((1335, 830), 165, 0, 38, 1.1, 0.54),
         Isle((530, 880), 180, 0, 39, 1, 0.48), Isle((930, 890), 180, 0, 40, 1, 0.5)]
FAR_ISLES = [Isle((1080, 250), 62, 0.4, 3), Isle((120, 190), 54, 0.4, 5),
             Isle((1330, 190), 36, 0.55, 2)]
GATES = [(272, 336), (812, 322), (1424, 836), (640, 905)]
# Each is an isle, the place across it where the water leaves, and the water's width.
FALLS = [(0, -0.72, 26), (2, -0.3, 24), (3, 0.42, 44), (3, -0.5, 22), (6, -0.3, 32), (7, 0.45, 26)]


def paint() -> Field:
    rng = np.random.default_rng(29)
    picture = skygarden.sky(rng, (1440, 385), 430)
    for isle in FAR_ISLES:
        skygarden.far_isle(picture, isle)
    lawns = np.zeros_like(X)
    for index, isle in enumerate(ISLES):
        lawns = np.maximum(lawns, skygarden.ground(picture, isle, 1).whole_cover())
        skygarden.meadow(picture, rng, isle, 0.92)
        _falls(picture, isle, [fall[1:] for fall in FALLS if fall[0] == index])
    inland = as_field(signed_distance(lawns > 0.5)) / SCALE
    trail.bed(picture, ROUTE, inland, PAVING, 0.16)
    trail.flagstones(picture, rng, ROUTE, inland, PAVING)
    trail.bridges(picture, rng, ROUTE, inland, PLANKS, 10)
    _scenery(rng, smoothstep(blur(lawns, 8), 0.8, 0.9)).paint(picture, 0.3)
    skygarden.petals(picture, rng, 70)
    return page(picture)


def _falls(picture: Picture, isle: Isle, falls: list[tuple[float, int]]) -> None:
    for across, width in falls:
        edge = float(np.sqrt(1 - across ** 2))
        course = points("0.04,0.62 -0.05,0.72 0.03,0.84 0,0.97") * (1, edge) + (across, 0)
        skygarden.brook(picture, as_field([isle.spot(*knot) for knot in course.tolist()]), width)
        skygarden.waterfall(picture, isle.spot(across, edge * 0.9), width, 380, 0)


def _trees() -> list[Sprite]:
    sprites = []
    for seed, ramp in enumerate([ROSE, ROSE, PEACH, ROSE]):
        cutout = Cutout(DAWN(0.6))
        Tree(ORIGIN, 210, 0.05, seed).paint(cutout, skygarden.sunlight(), ramp)
        sprites.append(cutout.sprite(ORIGIN))
    return sprites


def _shrubs(rng: Generator) -> list[Sprite]:
    def draw(layer: Layer) -> None:
        for lift, tone in [(10, 0.34), (22, 0.72)]:
            clump(layer, rng, (ORIGIN[0], ORIGIN[1] - lift), 36, 6, tone)

    return drawn(draw, ROSE, 2) + drawn(draw, PEACH, 1)


def _scenery(rng: Generator, ground: Field) -> Scenery:
    scenery, goal, gate = Scenery(ROUTE, rng), Cutout(DAWN(0.6)), Cutout(DAWN(0.6))
    palace(goal)
    skygarden.gate(gate, ORIGIN, 90)
    scenery.feature(goal.sprite(FOOT), PALACE, 1)
    for at in GATES:
        scenery.feature(gate.sprite(ORIGIN), at, 0.46)
    trees = _trees()
    for index, at in enumerate([(1880, 670), (430, 292), (700, 268),
                                (1090, 490), (50, 730), (955, 590), (800, 900), (610, 610)]):
        scenery.feature(trees[index % len(trees)], at, 0.6)
    shrubs = _shrubs(rng)
    for across in (-160, -128, -92, -60, 60, 92, 128, 160):
        scenery.put(shrubs[abs(across) % 3], (PALACE[0] + across, PALACE[1] + 10), 0.5)
    scenery.scatter(trees, ground, 8, (0.3, 0.46))
    scenery.scatter(shrubs, ground, 70, (0.34, 0.6))
    return scenery

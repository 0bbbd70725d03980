"""Glimmer Cavern: through mushroom groves and over the lake, to the great crystal."""

import numpy as np

from colour import Ramp, tint
from curves import curve
from frame import Dice, Field, X, Y, bell, fade, mix
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, shores, terraces
from maps.page import motes, page
from maps.pool import pool
from maps.route import ROUTES, TILT
from maps.scenery import Scenery
from maps.sprite import Cutout, Sprite
from noise import facets, fractal, noise
from picture import Picture
from shape import WHOLE
from sparkle import glints
from water import cascade
from worlds import cavern
from worlds.cavern import AIR, AQUA, STONE, VIOLET

ROUTE = ROUTES["cavern"]
MOSS = Ramp("#061024 #0a3048 #106068 #28a08c #88e8b8")
PAVING = Ramp("#0c1030 #28386c #6480b0 #b4d4e8 #f4ffff")
WOOD = Ramp("#100820 #40243c #8c5850 #d8a070 #ffe8b8")
LAKE = "1000,330 1180,290 1360,380 1400,560 1430,700 1330,690 1230,540 1040,600 930,700 960,520"
STREAMS = ["1000,600 960,720 1090,860 1150,1000 1100,1200", "1380,620 1540,740 1760,880 1960,900",
           "960,700 760,745 560,730", "-40,900 150,880 230,1000 420,1080"]
WALLS = "-200,-100 2100,-100 2100,420 1800,300 1450,290 1150,250 850,250 500,230 150,260 -200,330"
DEPTH = 44
HEART = (1640, 500)


def paint() -> Field:
    dice = np.random.default_rng(21)
    picture = Picture(AIR(0.2 + 0.5 * bell(WHOLE.distance((1500, 200)), 0, 700)))
    inland = shores(ROUTE, np.maximum(inside(LAKE), 52 - beside(*STREAMS)), 1)
    land = Land(_plan(inland), 0)
    _ground(picture, land)
    _waterfall(picture)
    pool(picture, land.below(-DEPTH), -land.seen(inland), AQUA, 0.2)
    trail.bed(picture, ROUTE, inland, PAVING, 0.3)
    trail.flagstones(picture, dice, ROUTE, inland, PAVING)
    trail.bridges(picture, dice, ROUTE, inland, WOOD, DEPTH)
    _scenery(dice, fade(land.level, 0.8, 0.9) * fade(land.height, -6, -3)).paint(picture, 0.4)
    glints(picture, [(HEART[0], 120, 44), (1540, 290, 24), (1750, 310, 26)])
    motes(picture, dice, "#70f0ff", 130)
    return page(picture)


def _plan(inland: Field) -> Field:
    lumps = 5 * facets(X / 70, Y * TILT / 70, 2) + 1.6 * fractal(X / 90, Y / 60, 4, 4)
    rise = (terraces(inside(WALLS), 54, 60, 4) + lumps) * off_path(ROUTE, 50)
    return banks(inland, DEPTH) + rise * fade(inland, 0, 24)


def _ground(picture: Picture, land: Land) -> None:
    light = land.light() * (0.66 + 0.34 * bell(WHOLE.distance(HEART, 1.3), 0, 900))
    patches = fractal(X / 170, land.y / 110, 6, 5, 0.6)
    floor = mix(STONE(light * 0.7), MOSS(light * (0.86 + 0.04 * noise(X / 4, Y / 3))),
                fade(patches, -0.3, 0.1))
    floor += tint("#8030d0", 0.2 * fade(noise(X / 420, Y / 300, 3), 0, 2))
    colour = mix(STONE(land.cliff_light(40) * 0.72), floor, fade(land.level, 0.5, 0.8))
    picture.paint(land.shape, colour, 0.7 * fade(Y, 300, -60))


def _waterfall(picture: Picture) -> None:
    fall = cascade(curve("1160,-20 1166,120 1170,350"), [50, 64, 96], 3)
    picture.paint(fall.faded(fade(fall.tone, 0.2, 0.7)), AQUA(fall.tone * 0.9), 0.1)
    picture.glow((1170, 330), 110, "#60d8e8", 0.5)


def _mushrooms(dice: Dice) -> Sprite:
    film = Cutout(AIR(0.3))
    cavern.mushrooms(film, dice)
    return film.sprite((230, 1040), fade(X, 0, 30))


def _boat() -> Sprite:
    film = Cutout(AIR(0.3))
    cavern.boat(film, (960, 900))
    return film.sprite((960, 900), fade(Y, 906, 900))


def _scenery(dice: Dice, ground: Field) -> Scenery:
    scenery, grove = Scenery(ROUTE, dice), _mushrooms(dice)
    aqua, violet = props.crystals(dice, AQUA), props.crystals(dice, VIOLET)
    scenery.put(props.crystals(dice, AQUA, 560, 1)[0], HEART, 0.72, "#30d0f0")
    for sprite, at in zip(violet, [(1520, 520), (1770, 520)]):
        scenery.put(sprite, at, 0.55, "#b050ff")
    scenery.put(_boat(), (1200, 470), 0.6)
    for at, share in [((130, 760), 0.5), ((1750, 1070), 0.44), ((620, 270), 0.36)]:
        scenery.put(grove, at, share, "#c040f0")
    scenery.reserve(HEART, 200, 70)
    scenery.scatter([grove], ground, 14, (0.14, 0.28), "#c040f0")
    scenery.scatter(aqua, ground, 22, (0.2, 0.6), "#30d0f0")
    scenery.scatter(violet, ground, 12, (0.2, 0.5), "#b050ff")
    scenery.scatter(props.boulders(dice, STONE, 0.8), ground, 50, (0.12, 0.5))
    scenery.scatter(props.tufts(dice, MOSS), ground, 130, (0.3, 0.55))
    return scenery

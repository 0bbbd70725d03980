"""Glimmer Cavern: through mushroom groves and over the lake, to the great crystal."""

import numpy as np
from numpy.random import Generator

from curves import arc, curve
from frame import X, Y, blur
from layer import Layer
from lighting import Lamp
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, ragged, shores, terraces
from maps.page import motes, page
from maps.pool import pool
from maps.route import ROUTES, TILT
from maps.scenery import Scenery
from maps.sprite import Cutout, Sprite
from picture import Picture
from rock import Rock
from shape import WHOLE
from sparkle import glints
from toolkit.arrays import Field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import facets, fractal, noise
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
ROOF = "-80,230 100,110 400,44 900,30 1200,40 1600,10 1830,60 2000,200"
STALAGMITE = "-70,0 -52,-90 -38,-50 -22,-130 0,-260 20,-120 34,-70 50,-130 72,0 0,16"
ROOF_LIGHT = Lamp(1400, 500, 160, 1300)
LANTERNS = [(320, 375), (545, 545), (715, 805), (1290, 680), (1810, 645), (275, 830)]
DEPTH = 44
HEART = (1640, 500)


def paint() -> Field:
    rng = np.random.default_rng(21)
    picture = Picture(AIR(0.2 + 0.5 * bell(WHOLE.distance((1500, 200)), 0, 700)))
    inland = shores(ROUTE, np.maximum(inside(LAKE), 52 - beside(*STREAMS)), 1)
    land = Land(_plan(inland), 0)
    _ground(picture, land)
    water = land.below(-DEPTH)
    pool(picture, water, -land.seen(inland), AQUA, 0.17, 0.32)
    picture.halo(water, "#20b0e0", 30, 0.06)
    _waterfall(picture)
    trail.bed(picture, ROUTE, inland, PAVING, 0.3)
    trail.flagstones(picture, rng, ROUTE, inland, PAVING)
    trail.bridges(picture, rng, ROUTE, inland, WOOD, DEPTH)
    _scenery(rng,
             smoothstep(land.level, 0.8, 0.9) * smoothstep(land.height, -6, -3)).paint(picture)
    _roof(picture, rng)
    glints(picture, [(HEART[0], 120, 44), (1562, 212, 24), (1745, 335, 26)])
    motes(picture, rng, "#70f0ff", 130)
    return page(picture)


def _plan(inland: Field) -> Field:
    lumps = 11 * facets(X / 80, Y * TILT / 80, 2) + 2 * fractal(X / 90, Y / 60, 4, 4)
    rise = (terraces(inside(WALLS) + ragged(130, 2), 60, 60, 4) + lumps) * off_path(ROUTE, 50)
    return banks(inland, DEPTH) + rise * smoothstep(inland, 0, 24)


def _ground(picture: Picture, land: Land) -> None:
    light = land.light() * (0.58 + 0.4 * bell(WHOLE.distance(HEART, 1.3), 0, 800))
    patches = fractal(X / 170, land.y / 110, 6, 5, 0.6)
    floor = mix(STONE(light * 0.7), MOSS(light * (0.86 + 0.04 * noise(X / 4, Y / 3))),
                smoothstep(patches, -0.3, 0.1))
    floor += tint("#8030d0", 0.12 * light * smoothstep(noise(X / 420, Y / 300, 3), 0, 2))
    floor += tint("#38c8d8", 0.16 * bell(land.height, -6, 2.5) * smoothstep(land.level, 0.98, 0.8))
    cliffs = land.cliff_light(40) * (0.8 + 0.5 * smoothstep(land.height, -8, -DEPTH))
    colour = mix(STONE(cliffs), floor, smoothstep(land.level, 0.5, 0.8))
    picture.paint(land.shape, colour, 0.5 * smoothstep(Y, 300, -60))


def _waterfall(picture: Picture) -> None:
    fall = cascade(curve("1160,-20 1166,120 1170,385"), [50, 64, 96], 3)
    picture.paint(fall.faded(smoothstep(fall.tone, 0.2, 0.7)), AQUA(fall.tone * 0.9), 0.1)
    foam = Layer().fill(arc((1170, 384), 74, 20)).shape()
    foam = foam.warped(0, 3 * fractal(foam.x / 20, foam.y / 30, 2, 3))
    picture.paint(foam.faded(blur(foam.cover, 9) ** 2), AQUA(0.9))
    picture.glow((1170, 370), 110, "#60d8e8", 0.35)


def _roof(picture: Picture, rng: Generator) -> None:
    """Stalactites along the top say that this land is underground."""
    cavern.glow_worms(cutout := Cutout(AIR(0.3)), rng)
    cutout.sprite((0, 0)).scaled(0.6).stamp(picture, (0, 0))
    rock = Rock(cavern.vault(rng, ROOF, 46, 170), 70, 1.8, 12, 22)
    picture.shade(rock.shape, (-10, 16), 14, 0.6)
    picture.paint(rock.shape, STONE(0.16 * rock.ambient() + 0.5 * rock.lit(ROOF_LIGHT, 0.6)))


def _mushrooms(rng: Generator) -> Sprite:
    cutout = Cutout(AIR(0.3))
    cavern.mushrooms(cutout, rng)
    return cutout.sprite((230, 1040), smoothstep(X, 0, 30))


def _boat() -> Sprite:
    cutout = Cutout(AIR(0.3))
    cavern.boat(cutout, (960, 900))
    return cutout.sprite((960, 900), smoothstep(Y, 906, 900))


def _scenery(rng: Generator, ground: Field) -> Scenery:
    scenery, grove = Scenery(ROUTE, rng), _mushrooms(rng)
    aqua, violet = props.crystals(rng, AQUA), props.crystals(rng, VIOLET)
    scenery.feature(props.crystals(rng, AQUA, 560, 1)[0].lit(1.25), HEART, 0.72, "#30d0f0")
    stones = props.boulders(rng, STONE, 0.8)
    for stone, x in zip(stones, (1575, 1690, 1630, 1730)):
        scenery.put(stone, (x, 526), rng.uniform(0.4, 0.6))
    for sprite, at in zip(violet, [(1520, 520), (1770, 520)]):
        scenery.put(sprite, at, 0.55, "#b050ff")
    for at in LANTERNS:
        scenery.feature(props.lantern(WOOD), at, 0.46, "#ffb050")
    scenery.put(_boat(), (1230, 490), 0.6)
    for at, share in [((130, 760), 0.5), ((1750, 1070), 0.44), ((620, 270), 0.36)]:
        scenery.feature(grove, at, share, "#c040f0")
    scenery.scatter(props.crags(STALAGMITE, STONE, 0.95), ground, 14, (0.3, 0.6))
    scenery.scatter([grove], ground, 10, (0.17, 0.3), "#c040f0")
    scenery.scatter(aqua, ground, 16, (0.2, 0.6), "#30d0f0")
    scenery.scatter(violet, ground, 7, (0.2, 0.5), "#b050ff")
    scenery.scatter(stones, ground, 40, (0.12, 0.4))
    scenery.scatter(props.tufts(rng, MOSS), ground, 130, (0.3, 0.55))
    return scenery

"""Ember Forge: from the anvil, over rivers of lava, to the carved king who pours them."""

import numpy as np
from numpy.random import Generator

from frame import X, Y, blur
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, peaks, shores
from maps.page import motes, page
from maps.route import ROUTES, TILT
from maps.scenery import Scenery
from maps.sprite import ORIGIN, Cutout, Sprite
from picture import Picture
from shape import WHOLE
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import cracks, facets, fractal, noise
from worlds import forge
from worlds.forge import AIR, BASALT, LAVA

ROUTE = ROUTES["forge"]
ASH = Ramp("#0a060c #221620 #42303a #705050 #b08870")
PAVING = Ramp("#140a10 #48302c #98705c #dcb488 #fff0c8")
IRON = Ramp("#0c080c #342028 #70585c #bca094 #ffe8c8")
LAKE = "1430,560 1500,480 1960,440 1960,660 1700,680 1540,650"
RIVERS = ["1500,560 1360,450 1160,420 1100,600 1100,760 1085,900 1100,1200",
          "1100,620 930,635 780,600 590,530 420,480 250,550 -40,560", "780,610 760,800 700,1200",
          "1560,640 1440,700 1420,900 1600,1010 1960,980"]
VOLCANO = (420, 320)
SUMMITS = [(*VOLCANO, 300), (60, 270, 160), (800, 240, 120), (1100, 270, 180), (1330, 250, 140),
           (1560, 370, 290), (1780, 370, 330)]
SPIRE = "-90,0 -66,-110 -40,-100 -20,-230 24,-210 40,-120 66,-130 90,0 0,18"
DEPTH = 40
KING = (1660, 600)


def paint() -> Field:
    rng = np.random.default_rng(25)
    picture = Picture(AIR(0.25 + 0.5 * smoothstep(Y, -60, 240)
                          + 0.05 * fractal(X / 300, Y / 60, 3)))
    inland = shores(ROUTE, np.maximum(inside(LAKE), 54 - beside(*RIVERS)), 6)
    land = Land(_plan(inland), 190)
    _ground(picture, land, land.seen(inland))
    _lava(picture, land, -land.seen(inland))
    _eruption(picture, rng, land)
    trail.bed(picture, ROUTE, inland, ASH, 0.16)
    trail.flagstones(picture, rng, ROUTE, inland, PAVING)
    trail.bridges(picture, rng, ROUTE, inland, IRON, DEPTH)
    lowland = (smoothstep(land.height, -6, -3) * smoothstep(land.height, 40, 20)
               * smoothstep(land.y, 260, 320))
    _scenery(rng, lowland * smoothstep(land.level, 0.8, 0.9)).paint(picture, 0.3)
    motes(picture, rng, "#ff9030", 170)
    return page(picture)


def _plan(inland: Field) -> Field:
    hills = peaks(SUMMITS, 5)
    crater = 1.6 * np.maximum(hills - 225, 0) * smoothstep(X, 800, 700)
    plates = 12 * facets(X / 70, Y * TILT / 70, 2) + 0.6 * fractal(X / 40, Y / 28, 4, 3)
    rise = (hills - crater + plates) * off_path(ROUTE, 70)
    return as_field(banks(inland, DEPTH) + rise * smoothstep(inland, 0, 50))


def _ground(picture: Picture, land: Land, inland: Field) -> None:
    joints = cracks(X / 64, land.y / 42, 3)
    plates = 0.66 + 0.38 * smoothstep(joints, 0, 0.2)
    floor = ASH(land.light() * (0.66 + 0.04 * fractal(X / 150, Y / 100, 2)) * plates)
    floor += tint("#ff5010", 0.13 * land.light() * smoothstep(inland, 60, -10))
    veins = smoothstep(joints, 0.07, 0) * smoothstep(noise(X / 170, Y / 120), 0.2, 1.4)
    veins *= smoothstep(land.height, 14, 6)
    underlit = 0.6 + 0.75 * smoothstep(land.height, 0, -DEPTH)
    colour = mix(BASALT(land.cliff_light(32) * underlit), floor + LAVA(0.6) * veins[..., None],
                 smoothstep(land.level, 0.45, 0.75))
    picture.paint(land.shape, colour, 0.7 * smoothstep(land.y, 340, 170))


def _lava(picture: Picture, land: Land, offshore: Field) -> None:
    flow = land.below(-DEPTH)
    u, v = (axis + 0.14 * noise(X / 50, Y / 30, seed) for axis, seed in [(X / 46, 1), (Y / 24, 2)])
    crust = smoothstep(cracks(u, v), 0.04, 0.3) * smoothstep(noise(X / 140, Y / 90, 4), -1.2, 0.8)
    heat = 0.62 + 0.03 * fractal(X / 60, Y / 20) + 0.16 * bell(offshore, 16, 8) - 0.46 * crust
    picture.paint(flow, LAVA(heat[flow.window]) * 1.1)
    picture.light += tint("#ff4810", 0.13 * blur(flow.whole_cover(), 30))


def _eruption(picture: Picture, rng: Generator, land: Land) -> None:
    bearing = np.arctan2(X - VOLCANO[0], (land.y - VOLCANO[1]) * TILT)
    streams = bell(fractal(bearing * 1.7, land.height / 260, 5, 3), 0, 0.3)
    flows = streams + smoothstep(land.height, 195, 225)
    heat = (flows * smoothstep(land.height, -40, 190)
            * smoothstep(WHOLE.distance(VOLCANO, 0.6), 260, 200))
    picture.paint(land.part(smoothstep(heat, 0.05, 0.3)), LAVA(0.25 + heat * 0.55))
    picture.glow((VOLCANO[0], 90), 100, "#ff6020", 0.7)
    forge.shower(picture, rng, (VOLCANO[0], 105), 130, 110)


def _king(rng: Generator) -> Sprite:
    cutout = Cutout(AIR(0.4))
    forge.carving(cutout)
    forge.lava_fall(cutout, rng)
    return cutout.sprite((1680, 940), smoothstep(X, 1920, 1890)).lit(1.3)


def _anvil(rng: Generator) -> Sprite:
    cutout = Cutout(AIR(0.4))
    forge.anvil(cutout)
    forge.sword(cutout, rng)
    return cutout.sprite((300, 1130), smoothstep(X, 0, 40)).lit(2.8)


def _brazier() -> Sprite:
    cutout = Cutout(AIR(0.4))
    forge.pillar(cutout, ORIGIN[0])
    forge.brazier(cutout, (ORIGIN[0], 400))
    return cutout.sprite(ORIGIN).lit(1.6)


def _scenery(rng: Generator, ground: Field) -> Scenery:
    scenery, brazier = Scenery(ROUTE, rng), _brazier()
    scenery.feature(_king(rng), KING, 0.62)
    scenery.feature(_anvil(rng), (400, 760), 0.44, "#ff7020")
    spires = props.crags(SPIRE, BASALT, 0.9)
    for spire, at in zip(spires, [(1490, 606), (1840, 612)]):
        scenery.put(spire, at, 0.85)
    for at in [(1760, 770), (1860, 750), (830, 325), (70, 880)]:
        scenery.feature(brazier, at, 0.22, "#ff7020")
    scenery.scatter(spires, ground, 14, (0.25, 0.5))
    scenery.scatter(props.crystals(rng, LAVA), ground, 12, (0.16, 0.4), "#ff8020")
    scenery.scatter(props.boulders(rng, ASH, 1), ground, 50, (0.1, 0.4))
    return scenery

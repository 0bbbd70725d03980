"""Aurora Glacier: from the cabins, under the peaks and over the fjord, to the cave of blue ice."""

import numpy as np
from numpy.random import Generator

from curves import place, points
from frame import X, Y
from layer import Layer
from lighting import Lamp
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, peaks, shores
from maps.page import motes, page
from maps.pool import pool
from maps.route import ROUTES
from maps.scenery import Scenery
from maps.sprite import ORIGIN, Cutout, Sprite
from picture import Picture
from rock import Rock
from sky import stars
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import cracks, fractal, noise
from worlds import glacier
from worlds.glacier import ICE, SKY, SNOW

ROUTE = ROUTES["glacier"]
PAVING = Ramp("#14102c #402c3c #805844 #bc9068 #f8e4c0")
FIR = Ramp("#040c1c #082838 #18607c #74b4cc #e0fcf8")
FJORD = ["800,560 880,520 930,640 900,760 760,770 720,680",
         "1120,600 1220,560 1240,760 1340,940 1500,1020 1500,1250 900,1250 1000,980 1160,880"]
CHANNELS = ["880,660 1020,645 1180,660", "1220,600 1350,555 1450,480 1470,400"]
SUMMITS = [(60, 330, 200), (270, 300, 230), (520, 250, 130), (850, 300, 230), (1050, 250, 140),
           (1500, 290, 200), (1740, 270, 150), (1900, 300, 190), (120, 1090, 190), (330, 1130, 150)]
ARCH = ("-310,0 -280,-110 -230,-150 -205,-310 -150,-360 -125,-440 130,-440 160,-350 220,-320 "
        "240,-170 290,-120 320,0 170,16 -170,16")
DEPTH = 38
CAVE = (1670, 760)


def paint() -> Field:
    rng = np.random.default_rng(24)
    picture = _sky(rng)
    inland = shores(ROUTE, np.maximum(inside(*FJORD), 56 - beside(*CHANNELS)), 4)
    rise = (peaks(SUMMITS, 3) + 5 * fractal(X / 170, Y / 110, 2, 4, 0.36)) * off_path(ROUTE, 80)
    land = Land(banks(inland, DEPTH) + rise * smoothstep(inland, 0, 60), 200)
    _snow(picture, land)
    _fjord(picture, land, -land.seen(inland))
    trail.bed(picture, ROUTE, inland, SNOW, 0.3)
    trail.boardwalk(picture, rng, ROUTE, inland, PAVING)
    trail.bridges(picture, rng, ROUTE, inland, PAVING, DEPTH)
    lowland = (smoothstep(land.height, -9, -5) * smoothstep(land.height, 50, 20)
               * smoothstep(land.y, 230, 280))
    _scenery(rng, lowland * smoothstep(land.seen(inland), 5, 20)).paint(picture, 0.55)
    picture.glow((CAVE[0], CAVE[1] + 10), 90, "#70f8ff", 0.25)
    motes(picture, rng, "#c0e0ff", 160)
    return page(picture)


def _sky(rng: Generator) -> Picture:
    picture = Picture(SKY(0.16 + 0.6 * smoothstep(Y, -40, 280)))
    stars(picture, rng, 900, 240)
    glacier.curtain(picture, "-700,90 100,70 500,130 900,80 1300,150 1700,90 2400,120", 70, 0.5, 4)
    return picture


def _snow(picture: Picture, land: Land) -> None:
    snow = SNOW(land.light() * (0.86 + 0.16 * bell(X, 1300, 700)) + 0.008 * noise(X / 3, Y / 3))
    steep = mix(ICE(land.cliff_light(30) * 0.9 + 0.1), SNOW(land.light() * 0.72),
                smoothstep(land.height, 0, 10))
    colour = mix(steep, snow, smoothstep(land.level, 0.5, 0.62))
    picture.paint(land.shape, colour, 0.75 * smoothstep(land.y, 360, 190))


def _fjord(picture: Picture, land: Land, offshore: Field) -> None:
    water = land.below(-DEPTH)
    pool(picture, water, offshore, SKY, 0.26, 0.3)
    gaps = 0.24 + 0.16 * noise(X / 200, Y / 140, 2) + 0.9 * smoothstep(offshore, 60, 26)
    frost = fractal(water.x / 30, water.y / 14, 1, 3)
    for sink, ramp, tone in [(6, ICE, 0.6), (0, SNOW, 0.72)]:
        floes = smoothstep(cracks(X / 70, (Y - sink) / 36, 2) - np.maximum(gaps, 0.14), 0, 0.05)
        picture.paint(water.faded(as_field(floes[water.window])), ramp(tone + 0.02 * frost))


def _cabin() -> Sprite:
    cutout = Cutout(SKY(0.5))
    glacier.cabin(cutout)
    glacier.cabin_snow(cutout)
    return cutout.sprite((290, 905)).lit(1.3)


def _ice_arch(rng: Generator) -> Sprite:
    cutout = Cutout(SKY(0.5))
    x, y = ORIGIN
    depths = Layer().box(x - 90, y - 200, x + 90, y + 10).shape()
    cutout.paint(depths.faded(smoothstep(depths.y, y + 10, y - 30)),
                 ICE(0.6 + 0.4 * bell(depths.distance((x, y - 40)), 0, 55)))
    for size, back, share, inner in [(130, 24, 0.6, 0.36), (210, 12, 0.8, 0.22), (290, 0, 1, 0.03)]:
        layer = Layer().fill(place(points(ARCH), (x, y - back), share))
        ice = Rock(glacier.pierce(layer, rng, (x, y - back), size), 80 * share, 2, back, 18)
        glow = ice.lit(Lamp(x, y - 70, 20, 260), 0.7)
        glacier.paint_ice(cutout, ice, inner + 0.3 * glow)
    cutout.glow((x, y - 70), 120, "#70f8ff", 0.2)
    glacier.stag(cutout, (x, y - 440), 1.1)
    return cutout.sprite(ORIGIN)


def _scenery(rng: Generator, ground: Field) -> Scenery:
    scenery, cabin = Scenery(ROUTE, rng), _cabin()
    for at, share in [((390, 800), 0.9), ((150, 530), 0.6)]:
        scenery.feature(cabin, at, share, "#ff9030")
    scenery.feature(_ice_arch(rng), CAVE, 0.66)
    shards = props.crystals(rng, ICE)
    for shard, dx in zip(shards, (-170, 190, 120)):
        scenery.put(shard, (CAVE[0] + dx, CAVE[1] + 16), abs(dx) / 340, "#40c0ff")
    scenery.reserve((850, 680), 110, 90)
    woods = ground * smoothstep(noise(X / 190, Y / 140, 7), -0.2, 0.6)
    scenery.scatter(props.pines(rng, FIR), woods, 140, (0.36, 0.72))
    scenery.scatter(shards, ground * smoothstep(X, 900, 1600), 8, (0.2, 0.45), "#40c0ff")
    scenery.scatter(props.boulders(rng, SNOW), ground, 30, (0.1, 0.35))
    return scenery

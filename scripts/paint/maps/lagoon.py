"""Pearl Lagoon: past the wreck and through the coral gardens, to the giant clam."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from coral import anemone, kelp, polyps, sea_fan, shelves, sponges, staghorn
from curves import curve
from frame import Point, X, Y
from layer import Layer
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, shores, terraces
from maps.page import motes, page
from maps.route import ROUTES
from maps.scenery import Scenery
from maps.sprite import ORIGIN, Cutout, Sprite, drawn
from picture import Picture
from toolkit.arrays import Field
from toolkit.colour import Ramp
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import fractal, noise
from worlds import lagoon
from worlds.lagoon import GOLD, LILAC, PINK, REEF, SAND, WATER, WEED

# How it grows, its colours and its size.
Species = tuple[Callable[[Layer, Generator, Point, float], None], Ramp, float]

ROUTE = ROUTES["lagoon"]
SHELL = Ramp("#182850 #5c6890 #c0a8b0 #ffe4cc #fffcf0")
DRIFTWOOD = Ramp("#0c1428 #403040 #906848 #d8b078 #fff4c8")
TRENCHES = ["900,520 800,620 780,800 790,1000 700,1200", "900,520 1080,540 1220,470 1330,330",
            "790,640 660,770 480,720"]
REEFS = ["-100,200 500,210 560,290 200,300 -100,420", "1420,330 2000,240 2000,600 1800,540",
         "1560,900 2000,850 2000,1250 1480,1250", "-100,1000 500,1040 600,1250 -100,1250",
         "1110,700 1210,640 1270,760 1150,790"]
DEPTH = 110
CLAM = (1660, 570)
# Growth here beds the wreck and the clam in the sand.
FRINGE = [(130, 668), (215, 684), (330, 676), (425, 664), (1545, 560), (1780, 580), (1600, 590)]
CORALS: list[Species] = [
    (sea_fan, PINK, 120), (sea_fan, LILAC, 120), (staghorn, GOLD, 120), (sponges, GOLD, 120),
    (sponges, LILAC, 120), (anemone, PINK, 85), (staghorn, PINK, 120), (anemone, LILAC, 80)]
MATS: list[Species] = [(polyps, REEF, 50), (shelves, PINK, 50), (polyps, GOLD, 50)]


def paint() -> Field:
    rng = np.random.default_rng(22)
    picture = Picture(WATER(0.42 + 0.36 * bell(X, 1550, 700) * smoothstep(Y, 700, -100)))
    inland, reef = shores(ROUTE, 56 - beside(*TRENCHES), 2), inside(*REEFS)
    rise = terraces(reef, 26, 52, 3) + 4 * fractal(X / 190, Y / 120, 2, 3, 0.4)
    land = Land(banks(inland, DEPTH) + rise * off_path(ROUTE, 50), 110)
    _sea_bed(picture, land, land.seen(reef))
    trail.bed(picture, ROUTE, inland, SHELL, 0.3)
    trail.stepping_stones(picture, rng, ROUTE, inland, SHELL)
    trail.bridges(picture, rng, ROUTE, inland, DRIFTWOOD, 50)
    ground = (smoothstep(land.level, 0.7, 0.9) * smoothstep(land.height, -14, -8)
              * smoothstep(Y, 190, 260))
    _scenery(rng, ground, smoothstep(land.seen(reef), -50, 10)).paint(picture, 0.6)
    _swimmers(picture, rng)
    lagoon.sunbeams(picture)
    motes(picture, rng, "#a0f0ff", 70)
    return page(picture)


def _sea_bed(picture: Picture, land: Land, reef: Field) -> None:
    ripples = np.sin(land.y / 3.2 + X / 14 + 2.4 * noise(X / 90, land.y / 60, 5))
    light = land.light() * (0.86 + 0.02 * ripples + 0.26 * lagoon.caustics(X / 74, land.y / 44))
    crust = fractal(X / 60, Y / 40, 3, 4, 0.6)
    rock = mix(REEF(light * 0.66), LILAC(light * 0.5), smoothstep(crust, 0, 1.2))
    meadow = smoothstep(fractal(X / 220, Y / 140, 8, 5, 0.6), 0.5, 1.1) * 0.7
    weed = WEED(light * (0.8 + 0.04 * noise(X / 3, Y / 7)))
    sand = mix(SAND(light * (0.9 + 0.2 * bell(X, 1150, 600))), weed, meadow)
    floor = mix(sand, rock, smoothstep(land.height, 10, 18) * smoothstep(reef, -40, -20))
    colour = mix(REEF(land.cliff_light(36) * 0.75), floor, smoothstep(land.level, 0.5, 0.8))
    colour = mix(colour, WATER(0.13 + 0.025 * crust), smoothstep(land.height, -10, -DEPTH))
    picture.paint(land.shape, colour, smoothstep(land.y, 400, 110))


def _wreck(rng: Generator) -> Sprite:
    cutout = Cutout(WATER(0.4))
    lagoon.ship(cutout, rng)
    above_sand = smoothstep(Y + (X - 380) * 0.06, 900, 880)
    return cutout.sprite((380, 880), above_sand).recoloured(DRIFTWOOD, 1.75)


def _clam() -> Sprite:
    cutout = Cutout(WATER(0.4))
    lagoon.clam(cutout)
    return cutout.sprite((1680, 950)).lit(1.25)


def _grown(rng: Generator, kinds: list[Species]) -> list[Sprite]:
    return [drawn(lambda layer: grow(layer, rng, ORIGIN, size), ramp, 1)[0]
            for grow, ramp, size in kinds]


def _scenery(rng: Generator, ground: Field, reef: Field) -> Scenery:
    scenery = Scenery(ROUTE, rng)
    scenery.feature(_wreck(rng), (290, 660), 0.62)
    scenery.feature(_clam(), CLAM, 0.95)
    corals, mats = _grown(rng, CORALS), _grown(rng, MATS)
    for coral, at in zip(corals, FRINGE):
        scenery.put(coral, at, 0.55)
    beds = ground * np.maximum(reef, smoothstep(noise(X / 130, Y / 100, 4), 0.6, 1.2))
    scenery.scatter(corals, beds, 100, (0.35, 0.85))
    scenery.scatter(mats, beds, 70, (0.3, 0.7))
    scenery.scatter(drawn(lambda layer: kelp(layer, rng, ORIGIN, 300), WEED), beds, 36, (0.3, 0.6))
    scenery.scatter(props.boulders(rng, REEF, 0.95), ground, 44, (0.12, 0.45))
    scenery.scatter(props.tufts(rng, WEED), ground, 70, (0.3, 0.6))
    return scenery


def _swimmers(picture: Picture, rng: Generator) -> None:
    cutout = Cutout(WATER(0.5))
    lagoon.whale(cutout, ORIGIN)
    cutout.sprite(ORIGIN).scaled(0.7).stamp(picture, (760, 120))
    lagoon.turtle(picture, (1310, 150))
    lagoon.shoal(picture, rng, curve("60,200 220,110 380,150 500,100", 40))

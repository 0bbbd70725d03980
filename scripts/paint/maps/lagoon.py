"""Pearl Lagoon: past the wreck and through the coral gardens, to the giant clam."""

import numpy as np

from colour import Ramp, tint
from coral import anemone, kelp, polyps, sea_fan, shelves, sponges, staghorn
from curves import curve
from frame import Dice, Field, X, Y, bell, fade, mix
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, shores, terraces
from maps.page import motes, page
from maps.route import ROUTES
from maps.scenery import Scenery
from maps.sprite import EASEL, Cutout, Sprite, drawn
from noise import fractal, noise
from picture import Picture
from worlds import lagoon
from worlds.lagoon import GOLD, LILAC, PINK, REEF, SAND, WATER, WEED

ROUTE = ROUTES["lagoon"]
SHELL = Ramp("#182850 #5c6890 #c0a8b0 #ffe4cc #fffcf0")
DRIFTWOOD = Ramp("#081428 #303848 #807058 #d0b880 #fff4c8")
TRENCHES = ["900,520 800,620 780,800 790,1000 700,1200", "900,520 1080,540 1220,470 1330,330",
            "790,640 660,770 480,720"]
REEFS = ["-100,200 500,230 560,330 300,380 -100,520", "1420,330 2000,240 2000,600 1800,540",
         "1560,900 2000,850 2000,1250 1480,1250", "-100,1000 500,1040 600,1250 -100,1250",
         "1110,700 1210,640 1270,760 1150,790"]
DEPTH = 110
CLAM = (1660, 570)
CORALS = [(sea_fan, PINK), (sea_fan, LILAC), (staghorn, GOLD), (sponges, GOLD), (sponges, LILAC),
          (anemone, PINK), (staghorn, PINK), (anemone, LILAC)]


def paint() -> Field:
    dice = np.random.default_rng(22)
    picture = Picture(WATER(0.42 + 0.36 * bell(X, 1550, 700) * fade(Y, 700, -100)))
    inland, reef = shores(ROUTE, 56 - beside(*TRENCHES), 2), inside(*REEFS)
    rise = terraces(reef, 26, 52, 3) + 4 * fractal(X / 190, Y / 120, 2, 3, 0.4)
    land = Land(banks(inland, DEPTH) + rise * off_path(ROUTE, 50), 110)
    _sea_bed(picture, land, land.seen(reef))
    trail.bed(picture, ROUTE, inland, SHELL, 0.42)
    trail.flagstones(picture, dice, ROUTE, inland, SHELL)
    trail.bridges(picture, dice, ROUTE, inland, DRIFTWOOD, 50)
    ground = fade(land.level, 0.7, 0.9) * fade(land.height, -14, -8) * fade(Y, 190, 260)
    _scenery(dice, ground, fade(land.seen(reef), -50, 10)).paint(picture, 0.4)
    _swimmers(picture, dice)
    lagoon.sunbeams(picture)
    motes(picture, dice, "#a0f0ff", 70)
    return page(picture)


def _sea_bed(picture: Picture, land: Land, reef: Field) -> None:
    ripples = np.sin(land.y / 3.2 + X / 14 + 2.4 * noise(X / 90, land.y / 60, 5))
    light = land.light() * (0.86 + 0.02 * ripples + 0.26 * lagoon.caustics(X / 74, land.y / 44))
    crust = fractal(X / 60, Y / 40, 3, 4, 0.6)
    rock = mix(REEF(light * 0.66), LILAC(light * 0.66), fade(crust, 0, 1.2))
    meadow = fade(fractal(X / 220, Y / 140, 8, 5, 0.6), 0.5, 1.1) * 0.7
    sand = mix(SAND(light * 0.92), WEED(light * (0.8 + 0.04 * noise(X / 3, Y / 7))), meadow)
    floor = mix(sand, rock, fade(land.height, 10, 18) * fade(reef, -40, -20))
    colour = mix(REEF(land.cliff_light(36) * 0.75), floor, fade(land.level, 0.5, 0.8))
    colour = mix(colour, tint("#063878", 1), fade(land.height, -10, -DEPTH))
    picture.paint(land.shape, colour, fade(land.y, 400, 110))


def _wreck(dice: Dice) -> Sprite:
    film = Cutout(WATER(0.4))
    lagoon.ship(film, dice)
    return film.sprite((380, 880), fade(Y + (X - 380) * 0.06, 900, 880)).lit(1.5)


def _clam() -> Sprite:
    film = Cutout(WATER(0.4))
    lagoon.clam(film)
    return film.sprite((1680, 950)).lit(1.25)


def _scenery(dice: Dice, ground: Field, reef: Field) -> Scenery:
    scenery = Scenery(ROUTE, dice)
    scenery.put(_wreck(dice), (290, 640), 0.62)
    scenery.put(_clam(), CLAM, 0.95, "#ffc0d0")
    scenery.reserve((300, 560), 210, 70)
    scenery.reserve((CLAM[0], CLAM[1] - 110), 180, 110)
    corals = [sprite for grow, ramp in CORALS
              for sprite in drawn(lambda sheet: grow(sheet, dice, EASEL, 120), ramp, 1)]
    mats = [sprite for grow, ramp in [(polyps, REEF), (shelves, PINK), (polyps, GOLD)]
            for sprite in drawn(lambda sheet: grow(sheet, dice, EASEL, 50), ramp, 1)]
    beds = ground * np.maximum(reef, fade(noise(X / 130, Y / 100, 4), 0.6, 1.2))
    scenery.scatter(corals, beds, 130, (0.35, 0.85))
    scenery.scatter(mats, beds, 70, (0.3, 0.7))
    scenery.scatter(drawn(lambda sheet: kelp(sheet, dice, EASEL, 300), WEED), beds, 36, (0.3, 0.6))
    scenery.scatter(props.boulders(dice, REEF), ground, 44, (0.12, 0.45))
    scenery.scatter(props.tufts(dice, WEED), ground, 70, (0.3, 0.6))
    return scenery


def _swimmers(picture: Picture, dice: Dice) -> None:
    film = Cutout(WATER(0.5))
    lagoon.whale(film, EASEL)
    film.sprite(EASEL).scaled(0.7).stamp(picture, (760, 120))
    lagoon.turtle(picture, (1360, 200))
    lagoon.shoal(picture, dice, curve("60,200 220,110 380,150 500,100", 40))

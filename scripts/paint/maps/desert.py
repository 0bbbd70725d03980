"""Amber Dunes: round the oasis and below the pyramids, to the gate that holds the sun."""

import numpy as np

from colour import Ramp, rgb
from curves import place, points
from frame import Dice, Field, X, Y, as_field, bell, fade, mix
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, shores, terraces
from maps.page import page
from maps.pool import pool
from maps.route import ROUTES
from maps.scenery import Scenery
from maps.sprite import EASEL, Cutout, Sprite, coloured, drawn
from masonry import courses
from noise import fractal, noise
from picture import Picture
from plants import palm
from shape import WHOLE
from sheet import Shading, Sheet
from sky import stars
from worlds import desert
from worlds.desert import SAND, SKY, STONE

ROUTE = ROUTES["desert"]
PAVING = Ramp("#30142c #7c3c40 #d08c60 #ffdca4 #fff8e0")
GREEN = Ramp("#141424 #1c3c38 #3c6c3c #90a844 #f0e080")
SPRING = Ramp("#101c48 #14507c #1c98a8 #68dcd0 #fff4d8")
OASIS = "1350,840 1480,790 1700,830 1760,930 1600,1000 1400,970"
WADI = "1400,850 1290,790 1180,755 1020,770 900,755"
MESAS = ["-100,900 120,920 260,1040 200,1250 -100,1250", "1790,330 2000,280 2000,520 1850,480"]
DEPTH = 20
HORIZON = 215
GATE = (1620, 560)


def paint() -> Field:
    dice = np.random.default_rng(23)
    picture = _sky(dice)
    inland = shores(ROUTE, np.maximum(inside(OASIS), 36 - beside(WADI)), 3)
    rise = _dunes() * fade(inland, 30, 170) + terraces(inside(*MESAS), 44, 50, 3)
    land = Land(banks(inland, DEPTH) + rise * off_path(ROUTE, 90), HORIZON)
    _sand(picture, land, land.seen(inland))
    pool(picture, land.below(-DEPTH), -land.seen(inland), SPRING, 0.34)
    trail.bed(picture, ROUTE, inland, PAVING, 0.24)
    trail.flagstones(picture, dice, ROUTE, inland, PAVING)
    trail.bridges(picture, dice, ROUTE, inland, STONE, DEPTH)
    ground = fade(land.level, 0.8, 0.9) * fade(land.height, -3, -1) * fade(Y, 280, 340)
    _scenery(dice, ground, fade(land.seen(inland), 110, 50)).paint(picture)
    picture.glow((GATE[0], 350), 130, "#ffa040", 0.3)
    return page(picture)


def _sky(dice: Dice) -> Picture:
    warmth = np.exp(-WHOLE.distance((GATE[0], HORIZON), 2) / 700)
    picture = Picture(SKY(0.14 + 0.44 * np.minimum(Y / HORIZON, 1) ** 1.4 + 0.4 * warmth))
    stars(picture, dice, 300, 170, fade(warmth, 0.4, 0.15))
    picture.paint(Sheet().disc((1340, 170), 56).shape(), rgb("#ffe8a0") * 1.5)
    picture.glow((1340, 170), 170, "#ff8038", 0.4)
    return picture


def _dunes() -> Field:
    """Crests crowd together towards the horizon."""
    away = as_field(900 * np.log(Y + 160))
    along = ((X + away * 0.9) / 270 + 0.3 * noise(X / 420, away / 260, 2)) % 1
    profile = np.minimum(along / 0.36, (1 - along) / 0.64) ** 1.3
    return as_field(profile * (40 + 10 * noise(X / 240, away / 200, 5)))


def _sand(picture: Picture, land: Land, inland: Field) -> None:
    ripples = np.sin((X + land.y * 2) / 4 + 2.2 * noise(X / 60, land.y / 40, 3))
    tone = (0.2 + 0.74 * land.sun + 0.08 * bell(X, 1500, 600)) * (1 + 0.022 * ripples)
    lush = fade(inland + 14 * fractal(X / 40, Y / 26, 2, 4), 66, 40)
    floor = mix(SAND(tone), GREEN(tone * (0.86 + 0.05 * noise(X / 4, Y / 4))), lush)
    strata = 1 + 0.1 * noise(X / 300, land.height / 7)
    colour = mix(STONE(land.cliff_light(34) * 0.8 * strata), floor, fade(land.level, 0.42, 0.62))
    picture.paint(land.shape, colour, 0.8 * fade(land.y, 420, HORIZON))


def _pyramid() -> Sprite:
    apex, left, corner, right = place(points("0,-270 -270,-30 -10,50 270,-30"), EASEL)
    sheet = Sheet().fill([apex, left, corner, right], Shading(apex, corner, [0.42, 0.3]))
    tomb = sheet.fill([apex, corner, right], Shading(apex, corner, [0.95, 0.7])).shape()
    _, lightness = courses(tomb.x, tomb.y + np.abs(tomb.x - corner[0]) * 0.3, 34, 17)
    cap = 0.25 * fade(tomb.y, apex[1] + 50, apex[1] + 46)
    return coloured(tomb, STONE(tomb.tone * (0.35 + 0.65 * lightness) + cap))


def _ruins() -> tuple[Sprite, Sprite]:
    """The gate, and a pair of columns."""
    gate, columns = Cutout(SKY(0.6)), Cutout(SKY(0.6))
    desert.gate(gate)
    desert.columns(columns)
    return gate.sprite((1676, 895)).lit(2), columns.sprite((1390, 895)).lit(2.4)


def _scenery(dice: Dice, ground: Field, lush: Field) -> Scenery:
    scenery, pyramid = Scenery(ROUTE, dice), _pyramid()
    gate, columns = _ruins()
    for at, share in [((270, 400), 0.85), ((510, 280), 0.46), ((110, 500), 0.45)]:
        scenery.put(pyramid, at, share)
        scenery.reserve((at[0], at[1] - 90 * share), 270 * share, 150 * share)
    scenery.put(gate, GATE, 0.62, "#ff9040")
    for at in [(1440, 500), (1810, 560), (960, 560)]:
        scenery.put(columns, at, 0.36)
    camel = drawn(lambda sheet: desert.camel(sheet, EASEL, 0, desert.RIDER), STONE, 1)[0]
    for at in [(690, 530), (775, 520), (860, 528)]:
        scenery.put(camel, at, 0.7)
    scenery.reserve((800, 500), 200, 50)
    scenery.reserve((GATE[0], 420), 150, 160)
    palms = drawn(lambda sheet: palm(sheet, dice, EASEL, (dice.normal(960, 40), 640), 0.5), GREEN)
    scenery.scatter(palms, ground * lush, 20, (0.34, 0.6))
    scenery.scatter(props.tufts(dice, GREEN), ground * (lush + 0.04), 90, (0.25, 0.5))
    scenery.scatter(props.boulders(dice, STONE, 1.1), ground, 30, (0.1, 0.4))
    return scenery

"""Amber Dunes: past the oasis and the pyramids, to the shining gate."""

import numpy as np
from numpy.random import Generator

from curves import arc, place, points
from frame import X, Y
from layer import Gradient, Layer
from maps import props, trail
from maps.land import Land, banks, beside, inside, off_path, shores
from maps.page import page
from maps.pool import pool
from maps.route import ROUTES, distance_from
from maps.scenery import Scenery
from maps.sprite import ORIGIN, Cutout, Sprite, coloured, drawn
from masonry import courses
from picture import Picture
from plants import frond, palm
from shape import WHOLE
from sky import stars
from sparkle import glints
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp, linear_rgb
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import fractal, noise
from worlds import desert
from worlds.desert import CLOUD, SAND, SKY, STONE

ROUTE = ROUTES["desert"]
PAVING = Ramp("#30142c #7c3c40 #d08c60 #ffdca4 #fff8e0")
GREEN = Ramp("#141424 #1c3c38 #3c6c3c #90a844 #f0e080")
CANVAS = Ramp("#1c0c28 #20507c #38a0b0 #f0d0a8 #fff8e0")
SPRING = Ramp("#101c48 #14507c #1c98a8 #68dcd0 #fff4d8")
OASIS = "1350,840 1480,790 1700,830 1760,930 1600,1000 1400,970"
WADI = "1400,850 1290,790 1180,755 1020,770 900,755"
BUTTE = ("-170,0 -110,-60 -96,-200 -30,-210 -20,-130 10,-130 20,-250 84,-240 100,-70 170,0 "
         "60,26 -70,24")
# The foot and the scale of each.
PYRAMIDS = [((270, 420), 0.85), ((540, 280), 0.42), ((105, 545), 0.4)]
BUTTES = [((90, 1060), 0.75), ((1850, 330), 0.5), ((960, 262), 0.3), ((1860, 1090), 0.55)]
DEPTH = 20
HORIZON = 215
GATE = (1620, 560)


def paint() -> Field:
    rng = np.random.default_rng(23)
    picture = _sky(rng)
    inland = shores(ROUTE, np.maximum(inside(OASIS), 36 - beside(WADI)), 3)
    sites = distance_from(as_field([GATE, (1500, 540), *(at for at, _ in PYRAMIDS)]))
    rise = _dunes() * smoothstep(inland, 30, 170) * smoothstep(sites, 110, 330)
    land = Land(banks(inland, DEPTH) + rise * off_path(ROUTE, 90), HORIZON)
    _sand(picture, land, land.seen(inland))
    pool(picture, land.below(-DEPTH), -land.seen(inland), SPRING, 0.34)
    trail.bed(picture, ROUTE, inland, PAVING, 0.2)
    trail.flagstones(picture, rng, ROUTE, inland, PAVING)
    trail.bridges(picture, rng, ROUTE, inland, STONE, DEPTH)
    ground = (smoothstep(land.level, 0.8, 0.9) * smoothstep(land.height, -3, -1)
              * smoothstep(Y, 280, 340))
    _scenery(rng, ground, smoothstep(land.seen(inland), 150, 70)).paint(picture)
    glints(picture, [(GATE[0] - 10, 400, 56)])
    return page(picture)


def _sky(rng: Generator) -> Picture:
    warmth = np.exp(-WHOLE.distance((GATE[0], HORIZON), 2) / 700)
    picture = Picture(SKY(0.14 + 0.44 * np.minimum(Y / HORIZON, 1) ** 1.4 + 0.4 * warmth))
    stars(picture, rng, 300, 170, smoothstep(warmth, 0.4, 0.15))
    picture.paint(Layer().disc((1300, 160), 56).shape(), linear_rgb("#ffe8a0") * 1.5)
    picture.glow((1300, 160), 170, "#ff8038", 0.4)
    streaks = fractal(X / 330, Y / 17, 4, 4)
    picture.paint(WHOLE.faded(smoothstep(streaks, 0.6, 1.5) * bell(Y, 95, 60) * 0.9),
                  CLOUD(0.5 + 0.6 * warmth - 0.08 * streaks))
    return picture


def _dunes() -> Field:
    """Crests crowd together towards the horizon."""
    away = as_field(900 * np.log(Y + 160))
    along = ((X + away * 0.9) / 270 + 0.3 * noise(X / 420, away / 260, 2)) % 1
    profile = np.minimum(along / 0.36, (1 - along) / 0.64) ** 1.3
    return as_field(profile * (40 + 10 * noise(X / 240, away / 200, 5)))


def _sand(picture: Picture, land: Land, inland: Field) -> None:
    ripples = np.sin((X + land.y * 2) / 4 + 2.2 * noise(X / 60, land.y / 40, 3))
    tone = 0.2 + 0.74 * land.sun * smoothstep(Y, 3400, 0) + 0.1 * bell(X, 1500, 600)
    tone = tone * (1 + 0.03 * ripples)
    lush = smoothstep(inland + 14 * fractal(X / 40, Y / 26, 2, 4), 66, 40)
    floor = mix(SAND(tone), GREEN(tone * (0.86 + 0.05 * noise(X / 4, Y / 4))), lush)
    strata = 1 + 0.1 * noise(X / 300, land.height / 7)
    colour = mix(STONE(land.cliff_light(34) * 0.8 * strata), floor,
                 smoothstep(land.level, 0.42, 0.62))
    picture.paint(land.shape, colour, 0.8 * smoothstep(land.y, 420, HORIZON))


def _pyramid() -> Sprite:
    apex, left, corner, right = place(points("0,-270 -270,-30 -10,50 270,-30"), ORIGIN)
    layer = Layer().fill([apex, left, corner, right], Gradient(apex, corner, [0.42, 0.3]))
    tomb = layer.fill([apex, corner, right], Gradient(apex, corner, [0.95, 0.7])).shape()
    _, lightness = courses(tomb.x, tomb.y + np.abs(tomb.x - corner[0]) * 0.3, 34, 17)
    cap = 0.25 * smoothstep(tomb.y, apex[1] + 50, apex[1] + 46)
    return coloured(tomb, STONE(tomb.tone * (0.35 + 0.65 * lightness) + cap))


def _palm(rng: Generator) -> Sprite:
    cutout, crown = Cutout(SKY(0.6)), (rng.normal(ORIGIN[0], 40), ORIGIN[1] - 230)
    palm(layer := Layer(), rng, ORIGIN, crown, 0.36)
    cutout.paint(trunk := layer.shape(), STONE(trunk.tone))
    layer = Layer()
    for turn in rng.permutation(np.linspace(-1.9, 1.9, 9)):
        frond(layer, rng, crown, 115, turn, 0.52 + 0.12 * turn)
    cutout.paint(leaves := layer.shape(), GREEN(leaves.tone))
    return cutout.sprite(ORIGIN)


def _tent() -> Sprite:
    layer, peak = Layer(), (ORIGIN[0], ORIGIN[1] - 170)
    hem = arc(ORIGIN, 130, 30, 180, 0)[::8]
    for index, (left, right) in enumerate(zip(hem, hem[1:])):
        eaves = [left - (0, 66), right - (0, 66)]
        tone = (0.86 if index % 2 else 0.36) * (0.72 + 0.05 * index)
        layer.fill([left, *eaves, right], tone * 0.8).fill([peak, *eaves], tone)
    layer.fill(place(points("-26,30 0,-36 26,30"), ORIGIN), 0)
    tent = layer.fill(place(points("-2,4 -2,-40 36,-28 2,-18 2,4"), peak), 0.36).shape()
    return coloured(tent, CANVAS(tent.tone))


def _ruins() -> tuple[Sprite, Sprite]:
    """The gate, and a pair of columns."""
    gate, columns = Cutout(SKY(0.6)), Cutout(SKY(0.6))
    sunlight = Layer().box(1570, 390, 1780, 880).shape()
    gate.paint(sunlight.faded(smoothstep(sunlight.y, 880, 780)),
               SKY(0.62 + 0.45 * bell(sunlight.distance((1660, 640), 0.7), 0, 130)) * 0.62)
    desert.gate(gate)
    desert.columns(columns)
    return gate.sprite((1676, 895)).lit(1.5), columns.sprite((1390, 895)).lit(2.4)


def _place_landmarks(scenery: Scenery, rng: Generator) -> None:
    pyramid = _pyramid()
    gate, columns = _ruins()
    for at, share in PYRAMIDS:
        scenery.feature(pyramid, at, share)
    for butte, (at, share) in zip(props.crags(BUTTE, STONE, 1) * 2, BUTTES):
        scenery.feature(butte, at, share)
    scenery.feature(gate, GATE, 0.62)
    for at in [(1450, 500), (1810, 560), (330, 730)]:
        scenery.feature(columns, at, 0.36)
    camel = drawn(lambda layer: desert.camel(layer, ORIGIN, 0, desert.RIDER), STONE, 1)[0]
    for at in [(915, 560), (1000, 552), (1085, 556)]:
        scenery.feature(camel, at, 0.66)
    scenery.feature(_tent(), (1285, 1010), 0.54)


def _scenery(rng: Generator, ground: Field, lush: Field) -> Scenery:
    scenery = Scenery(ROUTE, rng)
    _place_landmarks(scenery, rng)
    # Palms on the near bank would hide the water.
    scenery.reserve((1560, 910), 170, 60)
    palms = [_palm(rng) for _ in range(4)]
    scenery.scatter(palms, ground * lush, 16, (0.34, 0.62))
    scenery.scatter(props.tufts(rng, GREEN), ground * (lush + 0.02), 90, (0.25, 0.5))
    scenery.scatter(props.boulders(rng, STONE, 0.9), ground, 24, (0.1, 0.4))
    return scenery

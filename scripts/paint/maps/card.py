"""The Journey's card: a path winds up a floating land, under three gold stars."""

import numpy as np
from numpy.random import Generator

from curves import arc, curve, place, points
from frame import SCALE, Point, X, Y, blur
from layer import Gradient, Layer
from lighting import bevel
from maps import props, trail
from maps.isle import isle
from maps.land import Land, off_path, peaks
from maps.page import reduced
from maps.route import Route
from maps.scenery import Scenery
from picture import Picture
from shape import WHOLE, Shape, shape_of
from sky import cloud_bank
from sparkle import glints
from toolkit.arrays import Field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import bell, smoothstep
from toolkit.noise_textures import noise
from water import cascade
from worlds.cavern import VIOLET
from worlds.glacier import ICE, SNOW

SKY = Ramp("#10145c #1c3ca4 #2c80dc #78ccf4 #fff4d0")
CLOUD = Ramp("#28349c #5c68cc #b09ce4 #ffd8e4 #ffffff")
EARTH = Ramp("#180c2c #48243c #8c4c40 #d08c54 #ffd898")
CRAG = Ramp("#140c30 #382c68 #70609c #c0a4c0 #ffe4d0")
TURF = Ramp("#082830 #10583c #44a048 #a4dc58 #f0f8a0")
FIR = Ramp("#04181c #083c30 #146c3c #48a848 #b0e070")
PAVING = Ramp("#40201c #94582c #e0a860 #ffe8b4 #fffcf0")
GOLD = Ramp("#48180c #a85008 #f09c10 #ffd030 #fff4a0 #ffffff")
# The card is this square of the frame, and is reduced to the size.
LEFT, TOP, SIDE = 460, 80, 1000
SIZE = (512, 512)
ISLE = (960, 660)
ROUTE = Route("850,856 980,820 1110,770 1090,705 940,690 820,655 840,590 960,555 *990,510")
SUMMITS = [(770, 540, 150), (1150, 545, 175), (1260, 600, 90), (670, 610, 80)]
# The x, y, radius and turn of each.
STARS = [(728, 315, 96, -0.3), (1192, 315, 96, 0.3), (960, 262, 136, 0)]


def paint() -> Field:
    rng = np.random.default_rng(27)
    picture = _sky(rng)
    top = isle(picture, rng, ISLE, 390, EARTH, TURF, 0.75)
    _hills(picture, top)
    inland = blur(top.whole_cover(), 10) * 100 - 50
    trail.bed(picture, ROUTE, inland, PAVING, 0.36)
    trail.flagstones(picture, rng, ROUTE, inland, PAVING)
    _waterfall(picture)
    _scenery(rng, smoothstep(inland, 44, 49) * smoothstep(Y, 580, 620)).paint(picture, 0.6)
    for x, y, radius, turn in STARS:
        _star(picture, (x, y), radius, turn)
    glints(picture, [(915, 205, 56), (1236, 268, 34), (600, 440, 20), (1340, 470, 24)])
    square = np.s_[int(TOP * SCALE):int((TOP + SIDE) * SCALE),
                   int(LEFT * SCALE):int((LEFT + SIDE) * SCALE)]
    return reduced(picture.finish(0.2, 0)[square], SIZE)


def _sky(rng: Generator) -> Picture:
    out = WHOLE.distance((960, 340))
    beams = (smoothstep(noise(np.arctan2(X - 960, 340 - Y) * 4.5, 0.5, 2), 0, 0.7)
             * smoothstep(out, 700, 100))
    picture = Picture(SKY(0.1 + 0.66 * bell(out, 0, 470) + 0.12 * beams))
    for top in ("400,800 700,900 1200,900 1520,780", "400,950 900,1040 1520,940"):
        cloud_bank(picture, rng, points(top), 64, CLOUD, 0.15, 0.3)
    return picture


def _hills(picture: Picture, top: Shape) -> None:
    land = Land(peaks(SUMMITS, 3) * off_path(ROUTE, 40)
                * smoothstep(blur(top.whole_cover(), 14), 0.5, 1),
                0)
    bare = smoothstep(land.height + 3 * noise(X / 14, Y / 14), 14, 18)
    picture.paint(land.part(bare), CRAG(land.light()))
    snow = smoothstep(land.height + 9 * noise(X / 16, Y / 30), 74, 80)
    picture.paint(land.part(snow), SNOW(0.62 + 0.55 * land.sun))


def _waterfall(picture: Picture) -> None:
    layer = Layer().stroke(curve("1240,730 1210,780 1206,836"), [50, 30, 46])
    pond = layer.fill(arc((1240, 724), 62, 32)).shape()
    picture.shade(pond, (0, -4), 4, 0.9)
    ripples = 0.04 * noise(pond.x / 24, pond.y / 6)
    picture.paint(pond, ICE(0.9 - 0.34 * blur(pond.cover, 7) + ripples))
    fall = cascade(curve("1206,816 1210,880 1212,1080"), [44, 50, 70], 3)
    picture.paint(fall.faded(smoothstep(fall.y, 1080, 920) * smoothstep(fall.y, 814, 836)),
                  ICE(0.4 + fall.tone * 0.6))


def _scenery(rng: Generator, ground: Field) -> Scenery:
    scenery = Scenery(ROUTE, rng)
    scenery.put(props.crystals(rng, VIOLET, 260, 1)[0], (988, 532), 0.62, "#ff90f0")
    scenery.reserve((1230, 760), 66, 80)
    scenery.scatter(props.pines(rng, FIR), ground, 22, (0.5, 0.8))
    scenery.scatter(props.tufts(rng, TURF), ground, 24, (0.3, 0.5))
    return scenery


def _star(picture: Picture, at: Point, radius: float, turn: float) -> None:
    """Cut in facets inside a rounded rim, like the stars that a level awards."""
    corners = props.star(at, radius, turn)
    closed = np.vstack([corners, corners[:2]])
    picture.glow(at, radius * 1.3, "#ffd070", 0.4)
    edge = Layer().line(place(closed, (0, 4)), radius * 0.27).shape()
    picture.shade(edge, (0, 10), 9, 0.5)
    picture.paint(edge, GOLD(0.04))
    rim = shape_of(Layer().line(closed, radius * 0.18).shape().whole_cover())
    slope = np.gradient(bevel(rim, radius * 0.08), 1 / SCALE, axis=0)
    picture.paint(rim, GOLD(0.56 + 0.32 * slope))
    layer = Layer().fill(corners, 0.5)
    for first, second in zip(closed[:10], closed[1:]):
        way = (second - first) / np.hypot(*(second - first))
        tone = 0.55 + 0.2 * way[0] - 0.2 * way[1]
        layer.fill([at, first, second], Gradient(at, first, [tone + 0.1, tone - 0.05]))
    face = layer.shape()
    picture.paint(face, GOLD(face.tone) + tint("#ffffff", 0.2 * bell(face.distance(at), 0, 20)))

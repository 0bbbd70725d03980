"""The palace at the Journey's end, and the crown that waits above it."""

import numpy as np

from curves import arc, curve, mirrored, place, pointed_arch, points
from frame import Point, blur
from layer import Gradient, Layer
from lighting import Lamp, ball, inflate, lathe
from masonry import courses
from picture import Picture
from shape import Shape
from sparkle import glints
from toolkit.arrays import Amount, Field
from toolkit.colour import Ramp, linear_rgb
from toolkit.interpolation import bell, smoothstep

MARBLE = Ramp("#1c1c50 #484480 #8c70a4 #dca4b0 #ffdcc0 #fffcec")
GOLD = Ramp("#281440 #6c3448 #c07848 #f4b858 #ffe498 #fffce8")
LIGHT = Lamp(-1500, 500, 1700)
FOOT = (1745, 600)
CROWN = (FOOT[0], 166)

ONION = "0.01,-2.9 0.05,-2.2 0.26,-1.7 0.86,-1.15 1.2,-0.55 1.14,-0.2 0.96,0.04"
SPIRE = "0.02,-4.6 0.1,-3.2 0.42,-1.6 0.85,-0.5 1.3,0.06"
CUPOLA = "0.05,-1.25 0.14,-1.04 0.55,-0.86 0.92,-0.42 1.04,0.04"
# From the back: how far each is from the middle, its height, its radius and its roof.
TOWERS = [(-50, 262, 12, SPIRE), (52, 280, 12, SPIRE), (0, 330, 21, ONION), (-88, 185, 17, ONION),
          (92, 198, 17, ONION), (-150, 96, 12, SPIRE), (150, 104, 12, SPIRE), (0, 172, 52, CUPOLA)]
GATE_TOWERS = [(-122, 84, 19, ONION), (122, 84, 19, ONION), (-45, 112, 11, SPIRE),
               (45, 112, 11, SPIRE)]


def palace(picture: Picture, haze: float = 0) -> None:
    for side in (-1, 1):
        _span(picture, side, haze)
    for tower in TOWERS:
        _tower(picture, *tower, haze)
    _arcade(picture, 96, 108, 8, haze)
    _arcade(picture, 150, 56, 13, haze)
    _porch(picture, haze)
    for tower in GATE_TOWERS:
        _tower(picture, *tower, haze)
    crown(picture, CROWN, 38)


def _paint(picture: Picture, part: Shape, height: Field, ramp: Ramp, finish: Amount,
           haze: float) -> None:
    tone = 0.27 + 0.55 * LIGHT.diffuse(part, height) + 0.2 * LIGHT.rim(part, 1.6)
    picture.shade(part, (2, 2), 2, 0.2)
    picture.paint(part, ramp(tone * finish), haze)


def _span(picture: Picture, side: int, haze: float) -> None:
    layer = Layer()
    for outline in ("0,-226 52,-226 52,-200 36,-217 20,-200",
                    "50,-160 90,-160 90,-134 70,-151 50,-134"):
        layer.fill(place(points(outline), FOOT, flip=side))
    bridge = layer.shape()
    _paint(picture, bridge, inflate(bridge, 2), MARBLE, 0.85, haze)


def _tower(picture: Picture, offset: float, tall: float, radius: float, roof: str,
           haze: float) -> None:
    x, eaves = FOOT[0] + offset, FOOT[1] - tall
    profile = [(3, 0), (3, 4), (0, 8), (0, 38), (5, 40), (5, 47), (0, 55), (2, tall)]
    wall, height, bearing = lathe(x, [(radius + out, eaves + down) for out, down in profile])
    relief, lightness = courses(bearing * radius, wall.y, 14, 8)
    ledges = 1 - 0.3 * bell(wall.y - eaves, 8, 3) - 0.3 * bell(wall.y - eaves, 52, 4)
    _paint(picture, wall, height + relief * 0.3, MARBLE, ledges * (0.6 + 0.4 * lightness), haze)
    turns = np.linspace(-0.95, 0.95, 7 if radius > 30 else 3) if radius > 14 else np.zeros(1)
    _windows(picture, [((x + radius * np.sin(turn) * 0.9, eaves + 34), 8 * np.cos(turn), 21)
                       for turn in turns.tolist()]
             + [((x, y), 5, 14) for y in np.arange(eaves + 84, FOOT[1] - 20, 44).tolist()])
    outline = place(curve(roof), (0, eaves), radius)
    dome, height, bearing = lathe(x, outline)
    ribs = np.abs(np.sin(bearing * (7 if radius > 30 else 4)))
    _paint(picture, dome, height, GOLD, 0.8 + 0.2 * ribs + 0.3 * bell(bearing, -0.6, 0.3), haze)
    _paint(picture, *ball((x, outline[0, 1] + radius * 0.3), 2.6), GOLD, 1.2, haze)


def _windows(picture: Picture, openings: list[tuple[Point, float, float]]) -> None:
    """Each is its sill, its width and its height."""
    layer = Layer()
    for (x, y), width, height in openings:
        layer.fill(pointed_arch((x, y + 1), width + 3, height + 3), 0.2)
        layer.fill(pointed_arch((x, y), width, height),
                   Gradient((x, y), (x, y - height), [0.95, 0.66]))
    glass = layer.shape()
    picture.paint(glass, GOLD(glass.tone) * 1.25)


def _arcade(picture: Picture, half: float, tall: float, count: int, haze: float) -> None:
    x, top = FOOT[0], FOOT[1] - tall
    layer = Layer().box(x - half, top, x + half, FOOT[1], 0.85)
    layer.box(x - half, top, x + half, top + 7, 0.6)
    layer.box(x - half - 3, top - 1, x + half + 3, top + 4)
    layer.line([(x - half, top - 9), (x + half, top - 9)], 2)
    for post in np.arange(x - half, x + half, 6).tolist():
        layer.line([(post, top), (post, top - 9)], 2)
    wall = layer.shape()
    lightness = 0.6 + 0.4 * courses(wall.x, wall.y, 16, 8)[1]
    _paint(picture, wall, inflate(wall, 2), MARBLE, wall.tone * lightness, haze)
    _windows(picture, [((middle, top + 40), 9, 26)
                       for middle in np.linspace(x - half + 12, x + half - 12, count).tolist()])


def _porch(picture: Picture, haze: float) -> None:
    layer = Layer().fill(place(mirrored(points("0,-136 38,-92 38,0")), FOOT), 0.92)
    porch = layer.line(pointed_arch(FOOT, 48, 84), 5, 0.7).shape()
    _paint(picture, porch, inflate(porch, 3), MARBLE, porch.tone * 1.08, haze)
    _windows(picture, [(FOOT, 32, 70), ((FOOT[0], FOOT[1] - 96), 11, 17)])
    picture.glow((FOOT[0], FOOT[1] - 24), 44, "#ffc060", 0.5)


def crown(picture: Picture, at: Point, size: float) -> None:
    picture.glow(at, size * 2.1, "#ffb870", 0.6)
    half = points("0,-0.9 0.27,-0.05 0.56,-0.68 0.66,0 1.08,-0.5 0.82,0.46 0.42,0.57 0,0.6")
    layer = Layer().fill(place(mirrored(half), at, size), 0.85)
    for x, y in mirrored(half[[0, 2, 4]]).tolist():
        layer.disc((at[0] + x * size, at[1] + y * size), size * 0.11)
    for level in (0.06, 0.42):
        layer.line(place(arc((0, level), 0.92 - level * 0.2, 0.18, 10, 170), at, size), size * 0.1)
    metal = layer.shape()
    sheen = 0.12 * np.cos((metal.x - at[0]) / size * 5 + 2) + 0.1 * smoothstep(metal.y, at[1], 0)
    light = LIGHT.diffuse(metal, inflate(metal, 3) + blur(metal.tone, 0.8) * 14)
    picture.paint(metal, GOLD((0.42 + 0.5 * light + sheen) * metal.tone) * 1.35)
    for x, y, radius, code in [(0, 0.4, 0.14, "#f02860"), (-0.48, 0.37, 0.1, "#3878f0"),
                               (0.48, 0.37, 0.1, "#3878f0"), (0, -0.2, 0.09, "#20c090")]:
        jewel, height = ball((at[0] + x * size, at[1] + y * size), radius * size)
        shine = (0.4 + LIGHT.diffuse(jewel, height))[..., None]
        picture.paint(jewel, linear_rgb(code) * shine)
    glints(picture, [(at[0], at[1] - size * 0.92, size * 0.7)])

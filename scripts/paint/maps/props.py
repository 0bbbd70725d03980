"""Small things that more than one page has."""

import numpy as np
from numpy.random import Generator

from crystal import cluster
from curves import place, points
from frame import Point
from layer import Layer
from lighting import inflate
from maps.land import CLIFF_LIGHT
from maps.sprite import ORIGIN, Sprite, coloured, drawn
from plants import pine, tuft
from rock import Rock
from toolkit.arrays import Field
from toolkit.colour import Ramp, linear_rgb
from toolkit.interpolation import mix, smoothstep
from toolkit.noise_textures import facets

BOULDER = points("-1,0 -0.85,-0.6 -0.3,-1.05 0.4,-0.95 0.9,-0.45 1,0.05 0.4,0.26 -0.5,0.22")


def boulders(rng: Generator, ramp: Ramp, gain: float = 1) -> list[Sprite]:
    sprites = []
    for seed in range(4):
        outline = place(BOULDER + rng.normal(0, 0.1, BOULDER.shape), ORIGIN, 70)
        stone = Layer().fill(outline).shape()
        height = inflate(stone, 20) * 0.8 + 34 * facets(stone.x / 70, stone.y / 70, seed)
        tone = 0.2 + 0.52 * CLIFF_LIGHT.diffuse(stone, height) + 0.2 * smoothstep(stone.y, 900, 820)
        sprites.append(coloured(stone, ramp(tone * gain)))
    return sprites


def crags(outline: str, ramp: Ramp, gain: float) -> list[Sprite]:
    """Standing rocks. The outline is about the foot, and each is broken differently."""
    sprites = []
    for seed in range(3):
        rock = Rock(place(points(outline), ORIGIN, flip=(-1) ** seed), 44, 2.4, seed, 24)
        tone = 0.12 + 0.26 * rock.ambient() + 0.52 * rock.lit(CLIFF_LIGHT)
        sprites.append(coloured(rock.shape, ramp(tone * gain)))
    return sprites


def crystals(rng: Generator, ramp: Ramp, size: float = 200, count: int = 3) -> list[Sprite]:
    return drawn(lambda layer: cluster(layer, rng, ORIGIN, size, rng.normal(0, 0.1), 8),
                 ramp, count)


def tufts(rng: Generator, ramp: Ramp) -> list[Sprite]:
    return drawn(lambda layer: tuft(layer, rng, ORIGIN, 70, (0.25, 0.95)), ramp)


def pines(rng: Generator, ramp: Ramp) -> list[Sprite]:
    return drawn(lambda layer: pine(layer, rng, ORIGIN, 170, 0.2, 1.2), ramp)


def lantern(metal: Ramp) -> Sprite:
    layer = Layer().line(place(points("0,0 0,-90"), ORIGIN), 9, 0.3)
    layer.fill(place(points("-12,-84 -19,-124 19,-124 12,-84"), ORIGIN))
    post = layer.fill(place(points("-27,-122 0,-148 27,-122"), ORIGIN), 0.3).shape()
    return coloured(post,
                    mix(metal(post.tone), linear_rgb("#ffc060") * 2, smoothstep(post.tone, 0.4, 1)))


def star(at: Point, radius: float, turn: float = 0) -> Field:
    """Its ten corners, clockwise from the top."""
    angles, reach = np.arange(10) * np.pi / 5, np.tile([1, 0.5], 5)
    return place(np.stack([np.sin(angles) * reach, -np.cos(angles) * reach], 1), at, radius, turn)

"""Trees in flower, and the creepers that hang from a garden's edge."""

import numpy as np
from numpy.random import Generator

from curves import curve, place, spline
from frame import Point
from layer import Layer
from lighting import Lamp, inflate
from picture import Picture
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp
from toolkit.noise_textures import fractal

ROSE = Ramp("#1c1848 #54306c #a8507c #ec8c9c #ffc8bc #fff4e4")
PEACH = Ramp("#201848 #603860 #b86870 #f4a080 #ffd4a0 #fff8e0")
BARK = Ramp("#08081e #1c1434 #402844 #946058 #ffcc98")
ROOTS = "-0.11,0.012 -0.05,-0.012 0,-0.09 0.05,-0.012 0.11,0.012 0.03,0.012 0,0.026 -0.03,0.012"
_ANGLES = np.linspace(0, 2 * np.pi, 30, endpoint=False)
FLOWER = as_field(np.stack([np.sin(_ANGLES), np.cos(_ANGLES)], 1)
                  * (0.45 + 0.55 * np.abs(np.sin(_ANGLES * 2.5)) ** 0.6)[:, None])


class Tree:
    """Grown from a seed of its own, so that a change elsewhere leaves a good tree as it is."""

    def __init__(self, foot: Point, height: float, lean: float, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._foot, self._height = foot, height
        self._wood = Layer()
        self._sprays: list[Field] = []
        self._depth = 5 if height > 200 else 4 if height > 70 else 3
        self._grow(as_field(foot), lean, height * 0.33, height * 0.07, self._depth)
        self._wood.fill(place(curve(ROOTS), foot, height))

    def paint(self, picture: Picture, lamp: Lamp, ramp: Ramp, gain: float = 1,
              haze: float = 0) -> None:
        """Some of the blossom goes behind the boughs, so that they show through it."""
        side = float(np.sign(lamp.x - self._foot[0]))
        behind = self._blossom(self._sprays, side, 0.62).shape()
        picture.paint(behind, ramp(behind.tone * gain), haze)
        wood = self._wood.shape()
        furrows = fractal(wood.x / 5, wood.y / 36, 2, 3) * self._height / 900
        light = lamp.diffuse(wood, inflate(wood, self._height / 45) + furrows)
        picture.paint(wood, BARK((0.16 + 0.5 * light + 0.36 * lamp.rim(wood, 1.6)) * gain), haze)
        front = self._blossom(self._sprays[::3], side, 1).shape()
        picture.paint(front, ramp(front.tone * gain), haze)

    def _grow(self, root: Field, turn: float, length: float, width: float, depth: int) -> None:
        crook = self._rng.choice([-1, 1]) * self._rng.uniform(0.06, 0.13)
        limb = place(spline([(0, 0), (crook, -0.35), (-crook * 0.5, -0.7), (0, -1)], 4),
                     root.tolist(), length, turn)
        self._wood.stroke(limb, [width, width * 0.72]).disc(limb[-1].tolist(), width * 0.36)
        if depth < self._depth - 1:
            self._sprays += [limb[-1], limb[6]] if depth else [limb[-1]]
        forks = (-0.85, 0, 0.85) if depth == self._depth else (-0.5, 0.5)
        for fork in forks if depth else ():
            onward = np.clip(turn * 0.95 + fork + self._rng.normal(0, 0.2), -1.8, 1.8)
            self._grow(limb[-1], onward, length * self._rng.uniform(0.6, 0.8), width * 0.6,
                       depth - 1)

    def _blossom(self, sprays: list[Field], side: float, tone: float) -> Layer:
        layer, radius = Layer(), self._height * (0.22 - 0.031 * self._depth)
        for spray in sorted(sprays, key=lambda at: -float(at[1])):
            dx, dy = (spray - self._foot) / self._height + (0, 0.65)
            lit = tone * (0.63 + 0.24 * side * dx - 0.3 * dy + self._rng.normal(0, 0.045))
            at = spray + self._rng.normal(0, radius * 0.3, 2)
            clump(layer, self._rng, at.tolist(), radius, 1.3 + self._height / 150, lit, side)
        return layer


def clump(layer: Layer, rng: Generator, at: Point, radius: float, flower: float, tone: float,
          side: float = 1) -> None:
    """Flowers that are lighter above, and on the side that is 1 for right or -1 for left."""
    count = int(1.3 * (radius / flower) ** 2) + 3
    for angle, spread, size in rng.uniform((0, 0, 0.6), (2 * np.pi, 1, 1.2), (count, 3)).tolist():
        dx, dy = np.cos(angle) * spread ** 0.6, np.sin(angle) * spread ** 0.6
        spot = at[0] + dx * radius * 1.2, at[1] + dy * radius * 0.7
        shade = tone * (1 + 0.13 * side * dx - 0.3 * dy + (size - 0.9) * 0.3)
        if flower < 3.5:
            layer.disc(spot, flower * size * 0.8, shade)
        else:
            layer.fill(place(FLOWER, spot, flower * size, angle * 9), shade)
            layer.disc(spot, flower * 0.2, shade * 0.72)


def creeper(layer: Layer, rng: Generator, root: Point, length: float, leaf: float,
            tone: float) -> None:
    fall = np.linspace(0, 1, int(length / leaf * 1.4) + 2)
    sway = np.sin(fall * 4 + rng.uniform(0, 6)) * fall * length * 0.04
    stem = place(np.stack([sway, fall * length], 1), root)
    layer.line(stem, leaf * 0.3, tone * 0.6)
    for (x, y), share in zip(stem.tolist(), fall.tolist()):
        size = leaf * (1 - 0.6 * share)
        layer.disc((x + rng.normal(0, size * 0.7), y), size * 0.7, tone * rng.uniform(0.65, 1.25))

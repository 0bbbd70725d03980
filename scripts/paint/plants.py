"""Trees and grass."""

import numpy as np
from numpy.random import Generator

from curves import Points, height_at, place, spline
from frame import Point
from layer import Gradient, Layer


def pine(layer: Layer, rng: Generator, foot: Point, height: float, tone: float, lit: float) -> None:
    """Boughs droop from the trunk, and those on the right catch the lit tone."""
    x, y = foot
    layer.fill(place([(-0.15, -0.08), (0, -1), (0.15, -0.08)], foot, height), tone)
    layer.stroke([(x, y + 2), (x, y - height)], [height * 0.035, 0.4], tone)
    for level in np.linspace(0.16, 0.95, int(np.clip(height / 8, 7, 17))):
        for side in (-1, 1, rng.uniform(-0.6, 0.6)):
            reach = side * height * (0.31 * (1 - level) + 0.008) * rng.uniform(0.65, 1.15)
            top = tone + (lit - tone) * (0.65 + 0.35 * side) * rng.uniform(0.6, 1)
            _bough(layer, rng, (x, y - height * level), reach, height * 0.02, (top, tone))


def _bough(layer: Layer, rng: Generator, root: Point, reach: float, depth: float,
           tones: tuple[float, float]) -> None:
    """Sprays of needles hang from it, each lit at its top and dark at its tip."""
    for along in np.linspace(1, 0.1, int(np.clip(abs(reach) / 2.5, 3, 44))):
        x = root[0] + reach * along
        y = root[1] - depth + (abs(reach) * 0.5 + depth) * np.sin(along * 1.75)
        length = depth * (2.1 - along) * rng.uniform(0.7, 1.3) + 1
        tip = (x + np.sign(reach) * length * along * rng.uniform(0.4, 1.2), y + length)
        lit = tones[1] + (tones[0] - tones[1]) * (0.3 + 0.7 * along) * rng.uniform(0.7, 1.1)
        half = 1 + depth * 0.42
        spray = [(x - half, y + half * 0.4), (x, y - half * 0.5), (x + half, y + half * 0.4), tip]
        layer.fill(spray, Gradient((x, y), tip, [lit, (lit + tones[1]) / 2, tones[1]]))


def grass(layer: Layer, rng: Generator, ground: Points, count: int, length: float,
          tones: tuple[float, float], depth: float = 20) -> None:
    path = np.asarray(ground)
    for x, sink in zip(rng.uniform(path[0, 0], path[-1, 0], count), np.linspace(2, depth, count)):
        foot = (x, float(height_at(ground, x)) + sink)
        bend, size = rng.normal(0.1, 0.3), length * rng.uniform(0.3, 1)
        blade = place([(0, 0), (bend * 0.15, -0.4), (bend * 0.5, -0.75), (bend, -1)], foot, size)
        tip = tones[0] + (tones[1] - tones[0]) * rng.uniform(0.1, 1) * (1 - 0.8 * sink / depth)
        layer.stroke(blade, [1 + length / 18, 0], Gradient(foot, blade[-1], [tones[0], tip]))


def tuft(layer: Layer, rng: Generator, root: Point, size: float,
         tones: tuple[float, float]) -> None:
    for bend in rng.normal(0, 0.5, int(8 + size / 2)):
        arch = spline([(bend * 0.1, 0), (bend * 0.4, -0.6), (bend, abs(bend) * 0.35 - 1)], 4)
        blade = place(arch, root, size * rng.uniform(0.4, 1))
        tip = rng.uniform(*tones)
        layer.stroke(blade, [1 + size / 36, 0], Gradient(root, blade[-1], [tones[0], tip]))


def frond(layer: Layer, rng: Generator, root: Point, length: float, turn: float,
          tone: float) -> None:
    """A palm or fern leaf that sets out at the turn from upright and bows under its weight."""
    dx, dy = np.sin(turn), -np.cos(turn)
    rib = place(spline([(0, 0), (dx * 0.38, dy * 0.42), (dx * 0.72, dy * 0.68 + 0.1),
                        (dx * 0.95, dy * 0.74 + 0.36)], 9), root, length)
    layer.stroke(rib, [length * 0.022, 0.5], tone)
    for index in range(2, len(rib) - 1):
        along = (rib[index + 1] - rib[index]) / np.linalg.norm(rib[index + 1] - rib[index])
        size = length * 0.19 * np.sin(0.4 + 2.5 * index / len(rib)) * rng.uniform(0.8, 1.1)
        for side in (-1, 1):
            way = (along[::-1] * (side, -side) * 0.7 + along * 0.8) * size
            leaf = [rib[index], rib[index] + way * 0.55, rib[index] + way + (0, size * 0.4)]
            layer.stroke(leaf, [length * 0.026, length * 0.02, 0], tone * rng.uniform(0.8, 1.2))


def palm(layer: Layer, rng: Generator, foot: Point, crown: Point, tone: float) -> None:
    height = foot[1] - crown[1]
    knee = (foot[0] + (crown[0] - foot[0]) * 0.68, foot[1] - height * 0.5)
    trunk = spline([foot, knee, crown], 22)
    for index in range(len(trunk) - 2):
        width = height * (0.044 - 0.02 * index / len(trunk))
        ring = trunk[index:index + 3]
        layer.stroke(ring, [width * 0.8, width * 1.2], tone * rng.uniform(0.8, 1.5))
    for turn in rng.permutation(np.linspace(-2, 2, 11)):
        length = height * rng.uniform(0.3, 0.4)
        frond(layer, rng, crown, length, turn, tone * rng.uniform(0.6, 1.5))


def foliage(layer: Layer, rng: Generator, at: Point, radius: float, leaf: float,
            tone: float) -> None:
    """A clump of separate leaves, lighter towards its upper right."""
    blade = spline([(-1, 0), (0, -0.5), (1, 0), (0, 0.5), (-1, 0)], 3)
    for angle, spread in rng.uniform(0, (2 * np.pi, 1), (int(2.4 * (radius / leaf) ** 2), 2)):
        dx, dy = np.cos(angle) * spread ** 0.6, np.sin(angle) * spread ** 0.6
        shade = tone * (0.62 + 0.22 * dx - 0.36 * dy + rng.normal(0, 0.06))
        spot = (at[0] + dx * radius, at[1] + dy * radius * (0.4 if dy > 0 else 0.62))
        layer.fill(place(blade, spot, leaf * rng.uniform(0.6, 1.2), rng.uniform(0, np.pi)), shade)

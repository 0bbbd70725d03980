"""What grows on a reef."""

import numpy as np
from numpy.random import Generator

from curves import arc, curve, place, spline
from frame import Point
from layer import Gradient, Layer


def branches(layer: Layer, rng: Generator, root: Point, length: float, width: float,
             forks: int, turn: float = 0) -> None:
    twig = place(spline([(0, 0), (rng.normal(0, 0.07), -0.5), (0, -1)], 3), root, length, turn)
    tone = 0.3 + 0.55 / (1 + forks * 0.45)
    layer.line(twig, width, tone * 0.72)
    layer.line(twig + (width * 0.16, -width * 0.14), width * 0.5, tone)
    for side in (-1, 1) if forks else ():
        lean = turn * 0.86 + side * rng.uniform(0.2, 0.62)
        shorter = length * rng.uniform(0.66, 0.92)
        branches(layer, rng, twig[-1], shorter, width * 0.78, forks - 1, lean)


def sea_fan(layer: Layer, rng: Generator, root: Point, size: float) -> None:
    for turn in (-0.7, 0, 0.7):
        branches(layer, rng, root, size * 0.24, size * 0.036, 7, turn)


def staghorn(layer: Layer, rng: Generator, root: Point, size: float) -> None:
    for turn in (-0.8, 0.8, 0):
        branches(layer, rng, root, size * 0.34, size * 0.13, 3, turn)


def sponges(layer: Layer, rng: Generator, root: Point, size: float) -> None:
    for index, lean in enumerate(rng.permutation(np.linspace(-0.45, 0.45, 6))):
        length = size * (1 - 0.12 * index)
        spine = place(spline([(lean * 0.3, 0), (lean * 0.8, -0.45), (lean, -1)]), root, length)
        for share, tone in [(1, 0.4), (0.8, 0.54), (0.55, 0.68), (0.25, 0.78)]:
            widths = [width * size * share for width in (0.08, 0.17, 0.19, 0.16)]
            layer.stroke(spine + (size * 0.05 * (1 - share), 0), widths,
                         Gradient(root, spine[-1], [tone * 0.3, tone]))
        for radius, tone in [(0.088, 0.88), (0.062, 0.14)]:
            layer.fill(place(arc((0, 0), radius, radius * 0.48), spine[-1], size, lean * 0.5), tone)


def anemone(layer: Layer, rng: Generator, root: Point, size: float) -> None:
    for index in range(90):
        turn, length = rng.uniform(-1.5, 1.5), size * (1 - index / 170) * rng.uniform(0.75, 1)
        arm = place(spline([(0, 0), (0.06, -0.4), (-0.04, -0.75), (-0.16, -1)], 4),
                    (root[0] + turn * size * 0.2, root[1]), length, turn * 0.8)
        layer.line(arm, size * 0.06, Gradient(root, arm[-1], [0.15, 0.4, rng.uniform(0.5, 0.75)]))
        layer.disc(arm[-1], size * 0.038, 0.9)


def polyps(layer: Layer, rng: Generator, root: Point, size: float) -> None:
    """A cushion of small knobs, lit from the upper right."""
    for rise in np.linspace(1, 0, int(size * 4)):
        across = rng.uniform(-1, 1) * np.sqrt(1 - rise ** 2)
        x, y = root[0] + across * size, root[1] - rise * size * 0.8
        tone = 0.36 + 0.36 * rise + 0.14 * across
        layer.disc((x, y), 2 + size / 12,
                   Gradient((x, y - 4), (x, y + 4), [tone * 1.2, tone * 0.6]))


def shelves(layer: Layer, rng: Generator, root: Point, size: float) -> None:
    for level in range(4):
        radius = size * (1 - 0.18 * level)
        x, y = root[0] + rng.normal(0, size * 0.25), root[1] - size * (0.25 + 0.27 * level)
        lip = arc((x, y), radius, radius * 0.2) + rng.normal(0, size * 0.014, (65, 2))
        layer.fill(place([(-radius * 0.9, 2), (0, size * 0.45), (radius * 0.9, 2)], (x, y)), 0.14)
        layer.fill(lip, Gradient((x, y - radius * 0.2), (x, y + radius * 0.2), [0.34, 0.6]))
        for end in lip[::2]:
            layer.line([(x, y), end], 1, 0.3, 0.5)
        layer.line(lip[:33], size * 0.04, 0.82)


def kelp(layer: Layer, rng: Generator, root: Point, height: float) -> None:
    along = np.linspace(0, 1, 30)
    sway = 0.04 * np.sin(along * 8 + rng.uniform(0, 6)) - 0.07 * along ** 2
    stalk = place(np.stack([sway, -along], axis=1), root, height)
    layer.stroke(stalk, [height * 0.009, 1], 0.4)
    for index, joint in enumerate(stalk[1:]):
        side, length = (-1) ** index, height * rng.uniform(0.09, 0.17)
        turn = side * rng.uniform(0, 0.6) - 0.15
        leaf = place(curve("0,0 0.3,-0.25 0.36,-0.65 0.6,-1"), joint, length, turn, side)
        layer.stroke(leaf, [length * width for width in (0.02, 0.15, 0.19, 0.13, 0)],
                     Gradient(joint, leaf[-1], [0.35, rng.uniform(0.5, 0.9)]))

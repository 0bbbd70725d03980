"""Points of light: glints, lamps and flying sparks."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from curves import place, points
from frame import Point
from layer import Layer
from picture import Picture
from shape import Shape
from toolkit.colour import linear_rgb


def glint(layer: Layer, at: Point, size: float) -> None:
    for turn, share in [(0, 1), (np.pi / 2, 1), (np.pi / 4, 0.35), (-np.pi / 4, 0.35)]:
        ray = place(points("-1,0 -0.2,0 0,0 0.2,0 1,0"), at, size * share, turn)
        layer.stroke(ray, [0, size * 0.04, size * 0.13, size * 0.04, 0])


def glints(picture: Picture, places: Sequence[tuple[float, float, float]]) -> None:
    """Each place is (x, y, size)."""
    layer = Layer()
    for x, y, size in places:
        glint(layer, (x, y), size)
        picture.glow((x, y), size * 0.5, "#ffffff", 0.5)
    picture.add_light(layer.shape(), linear_rgb("#ffffff") * 1.3)


def far_lamp(picture: Picture, at: Point, radius: float) -> None:
    picture.paint(Layer().disc(at, radius).shape(), linear_rgb("#ffd890") * 1.6)
    picture.glow(at, radius * 7, "#ff9838", 0.45)


def sparks(rng: Generator, source: Point, reach: float, count: int) -> Shape:
    """Streaks thrown up from the source, whose tone cools as they fly."""
    layer = Layer()
    for turn, speed, age in rng.uniform((-1.2, 0.4, 0.2), (1.2, 1.3, 1), (count, 3)):
        time = np.linspace(age - 0.07, age, 4)[:, None]
        path = time * speed * (np.sin(turn), -1.3 * np.cos(turn)) + time ** 2 * (0, 0.6)
        layer.stroke(place(path, source, reach), [0.3, rng.uniform(1, 3)], 1 - age * 0.5)
    return layer.shape()

"""The path: a worn bed, the stones or boards laid in it, and the bridges that carry it."""

from itertools import groupby

import numpy as np
from numpy.random import Generator

from curves import arc, place
from frame import SCALE, WIDTH, X, Y
from layer import Layer
from lighting import inflate
from maps.land import CLIFF_LIGHT
from maps.route import TILT, Route
from picture import Picture
from shape import Shape, shape_of
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp
from toolkit.interpolation import bell, smoothstep
from toolkit.noise_textures import fractal

Pace = tuple[Field, Field]
HALF_WIDTH = 38


def _is_dry(inland: Field, at: Field, margin: float) -> bool:
    return bool(inland[int(at[1] * SCALE), int(np.clip(at[0], 0, WIDTH - 1) * SCALE)] > margin)


def bed(picture: Picture, route: Route, inland: Field, ramp: Ramp, tone: float) -> None:
    """Trodden ground that widens into a clearing at each stop. A dark verge sets it off."""
    wear = fractal(X / 26, Y / 18, 5, 3)
    out = np.minimum(route.distance - HALF_WIDTH - 6, route.stop_distance - 92) + 2.2 * wear
    dry = smoothstep(inland, 2, 10)
    picture.light *= (1 - 0.4 * bell(out, 2, 11) * dry)[..., None]
    track = shape_of(smoothstep(out, 3, -5) * dry)
    picture.paint(track, ramp((tone + 0.014 * wear + 0.08 * smoothstep(out, 0, -24))[track.window]))


def flagstones(picture: Picture, rng: Generator, route: Route, inland: Field, ramp: Ramp) -> None:
    layer = Layer()
    for index, (at, across) in enumerate(route.paces(33)):
        split = 0.3 * (-1) ** index + rng.normal(0, 0.1)
        for left, right in [(-1, split), (split, 1)] if _is_dry(inland, at, 12) else []:
            _slab(layer, rng, at + across * HALF_WIDTH * (left + right) / 2, across,
                  HALF_WIDTH * (right - left) / 2)
    _lay(picture, layer.shape(), ramp)


def stepping_stones(picture: Picture, rng: Generator, route: Route, inland: Field,
                    ramp: Ramp) -> None:
    layer = Layer()
    for index, (at, across) in enumerate(route.paces(47)):
        side = across * (-1) ** index
        for shift, radius in [(9, 24), (-29, 9)] if _is_dry(inland, at, 12) else []:
            outline = arc((0, 0), radius, radius / 1.3) * rng.uniform(0.9, 1.06, 2) + side * shift
            layer.fill(outline + at + (0, 4), 0.34).fill(outline + at, rng.uniform(0.6, 0.76))
    _lay(picture, layer.shape(), ramp)


def boardwalk(picture: Picture, rng: Generator, route: Route, inland: Field, ramp: Ramp) -> None:
    layer = Layer()
    for at, across in route.paces(21):
        if _is_dry(inland, at, 12):
            ends = at + np.outer((-1, 1), across) * rng.uniform(33, 40) + rng.normal(0, 1, (2, 2))
            width = 13 + 4 * abs(float(across[1])) * TILT - 2 * abs(float(across[0]))
            layer.stroke(ends + (0, 3), [width], 0.36)
            layer.stroke(ends, [width], rng.uniform(0.64, 0.82))
    _lay(picture, layer.shape(), ramp)


def _lay(picture: Picture, paving: Shape, ramp: Ramp) -> None:
    light = CLIFF_LIGHT.diffuse(paving, inflate(paving, 2.5))
    grain = 0.02 * fractal(paving.x / 12, paving.y / 8, 2, 2)
    picture.shade(paving, (-2, 4), 2, 0.75)
    picture.paint(paving, ramp(paving.tone * (0.74 + 0.5 * light) + grain))


def _slab(layer: Layer, rng: Generator, at: Field, across: Field, half: float) -> None:
    ring = arc((0, 0), 1, 1)[:-1:4]
    squarish = np.sign(ring) * np.abs(ring) ** 0.55 * (half - 2, 14) + rng.normal(0, 0.8, (16, 2))
    turn = np.arctan2(across[1] * TILT, across[0]) + rng.normal(0, 0.08)
    outline = place(squarish, (0, 0), 1, turn) / (1, TILT) + at
    layer.fill(outline + (0, 2), 0.42).fill(outline - (0, 1), rng.uniform(0.68, 0.86))


def bridges(picture: Picture, rng: Generator, route: Route, inland: Field, ramp: Ramp,
            drop: float) -> None:
    """Planks wherever the path leaves the land, with the water a drop below them."""
    layer = Layer()
    for dry, paces in groupby(route.paces(15), lambda pace: _is_dry(inland, pace[0], 26)):
        if not dry and len(span := list(paces)) > 2:
            _bridge(layer, rng, span)
    deck = layer.shape()
    picture.shade(deck, (-10, drop * 0.7), 5, 0.6)
    picture.shade(deck, (0, 3), 3, 0.7)
    picture.paint(deck, ramp(deck.tone + 0.02 * fractal(deck.x / 7, deck.y / 7, 1, 2)))


def _bridge(layer: Layer, rng: Generator, span: list[Pace]) -> None:
    line, across = as_field(span).transpose(1, 0, 2)
    edges = [line + across * HALF_WIDTH * side for side in (-1, 1)]
    for sink, tone in [(8, 0.12), (0, 0.2)]:
        layer.fill(place(np.vstack([edges[0], edges[1][::-1]]), (0, sink)), tone)
    for ends in zip(*edges):
        layer.line(as_field(ends) + rng.normal(0, 1, 2), 9, rng.uniform(0.56, 0.78))
    for edge in edges:
        for x, y in edge[np.linspace(0, len(edge) - 1, len(edge) // 4 + 2).astype(int)].tolist():
            layer.line([(x, y + 12), (x, y - 22)], 7, 0.3).disc((x, y - 23), 4.6, 0.9)
        layer.line(edge - (0, 16), 4.5, 0.25).line(edge - (0, 17), 2.4, 0.85)

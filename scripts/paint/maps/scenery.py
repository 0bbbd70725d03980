"""Finds room for what stands on the land, and paints it from far to near."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from frame import COLUMNS, SCALE, WIDTH, Point, X, Y
from maps.route import PAGE_HEIGHT, Route
from maps.sprite import Sprite
from picture import Picture
from toolkit.arrays import Field, as_field
from toolkit.interpolation import smoothstep

# The stars that the game draws under a marker put the middle of the two this far below a stop.
MARKER_DROP = 16
MARKER_RADIUS = 92
LEAST_GAP = 22


class Prop(NamedTuple):
    sprite: Sprite
    at: Point
    glow: str


class Scenery:
    def __init__(self, route: Route, rng: Generator) -> None:
        self._rng = rng
        self._props: list[Prop] = []
        self._free = route.distance > 52
        for x, y in route.stops.tolist():
            self.reserve((x, y + MARKER_DROP), MARKER_RADIUS, MARKER_RADIUS)

    def reserve(self, at: Point, rx: float, ry: float) -> None:
        """Keeps scattered things out of an ellipse."""
        self._free &= np.hypot((X - at[0]) / rx, (Y - at[1]) / ry) > 1

    def put(self, sprite: Sprite, at: Point, share: float, glow: str = "") -> None:
        self._props.append(Prop(sprite.scaled(share), at, glow))

    def feature(self, sprite: Sprite, at: Point, share: float, glow: str = "") -> None:
        """Puts a landmark, which nothing scattered may hide or crowd."""
        self.put(sprite, at, share, glow)
        solid = np.argwhere(sprite.pixels[..., 3] > 0.5)
        height, width = np.ptp(solid, axis=0) * share / SCALE
        self.reserve((at[0], at[1] - height * 0.45), width * 0.52, height * 0.5)

    def scatter(self, sprites: Sequence[Sprite], ground: Field, count: int,
                shares: tuple[float, float], glow: str = "") -> None:
        """The ground gives the odds of each place. Things are smaller with distance."""
        wanted = len(self._props) + count
        for x, y, luck in self._rng.uniform(0, (WIDTH, PAGE_HEIGHT + 40, 1), (count * 60, 3)):
            sprite = sprites[int(self._rng.integers(len(sprites)))]
            share = self._rng.uniform(*shares) * (0.62 + 0.55 * float(smoothstep(y, 100, 1100)))
            suits = luck < ground[int(y * SCALE), int(x * SCALE)]
            if suits and self._is_apart((x, y)) and self._fits(sprite, (x, y), share):
                self.put(sprite, (x, y), share, glow)
            if len(self._props) == wanted:
                return

    def paint(self, picture: Picture, shadow: float = 0.65) -> None:
        """Shadows and pools of light go down first, since they lie on the ground."""
        for sprite, at, glow in self._props:
            sprite.shadow(shadow).stamp(picture, at)
            if glow:
                picture.glow((at[0], at[1] - 8), sprite.foot[1] * 0.55, glow, 0.2)
        for sprite, at, _ in sorted(self._props, key=lambda prop: prop.at[1]):
            air = picture.air[int(at[1] * SCALE), COLUMNS // 2]
            sprite.hazed(air, 0.4 * float(smoothstep(at[1], 400, 140))).stamp(picture, at)

    def _is_apart(self, at: Point) -> bool:
        return all(math.dist(at, prop.at) > LEAST_GAP for prop in self._props)

    def _fits(self, sprite: Sprite, at: Point, share: float) -> bool:
        solid = np.argwhere(sprite.pixels[::8, ::8, 3] > 0.5) * 8
        places = (solid - as_field(sprite.foot[::-1]) * SCALE) * share + as_field(at[::-1]) * SCALE
        rows, columns = np.clip(places, 0, np.array(X.shape) - 1).astype(int).T
        return bool(self._free[rows, columns].all())

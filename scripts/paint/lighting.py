"""Gives flat shapes a height towards the viewer, and lights them."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from curves import Points
from frame import SCALE, Point, X, Y, blur, warp
from layer import Layer
from shape import Shape
from toolkit.arrays import Field, as_field
from toolkit.interpolation import bell, smoothstep


@dataclass(frozen=True)
class Lamp:
    """Stands z in front of the picture. Its light has halved at the distance of its reach."""

    x: float
    y: float
    z: float
    reach: float = 1e5

    def falloff(self, shape: Shape) -> Field:
        return as_field(1 / (1 + np.square(shape.distance((self.x, self.y)) / self.reach)))

    def diffuse(self, shape: Shape, height: Field) -> Field:
        return np.maximum(self._facing(shape, height), 0) * self.falloff(shape)

    def specular(self, shape: Shape, height: Field) -> Field:
        """The tight highlight of metal or wet stone."""
        return bell(self._facing(shape, height), 1, 0.1) * self.falloff(shape)

    def rim(self, shape: Shape, width: float) -> Field:
        """The bright edge on the side towards the lamp."""
        step = width / (shape.distance((self.x, self.y)) + 1)
        beyond = warp(blur(shape.cover, width * 0.45),
                      (self.x - shape.x) * step, (self.y - shape.y) * step)
        return smoothstep(beyond, 1, 0.1) * self.falloff(shape)

    def _facing(self, shape: Shape, height: Field) -> Field:
        down, across = np.gradient(as_field(height), 1 / SCALE)
        dx, dy = self.x - shape.x, self.y - shape.y
        lengths = (dx * dx + dy * dy + self.z ** 2 + 1) * (across * across + down * down + 1)
        return as_field((self.z - across * dx - down * dy) / np.sqrt(lengths))


OVERHEAD = Lamp(960, -9000, 4000)


def inflate(shape: Shape, radius: float) -> Field:
    """Rounds a shape off like a pebble, over about the radius from its edge."""
    return as_field(sum(blur(shape.cover, radius / 3 ** level) * radius * 3 / 3.4 ** level
                        for level in range(3)))


def bevel(shape: Shape, width: float) -> Field:
    """Chamfers a shape's edge, as a chisel would."""
    inset = ndimage.distance_transform_edt(shape.cover > 0.5) / SCALE
    return blur(as_field(np.minimum(inset, width)), 1.3)


def ball(at: Point, radius: float) -> tuple[Shape, Field]:
    shape = Layer().disc(at, radius).shape()
    return shape, np.sqrt(np.maximum((radius + 1.5) ** 2 - shape.distance(at) ** 2, 0))


def occlusion(height: Field, radius: float) -> Field:
    """1 in the open, and less in the crevices that light hardly reaches."""
    return smoothstep((height - blur(height, radius)) / radius, -0.6, 0.25)


def lathe(centre: float, profile: Points) -> tuple[Shape, Field, Field]:
    """A solid from a lathe, given (radius, y) downwards: its shape, height and bearing."""
    side = np.asarray(profile)
    shape = Layer().fill(np.vstack([side, side[::-1] * (-1, 1)]) + (centre, 0)).shape()
    radius = as_field(np.interp(Y[shape.window[0], :1], side[:, 1], side[:, 0])) + 0.5
    across = np.clip((X[shape.window] - centre) / radius, -1, 1)
    return shape, radius * np.sqrt(1 - across * across), np.arcsin(across)

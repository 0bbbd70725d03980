"""A subject cut out of the frame, ready to be lit and painted."""

from dataclasses import dataclass, replace

import numpy as np

from curves import Points, height_at
from frame import SCALE, Point, X, Y, warp
from toolkit.arrays import Amount, Array, Field, Window, as_field, bounding_window
from toolkit.interpolation import smoothstep

# Room round a shape for blurring and warping it.
MARGIN = int(48 * SCALE)


@dataclass(frozen=True)
class Shape:
    """Its fields span only its window, so that a small subject costs little."""

    window: Window
    cover: Field
    tone: Field

    @property
    def x(self) -> Field:
        return as_field(X[self.window])

    @property
    def y(self) -> Field:
        return as_field(Y[self.window])

    def distance(self, at: Point, squash: float = 1) -> Field:
        return as_field(np.hypot(self.x - at[0], (self.y - at[1]) * squash))

    def below(self, crest: Points) -> Field:
        return np.maximum(self.y - height_at(crest, self.x[:1]), 0)

    def whole_cover(self) -> Field:
        cover = np.zeros_like(X)
        cover[self.window] = self.cover
        return as_field(cover)

    def faded(self, opacity: Amount) -> "Shape":
        return replace(self, cover=self.cover * opacity)

    def warped(self, dx: Amount, dy: Amount) -> "Shape":
        cover = warp(self.cover, dx, dy)
        tone = warp(self.tone * self.cover, dx, dy) / np.maximum(cover, 1e-3)
        return Shape(self.window, cover, tone)


def window_round(cover: Array) -> Window:
    return bounding_window(cover, MARGIN, MARGIN - 1)


def shape_of(cover: Field) -> Shape:
    window = window_round(cover)
    return Shape(window, cover[window], np.ones_like(cover[window]))


def beneath(crest: Points) -> Shape:
    return shape_of(smoothstep(Y - height_at(crest, X[:1]), -0.9, 0.9))


def joined(first: Shape, second: Shape) -> Shape:
    return shape_of(np.maximum(first.whole_cover(), second.whole_cover()))


WHOLE = shape_of(np.ones_like(X))

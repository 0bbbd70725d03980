"""Subjects painted once at a generous size, then stood on the map in miniature."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from frame import COLUMNS, ROWS, SCALE, Point, X, blur
from layer import Layer
from picture import Picture
from shape import Shape, window_round
from toolkit.arrays import Amount, Field, Window, as_field
from toolkit.colour import Ramp, linear_rgb
from toolkit.interpolation import bell, resize

# Where a small subject stands while it is drawn.
ORIGIN = (960, 900)
# The sky still lights a shadow, which would look muddy in plain black.
SHADOW = linear_rgb("#180c28")


@dataclass(frozen=True)
class Sprite:
    """Red, green and blue are multiplied by the cover that follows, so a glow needs no cover."""

    pixels: Field
    foot: Point

    def scaled(self, share: float) -> "Sprite":
        rows, columns = (max(int(side * share), 2) for side in self.pixels.shape[:2])
        return Sprite(np.maximum(resize(self.pixels, rows, columns), 0),
                      (self.foot[0] * share, self.foot[1] * share))

    def lit(self, gain: float) -> "Sprite":
        return replace(self, pixels=self.pixels * as_field([gain, gain, gain, 1]))

    def hazed(self, air: Field, haze: float) -> "Sprite":
        fog = self.pixels[..., 3:] * np.append(air, 1)
        return replace(self, pixels=as_field(self.pixels * (1 - haze) + fog * haze))

    def recoloured(self, ramp: Ramp, gain: float) -> "Sprite":
        """Its lightness becomes a tone of the ramp."""
        cover = self.pixels[..., 3:]
        lightness = self.pixels[..., :3].mean(axis=2) / np.maximum(cover[..., 0], 0.01)
        colour = ramp(gain * np.sqrt(np.maximum(lightness, 0)))
        return replace(self, pixels=np.dstack([colour * cover, cover]))

    def shadow(self, depth: float) -> "Sprite":
        """The sprite laid flat on the ground, away from the sun on the right."""
        margin = len(self.pixels)
        cover = np.pad(self.pixels[..., 3], ((0, 20), (margin, 0)))
        sole = self.foot[1] * SCALE
        flat = ndimage.affine_transform(cover, [[3.2, 0], [-2, 1]],
                                        (-2.2 * sole - 8, 2 * sole), order=1)
        # Without a dark patch just under it, a subject seems to hover.
        contact = blur(cover * bell(as_field(np.indices(cover.shape)[0]), sole, 14 * SCALE), 5)
        darkness = np.maximum(blur(flat, 2), np.minimum(np.roll(contact, 4, axis=0) * 2.4, 1))
        pixels = darkness[..., None] * as_field([*SHADOW, 1]) * depth
        return Sprite(pixels, (self.foot[0] + margin / SCALE, self.foot[1]))

    def stamp(self, picture: Picture, at: Point) -> None:
        left, top = (round((at[axis] - self.foot[axis]) * SCALE) for axis in (0, 1))
        part = self.pixels[max(-top, 0):max(ROWS - top, 0), max(-left, 0):max(COLUMNS - left, 0)]
        under = picture.light[max(top, 0):, max(left, 0):][:part.shape[0], :part.shape[1]]
        under[:] = under * np.maximum(1 - part[..., 3:], 0) + part[..., :3]


class Cutout(Picture):
    """A transparent picture, which lets a part of a world's painting be lifted out."""

    def __init__(self, air: Field) -> None:
        super().__init__(np.broadcast_to(air, (ROWS, COLUMNS, 3)))
        self.light = np.zeros_like(self.light)
        self._cover = np.zeros_like(X)

    def paint(self, shape: Shape, colour: Field, haze: Amount = 0) -> None:
        super().paint(shape, colour, haze)
        self._cover[shape.window] += (1 - self._cover[shape.window]) * shape.cover

    def sprite(self, foot: Point, keep: Amount = 1) -> Sprite:
        pixels = np.dstack([self.light, self._cover]) * as_field(keep)[..., None]
        window = window_round(as_field(pixels.max(axis=2) > 0.003))
        return Sprite(pixels[window], _within(window, foot))


def _within(window: Window, at: Point) -> Point:
    return at[0] - window[1].start / SCALE, at[1] - window[0].start / SCALE


def coloured(shape: Shape, colour: Field) -> Sprite:
    """A shape that stands at the origin."""
    cover = shape.cover[..., None]
    return Sprite(np.dstack([colour * cover, cover]), _within(shape.window, ORIGIN))


def drawn(draw: Callable[[Layer], object], ramp: Ramp, count: int = 3) -> list[Sprite]:
    """Several goes at a subject that stands at the origin, and that differs each time."""
    sprites = []
    for _ in range(count):
        draw(layer := Layer())
        shape = layer.shape()
        sprites.append(coloured(shape, ramp(shape.tone)))
    return sprites

"""A premultiplied picture, painted larger than it is saved. The origin is its centre."""

from __future__ import annotations

import math
from typing import NamedTuple

import cairo
import numpy as np
from PIL import Image
from scipy import ndimage

from .colour import Array, Paint, colours_at, fading
from .shapes import EVERYWHERE, Shape, oval

Window = tuple[slice, slice]
CAIRO_CHANNELS = [2, 1, 0, 3]


class Patch(NamedTuple):
    """A shape's coverage, cropped so that small shapes are cheap to paint."""
    window: Window
    mask: Array


def blurred(values: Array, deviation: float) -> Array:
    """Three box blurs stand in for a wide Gaussian, at a cost that does not grow with it."""
    channels = (0,) * (values.ndim - 2)
    if deviation < 4:
        return np.asarray(ndimage.gaussian_filter(values, (deviation, deviation, *channels)))
    side = 2 * round(deviation) + 1
    for _ in range(3):
        values = ndimage.uniform_filter(values, (side, side, *channels))
    return values


def span(used: Array, margin: int) -> slice:
    indices = np.flatnonzero(used)
    if not indices.size:
        return slice(0, 2)
    return slice(max(indices[0] - margin, 0), indices[-1] + margin + 1)


class Canvas:
    def __init__(self, width: int, height: int, scale: int) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.pixels: Array = np.zeros((height * scale, width * scale, 4), np.float32)
        rows, columns = (np.indices(self.pixels.shape[:2]) + 0.5) / scale
        self.points: Array = (columns - width / 2 + 1j * (rows - height / 2)).astype(np.complex64)

    def blank(self) -> Canvas:
        return Canvas(self.width, self.height, self.scale)

    def cover(self, shape: Shape, margin: float = 0) -> Patch:
        surface, context = self._start(cairo.Format.A8)
        # Adding coverage leaves no seam where two halves of a shape meet.
        context.set_operator(cairo.Operator.ADD)
        shape.draw(context)
        return Patch(*self._crop(surface, 1, margin))

    def over(self, window: Window, colours: Array) -> None:
        self.pixels[window] = colours + self.pixels[window] * (1 - colours[..., 3:])

    def screen(self, window: Window, colours: Array) -> None:
        self.pixels[window] += np.minimum(colours, 1) * (1 - self.pixels[window])

    def atop(self, window: Window, colours: Array) -> None:
        self.over(window, colours * self.pixels[window][..., 3:])

    def fill(self, shape: Shape, paint: Paint, blur: float = 0) -> None:
        self.over(*self._painted(shape, paint, blur))

    def shine(self, shape: Shape, paint: Paint, blur: float = 0) -> None:
        """Adds light, where `fill` would add paint."""
        self.screen(*self._painted(shape, paint, blur))

    def stain(self, shape: Shape, paint: Paint, blur: float = 0) -> None:
        """Paints only on what is already there."""
        self.atop(*self._painted(shape, paint, blur))

    def glow(self, centre: complex, radius: float, colour: str, squash: float = 1) -> None:
        self.shine(oval(centre, radius, radius * squash), fading(centre, radius, colour, squash))

    def stamp(self, picture: cairo.ImageSurface, centre: complex, width: float, turn: float = 0,
              *, squash: float = 1, blur: float = 0, haze: Paint = "#00000000") -> None:
        """Places a picture. Blur and haze push it into the distance."""
        surface, context = self._start(cairo.Format.ARGB32)
        context.translate(centre.real, centre.imag)
        context.scale(width / picture.get_width(), squash * width / picture.get_width())
        context.rotate(math.radians(turn))
        context.set_source_surface(picture, -picture.get_width() / 2, -picture.get_height() / 2)
        context.paint()
        window, colours = self._crop(surface, 4, 3 * blur)
        colours = blurred(colours[..., CAIRO_CHANNELS], blur * self.scale)
        veil = colours_at(haze, self.points[window])
        self.over(window, colours * (1 - veil[..., 3:]) + veil * colours[..., 3:])

    def lay(self, layer: Canvas, within: Shape = EVERYWHERE, opacity: float = 1) -> None:
        window, mask = self.cover(within)
        self.over(window, layer.pixels[window] * mask[..., None] * opacity)

    def soften(self, blur: float) -> None:
        self.pixels = blurred(self.pixels, blur * self.scale)

    def picture(self) -> cairo.ImageSurface:
        levels = np.ascontiguousarray(self._levels()[..., CAIRO_CHANNELS])
        return cairo.ImageSurface.create_for_data(
            levels.data, cairo.Format.ARGB32, self.width * self.scale, self.height * self.scale)

    def image(self) -> Image.Image:
        """At its final size, with straight alpha."""
        large = Image.fromarray(self._levels(), "RGBa")
        return large.resize((self.width, self.height), Image.Resampling.BICUBIC).convert("RGBA")

    def _levels(self) -> Array:
        return np.asarray(np.clip(self.pixels, 0, 1) * 255 + 0.5, np.uint8)

    def _painted(self, shape: Shape, paint: Paint, blur: float) -> tuple[Window, Array]:
        window, mask = self.cover(shape, 3 * blur)
        mask = blurred(mask, blur * self.scale)
        return window, mask[..., None] * colours_at(paint, self.points[window])

    def _start(self, layout: cairo.Format) -> tuple[cairo.ImageSurface, cairo.Context]:
        surface = cairo.ImageSurface(layout, self.width * self.scale, self.height * self.scale)
        context = cairo.Context(surface)
        context.scale(self.scale, self.scale)
        context.translate(self.width / 2, self.height / 2)
        return surface, context

    def _crop(self, surface: cairo.ImageSurface, depth: int, margin: float) -> tuple[Window, Array]:
        surface.flush()
        rows, columns = self.points.shape
        padded: Array = np.frombuffer(surface.get_data(), np.uint8).reshape(rows, -1, depth)
        levels = padded[:, :columns]
        used, border = levels[..., -1] > 0, math.ceil(margin * self.scale) + 2
        window = span(used.any(axis=1), border), span(used.any(axis=0), border)
        values = levels[window].astype(np.float32) / 255
        return window, values if depth > 1 else values[..., 0]

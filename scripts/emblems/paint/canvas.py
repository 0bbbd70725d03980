"""A premultiplied picture, painted larger than it is saved. The origin is its centre."""

from __future__ import annotations

import math
from typing import NamedTuple

import cairo
import numpy as np
from PIL import Image

from toolkit.arrays import Array, Window, bounding_window
from toolkit.blur import box_blur
from toolkit.colour import to_8_bit
from toolkit.raster import Raster

from .gradients import Paint, colours_at, fading
from .shapes import EVERYWHERE, Shape, oval

CAIRO_CHANNELS = [2, 1, 0, 3]


class Patch(NamedTuple):
    """A shape's coverage, cropped so that small shapes are cheap to paint."""
    window: Window
    mask: Array


class Canvas:
    def __init__(self, width: int, height: int, scale: int) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.pixels: Array = np.zeros((height * scale, width * scale, 4), np.float32)
        rows, columns = (np.indices(self.pixels.shape[:2]) + 0.5) / scale
        self.points: Array = (columns - width / 2 + 1j * (rows - height / 2)).astype(np.complex64)

    def blank(self) -> Canvas:
        return Canvas(self.width, self.height, self.scale)

    def cover(self, shape: Shape, margin: float = 0) -> Patch:
        raster = self._raster(cairo.Format.A8)
        # Adding coverage leaves no seam where two halves of a shape meet.
        raster.context.set_operator(cairo.Operator.ADD)
        shape.draw(raster)
        window, values = self._crop(raster, margin)
        return Patch(window, values[..., 0])

    def over(self, window: Window, colours: Array) -> None:
        self.pixels[window] = colours + self.pixels[window] * (1 - colours[..., 3:])

    def screen(self, window: Window, colours: Array) -> None:
        self.pixels[window] += np.minimum(colours, 1) * (1 - self.pixels[window])

    def atop(self, window: Window, colours: Array) -> None:
        self.over(window, colours * self.pixels[window][..., 3:])

    def fill(self, shape: Shape, paint: Paint, blur: float = 0) -> None:
        self.over(*self._painted(shape, paint, blur))

    def fill_screen(self, shape: Shape, paint: Paint, blur: float = 0) -> None:
        """Adds light, where `fill` would add paint."""
        self.screen(*self._painted(shape, paint, blur))

    def fill_atop(self, shape: Shape, paint: Paint, blur: float = 0) -> None:
        """Paints only on what is already there."""
        self.atop(*self._painted(shape, paint, blur))

    def glow(self, centre: complex, radius: float, colour: str, squash: float = 1) -> None:
        self.fill_screen(oval(centre, radius, radius * squash),
                         fading(centre, radius, colour, squash))

    def stamp(self, picture: cairo.ImageSurface, centre: complex, width: float, turn: float = 0,
              *, squash: float = 1, blur: float = 0, haze: Paint = "#00000000") -> None:
        """Places a picture. Blur and haze push it into the distance."""
        raster = self._raster(cairo.Format.ARGB32)
        context = raster.context
        context.translate(centre.real, centre.imag)
        context.scale(width / picture.get_width(), squash * width / picture.get_width())
        context.rotate(math.radians(turn))
        context.set_source_surface(picture, -picture.get_width() / 2, -picture.get_height() / 2)
        context.paint()
        window, colours = self._crop(raster, 3 * blur)
        colours = box_blur(colours[..., CAIRO_CHANNELS], blur * self.scale)
        veil = colours_at(haze, self.points[window])
        self.over(window, colours * (1 - veil[..., 3:]) + veil * colours[..., 3:])

    def lay(self, layer: Canvas, within: Shape = EVERYWHERE, opacity: float = 1) -> None:
        window, mask = self.cover(within)
        self.over(window, layer.pixels[window] * mask[..., None] * opacity)

    def blur(self, blur: float) -> None:
        self.pixels = box_blur(self.pixels, blur * self.scale)

    def picture(self) -> cairo.ImageSurface:
        levels = np.ascontiguousarray(to_8_bit(self.pixels)[..., CAIRO_CHANNELS])
        return cairo.ImageSurface.create_for_data(
            levels.data, cairo.Format.ARGB32, self.width * self.scale, self.height * self.scale)

    def image(self) -> Image.Image:
        """At its final size, with straight alpha."""
        large = Image.fromarray(to_8_bit(self.pixels), "RGBa")
        return large.resize((self.width, self.height), Image.Resampling.BICUBIC).convert("RGBA")

    def _painted(self, shape: Shape, paint: Paint, blur: float) -> tuple[Window, Array]:
        window, mask = self.cover(shape, 3 * blur)
        mask = box_blur(mask, blur * self.scale)
        return window, mask[..., None] * colours_at(paint, self.points[window])

    def _raster(self, layout: cairo.Format) -> Raster:
        raster = Raster(layout, self.width * self.scale, self.height * self.scale, self.scale)
        raster.context.translate(self.width / 2, self.height / 2)
        return raster

    def _crop(self, raster: Raster, margin: float) -> tuple[Window, Array]:
        levels, border = raster.levels(), math.ceil(margin * self.scale) + 2
        window = bounding_window(levels[..., -1], border, border)
        return window, levels[window].astype(np.float32) / 255

"""Drawing with cairo, and reading the result as an array."""

import cairo
import numpy as np

from .arrays import Array


class Raster:
    """A surface, and the context that draws on it with scale samples to a unit.

    Pass this about rather than the context, whose type is left to be inferred. No annotation suits
    every pycairo: the newer ones require a type argument for Context, and 1.20 forbids one.
    """

    def __init__(self, layout: cairo.Format, columns: int, rows: int, scale: float) -> None:
        self.surface = cairo.ImageSurface(layout, columns, rows)
        self.context = cairo.Context(self.surface)
        self.context.scale(scale, scale)

    def levels(self) -> Array:
        """Bytes by row, column and channel: alpha alone, or blue, green, red and alpha."""
        surface = self.surface
        surface.flush()
        depth = 1 if surface.get_format() == cairo.Format.A8 else 4
        data: Array = np.frombuffer(surface.get_data(), np.uint8)
        # cairo pads each row to a whole number of words.
        return data.reshape(surface.get_height(), -1, depth)[:, :surface.get_width()]

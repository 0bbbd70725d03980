"""Drawing in grey. A ramp gives the tones their colours later, after light has worked on them."""

from collections.abc import Sequence
from typing import NamedTuple

import cairo
import numpy as np

from curves import Points, ribbon
from frame import COLUMNS, ROWS, SCALE, Point
from shape import Shape, window_round
from toolkit.arrays import as_field
from toolkit.raster import Raster


class Gradient(NamedTuple):
    """Tones spread evenly from one point to another."""

    start: Point
    end: Point
    tones: Sequence[float]


Tone = float | Gradient


class Layer:
    def __init__(self) -> None:
        self._raster = Raster(cairo.Format.ARGB32, COLUMNS, ROWS, SCALE)
        self._context = self._raster.context
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)
        self._context.set_line_join(cairo.LINE_JOIN_ROUND)

    def fill(self, outline: Points, tone: Tone = 1, opacity: float = 1) -> "Layer":
        self._trace(outline)
        self._set_source(tone, opacity)
        self._context.fill()
        return self

    def line(self, path: Points, width: float, tone: Tone = 1, opacity: float = 1) -> "Layer":
        self._trace(path)
        self._set_source(tone, opacity)
        self._context.set_line_width(width)
        self._context.stroke()
        return self

    def stroke(self, spine: Points, widths: Sequence[float], tone: Tone = 1) -> "Layer":
        return self.fill(ribbon(spine, widths), tone)

    def disc(self, at: Point, radius: float, tone: Tone = 1, opacity: float = 1) -> "Layer":
        self._context.arc(at[0], at[1], radius, 0, 2 * np.pi)
        self._set_source(tone, opacity)
        self._context.fill()
        return self

    def box(self, left: float, top: float, right: float, bottom: float, tone: Tone = 1) -> "Layer":
        return self.fill([(left, top), (right, top), (right, bottom), (left, bottom)], tone)

    def cut(self, outline: Points) -> "Layer":
        self._context.set_operator(cairo.OPERATOR_CLEAR)
        self.fill(outline)
        self._context.set_operator(cairo.OPERATOR_OVER)
        return self

    def clip(self, outline: Points | None) -> None:
        """Confines drawing to the outline, until called with None."""
        self._context.reset_clip()
        if outline is not None:
            self._trace(outline)
            self._context.clip()

    def shape(self) -> Shape:
        levels = self._raster.levels()
        window = window_round(levels[..., 3])
        cover, tone = as_field(levels[window][..., 3]), as_field(levels[window][..., 0])
        return Shape(window, cover / 255, tone / np.maximum(cover, 1))

    def _trace(self, path: Points) -> None:
        for x, y in np.asarray(path).tolist():
            self._context.line_to(x, y)

    def _set_source(self, tone: Tone, opacity: float) -> None:
        if not isinstance(tone, Gradient):
            self._context.set_source_rgba(tone, tone, tone, opacity)
            return
        gradient = cairo.LinearGradient(*tone.start, *tone.end)
        for index, grey in enumerate(tone.tones):
            gradient.add_color_stop_rgba(index / (len(tone.tones) - 1), grey, grey, grey, opacity)
        self._context.set_source(gradient)

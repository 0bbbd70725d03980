"""Shapes that combine with |, & and -. Points are complex numbers, and angles are degrees."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from typing import Callable, Iterable

import cairo

import geometry
from svg import closed, path_data
from toolkit.geometry import rotation
from toolkit.raster import Raster

polar: Callable[[float, float], complex] = geometry.polar


@dataclass(frozen=True)
class Shape:
    draw: Callable[[Raster], None]

    def __or__(self, other: Shape) -> Shape:
        return union([self, other])

    def __and__(self, other: Shape) -> Shape:
        return self._combined(other, cairo.Operator.DEST_IN)

    def __sub__(self, other: Shape) -> Shape:
        return self._combined(other, cairo.Operator.DEST_OUT)

    def at(self, place: complex = 0, turn: float = 0, size: float = 1) -> Shape:
        axis = rotation(turn) * size
        return self._transformed(
            cairo.Matrix(axis.real, axis.imag, -axis.imag, axis.real, place.real, place.imag))

    def stretched(self, across: float, down: float) -> Shape:
        return self._transformed(cairo.Matrix(xx=across, yy=down))

    def mirrored(self) -> Shape:
        """Together with its reflection in the upright axis."""
        return self | self.stretched(-1, 1)

    def around(self, count: int, turn: float = 0) -> Shape:
        """Copies spaced evenly about the origin."""
        return union(self.at(turn=turn + 360 * i / count) for i in range(count))

    def _transformed(self, matrix: cairo.Matrix) -> Shape:
        def draw(raster: Raster) -> None:
            raster.context.save()
            raster.context.transform(matrix)
            self.draw(raster)
            raster.context.restore()

        return Shape(draw)

    def _combined(self, other: Shape, operator: cairo.Operator) -> Shape:
        def draw(raster: Raster) -> None:
            raster.context.save()
            for operand in (self, other):
                raster.context.push_group_with_content(cairo.Content.ALPHA)
                operand.draw(raster)
            raster.context.pop_group_to_source()
            raster.context.set_operator(operator)
            raster.context.paint()
            raster.context.pop_group_to_source()
            raster.context.paint()
            raster.context.restore()

        return Shape(draw)


def union(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)

    def draw(raster: Raster) -> None:
        for part in parts:
            part.draw(raster)

    return Shape(draw)


def trace(raster: Raster, data: str) -> None:
    """Follows SVG path data, of which only the absolute M, L, C and Z are understood."""
    for command, text in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        numbers = [float(word) for word in text.replace(",", " ").split()]
        if command == "M":
            raster.context.new_sub_path()
        if command == "C":
            for start in range(0, len(numbers), 6):
                raster.context.curve_to(*numbers[start:start + 6])
        else:
            for x, y in zip(numbers[::2], numbers[1::2]):
                raster.context.line_to(x, y)
        if command == "Z":
            raster.context.close_path()


def line(data: str, width: float) -> Shape:
    def draw(raster: Raster) -> None:
        trace(raster, data)
        raster.context.set_line_width(width)
        raster.context.set_line_cap(cairo.LineCap.ROUND)
        raster.context.set_line_join(cairo.LineJoin.ROUND)
        raster.context.stroke()

    return Shape(draw)


def path(data: str, rounding: float = 0) -> Shape:
    """A filled path. Rounding grows it by that much on every side."""
    def draw(raster: Raster) -> None:
        trace(raster, data)
        raster.context.fill()

    return Shape(draw) | line(data, 2 * rounding) if rounding else Shape(draw)


def polygon(points: Iterable[complex], rounding: float = 0) -> Shape:
    """Points are kept to a tenth of a unit, so draw a tiny shape large and scale it down."""
    return path(closed(list(points)), rounding)


def polyline(points: Iterable[complex], width: float) -> Shape:
    return line(path_data("M", *points), width)


def disc(centre: complex, radius: float) -> Shape:
    def draw(raster: Raster) -> None:
        raster.context.arc(centre.real, centre.imag, radius, 0, math.tau)
        raster.context.fill()

    return Shape(draw)


def oval(centre: complex, across: float, down: float) -> Shape:
    return disc(0, 1).stretched(across, down).at(centre)


def ring(centre: complex, radius: float, width: float) -> Shape:
    return disc(centre, radius + width / 2) - disc(centre, radius - width / 2)


def arc(centre: complex, radius: float, start: int, end: int, width: float) -> Shape:
    return polyline((centre + polar(radius, angle) for angle in range(start, end + 1, 2)), width)


def box(centre: complex, width: float, height: float, rounding: float = 0) -> Shape:
    x, y = width / 2 - rounding, height / 2 - rounding
    corners = [complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)]
    return polygon(corners, rounding).at(centre)


def star(points: int, tip: float, notch: float, rounding: float = 0) -> Shape:
    return polygon((polar(notch if i % 2 else tip, 180 * i / points) for i in range(2 * points)),
                   rounding)


def leaf(length: float, width: float) -> Shape:
    """A pointed petal that stands on the origin."""
    return path("M0,0 C60,-12 78,-62 0,-100 C-78,-62 -60,-12 0,0 Z").stretched(
        width / 100, length / 100)


EVERYWHERE = box(0, 4000, 4000)

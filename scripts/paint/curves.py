"""Outlines as arrays of points."""

from collections.abc import Sequence

import numpy as np
from scipy import interpolate

from frame import Point
from toolkit.arrays import Amount, Field, as_field

Points = Field | Sequence[Point]


def points(text: str) -> Field:
    """Reads "x,y x,y ...", which keeps a long outline legible."""
    return as_field([[float(number) for number in pair.split(",")] for pair in text.split()])


def spline(knots: Points, steps: int = 8) -> Field:
    """A curve through the knots that never overshoots, so a sharp turn stays sharp."""
    count = len(knots)
    curve = interpolate.PchipInterpolator(range(count), np.asarray(knots))
    return as_field(curve(np.linspace(0, count - 1, (count - 1) * steps + 1)))


def curve(text: str, steps: int = 8) -> Field:
    return spline(points(text), steps)


def place(outline: Points, at: Point, size: float = 1, turn: float = 0, flip: int = 1) -> Field:
    """Turns are in radians, clockwise. A flip of -1 mirrors left and right."""
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    return as_field((np.asarray(outline) * (size * flip, size)) @ rotation + at)


def mirrored(half: Points) -> Field:
    """Completes an outline that is symmetrical about x = 0."""
    side = as_field(half)
    return as_field(np.vstack([side, side[::-1] * (-1, 1)]))


def arc(at: Point, rx: float, ry: float, start: float = 0, end: float = 360) -> Field:
    """Part of an ellipse, in degrees clockwise from the right."""
    angles = np.radians(np.linspace(start, end, 65))
    return as_field(np.stack([at[0] + rx * np.cos(angles), at[1] + ry * np.sin(angles)], axis=1))


def ribbon(spine: Points, widths: Sequence[float]) -> Field:
    """The outline of a stroke whose width passes evenly through the given values."""
    path = np.asarray(spine)
    along = np.gradient(path, axis=0)
    across = along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-6)
    half = np.interp(np.linspace(0, len(widths) - 1, len(path)), range(len(widths)), widths) / 2
    offsets = across * half[:, None]
    return as_field(np.vstack([path + offsets, (path - offsets)[::-1]]))


def height_at(outline: Points, x: Amount) -> Field:
    """Where an outline that runs left to right passes x."""
    path = np.asarray(outline)
    return as_field(np.interp(x, path[:, 0], path[:, 1]))


def pointed_arch(foot: Point, width: float, height: float) -> Field:
    """An opening that stands on the middle of its sill."""
    half, spring = width / 2, width * 0.745 - height
    left = arc((width * 0.305, spring), width * 0.805, width * 0.805, 180, 247.7)
    return place(np.vstack([[(-half, 0)], left, left[::-1] * (-1, 1), [(half, 0)]]), foot)

"""Plane geometry. A point is a complex number, with y pointing down as in SVG."""

import cmath
import math


def polar(radius, degrees):
    """The point at a clock bearing: 0 is up and 90 is right."""
    return cmath.rect(radius, math.radians(degrees - 90))


def bearing(point):
    return (math.degrees(cmath.phase(point)) + 90) % 360


def regular(sides, radius, turn=0):
    return [polar(radius, turn + 360 * i / sides) for i in range(sides)]


def mirrored(right_half):
    """Completes a clockwise outline from its right half, listed top to bottom."""
    return right_half + [-p.conjugate() for p in reversed(right_half) if p.real]


def lerp(start, end, share):
    return start + (end - start) * share


def scaled(polygon, factor, about=0j):
    return [lerp(about, p, factor) for p in polygon]


def centroid(polygon):
    return sum(polygon) / len(polygon)


def edges(polygon):
    return list(zip(polygon, polygon[1:] + polygon[:1]))


def dot(a, b):
    return (a.conjugate() * b).real


def cross(a, b):
    return (a.conjugate() * b).imag


def area(polygon):
    """Positive for a clockwise polygon."""
    return sum(cross(a, b) for a, b in edges(polygon)) / 2


def clip_to_edge(polygon, start, end):
    kept = []
    for a, b in edges(polygon):
        side_a, side_b = cross(end - start, a - start), cross(end - start, b - start)
        if side_a >= 0:
            kept.append(a)
        if side_a * side_b < 0:
            kept.append(lerp(a, b, side_a / (side_a - side_b)))
    return kept


def intersection(polygon, convex):
    for start, end in edges(convex if area(convex) > 0 else convex[::-1]):
        polygon = clip_to_edge(polygon, start, end)
    return polygon

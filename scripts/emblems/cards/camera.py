"""Perspective for a table top, on which a point's imaginary part grows towards the viewer."""

from typing import NamedTuple

from toolkit.geometry import rotation

from ..paint.shapes import Shape, polar, polygon


class Camera(NamedTuple):
    centre: complex
    unit: float  # The width of one square at the centre.
    turn: float
    squash: float
    convergence: float

    def size(self, place: complex) -> float:
        return self.unit / (1 - self.convergence * (place * rotation(self.turn)).imag)

    def project(self, place: complex) -> complex:
        seen = place * rotation(self.turn) * self.size(place)
        return self.centre + complex(seen.real, seen.imag * self.squash)

    def slab(self, place: complex, width: float, depth: float, rounding: float) -> Shape:
        x, y = width / 2 - rounding, depth / 2 - rounding
        corners = (complex(x, -y), complex(x, y), complex(-x, y), complex(-x, -y))
        return polygon(self.project(place + corner + polar(rounding, 90 * i + angle))
                       for i, corner in enumerate(corners) for angle in range(0, 91, 10))

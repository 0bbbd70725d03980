"""The layout that every board frame shares: a nine-slice, whose edges repeat.

An edge tiles, and meets its corners, so long as all that crosses a slice's boundary repeats with
the period. So corner ornaments, with their shadows and light, must stay within their corner.
"""

from typing import Iterator

import numpy as np

from canvas import Canvas, Patch
from fields import round_bevel
from materials import Material
from shapes import between, disc, intersection
from textures import PERIOD
from toolkit.arrays import Array
from toolkit.geometry import rotation
from toolkit.interpolation import smoothstep

SIDE = 768
MIDDLE = SIDE / 2 * (1 + 1j)
# Depths are measured inwards from the picture's border.
OUTER, INNER = 24, 88
OUTWARDS = (-1j, 1, 1j, -1)


class Frame(Canvas):
    def __init__(self) -> None:
        super().__init__(SIDE, SIDE)
        at = self.whole.at - MIDDLE
        from_side, from_end = SIDE / 2 - abs(at.real), SIDE / 2 - abs(at.imag)
        self.depth: Array = intersection(from_side, from_end)
        self.is_upright: Array = from_side < from_end
        # The distance along the nearest edge, from its middle.
        self.along: Array = np.where(self.is_upright, at.imag, at.real)

    def band(self, outer: float = OUTER, inner: float = INNER) -> Array:
        return between(self.depth, outer, inner)

    def corners(self, depth: float, reach: float) -> Iterator[Patch]:
        """A patch on each diagonal, with +x pointing out of the frame."""
        for outward in OUTWARDS:
            centre = MIDDLE + outward * (1 + 1j) * (SIDE / 2 - depth)
            yield self.patch(centre, reach, outward * rotation(45))

    def arms(self, along: float, depth: float, reach: float) -> Iterator[Patch]:
        """A patch on each side of each corner, with +x leading away from it and +y inwards."""
        for outward in OUTWARDS:
            for away in (outward * 1j, outward * -1j):
                centre = MIDDLE + outward * (SIDE / 2 - depth) - away * (SIDE / 2 - along)
                patch = self.patch(centre, reach, away)
                yield patch if away == outward * 1j else patch._replace(at=patch.at.conj())

    def edge(self, outward: complex, along: float, depth: float, reach: float) -> Iterator[Patch]:
        """A patch at each repeat of a place on one edge, with +x pointing out of the frame."""
        for offset in (along - PERIOD, along, along + PERIOD):
            if abs(offset) < SIDE / 2 - INNER:
                centre = MIDDLE + outward * (SIDE / 2 - depth + 1j * offset)
                yield self.patch(centre, reach, outward)

    def edges(self, along: float, depth: float, reach: float) -> Iterator[Patch]:
        for outward in OUTWARDS:
            yield from self.edge(outward, along, depth, reach)

    def rail(self, outer: float, inner: float, material: Material,
             lighter: Array | float = 0) -> None:
        """A half-round moulding all the way round."""
        shape = self.band(outer, inner)
        self.whole.lay(shape, material, 0.8 * round_bevel(shape, (inner - outer) / 2), lighter, 2)

    def finish(self) -> Canvas:
        """Keeps ornaments off the cells and the border, and sinks the board under a shadow."""
        pixels = self.whole.pixels
        pixels *= (smoothstep(self.depth, 92, 89.5) * smoothstep(self.depth, 0, 3))[..., None]
        shadow = 0.6 * smoothstep(self.depth, 110, 80) * smoothstep(self.depth, 60, 70)
        # It goes beneath the frame. The shadow is near black, so only alpha changes.
        pixels[..., 3] += (1 - pixels[..., 3]) * shadow
        return self


def lay_bead(patch: Patch, radius: float, material: Material, centre: complex = 0) -> None:
    """A pearl, a rivet or a polished stone."""
    shape = disc(patch.at - centre, radius)
    patch.lay(shape, material, round_bevel(shape, radius), lift=min(3, radius / 3))


def lay_ring(patch: Patch, inner: float, outer: float, material: Material) -> None:
    shape = between(abs(patch.at), inner, outer)
    patch.lay(shape, material, 0.8 * round_bevel(shape, (outer - inner) / 2), lift=2)

"""Strokes that swell and taper, which SVG's own strokes cannot."""

from typing import Callable

STEPS = 28

# Both take the share of the way along the stroke, from 0 to 1.
Spine = Callable[[float], complex]
Width = Callable[[float], float]


def flank(spine: Spine, width: Width, side: int) -> list[complex]:
    """The points along the right edge (side 1), the spine itself (0) or the left edge (-1)."""
    def point(share: float) -> complex:
        heading = spine(share + 0.001) - spine(share)
        return spine(share) + heading / abs(heading) * 1j * side * width(share)

    return [point(i / STEPS) for i in range(STEPS + 1)]


def ribbon(spine: Spine, width: Width, sides: tuple[int, int] = (-1, 1)) -> list[complex]:
    """The outline between two flanks."""
    return flank(spine, width, sides[0]) + flank(spine, width, sides[1])[::-1]

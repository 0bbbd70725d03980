"""Chains lie over a gem, on the diagonals, which leaves its sides and points in view."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import padlock
from ..paint.lighting import outline, solid
from ..paint.materials import GOLD, SILVER
from ..paint.shapes import box

LINK = box(0, 30, 18, 8.8) - box(0, 18, 6.5, 3.2)
LINK_ON_EDGE = box(0, 24, 7, 3.4)
LINKS = 12
PITCH = 18.2


def paint_strand(art: Canvas, turn: float) -> None:
    for link, first in ((LINK, 0), (LINK_ON_EDGE, 1)):
        for i in range(first, LINKS + 1, 2):
            place = (i - LINKS / 2) * PITCH
            solid(art, link.at(place).at(turn=turn), SILVER, 4, 0.02)


def paint(art: Canvas) -> None:
    for turn in (-45, 45):
        paint_strand(art, turn)
    padlock(art, 12j, 0.8, GOLD)
    outline(art, 1.9, "#0a0818")

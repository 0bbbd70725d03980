"""One chain sags across a gem, which leaves its middle and its upper half in view."""

import numpy as np

from ..paint.canvas import Canvas
from ..paint.common_shapes import padlock
from ..paint.lighting import outline, solid
from ..paint.materials import GOLD, SILVER
from ..paint.shapes import box, polar

LINK = box(0, 35, 21, 10.2) - box(0, 24.5, 10.5, 5.1)
LINK_ON_EDGE = box(0, 25, 6, 2.9)
# The links lie on an arc about a point far to the upper left.
PIVOT, RADIUS = -108 - 108j, 190
BEARINGS = np.linspace(104, 166, 11)


def paint(art: Canvas) -> None:
    for link, first in ((LINK, 0), (LINK_ON_EDGE, 1)):
        for bearing in BEARINGS[first::2]:
            solid(art, link.at(PIVOT + polar(RADIUS, bearing), bearing), SILVER, 3, 0.12)
    padlock(art, 41 + 53j, 0.76, GOLD)
    outline(art, 1.3, "#0a0818")

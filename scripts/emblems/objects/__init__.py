"""The emblems. Each is painted freely within 80 of the origin, then fitted to the same circle."""

from typing import Callable

import numpy as np
from PIL import Image

from toolkit.arrays import Array

from ..paint.canvas import Canvas
from ..paint.lighting import outline
from . import instruments, nature, sky, tools, treasure

SIZE = 128
RADIUS = 61
OUTLINE = 2.6

EMBLEMS: dict[str, Callable[[Canvas], None]] = {painter.__name__: painter for painter in (
    sky.sunrise, sky.sun, sky.moon, sky.star, sky.nova, sky.rainbow, sky.bolt,
    nature.flame, nature.wave, nature.avalanche, nature.lotus, nature.feather, nature.owl,
    nature.laurel,
    tools.lantern, tools.pickaxe, tools.cart, tools.hammer, tools.bricks, tools.swords,
    instruments.compass, instruments.globe, instruments.hourglass, instruments.calendar,
    instruments.jigsaw, instruments.dice,
    treasure.chest, treasure.crown, treasure.trophy, treasure.key, treasure.purse)}


def enclosing_circle(points: Array) -> tuple[complex, float]:
    """Ever shorter steps towards the farthest point converge on the smallest circle."""
    centre = complex(points.mean())
    for step in range(2, 150):
        centre += complex(points[abs(points - centre).argmax()] - centre) / step
    return centre, float(np.max(abs(points - centre)))


def render(name: str) -> Image.Image:
    sketch = Canvas(160, 160, 4)
    EMBLEMS[name](sketch)
    centre, radius = enclosing_circle(sketch.points[sketch.pixels[..., 3] > 0.3])
    zoom = (RADIUS - OUTLINE) / radius
    art = Canvas(SIZE, SIZE, 4)
    art.stamp(sketch.picture(), -centre * zoom, sketch.width * zoom)
    outline(art, OUTLINE, "#120822")
    return art.image()

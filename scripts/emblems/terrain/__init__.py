"""What stands in a cell of the grid besides gems. Each picture is exactly one cell."""

from typing import Callable

from PIL import Image

from ..paint.canvas import Canvas
from ..paint.files import indexed
from . import chain, earth, fuse, ice, moss, relic, stone

SIZE = 192

TERRAIN: dict[str, Callable[[Canvas], None]] = {
    "ice1": ice.paint_thin,
    "ice2": ice.paint_thick,
    "stone1": stone.paint_cracked,
    "stone2": stone.paint_whole,
    "earth": earth.paint_soil,
    "treasure": earth.paint_treasure,
    "chain": chain.paint,
    "fuse": fuse.paint,
    "moss": moss.paint,
    "relic": relic.paint,
}


def render(name: str) -> Image.Image:
    art = Canvas(SIZE, SIZE, 3)
    TERRAIN[name](art)
    return indexed(art.image())

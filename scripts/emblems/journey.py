"""The marks of progress: award stars, the stops on the map, and the player's pin."""

from typing import Callable

from PIL import Image

from .paint.canvas import Canvas
from .paint.common_shapes import glint, padlock
from .paint.files import indexed
from .paint.gradients import linear, radial
from .paint.lighting import cut, hollow, outline, solid
from .paint.materials import BRONZE, GOLD, IRON, SLATE, YELLOW, Material
from .paint.shapes import disc, oval, path, polar, polygon, ring, star

SANDSTONE = Material("#241424 #5c4450 #94787a #c4aa98 #ead8bc #fffaea", gloss=0.1, grain=0.04)
STAR = star(5, 69, 36, 8).at(6j)
STAR_FACE = star(5, 57, 29, 4).at(6j)
FIELD_RADIUS = 45


def star_full(art: Canvas) -> None:
    solid(art, STAR, GOLD, 6, -0.06)
    cut(art, STAR_FACE, YELLOW, lift=0.04)
    art.fill_atop(STAR_FACE, linear(0, 70j, "#ff800000 #ff800070"))
    art.fill_screen(STAR_FACE & oval(-22 - 44j, 74, 52), linear(-60j, 10j, "#ffffffc0 #ffffff28"))
    outline(art, 2.4, "#2a1002")
    glint(art, -17 - 20j, 20)


def star_empty(art: Canvas) -> None:
    solid(art, STAR, SLATE, 5, 0.16)
    hollow(art, STAR_FACE, SLATE, 7, -0.48)
    outline(art, 2.4, "#08060f")


def paint_marker(art: Canvas, stone: Material, metal: Material, enamel: str) -> None:
    solid(art, disc(3j, 73), stone, 5, -0.34)
    for i in range(8):
        wedge = polygon([0j, polar(99, 45 * i + 0.8), polar(99, 45 * i + 44.2)])
        solid(art, wedge & ring(0, 61, 23), stone, 5, 0.04 * (i % 3 - 1))
    cut(art, path("M0,-76 L9,-62 0,-46 -9,-62 Z").around(4), metal, lift=0.08)
    solid(art, ring(0, FIELD_RADIUS + 4, 10), metal, 5, 0.06)
    art.fill(disc(0, FIELD_RADIUS), radial(6 + 10j, 58, enamel))
    outline(art, 2.2, "#0c0618")


def map_stop(art: Canvas) -> None:
    paint_marker(art, SANDSTONE, GOLD, "#38246a #20143e #0a0616")
    glint(art, polar(50, -40), 13)


def map_locked(art: Canvas) -> None:
    paint_marker(art, SLATE, SLATE._replace(ramp=IRON.ramp), "#1c2030 #12151f #090b12")
    padlock(art, 58j, 0.76, BRONZE._replace(gloss=0.2))
    outline(art, 0.6, "#0c0618")


MARKS: dict[str, tuple[Callable[[Canvas], None], int]] = {
    "star_full": (star_full, 160),
    "star_empty": (star_empty, 160),
    "map_stop": (map_stop, 160),
    "map_locked": (map_locked, 160),
}


def render(name: str) -> Image.Image:
    paint, size = MARKS[name]
    art = Canvas(size, size, 4)
    paint(art)
    return indexed(art.image())

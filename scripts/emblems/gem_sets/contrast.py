"""Flat gems for low vision. Outline, lightness and symbol each tell them apart unaided."""

from functools import partial
from typing import Callable

from ..paint.canvas import Canvas
from ..paint.lighting import outline
from ..paint.shapes import Shape, box, disc, line, path, ring

BLACK, WHITE = "#000000", "#ffffff"
HEART = path("M0,-40 C14,-78 74,-76 74,-24 C74,14 34,44 0,72 Z", 1).mirrored()


def paint(art: Canvas, body: Shape, colour: str, symbol: Shape, ink: str) -> None:
    """Black parts a pale gem from its white keyline, and a pale board from it too."""
    art.fill(body, colour)
    art.fill(symbol, ink)
    for width, keyline in ((8, BLACK), (7, WHITE), (3, BLACK)):
        outline(art, width, keyline)


def gem(body: Shape, colour: str, symbol: Shape, ink: str) -> Callable[[Canvas], None]:
    return partial(paint, body=body, colour=colour, symbol=symbol, ink=ink)


# From light to dark, about twelve steps of perceived lightness apart.
GEMS = {
    "white": gem(disc(0, 70), WHITE, ring(0, 27, 16), BLACK),
    "yellow": gem(path("M0,-74 L68,0 0,74 -68,0 Z", 3), "#ffe200", box(0, 18, 66, 5), BLACK),
    "orange": gem(HEART, "#ff9a1f", line("M-28,-12 L0,18 28,-12", 17), BLACK),
    "green": gem(box(0, 62, 148, 7).around(4), "#00ad56", disc(0, 19), BLACK),
    "blue": gem(path("M-70,-62 L70,-62 0,70 Z", 5), "#126eff", box(-28j, 62, 19, 5), WHITE),
    "red": gem(box(0, 126, 126, 10), "#cc0016", box(0, 64, 64, 4) - box(0, 32, 32), WHITE),
    "purple": gem(path("M0,-70 L70,62 -70,62 Z", 5), "#6808b0",
                  path("M0,-4 L22,38 -22,38 Z", 2), WHITE),
}

"""Other sets of the seven gems, which a player may choose in place of the first."""

from typing import Callable

from PIL import Image

from ..paint.canvas import Canvas
from ..paint.files import indexed
from . import contrast, orchard, sea

SIZE = 192

SETS: dict[str, dict[str, Callable[[Canvas], None]]] = {
    "contrast": contrast.GEMS,
    "sea": sea.GEMS,
    "orchard": orchard.GEMS,
}


def render(name: str, colour: str) -> Image.Image:
    piece = Canvas(SIZE, SIZE, 3)
    SETS[name][colour](piece)
    art = piece.blank()
    if name != "contrast":
        art.stamp(piece.picture(), 1 + 3j, SIZE, blur=2, haze="#05030f")
    art.lay(piece)
    return indexed(art.image())

"""The card illustrations. Subjects stay near the centre, since the game crops them."""

from typing import Callable

from PIL import Image

from ..paint.canvas import Canvas
from . import (arcade, classic, daily, expedition, friends, grid, mine, puzzle, rows, runs,
               timed, versus, workshop, zen)
from .atmosphere import finish

SQUARE = (512, 512)
WIDE = (768, 432)
BANNER = (768, 256)

CARDS: dict[str, tuple[Callable[[Canvas], None], tuple[int, int]]] = {
    "classic": (classic.paint, SQUARE),
    "zen": (zen.paint, SQUARE),
    "timed": (timed.paint, SQUARE),
    "daily": (daily.paint, SQUARE),
    "puzzle": (puzzle.paint, SQUARE),
    "mine": (mine.paint, SQUARE),
    "duel": (rows.paint_close, SQUARE),
    "arcade": (arcade.paint, SQUARE),
    "runs": (runs.paint, SQUARE),
    "friends": (friends.paint, SQUARE),
    "expedition": (expedition.paint, SQUARE),
    "workshop": (workshop.paint, SQUARE),
    "grid": (grid.paint, WIDE),
    "versus": (versus.paint, BANNER),
    "row": (rows.paint_wide, WIDE),
}


def render(name: str) -> Image.Image:
    paint, size = CARDS[name]
    art = Canvas(*size, 3)
    paint(art)
    finish(art)
    return art.image()

"""Writes the pictures whose names match the patterns on the command line, or all of them."""

import sys
from fnmatch import fnmatch
from functools import partial
from typing import Callable

from PIL import Image

from . import cards, glyphs, journey, medals, objects, terrain
from .paint.files import ASSETS, save


def catalogue() -> dict[str, Callable[[], Image.Image]]:
    return {
        **{f"card_{name}.jpg": partial(cards.render, name) for name in cards.CARDS},
        **{f"medal_{name}.png": partial(medals.render, name) for name in medals.MEDALS},
        **{f"emblem_{name}.png": partial(objects.render, name) for name in objects.EMBLEMS},
        **{f"glyph_{name}.png": partial(glyphs.render, name) for name in glyphs.GLYPHS},
        "glyph_hand.png": glyphs.render_hand,
        **{f"terrain_{name}.png": partial(terrain.render, name) for name in terrain.TERRAIN},
        **{f"{name}.png": partial(journey.render, name) for name in journey.MARKS},
    }


def main(patterns: list[str]) -> None:
    chosen = {name: render for name, render in catalogue().items()
              if any(fnmatch(name, pattern) for pattern in patterns)}
    if not chosen:
        sys.exit(f"No picture matches {' '.join(patterns)}. Try 'card_*' or 'emblem_owl.png'.")
    folder = ASSETS / "pictures"
    folder.mkdir(exist_ok=True)
    for name, render in chosen.items():
        save(render(), folder / name)


if __name__ == "__main__":
    main(sys.argv[1:] or ["*"])

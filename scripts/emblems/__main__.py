"""Writes the pictures whose names match the patterns on the command line, or all of them."""

import sys
from fnmatch import fnmatch
from functools import partial
from typing import Callable

from PIL import Image

from toolkit.files import ASSETS

from . import (cards, crown, fixtures, gem_sets, glyphs, journey, medals, objects, portraits,
               table, terrain, trays)
from .paint.files import save
from .portraits.face import Mood

TABLE = "table.jpg"
CROWN = "crown.png"


def catalogue() -> dict[str, Callable[[], Image.Image]]:
    return {
        **{f"card_{name}.jpg": partial(cards.render, name) for name in cards.CARDS},
        **{f"medal_{name}.png": partial(medals.render, name) for name in medals.MEDALS},
        **{f"emblem_{name}.png": partial(objects.render, name) for name in objects.EMBLEMS},
        **{f"gems_{name}_{colour}.png": partial(gem_sets.render, name, colour)
           for name, gems in gem_sets.SETS.items() for colour in gems},
        CROWN: crown.render,
        **{f"crown_jewel_{number}.png": partial(crown.render_jewel, number)
           for number in range(1, len(crown.JEWELS) + 1)},
        **{f"glyph_{name}.png": partial(glyphs.render, name) for name in glyphs.GLYPHS},
        "glyph_hand.png": glyphs.render_hand,
        **{f"terrain_{name}.png": partial(terrain.render, name) for name in terrain.TERRAIN},
        **{f"fixture_{name}.png": partial(fixtures.render, name) for name in fixtures.FIXTURES},
        **{f"{name}.png": partial(journey.render, name) for name in journey.MARKS},
        **{f"rival_{name}_{mood.value}.png": partial(portraits.render_rival, name, mood)
           for name in portraits.RIVALS for mood in Mood},
        **{f"player_{name}.png": partial(portraits.render_player, name)
           for name in portraits.PLAYERS | portraits.REWARDS},
        **{f"tray_{name}.png": partial(trays.render, name) for name in trays.TRAYS},
        TABLE: table.render,
    }


def main(patterns: list[str]) -> None:
    chosen = {name: render for name, render in catalogue().items()
              if any(fnmatch(name, pattern) for pattern in patterns)}
    if not chosen:
        sys.exit(f"No picture matches {' '.join(patterns)}. Try 'card_*' or 'emblem_owl.png'.")
    for name, render in chosen.items():
        folder = ASSETS / ("worlds" if name == TABLE else "pictures")
        folder.mkdir(exist_ok=True)
        save(render(), folder / name)
    if CROWN in chosen:
        (ASSETS / "crown.json").write_text(crown.sockets_json())


if __name__ == "__main__":
    main(sys.argv[1:] or ["*"])

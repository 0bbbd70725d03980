"""Writes every sprite's SVG to assets/svg."""

from pathlib import Path

import duel
import effects
import flame
import flourishes
import gems
import icon
import nova
import specials

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "svg"


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    for family in (gems, specials, flame, nova, duel, effects, flourishes, icon):
        for name, art in family.sprites().items():
            (FOLDER / f"{name}.svg").write_text(art.text(), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Writes the logo and the board frames to assets/pictures."""

import argparse

import cavern
import clockwork
import desert
import forge
import glacier
import lagoon
import logo
import mine
import observatory
import skygarden
from toolkit.files import PICTURES

PAINTERS = {
    "logo": logo.paint,
    "frame_cavern": cavern.paint,
    "frame_mine": mine.paint,
    "frame_lagoon": lagoon.paint,
    "frame_desert": desert.paint,
    "frame_glacier": glacier.paint,
    "frame_forge": forge.paint,
    "frame_observatory": observatory.paint,
    "frame_clockwork": clockwork.paint,
    "frame_skygarden": skygarden.paint,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="render-ornaments", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PAINTERS))
    names = parser.parse_args().names or list(PAINTERS)
    if unknown := [name for name in names if name not in PAINTERS]:
        parser.error(f"no picture is called {unknown[0]}; choose from {', '.join(PAINTERS)}")
    PICTURES.mkdir(parents=True, exist_ok=True)
    for name in names:
        PAINTERS[name]().save(PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()

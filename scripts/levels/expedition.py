"""Draws a hundred of the Expedition's levels into docs/pictures/expedition.png."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from .generated import generate
from .journey import PICTURES
from .sheet import draw_sheet
from .style import save

LEVELS = 100


def main() -> None:
    parser = argparse.ArgumentParser(prog="render-expedition", description=__doc__)
    parser.add_argument("cli", type=Path, help="the path of gemline-cli")
    parser.add_argument("--first", type=int, default=1, help="the level to start from")
    parser.add_argument("--output", type=Path, default=PICTURES / "expedition.png")
    arguments = parser.parse_args()

    with TemporaryDirectory() as folder:
        levels = [generate(arguments.cli, Path(folder), number, "--expedition", number).level
                  for number in range(arguments.first, arguments.first + LEVELS)]
    save(draw_sheet(levels), arguments.output)


if __name__ == "__main__":
    main()

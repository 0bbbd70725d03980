"""Draws docs/pictures/levels.png and curve.png, and prints the figures for docs/levels.md."""

import argparse
from pathlib import Path

from .curve import draw_curve
from .journey import PICTURES, Level, Rating, by_world, figures_of, rate, read_journey
from .sheet import draw_sheet
from .style import save
from .targets import misses


def print_figures(levels: list[Level], ratings: dict[int, Rating]) -> None:
    worlds = {world.title(): members for world, members in by_world(levels).items()}
    worlds["Past the first"] = [level for level in levels if level.world != levels[0].world]
    print("| World | Moves | Random | Casual | Hint | Three stars |\n|---|---|---|---|---|---|")
    for world, members in worlds.items():
        moves = [level.moves for level in members]
        figures = figures_of([ratings[level.number] for level in members])
        print(f"| {world} | {min(moves)}-{max(moves)} | {figures} |")
    slowest = max(rating.hint_ms for rating in ratings.values())
    print(f"\nThe hint takes {slowest} ms a move on its slowest level.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="render-levels", description=__doc__)
    parser.add_argument("cli", type=Path, help="the path of gemline-cli")
    parser.add_argument("--sheet-only", action="store_true", help="skip the bots and the curve")
    parser.add_argument("--threads", type=int, help="for the bots; one a core by default")
    arguments = parser.parse_args()

    levels = read_journey(arguments.cli)
    save(draw_sheet(levels), PICTURES / "levels.png")
    if arguments.sheet_only:
        return
    ratings = rate(arguments.cli, levels, arguments.threads)
    save(draw_curve(levels, ratings), PICTURES / "curve.png")
    print_figures(levels, ratings)
    if missed := misses(levels, ratings):
        raise SystemExit("\n".join(missed))


if __name__ == "__main__":
    main()

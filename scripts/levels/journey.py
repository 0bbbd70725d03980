"""The levels and their ratings, as gemline-cli prints them."""

import re
import subprocess
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
PICTURES = ROOT / "docs" / "pictures"

COLOURS = ["red", "green", "blue", "yellow", "orange", "purple", "white"]

# No level is tuned on these seeds.
FIRST_SEED = 100_001
GAMES = 200

RATING_ROW = re.compile(r"^(\S+) +\d+ +(\d+)% +(\d+)% +(\d+)% +(\d+)% +([\d.]+)", re.MULTILINE)


@dataclass(frozen=True)
class Level:
    number: int
    path: Path
    title: str
    world: str
    moves: int
    colours: list[str]
    goals: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Rating:
    """Percentages, but for the hint's time a move."""

    random: int
    casual: int
    hint: int
    three_stars: int
    hint_ms: float


def output_of(cli: Path, *arguments: object) -> str:
    command = [str(word) for word in (cli, *arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def colours_named(setting: str) -> list[str]:
    return COLOURS[:int(setting)] if setting.isdigit() else setting.split()


def read_level(cli: Path, number: int, path: Path) -> Level:
    """The game reads the file, and prints it in the one form that is parsed here."""
    heading, board = output_of(cli, "show", path).split("\n\n", 1)
    pairs = [line.split(": ", 1) for line in heading.splitlines()]
    settings = {key: value for key, value in pairs}
    return Level(
        number=number,
        path=path,
        title=settings["title"],
        world=settings["world"],
        moves=int(settings["moves"]),
        colours=colours_named(settings["colours"]),
        goals=[value for key, value in pairs if key == "goal"],
        rows=[line.split() for line in board.splitlines()],
    )


def read_journey(cli: Path) -> list[Level]:
    folder = ASSETS / "levels"
    names = (folder / "journey.list").read_text().split()
    return [read_level(cli, number, folder / f"{name}.txt") for number, name in enumerate(names, 1)]


def by_world(levels: list[Level]) -> dict[str, list[Level]]:
    return {world: list(group) for world, group in groupby(levels, lambda level: level.world)}


def rate(cli: Path, levels: list[Level], threads: int | None,
         games: int = GAMES) -> dict[int, Rating]:
    """Each level's rating, by its number."""
    options = ["--games", games, "--seed", FIRST_SEED, *(["--threads", threads] if threads else [])]
    table = output_of(cli, "rate", *(level.path for level in levels), *options)
    ratings = {
        name: Rating(int(random), int(casual), int(hint), int(three_stars), float(hint_ms))
        for name, random, casual, hint, three_stars, hint_ms in RATING_ROW.findall(table)
    }
    return {level.number: ratings[level.path.stem] for level in levels}


def spread(percentages: list[int]) -> str:
    return f"{mean(percentages):.0f}% ({min(percentages)}-{max(percentages)})"


def figures_of(ratings: list[Rating]) -> str:
    """The columns Random, Casual, Hint and Three stars of a table's row."""
    return " | ".join(spread([getattr(rating, figure) for rating in ratings])
                      for figure in ("random", "casual", "hint", "three_stars"))

"""Where the scores and recordings are kept, and the commands' choice among them."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from notation import ScoreError, read_score
from score import Score

ASSETS = Path(__file__).resolve().parents[2] / "assets"
KEYS = ASSETS / "music" / "keys.json"


def recording_of(name: str) -> Path:
    return ASSETS / "music" / f"{name}.ogg"


def all_scores() -> dict[str, Score]:
    return {path.stem: read_score(path) for path in sorted(ASSETS.glob("scores/*.score"))}


def chosen_scores(parser: argparse.ArgumentParser) -> list[Score]:
    parser.add_argument("names", nargs="*", metavar="NAME", help="a piece; all, if none is named")
    names = parser.parse_args().names
    scores = all_scores()
    for name in names:
        if name not in scores:
            parser.error(f"no piece is called '{name}'; there are: {', '.join(scores)}")
    return [scores[name] for name in names or scores]


def run_command(program: str, summary: str | None, action: Callable[[list[Score]], None]) -> None:
    """Acts on the pieces that the command line names. A foreseen failure is one line of text."""
    try:
        action(chosen_scores(argparse.ArgumentParser(program, description=summary)))
    except (ScoreError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))

"""Generates 200 levels, rates them on seeds that it never saw, and fails if a promise is broken."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from .generated import generate
from .journey import Rating, figures_of, rate

LEVELS = 200
GAMES = 100
# Both ends of the range are here, and 60 is here most, since a promise is about it.
TARGETS = [60, 30, 40, 60, 50, 70, 60, 80, 90, 60]


@dataclass(frozen=True)
class Result:
    seed: int
    target: int
    moves: int
    seconds: float
    rating: Rating

    @property
    def is_near_target(self) -> bool:
        return abs(self.rating.casual - self.target) <= 15


def measure(cli: Path, seeds: range, threads: int | None) -> list[Result]:
    targets = {seed: TARGETS[seed % len(TARGETS)] for seed in seeds}
    with TemporaryDirectory() as folder:
        made = {seed: generate(cli, Path(folder), seed, "--seed", seed, "--target", target)
                for seed, target in targets.items()}
        ratings = rate(cli, [one.level for one in made.values()], threads, GAMES)
    return [Result(seed, targets[seed], one.level.moves, one.seconds, ratings[seed])
            for seed, one in made.items()]


def print_table(results: list[Result]) -> None:
    print("| Target | Levels | Moves | Random | Casual | Hint | Three stars |")
    print("|---|---|---|---|---|---|---|")
    for target in sorted(set(TARGETS)):
        members = [result for result in results if result.target == target]
        moves = [result.moves for result in members]
        figures = figures_of([result.rating for result in members])
        print(f"| {target} | {len(members)} | {min(moves)}-{max(moves)} | {figures} |")


def promises_of(results: list[Result]) -> dict[str, bool]:
    """What was found of each, and whether it is kept."""
    near = sum(result.is_near_target for result in results)
    weakest = min(results, key=lambda result: result.rating.hint)
    by_luck = mean(result.rating.random for result in results if result.target == 60)
    seconds = [result.seconds for result in results]
    return {
        f"{near} of {len(results)} are within 15 points of their target":
            10 * near >= 9 * len(results),
        f"The hint wins {weakest.rating.hint}% at least, with --seed {weakest.seed} "
        f"--target {weakest.target}": weakest.rating.hint >= 70,
        f"Random play wins {by_luck:.1f}% at a target of 60": by_luck < 15,
        f"A level takes {median(seconds):.2f} s at the median, and {max(seconds):.2f} s at most":
            max(seconds) <= 1,
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="measure-generator", description=__doc__)
    parser.add_argument("cli", type=Path, help="the path of gemline-cli")
    parser.add_argument("--first", type=int, default=1001, help="the first level's seed")
    parser.add_argument("--threads", type=int, help="for the bots; one a core by default")
    arguments = parser.parse_args()

    seeds = range(arguments.first, arguments.first + LEVELS)
    results = measure(arguments.cli, seeds, arguments.threads)
    print_table(results)
    promises = promises_of(results)
    for finding, is_kept in promises.items():
        print(f"{'Kept' if is_kept else 'BROKEN'}: {finding}")
    sys.exit(0 if all(promises.values()) else 1)


if __name__ == "__main__":
    main()

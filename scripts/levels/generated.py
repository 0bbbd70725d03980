"""Levels that gemline-cli generates."""

import os
from dataclasses import dataclass
from pathlib import Path

from .journey import Level, output_of, read_level


@dataclass(frozen=True)
class Generated:
    level: Level
    seconds: float


def children_seconds() -> float:
    """Of CPU time, which a busy machine does not stretch as it does the clock's."""
    times = os.times()
    return times.children_user + times.children_system


def generate(cli: Path, folder: Path, number: int, *flags: object) -> Generated:
    """The file is named as the level is, since that is how a rating is found."""
    start = children_seconds()
    text = output_of(cli, "generate", *flags)
    seconds = children_seconds() - start
    name = text.split("\nname: ", 1)[1].split("\n", 1)[0]
    path = folder / f"{name}.txt"
    path.write_text(text)
    return Generated(read_level(cli, number, path), seconds)

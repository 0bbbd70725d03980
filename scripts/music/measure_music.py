"""Measures the loops in assets/music, and fails if one breaks a limit."""

import json
import sys
from dataclasses import dataclass

import numpy as np

from analysis import seam_levels, seam_step, share_in_key
from audio import RATE, decibels
from library import KEYS, all_scores, recording_of, run_command
from loudness import integrated_loudness
from mixer import LOUDNESS
from programs import FULL_SCALE, decode
from score import Score

MOST_MEGABYTES = 9


@dataclass(frozen=True)
class Figure:
    heading: str
    value: float
    decimals: int
    lowest: float = -np.inf
    highest: float = np.inf


def figures_of(score: Score) -> list[Figure]:
    loop = decode(recording_of(score.name))
    before, after = seam_levels(loop)
    clipped = int(np.count_nonzero(np.abs(loop) >= 1 - 1 / FULL_SCALE))
    return [
        Figure("Seconds", len(loop) / RATE, 1, 70, 110),
        Figure("LUFS", integrated_loudness(loop), 1, LOUDNESS - 0.5, LOUDNESS + 0.5),
        Figure("Peak dB", decibels(np.abs(loop).max()), 1, highest=-3),
        Figure("Clipped", clipped, 0, highest=0),
        Figure("Seam step", seam_step(loop), 2, highest=1),
        Figure("dB before", before, 1, lowest=-45),
        Figure("dB after", after, 1, before - 4, before + 4),
        Figure("In key %", 100 * share_in_key(loop, score.key), 1, lowest=95),
    ]


def faults_in(name: str, figures: list[Figure]) -> list[str]:
    return [
        f"{name}: {each.heading} is {each.value:.2f}, outside {each.lowest:g} to {each.highest:g}"
        for each in figures
        if not each.lowest <= each.value <= each.highest
    ]


def faults_in_folder() -> list[str]:
    scores = all_scores()
    megabytes = sum(recording_of(name).stat().st_size for name in scores) / 1e6
    print(f"All {len(scores)} pieces take {megabytes:.2f} MB.")
    faults = faults_in("all", [Figure("MB", megabytes, 2, highest=MOST_MEGABYTES)])
    shifts = {name: score.key.pentatonic_shift for name, score in scores.items()}
    if json.loads(KEYS.read_text(encoding="utf-8")) != shifts:
        faults.append(f"{KEYS} does not agree with the scores")
    return faults


def print_row(name: str, cells: list[str]) -> None:
    print(name.ljust(12), *(cell.rjust(9) for cell in cells), flush=True)


def measure(scores: list[Score]) -> None:
    faults = []
    for score in scores:
        figures = figures_of(score)
        if score is scores[0]:
            print_row("", [each.heading for each in figures])
        print_row(score.name, [f"{each.value:.{each.decimals}f}" for each in figures])
        faults += faults_in(score.name, figures)
    if faults := faults + faults_in_folder():
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    run_command("scripts/measure-music", __doc__, measure)

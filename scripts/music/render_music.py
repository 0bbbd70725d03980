"""Renders assets/scores to the loops in assets/music."""

import json
from pathlib import Path

import numpy as np

from analysis import seam_step
from audio import Audio
from library import KEYS, all_scores, recording_of, run_command
from mixer import mix
from programs import decode, encode
from score import Score

CUTS = range(0, 800, 100)  # Frames, all well within the conductor's lead-in.
SMOOTH_SEAM = 0.4


def encode_loop(loop: Audio, path: Path) -> None:
    """Vorbis errs differently at a file's two ends, so try cuts until the errors nearly agree."""
    steps: dict[int, float] = {}
    for cut in CUTS:
        encode(np.roll(loop, -cut, axis=0), path)
        steps[cut] = seam_step(decode(path))
        if steps[cut] <= SMOOTH_SEAM:
            return
    encode(np.roll(loop, -min(steps, key=steps.__getitem__), axis=0), path)


def render(scores: list[Score]) -> None:
    for score in scores:
        print(f"Rendering {score.name}", flush=True)
        encode_loop(mix(score), recording_of(score.name))
    shifts = {name: score.key.pentatonic_shift for name, score in all_scores().items()}
    KEYS.write_text(json.dumps(shifts, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    run_command("scripts/render-music", __doc__, render)

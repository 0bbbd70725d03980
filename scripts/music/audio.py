"""Stereo sound as an array, with a row for each frame. Full scale is 1."""

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Audio = NDArray[np.float64]


def frames_in(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(ratio: float) -> float:
    """Of an amplitude. Silence gives a very low number, not an error."""
    return float(20 * np.log10(max(ratio, 1e-10)))


def wrapped(sound: Audio, frames: int) -> Audio:
    """A loop of that length: what rings on past the end is heard at the start."""
    padded = np.pad(sound, ((0, -len(sound) % frames), (0, 0)))
    return np.asarray(padded.reshape(-1, frames, 2).sum(axis=0))

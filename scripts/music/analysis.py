"""Measurements of a loop's seam and of its pitches."""

import numpy as np
from scipy import signal

from audio import RATE, Audio, decibels, frames_in
from theory import Key

NEAR_SEAM = 0.02  # Seconds either side, for the steps.
AROUND_SEAM = 0.1  # Seconds either side, for the levels.
PITCHED = (60, 4000)  # Hz. Above this it is mostly overtones and noise.
WINDOW = 32768  # Frames: enough to tell the lowest semitones apart.


def seam_step(loop: Audio) -> float:
    """The step from the last frame to the first, over the largest ordinary step near it."""
    near = frames_in(NEAR_SEAM)
    steps = np.abs(np.diff(np.concatenate([loop[-near:], loop[:near]]), axis=0)).max(axis=1)
    return float(steps[near - 1] / max(np.delete(steps, near - 1).max(), 1e-10))


def seam_levels(loop: Audio) -> tuple[float, float]:
    """RMS in dBFS, just before the loop point and just after it."""
    around = frames_in(AROUND_SEAM)
    return rms_level(loop[-around:]), rms_level(loop[:around])


def rms_level(sound: Audio) -> float:
    return decibels(np.sqrt(np.mean(np.square(sound))))


def share_in_key(sound: Audio, key: Key) -> float:
    """Each frequency's energy counts towards the nearest semitone, at A = 440 Hz."""
    frequencies, energy = signal.welch(sound.mean(axis=1), RATE, nperseg=WINDOW)
    pitched = (frequencies >= PITCHED[0]) & (frequencies <= PITCHED[1])
    pitches = np.round(69 + 12 * np.log2(frequencies[pitched] / 440))
    inside = [int(pitch) in key for pitch in pitches]
    return float(energy[pitched][inside].sum() / max(energy[pitched].sum(), 1e-20))

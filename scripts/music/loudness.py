"""Integrated loudness, after ITU-R BS.1770."""

import numpy as np
from scipy import signal

from audio import RATE, Audio, amplitude, frames_in

# The standard gives its K-weighting, a shelf and a high-pass, for this rate only.
WEIGHTING_RATE = 48000
K_WEIGHTING = [
    [1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585],
    [1, -2, 1, 1, -1.99004745483398, 0.99007225036621],
]
OFFSET = -0.691
ABSOLUTE_GATE = 10 ** ((-70 - OFFSET) / 10)
RELATIVE_GATE = 0.1
HOP = 0.1  # Seconds.
HOPS_A_BLOCK = 4


def integrated_loudness(sound: Audio) -> float:
    """In LUFS. The gates leave out rests, so a part is measured only while it plays."""
    powers = block_powers(sound)
    audible = powers[powers > ABSOLUTE_GATE]
    if audible.size == 0:
        return -np.inf
    return float(OFFSET + 10 * np.log10(audible[audible > RELATIVE_GATE * audible.mean()].mean()))


def block_powers(sound: Audio) -> Audio:
    resampled = signal.resample_poly(sound, WEIGHTING_RATE, RATE)
    power = np.square(signal.sosfilt(K_WEIGHTING, resampled, axis=0)).sum(axis=1)
    hops = len(sound) // frames_in(HOP)
    means = power[: hops * round(HOP * WEIGHTING_RATE)].reshape(hops, -1).mean(axis=1)
    return np.convolve(means, np.ones(HOPS_A_BLOCK) / HOPS_A_BLOCK, "valid")


def at_loudness(sound: Audio, lufs: float) -> Audio:
    return sound * amplitude(lufs - integrated_loudness(sound))

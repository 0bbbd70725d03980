"""Reverberation, by convolution with the echo of an imagined hall."""

import numpy as np
from scipy import signal

from audio import RATE, Audio, frames_in

PRE_DELAY = 0.025  # Seconds. The gap keeps each attack clear of its echo.
BUILD_UP = 0.03
# Each band's edges in Hz, and its share of the decay time: air and walls take the treble first.
# The deep bass is left dry, since its echo would blur the harmony.
BANDS = (((140, 900), 1.0), ((900, 2500), 0.85), ((2500, 5000), 0.55), ((5000, 9000), 0.3))


def reverberation(sound: Audio, decay: float) -> Audio:
    """The echo alone, which is about as loud as the sound, and longer."""
    return np.asarray(signal.oaconvolve(sound, impulse_response(decay), axes=0))


def impulse_response(decay: float) -> Audio:
    seconds = np.arange(frames_in(1.2 * decay))[:, np.newaxis] / RATE
    noise = np.random.default_rng(1).standard_normal((len(seconds), 2))
    response = np.zeros_like(noise)
    for edges, share in BANDS:
        band = signal.sosfilt(band_pass(edges), noise, axis=0)
        response += band * 1e-3 ** (seconds / (decay * share))
    response *= np.minimum(seconds / BUILD_UP, 1)
    return np.pad(response / middle_gain(response), ((frames_in(PRE_DELAY), 0), (0, 0)))


def band_pass(edges: tuple[int, int]) -> Audio:
    return np.asarray(signal.butter(2, edges, "bandpass", fs=RATE, output="sos"))


def middle_gain(response: Audio) -> float:
    """Over the octaves where most of the music lies."""
    frequencies = np.fft.rfftfreq(len(response), 1 / RATE)
    middle = np.fft.rfft(response, axis=0)[(frequencies > 200) & (frequencies < 1600)]
    return float(np.sqrt(np.mean(np.abs(middle) ** 2)))

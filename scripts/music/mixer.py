"""Plays each part of a score, and mixes them into one loop."""

import numpy as np
from scipy import signal

from audio import RATE, Audio, frames_in, wrapped
from conductor import Conductor
from hall import reverberation
from loudness import at_loudness
from midi import midi_file
from player import Player
from programs import synthesise
from score import Part, Score

LOUDNESS = -21.0  # LUFS: low enough for the sound effects to stand in front.
RUMBLE = 35  # Hz. Below the lowest note there is only the recordings' noise.


def mix(score: Score) -> Audio:
    conductor = Conductor(score)
    frames = frames_in(conductor.duration)
    direct, to_hall = np.zeros((frames, 2)), np.zeros((frames, 2))
    for part in score.parts:
        sound = stem(score, part, conductor)
        direct += sound
        to_hall += sound * part.instrument.reverb
    return at_loudness(direct + wrapped(reverberation(to_hall, score.hall), frames), LOUDNESS)


def stem(score: Score, part: Part, conductor: Conductor) -> Audio:
    """One part's loop. Its level is set by measurement, as the soundfont's instruments differ."""
    sound = synthesise(midi_file(Player(score, part, conductor).perform()))
    sound = wrapped(panned(without_rumble(sound), part.pan), frames_in(conductor.duration))
    return at_loudness(sound, LOUDNESS + part.level)


def without_rumble(sound: Audio) -> Audio:
    high_pass = signal.butter(2, RUMBLE, "highpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(high_pass, sound, axis=0))


def panned(sound: Audio, pan: float) -> Audio:
    angle = (pan + 1) * np.pi / 4
    return np.multiply(sound, [np.cos(angle), np.sin(angle)])

"""Pitches, as MIDI note numbers, and the keys that they belong to."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
MODES = {
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "major": (0, 2, 4, 5, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
}


@dataclass(frozen=True)
class Key:
    tonic: int  # Semitones above C.
    mode: str

    def __contains__(self, pitch: int) -> bool:
        return (pitch - self.tonic) % 12 in MODES[self.mode]

    @property
    def pentatonic_shift(self) -> int:
        """Semitones, from -5 to 6, that move C major pentatonic into this key.

        Three pentatonic scales fit each key. This one holds the whole tonic chord, so that the
        game's bells sound at home.
        """
        minor_third = 3
        root = self.tonic + (minor_third if minor_third in MODES[self.mode] else 0)
        return (root + 5) % 12 - 5


def parse_pitch(text: str) -> int:
    """Reads a name such as F#4. Middle C is C4."""
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", text)
    if not match:
        raise ValueError(f"'{text}' is not a note")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def parse_key(text: str) -> Key:
    """Reads a name such as "Ab major"."""
    match = re.fullmatch(r"([A-G])([#b]?) +(\w+)", text)
    if not match or match[3] not in MODES:
        raise ValueError(f"a key is a letter and one of: {', '.join(MODES)}")
    return Key((LETTERS[match[1]] + ACCIDENTALS[match[2]]) % 12, match[3])

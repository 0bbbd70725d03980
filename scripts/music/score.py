"""A piece as it is written. Times and lengths are in eighth notes."""

from dataclasses import dataclass

from instruments import Instrument
from theory import Key


@dataclass(frozen=True)
class Chord:
    """One or more notes that begin together."""

    start: float  # From the beginning of its bar.
    length: float
    pitches: tuple[int, ...]
    accented: bool
    damped_at: float  # Where in the bar it stops, on an instrument that rings.


Bar = list[Chord]


@dataclass(frozen=True)
class Part:
    name: str
    instrument: Instrument
    level: float  # Loudness while it plays, in dB against the melody's.
    pan: float  # From -1, left, to 1.
    bars: list[Bar]


@dataclass(frozen=True)
class Score:
    name: str
    key: Key
    bar_length: float
    tempo: float  # Quarter notes a minute.
    hall: float  # Seconds for the reverberation to fall by 60 dB.
    parts: list[Part]
    dynamics: list[float | None]  # In dB at the start of each bar; None between two marks.
    slowing: list[float]  # How much longer a beat is at the end of each bar: 0.1 is a tenth.

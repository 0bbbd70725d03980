"""The instruments that a score may name, and how each is played."""

from dataclasses import dataclass, field
from enum import Enum, auto

from theory import parse_pitch


class Manner(Enum):
    SINGING = auto()  # One legato line, whose long notes swell.
    HOLDING = auto()  # Sustained; a pitch that repeats is tied.
    RINGING = auto()  # Left to ring until the bar ends, as if pedalled.
    STRUCK = auto()  # Damped when its written length is over.
    DRUM = auto()  # Unpitched.

    @property
    def sustains(self) -> bool:
        return self in (Manner.SINGING, Manner.HOLDING)


@dataclass(frozen=True)
class Instrument:
    program: int  # General MIDI, from 0.
    compass: range
    manner: Manner
    velocity: int = 72  # At mf. It chooses the tone, for the mix sets the level.
    lag: float = 0.0  # Seconds that a note takes to speak, and so must be played early.
    reverb: float = 0.5  # Amplitude of the hall's answer against the direct sound.
    # The soundfont's measured faults, for each pitch that has one.
    too_sharp: dict[int, float] = field(default_factory=dict)  # In cents.
    too_loud: dict[int, float] = field(default_factory=dict)  # In dB.


def compass(lowest: str, highest: str) -> range:
    return range(parse_pitch(lowest), parse_pitch(highest) + 1)


def faults(*spans: tuple[str, str, float]) -> dict[int, float]:
    """One recording serves several neighbouring notes, so they share its fault."""
    return {pitch: size for lowest, highest, size in spans for pitch in compass(lowest, highest)}


def drum(key: int) -> Instrument:
    return Instrument(0, range(key, key + 1), Manner.DRUM, velocity=60, reverb=0.4)


INSTRUMENTS = {
    "piano": Instrument(
        0, compass("A0", "C8"), Manner.RINGING, velocity=62, reverb=0.6,
        too_loud=faults(("C5", "F5", 2), ("G#5", "A5", -6), ("C6", "F#6", -2)),
    ),
    "celesta": Instrument(8, compass("C4", "C8"), Manner.STRUCK, reverb=0.7),
    "glockenspiel": Instrument(9, compass("G5", "C8"), Manner.STRUCK, velocity=52, reverb=0.9),
    "vibraphone": Instrument(11, compass("F3", "F6"), Manner.RINGING, velocity=62, reverb=0.6),
    "marimba": Instrument(12, compass("C2", "C7"), Manner.STRUCK),
    "guitar": Instrument(24, compass("E2", "B5"), Manner.RINGING, reverb=0.4),
    "solo-guitar": Instrument(
        24, compass("E2", "B5"), Manner.STRUCK, velocity=76, too_loud=faults(("E5", "B5", -4)),
    ),
    "plucked-bass": Instrument(32, compass("E1", "G3"), Manner.STRUCK, reverb=0.15),
    "cello": Instrument(
        42, compass("C2", "C5"), Manner.SINGING, lag=0.03,
        too_loud=faults(("A3", "C4", -2.5), ("C#4", "F#4", 1.5)),
    ),
    "pizzicato": Instrument(
        45, compass("E1", "C6"), Manner.STRUCK,
        too_sharp=faults(("C2", "F2", -12), ("A2", "C3", 30), ("C#3", "E3", 21), ("A3", "D4", 10)),
    ),
    "harp": Instrument(46, compass("C1", "G7"), Manner.RINGING),
    "timpani": Instrument(
        47, compass("D2", "A3"), Manner.STRUCK, velocity=56,
        too_sharp=faults(("F2", "F#2", 36), ("G2", "G#2", -12), ("C3", "C#3", 15)),
    ),
    "violins": Instrument(48, compass("G3", "E7"), Manner.SINGING, lag=0.04, reverb=0.7),
    "strings": Instrument(49, compass("C3", "C7"), Manner.HOLDING, lag=0.08, reverb=0.7),
    "low-strings": Instrument(
        48, compass("E1", "G3"), Manner.HOLDING, lag=0.04, reverb=0.3,
        too_sharp=faults(("D2", "E2", -14), ("C#3", "D3", 11)),
    ),
    "voices": Instrument(52, compass("F3", "G5"), Manner.HOLDING, lag=0.06, reverb=0.9),
    "horn": Instrument(60, compass("F2", "F5"), Manner.SINGING, lag=0.02, reverb=0.6),
    "oboe": Instrument(68, compass("Bb3", "F6"), Manner.SINGING, lag=0.01),
    "english-horn": Instrument(69, compass("E3", "A5"), Manner.SINGING, lag=0.01),
    "bassoon": Instrument(70, compass("Bb1", "C5"), Manner.SINGING, lag=0.01),
    "clarinet": Instrument(71, compass("D3", "G6"), Manner.SINGING, lag=0.01),
    "flute": Instrument(
        73, compass("C4", "C7"), Manner.SINGING, lag=0.02,
        too_loud=faults(("Bb5", "C6", 1.5), ("C#6", "E6", 3.5)),
    ),
    "hand-drum": drum(64),
    "high-block": drum(76),
    "low-block": drum(77),
    "triangle": drum(81),
    "shaker": drum(82),
}

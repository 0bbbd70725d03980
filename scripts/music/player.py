"""Turns a written part into a played one: phrasing, articulation and small imperfections."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from conductor import Conductor
from instruments import Instrument, Manner
from score import Chord, Part, Score

TIMING_JITTER = 0.009  # Seconds, either way.
TOUCH_JITTER = 0.7  # In dB, either way.
ACCENT = 3.0  # In dB, as are the next three.
DOWNBEAT = 1.0
RISE_AN_OCTAVE = 1.5  # A line grows as it climbs.
INNER_VOICE = -3.0  # The top of a chord should sing.
STRUM = 0.014  # Seconds between the notes of a chord.
LEGATO_OVERLAP = 0.02
EXPRESSION_STEP = 0.03


@dataclass
class Note:
    start: float  # In seconds.
    end: float
    pitch: int
    decibels: float  # Against the instrument's mf.


@dataclass(frozen=True)
class Performance:
    instrument: Instrument
    notes: list[Note]
    expression: list[tuple[float, float]]  # Seconds and dB: breath or bow, within the notes.


class Player:
    def __init__(self, score: Score, part: Part, conductor: Conductor) -> None:
        self._part = part
        self._manner = part.instrument.manner
        self._bar_length = score.bar_length
        self._conductor = conductor
        self._random = random.Random(f"{score.name}/{part.name}")
        self._middle = fmean(chord.pitches[-1] for bar in part.bars for chord in bar)

    def perform(self) -> Performance:
        notes = [
            note
            for number, bar in enumerate(self._part.bars)
            for chord in bar
            for note in self._play(chord, number * self._bar_length)
        ]
        notes = without_overlaps(notes, tie=self._manner is Manner.HOLDING)
        expression = list(self._expression(notes)) if self._manner.sustains else []
        return Performance(self._part.instrument, notes, expression)

    def _play(self, chord: Chord, bar_start: float) -> Iterator[Note]:
        stop = chord.damped_at if self._manner is Manner.RINGING else chord.start + chord.length
        shift = self._random.uniform(-1, 1) * TIMING_JITTER - self._part.instrument.lag
        start = self._conductor.seconds_at(bar_start + chord.start) + shift
        end = self._conductor.seconds_at(bar_start + stop) + shift + LEGATO_OVERLAP
        for index, pitch in enumerate(chord.pitches):
            delay = index * STRUM if self._manner is Manner.RINGING else 0
            yield Note(start + delay, end, pitch, self._touch(chord, pitch, start))

    def _touch(self, chord: Chord, pitch: int, seconds: float) -> float:
        decibels = self._random.uniform(-1, 1) * TOUCH_JITTER + ACCENT * chord.accented
        if self._manner is not Manner.HOLDING:
            decibels += DOWNBEAT * (chord.start == 0) + INNER_VOICE * (pitch != chord.pitches[-1])
        if self._manner is Manner.SINGING:
            decibels += RISE_AN_OCTAVE * (pitch - self._middle) / 12
        if not self._manner.sustains:  # The others follow the dynamics within their notes.
            decibels += self._conductor.decibels_at(seconds)
        return decibels

    def _expression(self, notes: list[Note]) -> Iterator[tuple[float, float]]:
        for step in range(math.ceil(max(note.end for note in notes) / EXPRESSION_STEP)):
            seconds = step * EXPRESSION_STEP
            breath = swell(notes, seconds) if self._manner is Manner.SINGING else 0
            yield seconds, self._conductor.decibels_at(seconds) + breath


def swell(notes: list[Note], seconds: float) -> float:
    """In dB. A long note blooms and then tapers, which a looped sample would not do by itself."""
    note = next((note for note in reversed(notes) if note.start <= seconds), notes[0])
    length = note.end - note.start
    progress = min(max((seconds - note.start) / length, 0), 1)
    depth = min(length / 1.5, 1) ** 2
    return depth * (1.5 * math.sin(math.pi * progress) - 3 * progress**3)


def without_overlaps(notes: list[Note], tie: bool) -> list[Note]:
    """A MIDI key cannot be down twice: join such notes, or end the first as the second begins."""
    kept: list[Note] = []
    latest: dict[int, Note] = {}
    for note in notes:
        earlier = latest.get(note.pitch)
        if earlier and earlier.end > note.start:
            if tie:
                earlier.end = note.end
                continue
            earlier.end = note.start
        latest[note.pitch] = note
        kept.append(note)
    return kept

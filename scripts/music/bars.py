"""Reads the notes of one bar."""

import re
from dataclasses import replace

from instruments import Instrument, Manner
from score import Bar, Chord
from theory import Key, parse_pitch

WORD = re.compile(r"(?P<notes>[^:>]+)(?P<accent>>?)(?::(?P<length>\d+(?:\.\d+)?))?")


def parse_bar(text: str, length: float, instrument: Instrument, key: Key) -> Bar:
    if text == "-":
        return []
    bar: Bar = []
    now = 0.0
    for harmony in text.split("/"):
        chords = []
        for word in harmony.split():
            chords.append(parse_chord(word, now, instrument, key))
            now += chords[-1].length
        bar += [replace(chord, damped_at=now) for chord in chords if chord.pitches]
    if now != length:
        raise ValueError(f"'{text}' lasts {now:g} eighths, but a bar has {length:g}")
    return bar


def parse_chord(word: str, start: float, instrument: Instrument, key: Key) -> Chord:
    """A rest is a chord without pitches."""
    match = WORD.fullmatch(word)
    if not match or (length := float(match["length"] or 1)) == 0:
        raise ValueError(f"'{word}' is not a note with a length")
    names = [] if match["notes"] == "r" else match["notes"].split("+")
    pitches = tuple(sorted(playable_pitch(name, instrument, key) for name in names))
    return Chord(start, length, pitches, bool(match["accent"]), start + length)


def playable_pitch(name: str, instrument: Instrument, key: Key) -> int:
    if instrument.manner is Manner.DRUM:
        if name != "x":
            raise ValueError(f"a drum plays x, not '{name}'")
        return instrument.compass.start
    pitch = parse_pitch(name)
    if pitch not in key:
        raise ValueError(f"{name} is outside the key")
    if pitch not in instrument.compass:
        raise ValueError(f"{name} is outside the instrument's range")
    return pitch

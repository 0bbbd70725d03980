"""Writes one player's performance as a Standard MIDI File."""

import struct
from collections.abc import Iterator

from instruments import Instrument, Manner
from player import Performance

NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
EXPRESSION = 11
USE_TUNING_0 = ((101, 0), (100, 3), (6, 0))  # Controllers and values: registered parameter 3.
EXPRESSION_AT_MF = 100  # Leaves room to swell.
DRUM_CHANNEL = 9
SYSEX, END_OF_SYSEX = b"\xf0", b"\xf7"
RETUNE_ONE_NOTE = b"\x7f\x7f\x08\x02\x00\x01"
END_OF_TRACK = b"\xff\x2f\x00"
TICKS_A_QUARTER = 500
TICKS_A_SECOND = 2 * TICKS_A_QUARTER  # At MIDI's default tempo.
RELEASE = 5.0  # Seconds for the last note to die away in.

Event = tuple[float, bytes]


def midi_file(performance: Performance) -> bytes:
    events = [(0.0, message) for message in set_up(performance.instrument)]
    # At equal times the status byte decides, so that a key is released before it is struck again.
    events += sorted(events_of(performance))
    events.append((events[-1][0] + RELEASE, END_OF_TRACK))
    track = bytearray()
    previous = 0
    for seconds, message in events:
        tick = round(seconds * TICKS_A_SECOND)
        track += variable_length(tick - previous) + message
        previous = tick
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_A_QUARTER)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def channel_of(instrument: Instrument) -> int:
    return DRUM_CHANNEL if instrument.manner is Manner.DRUM else 0


def set_up(instrument: Instrument) -> Iterator[bytes]:
    channel = channel_of(instrument)
    yield bytes([PROGRAM | channel, instrument.program])
    if instrument.too_sharp:
        yield from (retuning(pitch, -cents) for pitch, cents in instrument.too_sharp.items())
        yield from (bytes([CONTROL | channel, *setting]) for setting in USE_TUNING_0)


def retuning(pitch: int, cents: float) -> bytes:
    """The MIDI Tuning Standard's change to a single note of tuning 0."""
    semitone, fraction = divmod(round((pitch + cents / 100) * 2**14), 2**14)
    body = RETUNE_ONE_NOTE + bytes([pitch, semitone, *divmod(fraction, 2**7)]) + END_OF_SYSEX
    return SYSEX + variable_length(len(body)) + body


def events_of(performance: Performance) -> Iterator[Event]:
    instrument = performance.instrument
    channel = channel_of(instrument)
    for seconds, decibels in performance.expression:
        yield seconds, bytes([CONTROL | channel, EXPRESSION, scaled(EXPRESSION_AT_MF, decibels)])
    for note in performance.notes:
        touch = note.decibels - instrument.too_loud.get(note.pitch, 0)
        yield note.start, bytes([NOTE_ON | channel, note.pitch, scaled(instrument.velocity, touch)])
        yield note.end, bytes([NOTE_OFF | channel, note.pitch, 0])


def scaled(value: int, decibels: float) -> int:
    """In a SoundFont, amplitude goes with the square of velocity and of expression."""
    return min(max(round(value * 10 ** (decibels / 40)), 1), 127)


def variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))

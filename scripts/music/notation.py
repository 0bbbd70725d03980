"""Reads a .score file. docs/music.md describes the notation."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from bars import parse_bar
from instruments import INSTRUMENTS
from score import Bar, Part, Score
from theory import parse_key

T = TypeVar("T")

SETTINGS = ("key", "metre", "tempo", "hall")
DYNAMICS = {"pp": -6.0, "p": -3.5, "mp": -1.5, "mf": 0.0, "f": 1.5, ".": None}
PACES = {"ease": 0.16, ".": 0.0}


class ScoreError(Exception):
    """A mistake in a score. The message begins with its file and line."""


@dataclass(frozen=True)
class Passage:
    """Some text of a score, and where it stands."""

    text: str
    place: str

    @contextmanager
    def blamed(self) -> Iterator[str]:
        """Gives the text, and adds the place to any complaint about it."""
        try:
            yield self.text
        except ValueError as error:
            raise ScoreError(f"{self.place}: {error}") from None


Staves = dict[str, list[Passage]]  # The bars of each part, and of "dynamics" and "pace".


@dataclass
class Section:
    place: str
    inherited: Staves
    written: Staves = field(default_factory=dict)

    @property
    def staves(self) -> Staves:
        return self.inherited | self.written

    def bars_of(self, staff: str, blank: str) -> list[Passage]:
        """The section's first staff decides how many bars the others must have."""
        if not self.staves:
            raise ScoreError(f"{self.place}: the section is empty")
        count = len(next(iter(self.staves.values())))
        bars = self.staves.get(staff, [Passage(blank, self.place)] * count)
        if len(bars) != count:
            raise ScoreError(f"{bars[-1].place}: {staff} has {len(bars)} bars, not {count}")
        return bars


@dataclass
class Outline:
    """A file's lines, sorted by purpose but not yet understood."""

    settings: dict[str, Passage] = field(default_factory=dict)
    parts: dict[str, Passage] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)

    def add(self, keyword: str, rest: Passage) -> None:
        if keyword in SETTINGS:
            define(self.settings, keyword, rest)
        elif keyword == "part":
            name, details = first_word(rest.text)
            define(self.parts, name, Passage(details, rest.place))
        elif keyword == "section":
            self.add_section(rest)
        elif keyword in ("dynamics", "pace", *self.parts):
            self.add_bars(keyword, rest)
        else:
            raise ValueError(f"'{keyword}' is neither a keyword nor a part")

    def add_section(self, heading: Passage) -> None:
        match = re.fullmatch(r"(\S+)(?: +like +(\S+))?", heading.text)
        if not match:
            raise ValueError("expected: section NAME [like EARLIER]")
        inherited = look_up(self.sections, match[2]).staves if match[2] else {}
        define(self.sections, match[1], Section(heading.place, inherited))

    def add_bars(self, staff: str, line: Passage) -> None:
        if not self.sections:
            raise ValueError("bars belong in a section")
        bars = list(self.sections.values())[-1].written.setdefault(staff, [])
        for text in map(str.strip, line.text.split("|")):
            if text == "%" and not bars:
                raise ValueError("% has no bar to repeat")
            bars.append(bars[-1] if text == "%" else Passage(text, line.place))

    def bars_of(self, staff: str, blank: str) -> list[Passage]:
        return [bar for each in self.sections.values() for bar in each.bars_of(staff, blank)]


def read_score(path: Path) -> Score:
    outline = read_outline(path)
    with outline.settings["key"].blamed() as text:
        key = parse_key(text)
    score = Score(
        name=path.stem,
        key=key,
        bar_length=parse_metre(outline.settings["metre"]),
        tempo=parse_setting(outline.settings["tempo"], 30, 240),
        hall=parse_setting(outline.settings["hall"], 0.5, 6),
        parts=[],
        dynamics=[parse_mark(DYNAMICS, bar) for bar in outline.bars_of("dynamics", ".")],
        slowing=[parse_mark(PACES, bar) for bar in outline.bars_of("pace", ".")],
    )
    score.parts.extend(parse_part(name, outline, score) for name in outline.parts)
    return score


def read_outline(path: Path) -> Outline:
    outline = Outline()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        with Passage(line.strip(), place := f"{path}:{number}").blamed() as text:
            if text and not text.startswith("#"):
                keyword, rest = first_word(text)
                outline.add(keyword, Passage(rest, place))
    missing = [setting for setting in SETTINGS if setting not in outline.settings]
    if missing or not outline.parts or not outline.sections:
        raise ScoreError(f"{path}:1: a score needs {', '.join(missing) or 'a part and a section'}")
    return outline


def parse_part(name: str, outline: Outline, score: Score) -> Part:
    with outline.parts[name].blamed() as text:
        if len(words := text.split()) != 3:
            raise ValueError("expected: part NAME INSTRUMENT LEVEL PAN")
        instrument = look_up(INSTRUMENTS, words[0])
        level, pan = number_within(words[1], -40, 6), number_within(words[2], -100, 100)
        bars: list[Bar] = []
        for bar in outline.bars_of(name, "-"):
            with bar.blamed() as notes:
                bars.append(parse_bar(notes, score.bar_length, instrument, score.key))
        if not any(bars):
            raise ValueError(f"{name} never plays")
    return Part(name, instrument, level, pan / 100, bars)


def parse_metre(metre: Passage) -> float:
    """The length of a bar."""
    with metre.blamed() as text:
        match = re.fullmatch(r"([1-9]\d?)/([248])", text)
        if not match:
            raise ValueError(f"'{text}' is not a metre such as 3/2, 3/4 or 7/8")
        return 8 * int(match[1]) / int(match[2])


def parse_setting(setting: Passage, lowest: float, highest: float) -> float:
    with setting.blamed() as text:
        return number_within(text, lowest, highest)


def parse_mark(meanings: Mapping[str, T], mark: Passage) -> T:
    with mark.blamed() as text:
        return look_up(meanings, text)


def number_within(text: str, lowest: float, highest: float) -> float:
    if not re.fullmatch(r"-?\d+(\.\d+)?", text) or not lowest <= float(text) <= highest:
        raise ValueError(f"'{text}' is not a number from {lowest:g} to {highest:g}")
    return float(text)


def first_word(text: str) -> tuple[str, str]:
    word, _, rest = text.expandtabs().partition(" ")
    return word, rest.strip()


def look_up(table: Mapping[str, T], name: str) -> T:
    if name not in table:
        raise ValueError(f"'{name}' is not one of: {' '.join(table)}")
    return table[name]


def define(table: dict[str, T], name: str, value: T) -> None:
    if name in table:
        raise ValueError(f"'{name}' is defined twice")
    table[name] = value

"""Where the catalogues are, from the project's root, and what their messages hold."""

from pathlib import Path
from string import Formatter

import polib

TEMPLATE = Path("po/gemline.pot")
COVERAGE = Path("assets/fonts/coverage.json")


def codes() -> list[str]:
    lines = Path("po/LINGUAS").read_text().splitlines()
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def path_of(code: str) -> Path:
    return Path("po") / f"{code}.po"


def forms_of(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def arguments_of(text: str) -> set[str]:
    """With any format that follows a name. Raises ValueError for a stray brace."""
    return {name + (f":{spec}" if spec else "") + (f"!{conversion}" if conversion else "")
            for _, name, spec, conversion in Formatter().parse(text) if name is not None}


def words_of(text: str) -> str:
    """The text without its arguments."""
    return "".join(literal for literal, _, _, _ in Formatter().parse(text))

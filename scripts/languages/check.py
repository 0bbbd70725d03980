"""Finds what is wrong with a language's catalogue."""

import json
import subprocess
from functools import cache
from typing import Iterator

import polib

from .catalogues import COVERAGE, arguments_of, forms_of, path_of

# The game sets these itself.
SPACES = set(" \u00a0\u202f")


@cache
def drawable() -> set[str]:
    """What both of the faces for text can set."""
    fonts: dict[str, str] = json.loads(COVERAGE.read_text())
    medium, bold = ({letter for name, letters in fonts.items() if weight in name
                     for letter in letters} for weight in ("Medium", "Bold"))
    return (medium & bold) | SPACES


def faults_of_form(form: str, original: polib.POEntry) -> Iterator[str]:
    wanted = arguments_of(original.msgid_plural or original.msgid)
    try:
        if (found := arguments_of(form)) != wanted:
            yield f"has the arguments {sorted(found)}, not {sorted(wanted)}"
    except ValueError as error:
        yield f"has a stray brace: {error}"
    if lacking := sorted(set(form) - drawable()):
        yield f"needs {''.join(lacking)}, which no font has: run scripts/render-fonts"


def faults_of_message(entry: polib.POEntry | None, original: polib.POEntry) -> Iterator[str]:
    if entry is None or not all(forms_of(entry)):
        yield "is not translated"
    elif entry.fuzzy or entry.msgid_plural != original.msgid_plural:
        yield "has changed since it was translated"
    else:
        for form in forms_of(entry):
            yield from faults_of_form(form, original)


def faults_of(code: str, template: polib.POFile) -> Iterator[str]:
    # It checks the syntax, the plural rule and the number of forms.
    compiled = subprocess.run(["msgfmt", "--check", "-o", "/dev/null", path_of(code)],
                              capture_output=True, text=True)
    if compiled.returncode != 0:
        yield compiled.stderr.strip()
        return
    entries = {(entry.msgctxt, entry.msgid): entry for entry in polib.pofile(str(path_of(code)))
               if not entry.obsolete}
    for original in template:
        for fault in faults_of_message(entries.pop((original.msgctxt, original.msgid), None),
                                       original):
            yield f'"{original.msgid}" {fault}'
    for _, english in entries:
        yield f'"{english}" is no longer in the game: run scripts/translations update'

"""The translations that the page needs before the program runs."""

import polib

from project import ROOT

CATALOGUES = ROOT / "po"


def page_sentences() -> dict[str, dict[str, str]]:
    lines = [line.strip() for line in (CATALOGUES / "LINGUAS").read_text().splitlines()]
    return {code: sentences_in(code) for code in lines if code and not code.startswith("#")}


def sentences_in(code: str) -> dict[str, str]:
    entries = polib.pofile(str(CATALOGUES / f"{code}.po")).translated_entries()
    return {entry.msgid: entry.msgstr for entry in entries if entry.msgctxt == "page"}

"""Extracts the template with xgettext."""

import json
import subprocess
from pathlib import Path

import polib

from .catalogues import arguments_of
from .content import Text, all_texts

KEYWORDS = ["tr", "trc:1c,2", "trn:1,2", "msg", "msgc:1c,2", "msgn:1,2"]
DESKTOP_ENTRY = "packaging/org.gemline.Gemline.desktop"
PAGE_SCRIPT = "src/web/page/start.js"
# Each goes with every message that has this argument.
NOTES = {
    "move": '{move} is the subject: "This move", "The obvious move" or "The better move".',
    "caption": '{caption} says what a move does, such as "Splits their blue block".',
    "name": "{name} is a player's or a rival's, of any gender, and is never inflected.",
    "blockColour": '{blockColour} is one of the messages with that context, such as "blue".',
    "risk": "{risk} is the share of the pieces that may be dealt next with which that is so.",
    "better": 'The numbers are points, and "it" is the move of the sentence before.',
    "task": '{task} is a badge\'s, such as "Win 25 duels".',
}


def as_code(text: Text) -> str:
    """xgettext reads no level file, so each text is shown to it as a call."""
    note = f"// TRANSLATORS: {text.note}\n" if text.note else ""
    literals = [json.dumps(part, ensure_ascii=False) for part in (text.context, text.english)]
    return f"{note}msgc({', '.join(literals)});\n"


def run_xgettext(content: str) -> polib.POFile:
    sources = sorted(str(path) for folder in ("words", "ui", "web")
                     for path in Path("src", folder).rglob("*.[ch]pp"))
    common = ["xgettext", "--from-code=UTF-8", "--add-comments=TRANSLATORS:", "-o-", "-k",
              "--add-location=file"]
    code = subprocess.run([*common, "--c++", *(f"-k{word}" for word in KEYWORDS), *sources, "-"],
                          input=content, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    entry = subprocess.run([*common, "-kName", "-kGenericName", "-kComment", "-kKeywords",
                            DESKTOP_ENTRY], stdout=subprocess.PIPE, encoding="utf-8", check=True)
    page = subprocess.run([*common, "-kpgettext:1c,2", PAGE_SCRIPT], stdout=subprocess.PIPE,
                          encoding="utf-8", check=True)
    found = polib.pofile(code.stdout, wrapwidth=100)
    for other in (entry, page):
        found.extend(message for message in polib.pofile(other.stdout) if message not in found)
    return found


def extract() -> polib.POFile:
    texts = all_texts()
    template = run_xgettext("".join(map(as_code, texts)))
    sources = {(text.context, text.english): text.source for text in texts}
    for entry in template:
        if source := sources.get((entry.msgctxt, entry.msgid)):
            entry.occurrences = [(str(source), "")]
        notes = [NOTES[name] for name in sorted(arguments_of(entry.msgid)) if name in NOTES]
        entry.comment = "\n".join(filter(None, [entry.comment, *notes]))
        # The nearest format that gettext knows, so that editors check the arguments too.
        entry.flags = ["python-brace-format"] if arguments_of(entry.msgid) else []
    template.header = "Gemline's messages. scripts/translations makes this file."
    template.metadata_is_fuzzy = False
    # It has no date, so that it changes only when a message does.
    template.metadata = {"Project-Id-Version": "gemline", "MIME-Version": "1.0",
                         "Content-Type": "text/plain; charset=UTF-8",
                         "Content-Transfer-Encoding": "8bit",
                         "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;"}
    return template

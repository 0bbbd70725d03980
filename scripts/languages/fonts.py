"""Makes the subset fonts, and the list of what every font of the game has."""

import json
import sys
from pathlib import Path

import polib
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from .catalogues import COVERAGE, forms_of, path_of, words_of

FONTS = COVERAGE.parent
SYSTEM = Path("/usr/share/fonts/opentype")
WHOLE_FONTS = ["Manrope-Medium.ttf", "Manrope-Bold.ttf", "LeagueSpartan-Black.otf"]
# Each language's font, and its place in Noto's collections.
HAN_FONTS = {"ja": ("NotoSansJP", 0), "zh_CN": ("NotoSansSC", 2)}
MOST_HAN_BYTES = 1_500_000
# A longer text is no headline. If one is, it is set in bold.
LONGEST_HEADLINE = 12


def span(first: int, last: int) -> set[str]:
    return {chr(code) for code in range(first, last + 1)}


BASIC = span(0x20, 0x7E) | set("×−–·…«»“”’")
# All of them, so that a name can be written in kana.
KANA = span(0x3041, 0x3096) | span(0x30A1, 0x30FC)
EUROPEAN = span(0xA0, 0x17F) | span(0x386, 0x3CE) | span(0x400, 0x45F) | span(0x490, 0x491)


def write_subset(source: Path, index: int, characters: set[str], name: str) -> Path:
    font = TTFont(source, fontNumber=index, recalcTimestamp=False)
    # The game sets text glyph by glyph, and FreeType hints it.
    subsetter = Subsetter(Options(layout_features=[], hinting=False, notdef_outline=True,
                                  drop_tables=["GSUB", "GPOS", "BASE", "VORG", "vhea", "vmtx"],
                                  name_IDs=[0, 1, 2, 4, 5, 6, 13, 14]))
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    path = FONTS / f"{name}-subset.otf"
    font.save(path)
    return path


def write_han_fonts(code: str) -> list[Path]:
    family, index = HAN_FONTS[code]
    texts = [words_of(form) for entry in polib.pofile(str(path_of(code)))
             for form in forms_of(entry)]
    every = BASIC | set("".join(texts)) | (KANA if code == "ja" else set())
    short = BASIC | set("".join(text for text in texts if len(text) <= LONGEST_HEADLINE))
    return [write_subset(SYSTEM / f"noto/NotoSansCJK-{weight}.ttc", index, characters,
                         f"{family}-{weight}")
            for weight, characters in (("Medium", every), ("Bold", every), ("Black", short))]


def main() -> None:
    han = [path for code in HAN_FONTS for path in write_han_fonts(code)]
    wide = write_subset(SYSTEM / "inter/Inter-Black.otf", -1, BASIC | EUROPEAN, "Inter-Black")
    coverage = {f"fonts/{path.name}": "".join(chr(code) for code in
                                              sorted(TTFont(path).getBestCmap()) if code >= 0x20)
                for path in [*(FONTS / name for name in WHOLE_FONTS), wide, *han]}
    COVERAGE.write_text(json.dumps(coverage, ensure_ascii=False, indent=1) + "\n")
    size = sum(path.stat().st_size for path in han)
    print(f"The Japanese and Chinese fonts take {size:,} bytes.")
    if size > MOST_HAN_BYTES:
        sys.exit(f"That is more than {MOST_HAN_BYTES:,}.")


if __name__ == "__main__":
    main()

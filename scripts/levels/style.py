"""The colours and lettering that the pictures share."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageFont

from .journey import ASSETS

Colour = tuple[int, int, int]

PAPER: Colour = (16, 17, 26)
INK: Colour = (238, 238, 244)
FAINT_INK: Colour = (170, 174, 192)

WORLD_TINTS: dict[str, Colour] = {
    "cavern": (74, 56, 112),
    "lagoon": (22, 88, 100),
    "desert": (104, 72, 42),
    "glacier": (40, 62, 104),
    "forge": (100, 44, 38),
    "observatory": (52, 52, 96),
    "clockwork": (44, 84, 72),
    "skygarden": (108, 64, 92),
}


def tint(world: str, strength: float) -> Colour:
    """The world's colour, thinned with the paper's."""
    red, green, blue = (
        round(paper + (full - paper) * strength) for paper, full in zip(PAPER, WORLD_TINTS[world])
    )
    return red, green, blue


@cache
def font(size: int, weight: str = "Medium") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(ASSETS / "fonts" / f"Manrope-{weight}.ttf"), size)


def save(picture: Image.Image, path: Path) -> None:
    """With a palette and no dithering, repeated sprites compress to almost nothing."""
    picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)

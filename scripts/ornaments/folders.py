"""Where the ornaments read from and write to."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FONTS = ASSETS / "fonts"
PICTURES = ASSETS / "pictures"
SPRITES = ASSETS / "sprites"

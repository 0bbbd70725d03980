"""The game's pictures, at the size of a sheet's cell."""

from functools import cache

from PIL import Image, ImageEnhance, ImageOps

from .journey import ASSETS

CELL = 22


@cache
def sprite(name: str, is_faint: bool = False) -> Image.Image:
    picture = Image.open(ASSETS / f"{name}.png").convert("RGBA")
    if name.startswith("sprites/48/gem_"):  # Smaller than its cell, so that a flame shows behind.
        picture = ImageOps.expand(picture, picture.width // 8)
    picture = picture.resize((CELL, CELL), Image.Resampling.LANCZOS)
    if is_faint:
        picture.putalpha(ImageEnhance.Brightness(picture.getchannel("A")).enhance(0.3))
    return picture

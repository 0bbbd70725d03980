"""Reads the game's sprites and writes finished pictures."""

import io
from functools import cache
from pathlib import Path

import cairo
from PIL import Image

ASSETS = Path(__file__).resolve().parents[3] / "assets"
JPEG_BUDGET = 88_000


@cache
def sprite(name: str) -> cairo.ImageSurface:
    return cairo.ImageSurface.create_from_png(str(ASSETS / "sprites" / f"{name}.png"))


def gem(colour: str) -> cairo.ImageSurface:
    return sprite(f"gem_{colour}")


def encode_jpeg(image: Image.Image) -> bytes:
    """The best quality within budget. Halved chroma would smear the edges of red and blue gems."""
    for quality in range(90, 50, -2):
        encoded = io.BytesIO()
        image.convert("RGB").save(encoded, "JPEG", quality=quality, subsampling=0, optimize=True)
        if encoded.tell() <= JPEG_BUDGET:
            return encoded.getvalue()
    raise ValueError(f"The picture is too busy to fit in {JPEG_BUDGET} bytes")


def indexed(image: Image.Image) -> Image.Image:
    """With a palette of 256 colours, alpha included, which packs to a third of the size."""
    return image.quantize(method=Image.Quantize.LIBIMAGEQUANT)


def save(image: Image.Image, target: Path) -> None:
    if target.suffix == ".jpg":
        target.write_bytes(encode_jpeg(image))
    elif image.mode == "P":
        image.save(target, optimize=True)
    else:
        # As with the sprites, a third of the colour levels looks the same and packs much smaller.
        thinned = [round(level / 3) * 3 for level in range(256)]
        image.point(thinned * 3 + list(range(256))).save(target, optimize=True)

"""Where the pictures are kept, and packing one into a given size."""

import io
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FONTS = ASSETS / "fonts"
PICTURES = ASSETS / "pictures"
SPRITES = ASSETS / "sprites"


def encode_jpeg(image: Image.Image, most_bytes: int, qualities: Iterable[int]) -> bytes:
    """At the first quality that fits. Halved chroma would smear the edges of red and blue gems."""
    for quality in qualities:
        file = io.BytesIO()
        image.convert("RGB").save(file, "JPEG", quality=quality, subsampling=0, optimize=True)
        if file.tell() <= most_bytes:
            return file.getvalue()
    raise ValueError(f"the picture is too busy to fit in {most_bytes} bytes")

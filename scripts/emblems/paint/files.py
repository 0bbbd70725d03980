"""Reads the game's sprites and writes finished pictures."""

from functools import cache
from pathlib import Path

import cairo
import numpy as np
from PIL import Image
from scipy.spatial import cKDTree

from toolkit.arrays import Array
from toolkit.files import SPRITES, encode_jpeg

JPEG_BUDGET = 88_000
SPECIAL_BUDGETS = {"card_friends.jpg": 70_000, "table.jpg": 340_000}
DITHER = np.array([[-2, 0.7], [2, -0.7]])


@cache
def sprite(name: str) -> cairo.ImageSurface:
    return cairo.ImageSurface.create_from_png(str(SPRITES / f"{name}.png"))


def gem(colour: str) -> cairo.ImageSurface:
    return sprite(f"gem_{colour}")


def premultiplied(levels: Array) -> Array:
    alpha = levels[..., 3:].astype(float)
    return np.concatenate([levels[..., :3] * alpha / 255, alpha], axis=-1)


def indexed(image: Image.Image) -> Image.Image:
    """With a palette of 256 colours, alpha included, which packs to a third of the size."""
    result = image.quantize(method=Image.Quantize.LIBIMAGEQUANT)
    palette = np.array(result.getpalette("RGBA")).reshape(-1, 4)
    # The quantiser's own dither throws bright specks into dark pupils, so only its palette is
    # kept. A faint ordered dither hides the bands instead.
    pixels = premultiplied(np.asarray(image))
    rows, columns = np.indices(pixels.shape[:2])
    pixels[..., :3] += DITHER[rows % 2, columns % 2, None] * pixels[..., 3:] / 255
    result.putdata(cKDTree(premultiplied(palette)).query(pixels)[1].ravel().tolist())
    return result


def save(image: Image.Image, target: Path) -> None:
    if target.suffix == ".jpg":
        budget = SPECIAL_BUDGETS.get(target.name, JPEG_BUDGET)
        target.write_bytes(encode_jpeg(image, budget, range(90, 50, -2)))
    elif image.mode == "P":
        image.save(target, optimize=True)
    else:
        # As with the sprites, a third of the colour levels looks the same and packs much smaller.
        thinned = [round(level / 3) * 3 for level in range(256)]
        image.point(thinned * 3 + list(range(256))).save(target, optimize=True)

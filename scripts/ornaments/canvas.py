"""A transparent picture that is built up piece by piece, each casting a shadow on the last."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from fields import SAMPLES, blur, coverage, shifted
from materials import Material, shade
from toolkit.arrays import Array, Window
from toolkit.colour import rgb
from toolkit.interpolation import smoothstep

SHADOW = "#05030f"
# Colours are rounded to multiples of this, since the pictures are embedded in the program.
COLOUR_STEP = 4


class Patch(NamedTuple):
    """A view of part of a canvas, with coordinates of its own."""

    pixels: Array  # Red, green and blue, multiplied by alpha, then alpha.
    at: Array
    window: Window

    def paint(self, colour: Array | str, opacity: Array) -> None:
        cover = opacity[..., None].astype(np.float32)
        self.pixels[...] *= 1 - cover
        self.pixels[..., :3] += cover * (rgb(colour) if isinstance(colour, str) else colour)
        self.pixels[..., 3:] += cover

    def cast_shadow(self, shape: Array, lift: float) -> None:
        shadow = blur(shifted(coverage(shape + 0.8), lift * (0.5 + 0.8j)), 0.5 + lift * 0.55)
        self.paint(SHADOW, 0.75 * shadow)

    def lay(self, shape: Array, material: Material, height: Array,
            lighter: Array | float = 0, lift: float = 3) -> None:
        """Adds a solid piece that stands above the rest by lift."""
        if lift:
            self.cast_shadow(shape, lift)
        self.paint(shade(material, height, lighter), coverage(shape))

    def illuminate(self, colour: str, strength: Array) -> None:
        """Lights what is already there, and leaves the empty parts empty."""
        colours = self.pixels[..., :3]
        colours += (self.pixels[..., 3:] - colours) * rgb(colour) * strength[..., None]

    def glint(self, reach: float) -> None:
        """A four-pointed sparkle at the origin."""
        spread = np.sqrt(abs(self.at.real)) + np.sqrt(abs(self.at.imag))
        self.paint("#ffffff", 0.7 * smoothstep(abs(self.at), reach * 0.6, 0) ** 2)
        self.paint("#ffffff", smoothstep(spread / reach ** 0.5, 1.05, 0.72))


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        down, across = (np.indices((height * SAMPLES, width * SAMPLES)) + 0.5) / SAMPLES
        self.whole = Patch(np.zeros((*down.shape, 4), np.float32),
                           (across + 1j * down).astype(np.complex64), (slice(None), slice(None)))

    def patch(self, centre: complex, reach: float, heading: complex = 1) -> Patch:
        """The square round a point, which becomes the origin, with +x along the heading."""
        rows, columns = (slice(max(0, int((middle - reach) * SAMPLES)),
                               max(0, int((middle + reach) * SAMPLES)))
                         for middle in (centre.imag, centre.real))
        at = (self.whole.at[rows, columns] - centre) / heading
        return Patch(self.whole.pixels[rows, columns], at, (rows, columns))

    def save(self, path: Path) -> None:
        rows, columns = (side // SAMPLES for side in self.whole.at.shape)
        pixels = self.whole.pixels.reshape(rows, SAMPLES, columns, SAMPLES, 4).mean((1, 3))
        alpha = np.round(pixels[..., 3:] * 255)
        straight = pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-6) * (alpha > 0)
        colours = np.round(straight * 255 / COLOUR_STEP) * COLOUR_STEP
        channels = np.clip(np.concatenate([colours, alpha], -1), 0, 255).astype(np.uint8)
        Image.fromarray(channels, "RGBA").save(path, optimize=True)

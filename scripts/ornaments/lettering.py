"""The outlines of the logo: its letters, and the flourish under them."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fields import SAMPLES, blur, shape_of
from shapes import intersection, union
from toolkit.arrays import Array
from toolkit.files import FONTS
from toolkit.geometry import rotation

WIDTH, HEIGHT = 1280, 400
# The typeface is wide, and a logo needs presence.
TALLER = 1.2
# Each glyph's left edge, baseline and size. The i has no dot, since a gem takes its place.
GLYPHS = (("G", 48, 314, 316), ("m", 486, 280, 228), ("l", 722, 280, 228), ("ı", 806, 280, 228),
          ("n", 892, 280, 228))
# The centre of each e. The typeface's own is open, and at this size looks like a euro sign.
ES = (417 + 206j, 1139 + 206j)
FLOURISH = 742 + 330j


def typeset() -> Array:
    mask = Image.new("L", (WIDTH * SAMPLES, round(HEIGHT * SAMPLES / TALLER)))
    for glyph, left, baseline, size in GLYPHS:
        font = ImageFont.truetype(str(FONTS / "Berenika-Bold.ttf"), size * SAMPLES)
        origin = (left * SAMPLES, baseline * SAMPLES / TALLER)
        ImageDraw.Draw(mask).text(origin, glyph, 255, font, anchor="ls")
    taller = mask.resize((WIDTH * SAMPLES, HEIGHT * SAMPLES), Image.Resampling.BICUBIC)
    return np.asarray(taller) > 127


def closed_e(at: Array) -> Array:
    """The mask of an e with a rising bar."""
    bowl = abs(at.real / 70 + 1j * at.imag / 76) < 1
    counter = abs((at.real - 2) / 31 + 1j * at.imag / 46) < 1
    under_bar = (at * rotation(14)).imag - 13
    mouth = (under_bar > 0) & (at.real > 0) & ((at * rotation(-28)).imag < 7)
    bar = (under_bar < 0) & (under_bar > -27)
    return np.asarray(bowl & (~counter | bar) & ~mouth)


def letters(at: Array) -> Array:
    mask = union(typeset(), *(closed_e(at - centre) for centre in ES))
    # Blurring removes the steps that pixels leave in a distance, which a bevel would show.
    return blur(shape_of(mask), 1.1) + 2


def flourish(at: Array) -> Array:
    """The line of Gemline: a bar that tapers to a point at each end."""
    offset = at - FLOURISH
    share = abs(offset.real) / 450
    return intersection(9 * (1 - share ** 2) - abs(offset.imag), 450 - abs(offset.real))

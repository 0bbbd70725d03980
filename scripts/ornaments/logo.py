"""The logo: chiselled gold letters on a violet plate, with the game's own gems set in it."""

import numpy as np
from PIL import Image
from scipy import ndimage

from canvas import SHADOW, Canvas, Patch
from fields import SAMPLES, bevel, blur, coverage, round_bevel, shape_of, shifted
from lettering import FLOURISH, HEIGHT, WIDTH, flourish, letters
from materials import GOLD, Material, shade
from shapes import disc, union
from toolkit.arrays import Array
from toolkit.colour import rgb
from toolkit.files import SPRITES
from toolkit.interpolation import smoothstep

BRIGHT_GOLD = Material("#4a1604 #a04a08 #e48c14 #ffc838 #fff0a0 #ffffff", 0.56, 0.55, 0.3, 0.62)
PLATE = Material("#0c0428 #200a54 #3c1890 #7040d0 #c0a0ff", 0.3, 0.45, 0.2, 0.25)
BRONZE = "#dc9880"
DEPTH = 13
DOT = 850 + 73j
# Each gem's colour, centre and size.
GEMS = (("red", DOT, 96), ("purple", FLOURISH - 136, 52), ("green", FLOURISH - 74, 58),
        ("blue", FLOURISH + 3j, 76), ("orange", FLOURISH + 74, 58), ("white", FLOURISH + 136, 50))
GLINTS = ((112 + 76j, 46), (826 + 52j, 34), (520 + 134j, 26), (1186 + 148j, 36), (262 + 290j, 22))


def swept(shape: Array, depth: int) -> Array:
    """A shape together with its sides, seen from a little below."""
    drops = (round(step * SAMPLES) for step in np.arange(0, depth, 0.5))
    return union(*(np.roll(shape, (drop, drop // 3), (0, 1)) for drop in drops))


def surround(contents: Array) -> Array:
    """Growing and then shrinking closes the gaps between the letters."""
    # The padding lets the shape grow past the picture's border and come back.
    pad = 24 * SAMPLES
    grown = ndimage.binary_fill_holes(shape_of(np.pad(contents > 0, pad)) > -34)
    return blur(shape_of(grown)[pad:-pad, pad:-pad], 1.2) - 20


def lay_plate(patch: Patch, contents: Array) -> None:
    """One dark shape behind everything, which holds the word together on any painting."""
    plate = surround(contents)
    glow = 0.3 * smoothstep(abs(patch.at - FLOURISH), 460, 0) - 0.04
    patch.paint(SHADOW, 0.6 * blur(shifted(coverage(plate), 2 + 3j), 4))
    patch.lay(plate, GOLD, round_bevel(plate, 3), 0.05, lift=0)
    patch.lay(plate - 3.5, PLATE, 0.7 * round_bevel(plate - 3.5, 7), glow, lift=0)


def lay_sides(patch: Patch, face: Array) -> None:
    sides = swept(face, DEPTH)
    patch.cast_shadow(sides, 3)
    colours = shade(GOLD, blur(sides, 0.8), -0.06 + 0.22 * smoothstep(face, -4, -DEPTH))
    patch.paint(colours * rgb(BRONZE), coverage(sides))


def lay_faces(patch: Patch, face: Array) -> None:
    """A steep bright rim, and within it a shallow ridge, as a chisel would leave."""
    height = blur(1.1 * bevel(face, 5) + 0.52 * (face - 7).clip(0), 0.7)
    down = patch.at.imag + 0.04 * (patch.at.real - WIDTH / 2)
    sky = np.interp(down, (40, 150, 200, 214, 300), (0.1, 0.16, 0.05, -0.13, 0.1))
    patch.paint("#3a1204", coverage(face + 1.2))
    patch.lay(face, BRIGHT_GOLD, height, sky, lift=0)


def set_gem(canvas: Canvas, colour: str, centre: complex, size: int) -> None:
    patch = canvas.patch(centre, size / 2)
    with Image.open(SPRITES / f"gem_{colour}.png") as sprite:
        pixels = np.asarray(sprite.resize(patch.at.shape[::-1], Image.Resampling.LANCZOS)) / 255
    setting = blur(shape_of(pixels[..., 3] > 0.9), 1) + size * 0.045
    patch.lay(setting, BRIGHT_GOLD, setting, lift=0)
    patch.paint(pixels[..., :3], pixels[..., 3])


def paint() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    whole = canvas.whole
    face, line = letters(whole.at), flourish(whole.at)
    seats = (disc(whole.at - centre, size * 0.48) for _, centre, size in GEMS)
    lay_plate(whole, union(swept(face, DEPTH), line, *seats))
    whole.lay(line, BRIGHT_GOLD, 0.8 * line)
    lay_sides(whole, face)
    lay_faces(whole, face)
    for gem in GEMS:
        set_gem(canvas, *gem)
    for centre, reach in GLINTS:
        canvas.patch(centre, reach * 1.2).glint(reach)
    return canvas

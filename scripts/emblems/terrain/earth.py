"""The Mine's soft soil, which repeats from cell to cell, and the hoard that lies in it."""

from functools import partial
from random import Random

import numpy as np
from scipy import ndimage

from toolkit.arrays import Array
from toolkit.noise import spectral_noise

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.lighting import emboss, hollow, solid
from ..paint.materials import GOLD, Material
from ..paint.shapes import Shape, box, line, oval, path, polar, polygon, star, union
from ..portraits.inflate import taper
from .relief import facing, mask_of, ridges, tint, wander

SOIL = "#24120a #422412 #623a1e #80522c #a06e40 #c4945c"
PEBBLE = Material("#2c1a10 #54402f #7c6650 #a08a70 #c4b094 #e8dcc4", gloss=0.1, grain=0.04)
ROOT = Material("#3c2010 #684020 #966838 #b88c54 #d4b078 #f0d8a8", gloss=0)
PEBBLES = ((-52 - 56j, 12), (-33 - 47j, 6), (58 + 42j, 14), (38 + 58j, 6), (-58 + 60j, 8),
           (66 - 62j, 7), (6 + 12j, 5), (-8 + 78j, 4), (-76 + 4j, 4))
ROOTS = ((8 - 84j, 6 - 48j, 36 - 34j, 6), (28 - 39j, 56 - 28j, 62 - 2j, 4),
         (14 - 54j, 10 - 34j, -4 - 24j, 3), (-70 + 22j, -40 + 18j, -22 + 48j, 5),
         (-44 + 25j, -30 + 20j, -20 + 24j, 2.6))
COINS = (-52 + 4j, 54 + 2j, 34 - 14j, -60 + 28j, -34 + 16j, 60 + 26j, 8 + 8j, 36 + 20j, -10 + 26j,
         -40 + 42j, 44 + 44j, 16 + 40j, -12 + 52j)


def lumps(art: Canvas, size: float, seed: int) -> Array:
    """Noise that wraps round the cell's edges."""
    smooth = partial(ndimage.fourier_gaussian, sigma=size * art.scale)
    return spectral_noise(seed, art.width * art.scale, smooth)


def soil_tones(art: Canvas) -> Array:
    heights = 1.5 * abs(lumps(art, 7, 1)) + 0.6 * abs(lumps(art, 2.6, 2)) + 0.13 * lumps(art, 1, 3)
    # Slopes at an edge must be those of the neighbouring cell.
    wrapped = np.pad(heights, 48, "wrap")
    relief = (0.26 * facing(art, wrapped) + 0.07 * ridges(art, wrapped, 3))[48:-48, 48:-48]
    return np.asarray(0.5 + relief + 0.018 * lumps(art, 9, 4) + 0.02 * lumps(art, 0.6, 5))


def pebble(rng: Random, centre: complex, radius: float) -> Shape:
    corners = (polar(rng.uniform(45, 70), 72 * i + rng.uniform(-20, 20)) for i in range(5))
    return polygon(corners, 42).stretched(1, 0.76).at(centre, rng.uniform(-40, 40), radius / 100)


def paint_soil(art: Canvas) -> None:
    rng = Random(4)
    tint(art, np.ones(art.points.shape), SOIL, soil_tones(art))
    emboss(art, union(taper(*root, 0.25) for root in ROOTS), ROOT, 3, -0.04)
    for centre, radius in PEBBLES:
        emboss(art, pebble(rng, centre, radius), PEBBLE, radius, -0.08)


def paint_coin(art: Canvas, centre: complex, radius: float, turn: float) -> None:
    def place(shape: Shape) -> Shape:
        return shape.stretched(1, 0.72).at(centre, turn)

    solid(art, place(oval(4j, radius, radius)), GOLD, 2, -0.2)
    solid(art, place(oval(0, radius, radius)), GOLD, 2.5, 0.12)
    hollow(art, place(oval(0, 0.72 * radius, 0.72 * radius)), GOLD, 1.2, 0.02)
    emboss(art, place(star(4, 0.55 * radius, 0.22 * radius)), GOLD, 2, 0.2)


def paint_goblet(art: Canvas) -> None:
    pose = (-18 - 22j, -18)
    solid(art, box(20j, 11, 40, 3).at(*pose), GOLD, 5)
    solid(art, path("M-30,-36 L30,-36 C32,22 -32,22 -30,-36 Z").at(*pose), GOLD, 22, 0.04)
    solid(art, line("M-30,-36 L30,-36", 8).at(*pose), GOLD, 4, 0.1)
    art.stamp(gem("red"), -23 - 37j, 22, -18)


def paint_treasure(art: Canvas) -> None:
    paint_soil(art)
    rng = Random(2)
    art.fill(oval(2j, 76, 66), "#180a04e0", 5)
    art.glow(-6j, 92, "#ffa018")
    solid(art, oval(26j, 68, 40), GOLD, 20, -0.25)
    paint_coin(art, 38 - 36j, 22, 56)
    paint_goblet(art)
    for centre in COINS:
        paint_coin(art, centre, 18, rng.uniform(-32, 32))
    paint_spoil(art)
    for centre, reach in ((-46 - 48j, 22), (44 - 46j, 16), (22 + 14j, 20)):
        glint(art, centre, reach, "#ffe890")


def paint_spoil(art: Canvas) -> None:
    """The soil that still covers the foot of the hoard."""
    bank = path("M-99,8 C-70,20 -62,48 -30,48 C0,62 40,50 60,40 L99,10 99,99 -99,99 Z")
    art.fill(bank.at(-3j) & oval(20j, 78, 60), "#180a04c0", 2)
    mask = mask_of(art, bank, wander(art, 5, 11, 3))
    lip = np.maximum(mask - np.roll(mask, 4 * art.scale, 0), 0)
    tint(art, mask, SOIL, soil_tones(art) + 0.22 * lip * (abs(art.points.real) < 80))
    emboss(art, pebble(Random(1), -58 + 64j, 9), PEBBLE, 9, -0.08)

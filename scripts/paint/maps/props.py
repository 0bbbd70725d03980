"""Small things that more than one page has."""

import numpy as np

from colour import Ramp
from crystal import cluster
from curves import place, points
from frame import Dice, Field, Point
from maps.land import CLIFF_LIGHT
from maps.sprite import EASEL, Sprite, coloured, drawn
from plants import pine, tuft
from rock import Rock

BOULDER = points("-1,0 -0.85,-0.6 -0.3,-1.05 0.4,-0.95 0.9,-0.45 1,0.05 0.4,0.26 -0.5,0.22")


def boulders(dice: Dice, ramp: Ramp, gain: float = 1) -> list[Sprite]:
    sprites = []
    for seed in range(4):
        outline = place(BOULDER + dice.normal(0, 0.1, BOULDER.shape), EASEL, 70)
        rock = Rock(outline, 70, 1, seed, 22)
        tone = 0.08 + 0.3 * rock.ambient() + 0.42 * rock.lit(CLIFF_LIGHT)
        sprites.append(coloured(rock.shape, ramp(tone * gain)))
    return sprites


def crystals(dice: Dice, ramp: Ramp, size: float = 200, count: int = 3) -> list[Sprite]:
    return drawn(lambda sheet: cluster(sheet, dice, EASEL, size, dice.normal(0, 0.1), 8),
                 ramp, count)


def tufts(dice: Dice, ramp: Ramp) -> list[Sprite]:
    return drawn(lambda sheet: tuft(sheet, dice, EASEL, 70, (0.25, 0.95)), ramp)


def pines(dice: Dice, ramp: Ramp) -> list[Sprite]:
    return drawn(lambda sheet: pine(sheet, dice, EASEL, 170, 0.14, 1), ramp)


def star(at: Point, radius: float, turn: float = 0) -> Field:
    """Its ten corners, clockwise from the top."""
    angles, reach = np.arange(10) * np.pi / 5, np.tile([1, 0.5], 5)
    return place(np.stack([np.sin(angles) * reach, -np.cos(angles) * reach], 1), at, radius, turn)

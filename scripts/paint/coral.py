"""What grows on a reef."""

import numpy as np

from curves import arc, curve, place, spline
from frame import Dice, Point
from sheet import Shading, Sheet


def branches(sheet: Sheet, dice: Dice, root: Point, length: float, width: float,
             forks: int, turn: float = 0) -> None:
    twig = place(spline([(0, 0), (dice.normal(0, 0.07), -0.5), (0, -1)], 3), root, length, turn)
    tone = 0.3 + 0.55 / (1 + forks * 0.45)
    sheet.line(twig, width, tone * 0.72)
    sheet.line(twig + (width * 0.16, -width * 0.14), width * 0.5, tone)
    for side in (-1, 1) if forks else ():
        lean = turn * 0.86 + side * dice.uniform(0.2, 0.62)
        shorter = length * dice.uniform(0.66, 0.92)
        branches(sheet, dice, twig[-1], shorter, width * 0.78, forks - 1, lean)


def sea_fan(sheet: Sheet, dice: Dice, root: Point, size: float) -> None:
    for turn in (-0.7, 0, 0.7):
        branches(sheet, dice, root, size * 0.24, size * 0.036, 7, turn)


def staghorn(sheet: Sheet, dice: Dice, root: Point, size: float) -> None:
    for turn in (-0.8, 0.8, 0):
        branches(sheet, dice, root, size * 0.34, size * 0.13, 3, turn)


def sponges(sheet: Sheet, dice: Dice, root: Point, size: float) -> None:
    for index, lean in enumerate(dice.permutation(np.linspace(-0.45, 0.45, 6))):
        length = size * (1 - 0.12 * index)
        spine = place(spline([(lean * 0.3, 0), (lean * 0.8, -0.45), (lean, -1)]), root, length)
        for share, tone in [(1, 0.4), (0.8, 0.54), (0.55, 0.68), (0.25, 0.78)]:
            widths = [width * size * share for width in (0.08, 0.17, 0.19, 0.16)]
            sheet.stroke(spine + (size * 0.05 * (1 - share), 0), widths,
                         Shading(root, spine[-1], [tone * 0.3, tone]))
        for radius, tone in [(0.088, 0.88), (0.062, 0.14)]:
            sheet.fill(place(arc((0, 0), radius, radius * 0.48), spine[-1], size, lean * 0.5), tone)


def anemone(sheet: Sheet, dice: Dice, root: Point, size: float) -> None:
    for index in range(90):
        turn, length = dice.uniform(-1.5, 1.5), size * (1 - index / 170) * dice.uniform(0.75, 1)
        arm = place(spline([(0, 0), (0.06, -0.4), (-0.04, -0.75), (-0.16, -1)], 4),
                    (root[0] + turn * size * 0.2, root[1]), length, turn * 0.8)
        sheet.line(arm, size * 0.06, Shading(root, arm[-1], [0.15, 0.4, dice.uniform(0.5, 0.75)]))
        sheet.disc(arm[-1], size * 0.038, 0.9)


def polyps(sheet: Sheet, dice: Dice, root: Point, size: float) -> None:
    """A cushion of small knobs, lit from the upper right."""
    for rise in np.linspace(1, 0, int(size * 4)):
        across = dice.uniform(-1, 1) * np.sqrt(1 - rise ** 2)
        x, y = root[0] + across * size, root[1] - rise * size * 0.8
        tone = 0.36 + 0.36 * rise + 0.14 * across
        sheet.disc((x, y), 2 + size / 12, Shading((x, y - 4), (x, y + 4), [tone * 1.2, tone * 0.6]))


def shelves(sheet: Sheet, dice: Dice, root: Point, size: float) -> None:
    for level in range(4):
        radius = size * (1 - 0.18 * level)
        x, y = root[0] + dice.normal(0, size * 0.25), root[1] - size * (0.25 + 0.27 * level)
        lip = arc((x, y), radius, radius * 0.2) + dice.normal(0, size * 0.014, (65, 2))
        sheet.fill(place([(-radius * 0.9, 2), (0, size * 0.45), (radius * 0.9, 2)], (x, y)), 0.14)
        sheet.fill(lip, Shading((x, y - radius * 0.2), (x, y + radius * 0.2), [0.34, 0.6]))
        for end in lip[::2]:
            sheet.line([(x, y), end], 1, 0.3, 0.5)
        sheet.line(lip[:33], size * 0.04, 0.82)


def kelp(sheet: Sheet, dice: Dice, root: Point, height: float) -> None:
    along = np.linspace(0, 1, 30)
    sway = 0.04 * np.sin(along * 8 + dice.uniform(0, 6)) - 0.07 * along ** 2
    stalk = place(np.stack([sway, -along], axis=1), root, height)
    sheet.stroke(stalk, [height * 0.009, 1], 0.4)
    for index, joint in enumerate(stalk[1:]):
        side, length = (-1) ** index, height * dice.uniform(0.09, 0.17)
        turn = side * dice.uniform(0, 0.6) - 0.15
        leaf = place(curve("0,0 0.3,-0.25 0.36,-0.65 0.6,-1"), joint, length, turn, side)
        sheet.stroke(leaf, [length * width for width in (0.02, 0.15, 0.19, 0.13, 0)],
                     Shading(joint, leaf[-1], [0.35, dice.uniform(0.5, 0.9)]))

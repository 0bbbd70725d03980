"""The last touches to a page, and the trim to its size."""

from frame import SCALE, WIDTH, Dice
from maps.route import PAGE_HEIGHT
from picture import Picture
from sheet import Sheet
from toolkit.arrays import Field
from toolkit.colour import tint
from toolkit.interpolation import resize

PAGE_SIZE = (1280, 720)


def motes(picture: Picture, dice: Dice, code: str, count: int) -> None:
    """Specks in the air, which set the land back from the viewer."""
    sheet = Sheet()
    for x, y, rank in dice.uniform(0, (WIDTH, PAGE_HEIGHT, 1), (count, 3)):
        sheet.disc((x, y), 1.2 + 2 * rank ** 3, 1, 0.3 + 0.7 * rank)
    specks = sheet.shape()
    picture.shine(specks, tint(code, specks.tone))
    picture.halo(specks, code, 6, 1.2)


def reduced(painting: Field, size: tuple[int, int]) -> Field:
    columns, rows = (int(side * SCALE) for side in size)
    return resize(painting, rows, columns)


def page(picture: Picture) -> Field:
    return reduced(picture.finish(0.3, 0)[:int(PAGE_HEIGHT * SCALE)], PAGE_SIZE)

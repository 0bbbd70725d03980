"""The last touches to a page, and the trim to its size."""

from numpy.random import Generator

from frame import SCALE, WIDTH
from layer import Layer
from maps.route import PAGE_HEIGHT
from picture import Picture
from toolkit.arrays import Field
from toolkit.colour import tint
from toolkit.interpolation import resize

PAGE_SIZE = (1280, 720)


def motes(picture: Picture, rng: Generator, code: str, count: int) -> None:
    """Specks in the air, which set the land back from the viewer."""
    layer = Layer()
    for x, y, rank in rng.uniform(0, (WIDTH, PAGE_HEIGHT, 1), (count, 3)):
        layer.disc((x, y), 1.2 + 2 * rank ** 3, 1, 0.3 + 0.7 * rank)
    specks = layer.shape()
    picture.add_light(specks, tint(code, specks.tone))
    picture.halo(specks, code, 6, 1.2)


def reduced(painting: Field, size: tuple[int, int]) -> Field:
    columns, rows = (int(side * SCALE) for side in size)
    return resize(painting, rows, columns)


def page(picture: Picture) -> Field:
    return reduced(picture.finish(0.3, 0)[:int(PAGE_HEIGHT * SCALE)], PAGE_SIZE)

"""The parts that the human faces share. All of them look a little to the right."""

from typing import Iterable

from ..paint.canvas import Canvas
from ..paint.files import gem
from ..paint.lighting import solid
from ..paint.materials import GOLD, Material
from ..paint.shapes import Shape, disc, oval, path
from .face import Eye, Look, blush, brow, paint_eye
from .inflate import fading_out, form, taper

SHOULDERS = path("M0,56 C40,56 78,68 90,112 C96,140 100,170 100,200 L0,200 Z").mirrored()


def paint_ear(art: Canvas, centre: complex, skin: Material) -> None:
    form(art, oval(0, 10, 13).at(centre, -15), skin, lift=0.04)
    art.fill_atop(taper(2 - 7j, -8 - 6j, 1 + 7j, 4).at(centre), skin.ramp.split()[1], 0.6)


def paint_nose(art: Canvas, centre: complex, across: float, down: float, skin: Material) -> None:
    with fading_out(art, centre + 0.8j * down, centre - 1 - 0.9j * down):
        form(art, oval(centre, across, down), skin, lift=0.08)


def paint_cheeks(art: Canvas, level: float, colour: str) -> None:
    blush(art, complex(-21, level + 1), 12, colour)
    blush(art, complex(44, level - 1), 8, colour)


def paint_eyes(art: Canvas, eyes: Iterable[Eye], look: Look, hair: Material, brows: float) -> None:
    for eye in eyes:
        paint_eye(art, eye, look)
        art.fill(brow(eye, look, brows), hair.ramp.split()[1])


def paint_creases(art: Canvas, creases: Shape, material: Material) -> None:
    art.fill_atop(creases, material.ramp.split()[1] + "c0", 0.7)


def paint_brooch(art: Canvas, centre: complex, radius: float, colour: str) -> None:
    solid(art, disc(centre, radius), GOLD, 4)
    art.stamp(gem(colour), centre + 0.5j, radius * 1.62)

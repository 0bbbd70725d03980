"""The duellists, head and shoulders, each in a round vignette of their own colour."""

from functools import partial
from typing import Callable

from PIL import Image

from ..cards.atmosphere import rays
from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import indexed
from ..paint.gradients import radial
from ..paint.lighting import outline, solid
from ..paint.materials import GOLD
from ..paint.shapes import disc, ring
from . import (astronomer, captain, diver, dragon, fox, magpie, mole, monarch, pilot, scout, smith,
               travellers, wizard)
from .face import Mood

SIZE = 224
RADIUS = SIZE / 2

RIVALS: dict[str, tuple[Callable[[Canvas, Mood], None], str]] = {
    "easy": (mole.paint, "#d8f088 #88c850 #388840 #14482c"),
    "greedy": (magpie.paint, "#fff0b0 #ffc860 #e88830 #98401c"),
    "sharp": (fox.paint, "#a0f0e0 #38b8b8 #106c84 #082c4c"),
    "expert": (dragon.paint, "#ffd890 #ff8850 #c83440 #580c30"),
}
PLAYERS: dict[str, tuple[Callable[[Canvas], None], str]] = {
    "one": (partial(travellers.paint, traveller=travellers.ONE),
            "#a8e0ff #3c78d0 #1c3c8c #0c1848"),
    "two": (partial(travellers.paint, traveller=travellers.TWO),
            "#ffc0d0 #c04880 #781c58 #380c34"),
    "three": (wizard.paint, "#f0d8ff #a878e0 #5c349c #241050"),
    "four": (pilot.paint, "#fff8c0 #ffe468 #f0a820 #7c3404"),
    "five": (captain.paint, "#d0fff8 #60d0d0 #1c8498 #083850"),
    "six": (scout.paint, "#e8ffc0 #90e070 #38a048 #0c5030"),
}
# These are won, so they sit among rays and sparkles.
REWARDS: dict[str, tuple[Callable[[Canvas], None], str]] = {
    "seven": (diver.paint, "#90f0ff #1c98d8 #0c4898 #041440"),
    "eight": (smith.paint, "#ffc060 #c84818 #58141c #1c0814"),
    "nine": (astronomer.paint, "#9878f0 #4830a8 #1c145c #080624"),
    "ten": (monarch.paint, "#ffc8a0 #f04850 #a00c30 #480420"),
}


def framed(figure: Canvas, backdrop: str, sparkling: bool = False) -> Image.Image:
    art = figure.blank()
    art.fill(disc(0, RADIUS), radial(-14 - 20j, RADIUS * 1.2, backdrop))
    if sparkling:
        rays(art, 0, 200, "#fff8d0", 14)
    outline(figure, 1.9, "#140618")
    art.stamp(figure.picture(), 3 + 5j, SIZE, blur=5, haze="#140618")
    art.lay(figure)
    if sparkling:
        for place, reach in ((-82 - 38j, 15), (86 - 26j, 12), (-66 - 64j, 8)):
            glint(art, place, reach, "#ffe890")
    solid(art, ring(0, RADIUS - 3.5, 5), GOLD, 3)
    cameo = art.blank()
    cameo.lay(art, disc(0, RADIUS))
    return indexed(cameo.image())


def render_rival(name: str, mood: Mood) -> Image.Image:
    paint, backdrop = RIVALS[name]
    figure = Canvas(SIZE, SIZE, 3)
    paint(figure, mood)
    return framed(figure, backdrop, mood is Mood.PLEASED)


def render_player(name: str) -> Image.Image:
    paint, backdrop = (PLAYERS | REWARDS)[name]
    figure = Canvas(SIZE, SIZE, 3)
    paint(figure)
    return framed(figure, backdrop, name in REWARDS)

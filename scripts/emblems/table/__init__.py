"""The jeweller's table on which duels are played. The middle stays empty, for trays and text."""

from random import Random
from typing import Callable

import cairo
import numpy as np
from PIL import Image

from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.colour import ramp_rgba

from ..cards.bursts import HALOES
from ..objects.instruments import compass
from ..objects.treasure import key, purse
from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.shapes import polar
from . import props, surface

FLAME = -868 - 492j
SQUASH = 0.9
PROP_SPAN = 300

# Each with its place, size and turn, in the order that they are laid down.
PROPS: tuple[tuple[Callable[[Canvas], None], complex, float, float], ...] = (
    (props.chart, -900 + 486j, 1.2, -14),
    (compass, -884 + 296j, 1.05, 24),
    (props.lamp, FLAME + 12j, 1.15, 0),
    (props.scales, 846 - 462j, 1, 0),
    (props.loupe, 822 + 506j, 1.2, 52),
    (props.tweezers, 215 + 552j, 1, 98),
    (props.pearls, -880 - 110j, 1.1, 6),
    (key, -200 - 534j, 1.05, -50),
    (purse, 884 + 30j, 1.5, 12),
)
# The middle of each spill, how far it spreads, and how many coins and gems it holds.
SPILLS = (
    (880 + 190j, 50 + 90j, 9, 4), (-600 - 530j, 90 + 26j, 5, 3), (570 - 535j, 130 + 24j, 4, 4),
    (-590 + 552j, 110 + 26j, 6, 3), (560 + 556j, 70 + 20j, 0, 3), (868 - 190j, 40 + 50j, 2, 2),
    (-876 + 120j, 40 + 50j, 2, 2),
)
STACKS = ((-716 - 500j, 6), (920 + 330j, 7), (866 + 350j, 4), (-722 + 570j, 5))


def painted(prop: Callable[[Canvas], None]) -> cairo.ImageSurface:
    art = Canvas(PROP_SPAN, PROP_SPAN, 3)
    prop(art)
    return art.picture()


def put(art: Canvas, picture: cairo.ImageSurface, place: complex, width: float,
        turn: float = 0) -> None:
    """Every shadow falls away from the lamp."""
    away = (place - FLAME) / abs(place - FLAME)
    for length, blur in ((8 + width / 30, 6), (3, 2)):
        art.stamp(picture, place + away * length + 2j, width, turn, squash=SQUASH, blur=blur,
                  haze="#080202")
    art.stamp(picture, place, width, turn, squash=SQUASH)


def scatter(rng: Random, middle: complex, spread: complex, count: int) -> list[complex]:
    """A sunflower's spiral keeps things apart without lining them up."""
    start = rng.uniform(0, 360)
    spiral = (polar(((i + 0.5) / count) ** 0.5, start + 137.5 * i) for i in range(count))
    return [middle + complex(p.real * spread.real, p.imag * spread.imag) for p in spiral]


def paint_riches(art: Canvas) -> list[complex]:
    """Returns where the gems lie, so that they can sparkle once the table is lit."""
    rng, coin = Random(4), painted(props.loose_coin)
    for middle, spread, coins, _ in SPILLS:
        for place in scatter(rng, middle, spread, coins):
            put(art, coin, place, 58, rng.uniform(-20, 20))
    for foot, height in STACKS:
        put(art, coin, foot, 58)
        for i in range(1, height):
            art.stamp(coin, foot - 6j * i + rng.uniform(-2.5, 2.5), 58, squash=SQUASH)
    places = [place for middle, spread, _, gems in SPILLS
              for place in scatter(rng, middle, spread, gems)]
    for place, colour in zip(places, list(HALOES) * len(places)):
        art.glow(place + 8 + 14j, 56, HALOES[colour] + "70")
        put(art, gem(colour), place, rng.uniform(42, 60), rng.uniform(-50, 50))
    return places


def lamplight(points: Array) -> Array:
    """Warm by the lamp and along the edges, and dim where the game is played."""
    edge = ((points.real / 900) ** 6 + (points.imag / 560) ** 6) ** (1 / 6)
    strength = (0.3 + 0.17 * np.clip((edge - 0.62) / 0.34, 0, 1) ** 2
                + 0.42 * np.exp(-(abs(points - FLAME) / 620) ** 2)
                + 0.14 * np.exp(-(abs(points + FLAME) / 480) ** 2))
    return ramp_rgba("#281c28 #88787c #e8c8a8 #fff0d0", strength) * 1.08


def render() -> Image.Image:
    art = Canvas(1920, 1200, 1)
    surface.paint(art)
    for place in (-420 - 545j, 330 + 560j):
        art.glow(place, 520, "#ffc89070", 0.12)
    for prop, place, size, turn in PROPS:
        put(art, painted(prop), place, PROP_SPAN * size, turn)
    gems = paint_riches(art)
    art.pixels[..., :3] *= lamplight(art.points)[..., :3]
    art.glow(FLAME, 480, "#ff882070")
    art.glow(FLAME, 80, "#ffe0a080")
    art.screen(np.s_[:, :], 0.5 * box_blur(np.clip(art.pixels - 0.6, 0, 1), 12))
    for place in gems[::2]:
        glint(art, place - 9 - 10j, 12, "#ffe8c0")
    return art.image()

"""The table top: polished wood, brass inlay and a velvet runner, painted flat and then tilted."""

import numpy as np
from scipy import ndimage

from toolkit.arrays import Array
from toolkit.colour import ramp_rgba
from toolkit.noise import value_noise

from ..cards.atmosphere import stretch
from ..paint.canvas import Canvas
from ..paint.lighting import emboss
from ..paint.materials import GOLD
from ..paint.shapes import EVERYWHERE, box, disc, leaf, line, star, union

WALNUT = "#0c0403 #220c08 #3e1a0e #602e16 #8c5026"
VELVET = "#010c0a #04201a #083426 #0e4c36 #1c6c4a"
RUNNER_WIDTH, RUNNER_DEPTH = 1580, 950
CONVERGENCE = 0.00011


def wood(points: Array) -> Array:
    rings = points.imag / 15 + 13 * value_noise(stretch(points, 900, 210), 2, 3)
    figure = value_noise(stretch(points, 420, 40), 5, 3)
    pores = value_noise(stretch(points, 46, 2.2), 7, 2)
    return ramp_rgba(WALNUT, 0.2 * (rings % 1) ** 0.6 + 0.55 * figure + 0.3 * pores - 0.04)


def velvet(points: Array) -> Array:
    """The pile catches the light in long soft folds."""
    sway = 150j * value_noise(stretch(points, 500, 400), 11, 2)
    folds = value_noise(stretch(points * (1 + 0.3j) + sway, 620, 130), 12, 3)
    pile = value_noise(points / 2.4, 13, 1) + value_noise(points / 22, 14, 3) / 2
    return ramp_rgba(VELVET, 0.1 + 0.62 * folds + 0.15 * pile)


def paint_inlay(art: Canvas) -> None:
    for inset, width in ((0, 6), (26, 2.5)):
        outer = box(0, 1830 - inset, 1090 - inset, 60 - inset / 2)
        inner = box(0, 1830 - inset - 2 * width, 1090 - inset - 2 * width, 60 - inset / 2 - width)
        art.fill((outer - inner).at(1 + 1.5j), "#140604")
        art.fill(outer - inner, "#b08030")
    for place in (x + y for x in (-420, 0, 420) for y in (-538j, 538j)):
        art.fill(disc(place, 25), "#1c0a06")
        emboss(art, (star(8, 22, 8) | disc(0, 27) - disc(0, 24)).at(place), GOLD, 3, -0.06)


def paint_runner(art: Canvas) -> None:
    cloth = box(0, RUNNER_WIDTH, RUNNER_DEPTH, 10)
    art.fill(cloth.at(5 + 9j), "#000000d0", 7)
    threads = union(line(f"M0,0 C8,0 16,{y % 3 - 1} {24 + y % 4},{y % 7 - 3}", 3)
                    .at(RUNNER_WIDTH / 2 + y * 1j) for y in range(-468, 470, 5))
    emboss(art, threads.mirrored(), GOLD, 2, -0.26)
    art.fill(cloth, velvet)
    art.fill(cloth - box(0, RUNNER_WIDTH - 8, RUNNER_DEPTH - 8, 8), "#b88428")
    art.fill(box(0, RUNNER_WIDTH - 60, RUNNER_DEPTH - 60) - box(0, RUNNER_WIDTH - 63,
                                                                RUNNER_DEPTH - 63), "#b8842890")
    sprig = leaf(13, 6).at(turn=58) | leaf(13, 6).at(turn=122)
    for length, reach, turn in ((RUNNER_WIDTH, RUNNER_DEPTH, 0), (RUNNER_DEPTH, RUNNER_WIDTH, 90)):
        hem = union(sprig.at(x) for x in range(26 - length // 2, length // 2 - 30, 16))
        art.fill(hem.at((reach / 2 - 17) * 1j).around(2, turn), "#b88428b0")


def paint(art: Canvas) -> None:
    flat = Canvas(art.width + 160, art.height + 120, art.scale)
    flat.fill(EVERYWHERE, wood)
    paint_inlay(flat)
    paint_runner(flat)
    seen = art.points / (1 + CONVERGENCE * art.points.imag)
    places = [(seen.imag + flat.height / 2) * art.scale, (seen.real + flat.width / 2) * art.scale]
    art.pixels = np.stack([ndimage.map_coordinates(flat.pixels[..., channel], places, order=1)
                           for channel in range(4)], axis=-1)

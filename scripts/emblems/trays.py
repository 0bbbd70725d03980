"""A duellist's tray, in three slices: two end caps, and a middle that the game repeats."""

import numpy as np
from PIL import Image

from toolkit.blur import box_blur
from toolkit.noise import white_noise

from .paint.canvas import Canvas
from .paint.files import gem, indexed
from .paint.gradients import linear
from .paint.lighting import cut, emboss, hollow, solid
from .paint.materials import GOLD, SNOW, Material
from .paint.shapes import box, disc, leaf, line, path, union
from .portraits.travellers import ROSE, SKY

WIDTH, HEIGHT = 768, 256
CAP = 128
PERIOD = 64
BED = box(0, WIDTH - 2 * 56, 184, 26)
SCROLL = line("M0,22 C-12,34 10,44 7,60 C5,72 -9,70 -7,61 C-6,57 -2,57 0,59", 4)

TRAYS = {
    "one": (SKY, "#03061a #0a1636 #12244c #1c3464 #2c4c84", "blue"),
    "two": (ROSE, "#14030e #2c0a20 #40122e #581c40 #782c58", "red"),
}


def paint_body(art: Canvas, enamel: Material, velvet: str) -> None:
    art.fill(box(1j, 756, 252, 56), "#140804")
    solid(art, box(0, 752, 248, 54), GOLD, 6, -0.07)
    hollow(art, box(0, 738, 234, 47), enamel, 4, -0.1)
    art.fill_screen(box(0, 730, 226, 43) - box(6j, 730, 226, 43), "#ffffff58", 0.6)
    lozenge = path("M-11,0 L0,-5 11,0 0,5 Z") | disc(PERIOD / 2, 2.6).mirrored()
    inlay = union(lozenge.at(PERIOD * i + y) for i in range(-4, 5) for y in (-108j, 108j))
    emboss(art, inlay, GOLD, 3, 0.12)
    solid(art, box(0, WIDTH - 2 * 56 + 14, 198, 33), GOLD, 4, -0.05)
    hollow(art, BED, Material(velvet), 14, -0.14)
    art.fill_atop(BED, linear(-92j, 92j, f"#00000030 #00000000 {velvet.split()[-1]}50 #00000020"))
    art.fill_atop(BED - BED.at(12j), "#00000090", 4)
    art.fill_atop(box(0, 634, 162, 17) - box(0, 632, 160, 16), enamel.ramp.split()[3] + "38")


def paint_cap(art: Canvas, colour: str) -> None:
    left = -353
    solid(art, (SCROLL | SCROLL.stretched(1, -1)).at(left), GOLD, 2, 0.1)
    for side in (-1, 1):
        corner = -342 + 91j * side
        fan = union(leaf(length, 11).at(turn=turn) for length, turn in
                    ((30, -108), (30, 108), (19, -45), (19, 45), (24, 0)))
        cut(art, fan.at(corner, -90 - 45 * side), GOLD, lift=0.06)
        solid(art, disc(corner, 7), SNOW, 7)
    cut(art, path("M0,-33 L21,-14 21,14 0,33 -26,12 -26,-12 Z", 1).at(left - 1), GOLD, 5)
    art.stamp(gem(colour), left - 2, 37)


def make_repeat(art: Canvas) -> None:
    """Light drifts along a rail, so one period is copied along it and eased into the caps."""
    across = art.points[0].real
    phase = abs((across + PERIOD / 2) % PERIOD - PERIOD / 2)
    repeated = art.pixels[:, ((CAP + phase) * art.scale).astype(int)]
    share = np.clip((abs(across) - (WIDTH / 2 - CAP) - 4) / 28, 0, 1)[:, None]
    art.pixels = repeated + (art.pixels - repeated) * share


def paint_nap(art: Canvas) -> None:
    """The specks repeat, which both tiles and packs small."""
    window, mask = art.cover(BED)
    rows, columns = mask.shape
    swatch = box_blur(white_noise(1, (rows, columns)), 1.2)
    specks = swatch[:, PERIOD + np.arange(columns) % (2 * PERIOD * art.scale)]
    art.pixels[window][..., :3] *= (1 + 0.22 * specks * mask)[..., None]


def render(name: str) -> Image.Image:
    enamel, velvet, colour = TRAYS[name]
    art = Canvas(WIDTH, HEIGHT, 2)
    paint_body(art, enamel, velvet)
    paint_cap(art, colour)
    half = WIDTH * art.scale // 2
    art.pixels[:, half:] = art.pixels[:, half - 1::-1]
    make_repeat(art)
    paint_nap(art)
    return indexed(art.image())

"""Timed: an hourglass whose sand is gems."""

from random import Random

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import linear, radial
from ..paint.lighting import solid
from ..paint.materials import GOLD
from ..paint.shapes import EVERYWHERE, arc, box, disc, line, oval, path, polar, ring
from .atmosphere import mist, motes, rays
from .bursts import HALOES, radiant_gem, shadow, sparks

GLASS = path("M0,-140 L66,-140 C106,-66 16,-34 12,0 C16,34 106,66 66,140 L0,140 Z").mirrored()
# Each row of the sand: its level, and how many gems lie in it.
SAND = ((-92, 5), (-72, 5), (-53, 4), (-35, 2), (-19, 1), (72, 1), (89, 3), (107, 5), (126, 5))


def paint_dial(art: Canvas) -> None:
    art.fill(EVERYWHERE, radial(0, 360, "#ffb040 #e03820 #780828 #280420"))
    art.fill(EVERYWHERE, mist("#38042880", 7, 130, 90))
    rays(art, 0, 400, "#ffc060b0", 24)
    art.fill(ring(0, 196, 52), "#30041c90")
    solid(art, ring(0, 222, 8) | ring(0, 170, 4), GOLD, 4, -0.14)
    art.fill(box(-208j, 2.4, 11).around(60), "#ffb860b0")
    solid(art, path("M-6,-214 L6,-214 0,-180 Z", 1).around(12), GOLD, 4, -0.04)
    art.fill(EVERYWHERE, radial(0, 240, "#58062400 #58062400 #58062480 #58062490"))
    art.blur(1.3)
    art.glow(0, 200, "#ffc040d0")
    sweep = linear(-170j, 150 + 120j, "#ffe08000 #ffd060 #ffffff")
    art.fill_screen(arc(0, 170, 0, 112, 18), sweep, 8)
    art.fill_screen(arc(0, 170, 0, 112, 6), sweep, 0.6)
    glint(art, polar(170, 112), 34, "#ffe080")


def paint_sand(art: Canvas) -> None:
    rng, colours = Random(5), list(HALOES)
    places = [complex(27 * (i - (count - 1) / 2), level + rng.uniform(-3, 3))
              for level, count in SAND for i in range(count)]
    art.fill_screen(box(36j, 10, 90), "#fff0a0", 5)
    for i, place in enumerate(places):
        art.stamp(gem(colours[i * 3 % 7]), place, 40 if abs(place) > 30 else 28,
                  rng.uniform(-40, 40))
    for colour, place, width in (("green", 4j, 20), ("red", 2 + 25j, 23), ("white", -2 + 47j, 26)):
        radiant_gem(art, colour, place, width, width * 9)


def paint_reflections(art: Canvas) -> None:
    art.fill_screen(GLASS - GLASS.stretched(0.86, 1), "#ffd8c070", 3)
    art.fill_screen(GLASS.stretched(1.04, 1) - GLASS.stretched(0.99, 1), "#fff4e8")
    art.fill_screen(path("M-56,-132 C-72,-92 -54,-66 -34,-46 C-50,-74 -54,-100 -40,-132 Z"),
                    linear(-132j, -46j, "#ffffffe8 #ffffff50"), 0.7)
    art.fill_screen(path("M-24,38 C-56,62 -72,90 -60,128 C-58,92 -46,66 -24,38 Z"), "#ffffffc0",
                    0.7)
    art.fill_screen(line("M62,-126 C68,-108 66,-94 60,-82 M58,78 C66,92 68,108 64,122", 3),
                    "#ffffff90")


def paint_frame(art: Canvas) -> None:
    post = box(100, 13, 280) | oval(100, 12, 17) | oval(100 - 122j, 10, 12)
    solid(art, (post | oval(100 + 122j, 10, 12)).mirrored(), GOLD, 9)
    for side in (-1j, 1j):
        solid(art, box(164 * side, 190, 16, 7), GOLD, 7, -0.06)
        solid(art, box(149 * side, 236, 22, 10), GOLD, 9)
        for x, colour in ((-56, "blue"), (0, "red"), (56, "blue")):
            art.stamp(gem(colour), x + 149 * side, 19 if x else 27)


def hourglass(scale: int) -> Canvas:
    art = Canvas(260, 360, scale)
    art.fill(GLASS, radial(0, 150, "#b03060d0 #48104ce0 #240838e8"))
    paint_sand(art)
    paint_reflections(art)
    paint_frame(art)
    return art


def paint(art: Canvas) -> None:
    paint_dial(art)
    sparks(art, 0, 300, "#ffb040", 20)
    picture = hourglass(art.scale).picture()
    shadow(art, picture, 0, 262, 17)
    art.stamp(picture, 0, 262, 17)
    radiant_gem(art, "blue", -164 - 50j, 62, -24)
    radiant_gem(art, "green", 178 - 26j, 50, 26)
    art.stamp(gem("purple"), -216 + 200j, 120, -20, blur=3.5)
    art.stamp(gem("red"), 222 - 208j, 96, 30, blur=3)
    motes(art, "#ffd080", 50, 3, EVERYWHERE - disc(0, 130))
    glint(art, -54 - 180j, 28)

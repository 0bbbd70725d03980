"""The fire behind a flame gem, as a loop of frames."""

import math
from typing import NamedTuple

from ribbon import ribbon
from svg import Drawing, closed

FRAMES = 8
# Where the game puts the gem: below the middle, to leave the tongues room.
HEART = 44j


class Tongue(NamedTuple):
    root: complex
    tip: complex
    bow: float  # How far its middle swings to the right.
    width: float
    delay: float  # A share of the loop. Tongues that move in step look like a waving hand.


class Layer(NamedTuple):
    length: float
    girth: float
    body: float
    low: str
    high: str


TONGUES = (
    Tongue(-44 + 128j, -142 - 40j, -28, 34, 0.62), Tongue(44 + 128j, 142 - 24j, 28, 34, 0.2),
    Tongue(-62 + 70j, -100 - 118j, -16, 44, 0.3), Tongue(62 + 70j, 102 - 104j, 16, 44, 0.85),
    Tongue(-34 + 20j, -54 - 142j, -12, 42, 0.72), Tongue(36 + 20j, 58 - 134j, 12, 42, 0.45),
    Tongue(10j, 2 - 170j, 0, 56, 0.05))

LAYERS = (Layer(1, 1, 124, "#ff5a08", "#f01e14"), Layer(0.9, 0.8, 119, "#ffa412", "#ff7a08"),
          Layer(0.78, 0.6, 114, "#ffe23c", "#ffd028"), Layer(0.65, 0.38, 0, "#fff", "#fffad0"))

# Where each torn-off scrap of fire starts, and its delay.
SCRAPS = ((-80 - 100j, 0.1), (84 - 96j, 0.6), (-146 - 44j, 0.42), (146 - 36j, 0.95))


def wave(turns: float) -> float:
    return math.sin(math.tau * turns)


def tongue_outline(tongue: Tongue, layer: Layer, time: float) -> list[complex]:
    phase = time + tongue.delay
    length = layer.length * (0.97 + 0.09 * wave(phase))

    def spine(share: float) -> complex:
        rise = share * length
        # The ripple travels from root to tip, which is what makes the fire climb.
        ripple = 15 * math.pow(rise, 1.4) * wave(1.25 * rise - phase)
        bow = tongue.bow * math.sin(math.pi * rise)
        return tongue.root + (tongue.tip - tongue.root) * rise + bow + ripple

    def width(share: float) -> float:
        swell = 1 + 0.14 * wave(1.6 * share * length - phase)
        taper = math.sin(math.pi * (0.22 + 0.78 * share)) ** 2
        return tongue.width * layer.girth * swell * (0.6 * taper + 0.4 * (1 - share))

    return ribbon(spine, width)


def scrap_outline(start: complex, age: float) -> list[complex]:
    size = math.sin(math.pi * age ** 0.6)
    root = start * (1 - 0.1 * age) - 72j * age
    return ribbon(lambda share: root + (4 * wave(share - age) - 42j * share) * (size + 0.01),
                  lambda share: 18 * size * math.sqrt(share) * (1 - share))


def paint_layer(art: Drawing, layer: Layer, time: float, **style: str) -> None:
    heat = art.linear(60j, -170j, [(0, layer.low), (1, layer.high)])
    if layer.body:
        art.circle(HEART, layer.body, heat, **style)
    art.path(" ".join(closed(tongue_outline(t, layer, time)) for t in TONGUES), heat, **style)


def paint_embers(art: Drawing) -> None:
    """A dark heart, which keeps the outline of red, orange and yellow gems clear of the fire."""
    art.circle(HEART, 118, art.radial(HEART, 118, [
        (0.6, "#3a0410"), (0.79, "#700a0c"), (0.87, "#e04406", 0.9), (0.96, "#ffa412", 0)]))


def frame(time: float) -> Drawing:
    art = Drawing()
    art.glow(10j, 182, "#ff4a00", 0.9)
    paint_layer(art, LAYERS[0]._replace(low="#d01800"), time, filter=art.blur(6))
    for start, delay in SCRAPS:
        art.polygon(scrap_outline(start, (time + delay) % 1), "#ffb020", stroke="#ff4a0a",
                    stroke_width=2.5)
    for layer in LAYERS:
        paint_layer(art, layer, time, filter=art.blur(0.7 / layer.girth ** 1.3))
    paint_embers(art)
    return art


def sprites() -> dict[str, Drawing]:
    return {f"special_flame_{i}" if i else "special_flame": frame(i / FRAMES)
            for i in range(FRAMES)}

"""The sprites that the game drifts across its worlds. Creatures face right."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from curves import arc, curve, place, points
from frame import SCALE, X, blur
from layer import Gradient, Layer
from sparkle import glint
from toolkit.arrays import Field
from toolkit.colour import GAMMA, Ramp, to_8_bit
from toolkit.interpolation import mix

# Each is drawn large, within 100 units of the centre, and then reduced.
UNIT = 2.5
CENTRE = (256, 256)


def _put(outline: str, turn: float = 0, flip: int = 1) -> Field:
    return place(curve(outline), CENTRE, UNIT, turn, flip)


def _mote(layer: Layer) -> None:
    layer.disc(CENTRE, 74, 0.8).disc(CENTRE, 50)


def _flake(layer: Layer) -> None:
    outline = _put("-56,-10 -16,-48 44,-30 58,16 4,46 -34,30 -56,-10")
    layer.fill(outline, Gradient((150, 150), (350, 350), [1, 0.2]))


def _ember(layer: Layer) -> None:
    cooling = Gradient((256, 130), (256, 420), [1, 0.9, 0.3])
    layer.stroke(_put("10,-56 0,0 -16,64"), [10, 110, 60, 0], cooling)


def _star(layer: Layer) -> None:
    glint(layer.disc(CENTRE, 36), CENTRE, 240)


def _comet(layer: Layer) -> None:
    for x in np.linspace(30, 430, 200):
        layer.disc((x, 256), 2 + x / 44, x / 430, (x / 430) ** 2 * 0.2)
    glint(layer.disc((430, 256), 12), (430, 256), 50)


def _snowflake(layer: Layer) -> None:
    for turn in np.arange(6) * np.pi / 3:
        for arm in ("0,0 0,-86", "-20,-72 0,-56 20,-72", "-20,-46 0,-30 20,-46"):
            layer.line(place(points(arm), CENTRE, UNIT, turn), 20)


def _bubble(layer: Layer) -> None:
    layer.disc(CENTRE, 210, 0.5, 0.16).line(arc(CENTRE, 206, 206), 22, 0.7, 0.8)
    layer.stroke(arc(CENTRE, 150, 150, 265, 345), [0, 60, 0])
    layer.stroke(arc(CENTRE, 160, 160, 90, 180), [0, 28, 0], 0.7)


def _bird(layer: Layer) -> None:
    layer.fill(_put("18,10 36,-26 24,-58 4,-76 6,-40 -10,14 18,10"), 0.6)
    layer.fill(_put("70,14 48,4 20,10 -30,20 -84,14 -58,30 -80,48 -24,34 22,32 50,20 70,14"), 0.3)
    layer.fill(_put("24,16 8,-24 -28,-52 -84,-66 -44,-30 -22,-4 -16,24 24,16"), 0.2)


def _moth(layer: Layer) -> None:
    for wing, tone in [("14,14 44,-30 44,-76 8,-58 0,-16 14,14", 0.6),
                       ("8,20 -24,-18 -62,-16 -60,14 -84,44 -36,34 8,20", 0.8),
                       ("16,18 12,-36 -34,-78 -54,-44 -34,-4 16,18", 1)]:
        layer.fill(_put(wing), Gradient((290, 300), (150, 100), [tone, tone * 0.7, tone * 0.4]))
        layer.line(_put(wing), 8, tone * 0.9)
    for spot in [(200, 160), (150, 262)]:
        layer.disc(spot, 24, 0.2).disc(spot, 12)
    layer.stroke(_put("42,12 10,26 -30,46"), [30, 44, 26, 4], 0.9).disc((356, 288), 20)
    layer.line(_put("42,10 54,-10 72,-20"), 6).line(_put("42,10 60,0 80,0"), 6)


def _fish(layer: Layer) -> None:
    for fin in ("-44,0 -70,-24 -92,-36 -80,0 -92,36 -70,24 -44,0",
                "40,-30 6,-58 -34,-50 -44,-8 40,-30", "20,30 -8,54 -34,44 -42,8 20,30"):
        layer.fill(_put(fin), Gradient(CENTRE, (20, 256), [0.45, 0.75]))
    body = _put("90,4 60,-26 14,-41 -30,-26 -58,0 -30,26 14,40 60,28 90,4")
    layer.fill(body, Gradient((256, 150), (256, 360), [0.8, 0.62, 0.4])).clip(body)
    for x in (36, -2, -36):
        stripe = _put(f"{x + 4},-50 {x - 4},0 {x + 4},50")
        layer.line(stripe, 36, 0.1).line(stripe, 22)
    layer.clip(None)
    layer.fill(_put("30,8 6,8 10,28 30,8"), 0.45).disc((412, 240), 16).disc((415, 240), 11, 0)


def _jellyfish(layer: Layer) -> None:
    fall = np.linspace(0, 1, 30)
    for index, x in enumerate(np.linspace(-36, 36, 9)):
        sway = x * (1 - 0.3 * fall) + 7 * fall * np.sin(fall * 9 + index * 2)
        trail = place(np.stack([sway, fall * (96 + index % 3 * 9) - 26], axis=1), CENTRE, UNIT, 0.2)
        layer.stroke(trail, [22 if 2 < index < 6 else 7, 1], 0.55 + index % 2 * 0.25)
    dome = _put("-46,-28 -38,-62 0,-82 38,-62 46,-28 0,-20 -46,-28", 0.2)
    layer.fill(dome, Gradient((296, 50), (266, 210), [0.9, 0.45, 0.7]), 0.8).line(dome, 6, 0.9)
    for rib in (-28, -10, 10, 28):
        layer.line(_put(f"0,-78 {rib * 0.8},-56 {rib},-23", 0.2), 4, 1, 0.6)


def _petal(layer: Layer) -> None:
    outline = _put("-78,0 -20,-40 44,-46 80,-18 58,0 80,20 40,44 -24,32 -78,0", -0.6)
    layer.fill(outline, Gradient((100, 370), (400, 150), [0.1, 0.6, 1]))


# How each is drawn, its colours, the strength of its glow, and its side in pixels.
SPRITES: dict[str, tuple[Callable[[Layer], None], str, float, int]] = {
    "firefly": (_mote, "#c05010 #ffc040 #fff8c0", 2.2, 48),
    "spore": (_mote, "#1060a0 #40e0e0 #e8fff8", 2.2, 48),
    "sand": (_mote, "#a04830 #f8a858 #ffe0a0", 1.2, 32),
    "snow": (_mote, "#80a8d8 #e0f0ff #ffffff", 2.6, 32),
    "ash": (_flake, "#302024 #6c5450 #c08868", 0, 32),
    "ember": (_ember, "#b01808 #ff7010 #ffe890", 2.2, 48),
    "star": (_star, "#6060e0 #c8c8ff #ffffff", 2, 48),
    "comet": (_comet, "#6050e0 #90c8ff #ffffff", 1.5, 128),
    "snowflake": (_snowflake, "#6098d8 #b8e4ff #ffffff", 0.3, 64),
    "bubble": (_bubble, "#2080c0 #90e8f8 #ffffff", 0, 48),
    "bird": (_bird, "#140c28 #2c1840 #582850", 0, 64),
    "moth": (_moth, "#182878 #40b8e0 #e0fff4", 0.35, 96),
    "fish": (_fish, "#101030 #b84018 #ff9028 #ffc860 #f0fcff", 0, 96),
    "jellyfish": (_jellyfish, "#5040b0 #e090e8 #fff0ff", 0.3, 128),
    "dust": (_mote, "#a06818 #f8c458 #fff4c8", 1.6, 32),
    "amber_moth": (_moth, "#40240c #d09030 #fff0c0", 0.25, 96),
    "petal": (_petal, "#e06888 #fcb0b8 #fff0e8", 0, 48),
    "swallow": (_bird, "#d898a8 #fff0e4 #e0a8b0 #a878a0", 0, 64),
}


def _sprite(draw: Callable[[Layer], None], ramp: Ramp, glow: float) -> Image.Image:
    """Clear pixels keep the glow's colour, so that filtering leaves no dark fringe."""
    layer = Layer()
    draw(layer)
    shape, side = layer.shape(), int(2 * CENTRE[0] * SCALE)
    cover, tone = shape.whole_cover(), np.zeros_like(X)
    tone[shape.window] = shape.tone
    halo = np.minimum(blur(cover, 14 + 22 * glow) * glow, 0.9) * (1 - cover)
    colour = mix(ramp(0.5), ramp(tone), cover / np.maximum(cover + halo, 1e-4)) ** (1 / GAMMA)
    pixels = np.dstack([colour, cover + halo])[:side, :side]
    return Image.fromarray(to_8_bit(pixels))


def save_sprites(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, (draw, codes, glow, side) in SPRITES.items():
        # Reducing the bands apart keeps the colour of clear pixels.
        large = _sprite(draw, Ramp(codes), glow).split()
        bands = [band.resize((side, side), Image.Resampling.HAMMING) for band in large]
        Image.merge("RGBA", bands).save(folder / f"{name}.png", optimize=True)

"""Stars and clouds."""

import numpy as np
from numpy.random import Generator

from curves import Points, height_at
from frame import WIDTH, Point, Y, blur
from layer import Gradient, Layer
from picture import Picture
from shape import WHOLE, Shape, shape_of
from sparkle import glint
from terrain import Camera
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import Ramp, tint
from toolkit.interpolation import smoothstep
from toolkit.noise_textures import fractal


def stars(picture: Picture, rng: Generator, count: int, bottom: float, clear: Amount = 1) -> None:
    for code in ("#c4d8ff", "#ffe6d0"):
        layer = Layer()
        for x, y, rank in rng.uniform(0, (WIDTH, bottom, 1), (count // 2, 3)):
            layer.disc((x, y), 0.65 + 1.1 * rank ** 12, 1, (0.08 + rank ** 5) * (1 - y / bottom))
            if rank > 0.996 and y < bottom * 0.6:
                glint(layer, (x, y), rng.uniform(7, 15))
        field = layer.shape()
        picture.add_light(field, tint(code, (clear * WHOLE.cover)[field.window] * 1.2))


def cloud_deck(horizon: float, sun: Point, seed: int, gaps: Field) -> Shape:
    """A level sheet of cloud seen from below. Its tone is 1 on edges that face the sun."""
    deck = shape_of(smoothstep(Y, horizon, horizon - 60))
    x, z = Camera(horizon + 190, 1).floor(deck)
    x, z = x * 1.15 + z * 0.25, z * 1.9
    x, z = x + 0.1 * fractal(x * 2, z * 2, seed + 9, 3), z + 0.07 * fractal(x * 3, z * 3, seed, 3)
    density = fractal(x, z, seed, 6, 0.54) - gaps[deck.window]
    down, across = np.gradient(blur(density, 3.5), deck.y[:, 0], deck.x[0])
    slope = (across * (sun[0] - deck.x) / deck.distance(sun) + down) * -11
    tone = 0.5 + 0.32 * np.tanh(slope) - 0.13 * density
    return Shape(deck.window, deck.cover * smoothstep(density, -0.1, 0.9), as_field(tone))


def cloud_bank(picture: Picture, rng: Generator, top: Points, size: float, ramp: Ramp,
               haze: float, lean: float = 0) -> None:
    """Billows heaped along an outline, lit from above and from the side that they lean to."""
    layer, path = Layer(), np.asarray(top)
    across = rng.uniform(path[0, 0], path[-1, 0], int(np.ptp(path[:, 0]) / size * 4))
    for x, sink in zip(across, np.sort(rng.uniform(0, 1, len(across)))):
        y = float(height_at(top, x)) + size * (0.5 + sink * 2.4)
        _billow(layer, rng, (x, y), size * rng.uniform(0.45, 1), 0.92 - 0.5 * sink, lean)
    bank = _frayed(layer.shape(), size)
    picture.paint(bank.faded(smoothstep(bank.below(top) / size, 3.3, 1.8)), ramp(bank.tone), haze)


def _frayed(bank: Shape, size: float) -> Shape:
    u, v = bank.x / size * 2.2, bank.y / size * 2.8
    dx, dy = (fractal(u, v, seed, 4, 0.6) * size for seed in (1, 7))
    bank = bank.warped(dx * 0.06, dy * 0.04)
    cover = blur(bank.cover, size / 40)
    tone = blur(bank.tone * bank.cover, size / 40) / np.maximum(cover, 1e-3)
    return Shape(bank.window, cover, tone)


def _billow(layer: Layer, rng: Generator, at: Point, radius: float, tone: float,
            lean: float) -> None:
    shading = Gradient((at[0] + lean * radius, at[1] - radius), (at[0], at[1] + radius * 0.5),
                       [tone, tone * 0.66, tone * 0.5])
    for dx, share in rng.uniform((-1.3, 0.2), (1.3, 0.55), (11, 2)):
        y = at[1] - radius * (1 - share) * np.cos(dx * 1.15)
        layer.disc((at[0] + dx * radius, y), radius * share, shading)
    layer.disc(at, radius * 0.75, shading, 0.8)

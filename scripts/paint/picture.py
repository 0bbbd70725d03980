"""A painting in progress, built from back to front in linear light."""

import numpy as np

from frame import COLUMNS, ROWS, SCALE, Point, X, Y, blur, warp
from shape import WHOLE, Shape
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import GAMMA, tint
from toolkit.interpolation import bell, mix, resize, smoothstep
from toolkit.noise_textures import fractal


class Picture:
    def __init__(self, air: Field) -> None:
        """The air is the colour that distant things fade to, at each pixel."""
        self.air = air
        self.light = air.copy()

    def paint(self, shape: Shape, colour: Field, haze: Amount = 0) -> None:
        hazy = mix(colour, self.air[shape.window], np.clip(haze, 0, 1))
        self.light[shape.window] = mix(self.light[shape.window], hazy, shape.cover)

    def add_light(self, shape: Shape, colour: Field) -> None:
        self.light[shape.window] += colour * shape.cover[..., None]

    def shade(self, shape: Shape, offset: Point, softness: float, depth: float = 0.7) -> None:
        """The shadow that a shape is about to cast on what lies behind it."""
        shadow = warp(blur(shape.cover, softness), -offset[0], -offset[1])
        self.light[shape.window] *= (1 - depth * shadow)[..., None]

    def halo(self, shape: Shape, code: str, radius: float, strength: float) -> None:
        source = shape.faded(shape.tone).whole_cover()
        self.light += tint(code, blur(source, radius) * strength)

    def glow(self, at: Point, radius: float, code: str, strength: float) -> None:
        window = tuple(slice(max(int((centre - 3 * radius) * SCALE), 0),
                             max(int((centre + 3 * radius) * SCALE), 0)) for centre in at[::-1])
        distance = np.hypot(X[window] - at[0], Y[window] - at[1]) / radius
        brightness = strength * np.exp(-2 * distance) * smoothstep(distance, 3, 1.5)
        self.light[window] += tint(code, brightness)

    def mist(self, level: float, depth: float, opacity: float, seed: int,
             gain: float = 1.3) -> None:
        """A ragged band of air, lying between one plane and the next."""
        x, y = X[::4, ::4], Y[::4, ::4]
        wisps = fractal(x / 420, y / depth, seed)
        band = bell(y + wisps * depth * 0.22, level, depth) * smoothstep(wisps, -4, 2)
        self.light = mix(self.light, self.air * gain, resize(band * opacity, ROWS, COLUMNS))

    def rays(self, source: Point, code: str, strength: float, reach: float) -> None:
        """Streams whatever is bright near the source outwards, past whatever is dark."""
        bright = np.minimum(self.light[..., 1], 1) * bell(WHOLE.distance(source), 0, reach)
        beams, x, y = blur(bright, 2)[::2, ::2], X[::2, ::2], Y[::2, ::2]
        for pull in 0.4 / 2 ** np.arange(7):
            beams = 0.55 * beams + 0.45 * warp(beams, (source[0] - x) * pull / 2,
                                               (source[1] - y) * pull / 2)
        self.light += tint(code, resize(beams, ROWS, COLUMNS) * strength)

    def finish(self, bloom: float = 0.3, dimming: float = 0.25) -> Field:
        """Display values from 0 to 1. The dimming is of the middle, where the board will lie."""
        bright = np.maximum(self.light - 0.4, 0)
        light = self.light + bloom * (0.6 * blur(bright, 7) + blur(bright, 40))
        corners = smoothstep(np.hypot((X - 1060) / 1100, (Y - 580) / 720), 0.75, 1.5)
        light *= ((1 - dimming * bell(X, 900, 480)) * (1 - 0.45 * corners))[..., None]
        return as_field(_tone_map(np.maximum(light, 0)) ** (1 / GAMMA))


def _tone_map(light: Field) -> Field:
    """Bends highlights towards white as film does, where clipping would leave flat patches."""
    spilt = light + 0.12 * np.maximum(light.max(axis=2, keepdims=True) - 1, 0)
    return as_field(np.minimum(spilt, 0.7) + 0.3 * np.tanh(np.maximum(spilt - 0.7, 0) / 0.3))

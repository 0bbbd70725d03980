"""Colours in linear light, and the ramps that keep a painting to its palette."""

import numpy as np

from frame import Amount, Field, as_field

GAMMA = 2.2
RAMP_STEPS = 1024


def rgb(code: str) -> Field:
    return as_field([(channel / 255) ** GAMMA for channel in bytes.fromhex(code.lstrip("#"))])


class Ramp:
    """Turns tones from 0 to 1 into colours, so that shadow and light each get a chosen hue."""

    def __init__(self, codes: str) -> None:
        stops = np.array([rgb(code) for code in codes.split()]) ** (1 / GAMMA)
        places = np.linspace(0, len(stops) - 1, RAMP_STEPS)
        channels = [np.interp(places, range(len(stops)), channel) for channel in stops.T]
        self._table = as_field(np.stack(channels, axis=1) ** GAMMA)

    def __call__(self, tone: Amount) -> Field:
        steps = (np.clip(tone, 0, 1) * (RAMP_STEPS - 1)).astype(np.int32)
        return as_field(self._table.take(steps, axis=0))


def tint(code: str, amount: Amount) -> Field:
    return rgb(code) * as_field(amount)[..., None]

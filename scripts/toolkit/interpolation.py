"""Easing curves, blending and resampling."""

import numpy as np
from PIL import Image

from .arrays import Amount, Array, Field, as_field


def smoothstep(value: Array | float, start: float, end: float) -> Field:
    """Eases from 0 at start to 1 at end, in either order."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return as_field(share * share * (3 - 2 * share))


def bell(value: Amount, centre: Amount, width: Amount) -> Field:
    """A Gaussian curve, which is 1 at its centre."""
    return as_field(np.exp(-np.minimum(np.square((value - centre) / width), 40)))


def mix(first: Field, second: Field, share: Amount) -> Field:
    """Blends colours by a share that may vary from sample to sample."""
    return first + (second - first) * as_field(share)[..., None]


def resize(field: Field, rows: int, columns: int) -> Field:
    """Bicubic, and each channel by itself."""
    if field.ndim == 3:
        return np.dstack([resize(channel, rows, columns) for channel in np.moveaxis(field, 2, 0)])
    image = Image.fromarray(as_field(field))
    return as_field(image.resize((columns, rows), Image.Resampling.BICUBIC))

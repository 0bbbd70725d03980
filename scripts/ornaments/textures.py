"""Seeded textures that repeat, as a frame's edges do."""

from functools import partial

import numpy as np
from scipy import ndimage

from fields import SAMPLES
from toolkit.arrays import Array
from toolkit.noise import spectral_noise, sum_octaves, voronoi

PERIOD = 384
_SIDE = PERIOD * SAMPLES


def clouds(seed: int, size: float, stretch: float = 1) -> Array:
    """Blotches with a deviation of 1, over two periods each way. Stretch widens them."""
    sigmas = size * SAMPLES, size * SAMPLES * stretch
    tile = spectral_noise(seed, _SIDE, partial(ndimage.fourier_gaussian, sigma=sigmas))
    return np.tile(tile, (2, 2))


def grain(seed: int, size: float) -> Array:
    """Clouds with finer and fainter ones upon them, like the face of a stone."""
    return sum_octaves(lambda i: 0.8 * clouds(seed + i, size / 2 ** i), 3)


def cells(seed: int, count: int) -> tuple[Array, Array]:
    """A crazy paving: the distance to the nearest crack, and a height that tilts each cell."""
    rng = np.random.default_rng(seed)
    sites = rng.uniform(0, PERIOD, (count, 2))
    places = np.moveaxis(np.indices((_SIDE, _SIDE)), 0, -1) / SAMPLES
    gap, nearest = voronoi(sites, places, PERIOD)
    offset = (places - sites[nearest] + PERIOD / 2) % PERIOD - PERIOD / 2
    height = (offset * rng.uniform(-1, 1, (count, 2))[nearest]).sum(-1)
    return np.tile(gap / 2, (2, 2)), np.tile(height, (2, 2))

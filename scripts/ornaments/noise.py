"""Seeded textures that repeat, as a frame's edges do."""

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from fields import SAMPLES, Field

PERIOD = 384
_SIDE = PERIOD * SAMPLES


def clouds(seed: int, size: float, stretch: float = 1) -> Field:
    """Blotches with a deviation of 1, over two periods each way. Stretch widens them."""
    white = np.fft.fft2(np.random.default_rng(seed).standard_normal((_SIDE, _SIDE)))
    spread = size * SAMPLES
    tile = np.fft.ifft2(ndimage.fourier_gaussian(white, (spread, spread * stretch))).real
    return np.tile((tile / tile.std()).astype(np.float32), (2, 2))


def grain(seed: int, size: float) -> Field:
    """Clouds with finer and fainter ones upon them, like the face of a stone."""
    return np.asarray(sum(clouds(seed + i, size / 2 ** i) * 0.8 / 2 ** i for i in range(3)))


def cells(seed: int, count: int) -> tuple[Field, Field]:
    """A crazy paving: the distance to the nearest crack, and a height that tilts each cell."""
    random = np.random.default_rng(seed)
    sites = random.uniform(0, PERIOD, (count, 2))
    places = np.moveaxis(np.indices((_SIDE, _SIDE)), 0, -1) / SAMPLES
    distances, nearest = cKDTree(sites, boxsize=PERIOD).query(places, k=2)
    offset = (places - sites[nearest[..., 0]] + PERIOD / 2) % PERIOD - PERIOD / 2
    height = (offset * random.uniform(-1, 1, (count, 2))[nearest[..., 0]]).sum(-1)
    return np.tile(np.diff(distances)[..., 0] / 2, (2, 2)), np.tile(height, (2, 2))

"""Textures without end. Each is a repeating tile, since a look-up is far quicker than a formula.

One unit of a coordinate spans about one feature, and a seed picks a place on the tile.
"""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from .arrays import Amount, Field, as_field
from .noise import spectral_noise, sum_octaves, voronoi

TILE = 1024
FEATURES = 32
STEP = TILE // FEATURES


@cache
def _smooth_tile() -> Field:
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(TILE, 1 / STEP)] * 2))
    band = frequency * np.exp(-(frequency / 0.55) ** 2)
    return spectral_noise(1, TILE, partial(np.multiply, band))


@cache
def _facet_tile() -> Field:
    """A heap of lopsided pyramids with their tops cut off, which is how split stone lies."""
    rng = np.random.default_rng(2)
    tile = np.full((TILE, TILE), -1, np.float32)
    reach = np.arange(-2 * STEP, 2 * STEP)
    dx, dy = np.meshgrid(reach / STEP, reach / STEP)
    for row, column in rng.integers(0, TILE, (FEATURES ** 2, 2)):
        turns = (np.arange(5) + rng.uniform(0, 5) + rng.uniform(-0.3, 0.3, 5)) * 2 * np.pi / 5
        sides = [0.7 - rng.uniform(0.8, 1.5) * (dx * np.cos(t) + dy * np.sin(t)) for t in turns]
        top = rng.uniform(0.05, 0.45) + rng.normal(0, 0.22) * dx + rng.normal(0, 0.22) * dy
        window = np.ix_((row + reach) % TILE, (column + reach) % TILE)
        tile[window] = np.maximum(tile[window], np.min(sides + [top], axis=0))
    return as_field(tile - tile.mean())


@cache
def _crack_tile() -> Field:
    seeds = np.random.default_rng(3).uniform(0, TILE, (FEATURES ** 2, 2))
    texels = np.moveaxis(np.indices((TILE, TILE)), 0, -1)
    return as_field(voronoi(seeds, texels, TILE)[0] / STEP)


@cache
def _patches(make_tile: Callable[[], Field]) -> Field:
    """Each texel's bilinear coefficients side by side, to be fetched in one look-up."""
    tile = make_tile()
    across = np.roll(tile, -1, 1) - tile
    down, twist = np.roll(tile, -1, 0) - tile, np.roll(across, -1, 0) - across
    return np.dstack([tile, across, down, twist]).reshape(-1, 4)


def _sample(make_tile: Callable[[], Field], x: Amount, y: Amount, seed: int) -> Field:
    u, v = as_field(x * STEP + seed * 379 % TILE), as_field(y * STEP + seed * 617 % TILE)
    column, row = np.floor(u), np.floor(v)
    index = (row.astype(np.int32) & TILE - 1) * TILE + (column.astype(np.int32) & TILE - 1)
    patch = _patches(make_tile).take(index, axis=0)
    u, v = u - column, v - row
    return as_field(patch[..., 0] + patch[..., 1] * u + (patch[..., 2] + patch[..., 3] * u) * v)


def noise(x: Amount, y: Amount, seed: int = 0) -> Field:
    """Smooth, with a standard deviation of 1."""
    return _sample(_smooth_tile, x, y, seed)


def facets(x: Amount, y: Amount, seed: int = 0) -> Field:
    """The height of flat faces that meet in sharp edges."""
    return _sample(_facet_tile, x, y, seed)


def cracks(x: Amount, y: Amount, seed: int = 0) -> Field:
    """The distance to the nearest line of a net of cracks."""
    return _sample(_crack_tile, x, y, seed)


def fractal(x: Amount, y: Amount, seed: int = 0, octaves: int = 5, gain: float = 0.5) -> Field:
    return sum_octaves(lambda i: noise(x * 2.03 ** i, y * 2.03 ** i, seed + i), octaves, gain)


def ridges(x: Amount, y: Amount, seed: int = 0, octaves: int = 6) -> Field:
    """Sharp crests from 0 to about 1.5, rougher on the heights than in the hollows."""
    crest = total = np.maximum(1 - 0.45 * np.abs(noise(x, y, seed)), 0)
    for octave in range(1, octaves):
        x, y = 1.7 * x + 1.1 * y, 1.7 * y - 1.1 * x
        crest = (1 - 0.45 * np.abs(noise(x, y, seed + octave))) * (0.55 + 0.55 * crest)
        total = total + crest * 0.47 ** octave
    return total

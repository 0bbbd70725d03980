"""Seeded noise: white, spectral, value and Voronoi, and sums of their octaves."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage, spatial

from .arrays import Array


def white_noise(seed: int, shape: tuple[int, ...]) -> Array:
    """Normal, with a standard deviation of 1."""
    return np.random.default_rng(seed).standard_normal(shape)


def spectral_noise(seed: int, side: int, filter_spectrum: Callable[[Array], Array]) -> Array:
    """A square of filtered white noise that tiles, with a standard deviation of 1."""
    tile = np.fft.ifft2(filter_spectrum(np.fft.fft2(white_noise(seed, (side, side))))).real
    return np.asarray(tile / tile.std(), np.float32)


def sum_octaves(octave: Callable[[int], Array], count: int, gain: float = 0.5) -> Array:
    """Fractal Brownian motion (fBm): each octave is fainter than the last by the gain."""
    total = octave(0).copy()
    for index in range(1, count):
        total += gain ** index * octave(index)
    return total


def value_noise(points: Array, seed: int, octaves: int = 5) -> Array:
    """Fractal noise in about 0 to 1 at complex points. Its largest features are one unit across."""
    lattice = ndimage.spline_filter(np.random.default_rng(seed).random((64, 64)), mode="grid-wrap")

    def octave(index: int) -> Array:
        place = points * 2 ** index + 9 * index
        return np.asarray(ndimage.map_coordinates(lattice, [place.imag, place.real],
                                                  mode="grid-wrap", prefilter=False) - 0.5)

    return 0.5 + 0.7 * sum_octaves(octave, octaves, 0.52)


def voronoi(sites: Array, places: Array, period: float) -> tuple[Array, Array]:
    """Cells that tile: how much further the second site is than the nearest, and which that is."""
    distances, nearest = spatial.cKDTree(sites, boxsize=period).query(places, k=2)
    return np.diff(distances)[..., 0], nearest[..., 0]

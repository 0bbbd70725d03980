"""A Gaussian blur, and two approximations whose cost does not grow with its width.

Each takes a standard deviation, and blurs the rows and columns but not across the channels.
"""

import numpy as np
from scipy import ndimage

from .arrays import Array, as_field
from .interpolation import resize


def _per_axis(values: Array, size: float) -> tuple[float, ...]:
    return (size, size) + (0,) * (values.ndim - 2)


def gaussian_blur(values: Array, sigma: float, edges: str = "nearest", reach: float = 3) -> Array:
    """The edges are one of SciPy's modes. The kernel ends at the reach, counted in deviations."""
    sigmas = _per_axis(values, sigma)
    return np.asarray(ndimage.gaussian_filter(values, sigmas, mode=edges, truncate=reach))


def box_blur(values: Array, sigma: float) -> Array:
    """Three boxes stand in for a wide Gaussian. The picture is reflected at its edges."""
    if sigma < 4:
        return gaussian_blur(values, sigma, "reflect", 4)
    for _ in range(3):
        values = ndimage.uniform_filter(values, _per_axis(values, 2 * round(sigma) + 1))
    return values


def downsampled_blur(values: Array, sigma: float) -> Array:
    """A wide Gaussian works on a small copy. The picture's edges are extended."""
    step = int(sigma / 2.5)
    if step < 2:
        return as_field(gaussian_blur(values, sigma))
    rows, columns = values.shape[:2]
    small = resize(values, rows // step + 1, columns // step + 1)
    return resize(gaussian_blur(small, sigma / step, reach=4), rows, columns)

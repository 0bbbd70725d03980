"""Landscape in true perspective, with cast shadows.

The ground is sampled along each column's line of sight, so that what hides what comes down to a
running minimum. In the world, x is to the right, z is away and heights are up.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from frame import COLUMNS, ROWS, SCALE, WIDTH, X, Y, blur
from shape import Shape, shape_of
from toolkit.arrays import Field, as_field
from toolkit.geometry import antialias
from toolkit.interpolation import resize, smoothstep
from toolkit.noise_textures import ridges

FOCAL_LENGTH = 1500
Direction = tuple[float, float, float]


@dataclass(frozen=True)
class Camera:
    horizon: float
    altitude: float

    def summit(self, x: float, y: float, z: float) -> Direction:
        """The place (x, height, z) at distance z that appears at (x, y) in the picture."""
        reach = z / FOCAL_LENGTH
        return (x - WIDTH / 2) * reach, self.altitude + (self.horizon - y) * reach, z

    def floor(self, shape: Shape) -> tuple[Field, Field]:
        """The x and z of a level floor, or ceiling, at each of the shape's pixels."""
        reach = self.altitude / np.maximum(np.abs(shape.y - self.horizon), 2)
        return (shape.x - WIDTH / 2) * reach, reach * FOCAL_LENGTH


class Terrain:
    def __init__(self, camera: Camera, near: float, far: float,
                 land: Callable[[Field, Field], Field], samples: int = 700) -> None:
        self._depths = as_field(np.geomspace(near, far, int(samples * SCALE)))[:, None]
        self._x = (X[:1] - WIDTH / 2) * self._depths / FOCAL_LENGTH
        self._z = self._depths + np.zeros_like(self._x)
        # Sinking the near edge keeps the land from ending in a sheer wall.
        self._height = land(self._x, self._z) * smoothstep(self._depths, near, near * 1.25)
        rows = camera.horizon + (camera.altitude - self._height) * FOCAL_LENGTH / self._z
        skyline = np.minimum.accumulate(rows, axis=0)
        self.shape = shape_of(antialias(Y - skyline[-1], SCALE))
        self._seen = _samples_seen(rows, skyline)[self.shape.window[0]]
        self.x, self.z, self.height = map(self._project, (self._x, self._z, self._height))
        self._across = np.gradient(self._height, axis=1) / np.gradient(self._x, axis=1)
        outward = np.gradient(self._height, axis=0) / np.gradient(self._depths, axis=0)
        self._away = outward - self._across * self._x / self._z

    def facing(self, light: Direction) -> Field:
        x, up, z = (as_field(light) / np.linalg.norm(light)).tolist()
        length = np.sqrt(self._across ** 2 + self._away ** 2 + 1)
        return self._project(np.maximum((up - self._across * x - self._away * z) / length, 0))

    def lit(self, light: Direction, reach: float) -> Field:
        return self.facing(light) * self._unshaded(light, reach)

    def _unshaded(self, light: Direction, reach: float) -> Field:
        """0 where ground within the reach blocks the light, and 1 in the open."""
        x, z, height = self._x[::2, ::2], self._z[::2, ::2], self._height[::2, ::2]
        clearance = np.ones_like(x)
        for distance in np.geomspace(reach / 40, reach, 18).tolist():
            ground = self._height_at(x + light[0] * distance, z + light[2] * distance)
            clearance = np.minimum(clearance, (height - ground) / distance + light[1])
        return self._project(resize(blur(smoothstep(clearance, -0.04, 0.06), 1), *self._x.shape))

    def _height_at(self, x: Field, z: Field) -> Field:
        near, far = float(self._depths[0]), float(self._depths[-1])
        z = np.clip(z, near, far)
        row = np.log(z / near) / np.log(far / near) * (len(self._depths) - 1)
        column = np.clip((x / z * FOCAL_LENGTH + WIDTH / 2) * SCALE, 0, COLUMNS - 1)
        return as_field(self._height[np.rint(row).astype(np.int32), column.astype(np.int32)])

    def _project(self, samples: Field) -> Field:
        before = np.minimum(self._seen.astype(np.int32), len(samples) - 2)
        first, second = (np.take_along_axis(samples, before + step, axis=0) for step in (0, 1))
        seen = as_field(first + (second - first) * (self._seen - as_field(before)))
        return seen[:, self.shape.window[1]]


def _samples_seen(rows: Field, skyline: Field) -> Field:
    """For each pixel, how many samples out its line of sight meets the ground."""
    seen = np.empty((ROWS, COLUMNS), np.float32)
    for column in range(COLUMNS):
        y = np.maximum(Y[:, 0], skyline[-1, column] + 0.01)
        hit = np.clip(np.searchsorted(-skyline[:, column], -y), 1, len(rows) - 1)
        below, above = rows[hit - 1, column], rows[hit, column]
        seen[:, column] = hit - np.clip((y - above) / np.maximum(below - above, 1e-4), 0, 1)
    return seen


def mountains(camera: Camera, views: Sequence[Direction], seed: int) -> Terrain:
    """A range whose summits are each given by their x and y in the picture, and their distance."""
    summits = [camera.summit(*view) for view in views]

    def land(x: Field, z: Field) -> Field:
        horns = np.max([_horn(x, z, summit) for summit in summits], axis=0)
        return as_field(horns * (0.69 + 0.22 * ridges(x / 105, z / 105, seed)) - 11)

    return Terrain(camera, 480, 2000, land, 800)


def _horn(x: Field, z: Field, summit: Direction) -> Field:
    """A peak with three hollowed faces, as glaciers leave it."""
    dx, dz = x - summit[0], z - summit[2]
    spurs = 1 + 0.45 * np.abs(np.sin(1.5 * np.arctan2(dz, dx) + summit[0]))
    return as_field(summit[1] * np.exp(-np.hypot(dx, dz) * spurs * 0.95 / summit[1]))

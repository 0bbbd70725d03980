"""Ground seen from above at a tilt.

A place appears as far above its spot on the plan as it is high. The path lies at height 0, so
that it appears just where its route says, with water below it and hills above.
"""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from curves import curve
from frame import COLUMNS, ROWS, SCALE, X, Y, blur
from layer import Layer
from lighting import Lamp, occlusion
from maps.route import TILT, Route, distance_from
from shape import WHOLE, Shape, shape_of
from toolkit.arrays import Amount, Field, as_field
from toolkit.geometry import antialias, signed_distance
from toolkit.interpolation import smoothstep
from toolkit.noise_textures import facets, fractal, ridges

# The sun stands to the right, and climbs this much for each unit across.
SUN_SLOPE = 0.55
CLIFF_LIGHT = Lamp(9000, -3500, 5000)


class Land:
    """Its fields say, for each pixel of the picture, what is seen there."""

    def __init__(self, plan: Field, horizon: float) -> None:
        self._rows, cover = _rows_seen(plan, horizon)
        self.shape = Shape(WHOLE.window, cover, cover)
        self.height, self.y = self.seen(plan), self.seen(Y)
        near, across = np.gradient(plan, TILT / SCALE, 1 / SCALE)
        length = np.sqrt(near ** 2 + across ** 2 + 1)
        self.level = self.seen(1 / length)
        self.unshaded = self.seen(_unshaded(plan))
        facing = np.maximum(0.62 - 0.76 * across + 0.18 * near, 0) / length
        self.sun = self.seen(facing) * (0.25 + 0.75 * self.unshaded)
        self.open = self.seen(occlusion(plan, 26))

    def seen(self, plan: Field) -> Field:
        places = [self._rows, np.indices(X.shape)[1]]
        return as_field(ndimage.map_coordinates(plan, places, order=1, mode="nearest"))

    def light(self) -> Field:
        return as_field((0.3 + 0.7 * self.sun) * (0.6 + 0.5 * self.open))

    def cliff_light(self, size: float) -> Field:
        """A sheer face has almost no area on the plan, so its blocks are cut in the picture."""
        u, v = X / size, Y / size / 2.2
        blocks = (facets(u, v, 3) + 0.2 * facets(u * 2.7, v * 3.4, 4)) * size
        faces = CLIFF_LIGHT.diffuse(WHOLE, blocks) * (0.4 + 0.6 * occlusion(blocks, size / 8))
        return as_field(0.12 + 0.5 * faces + 0.45 * self.sun)

    def part(self, cover: Amount) -> Shape:
        return self.shape.faded(cover)

    def below(self, height: float) -> Shape:
        return shape_of(self.shape.cover * smoothstep(self.height, height + 1.5, height + 0.2))


def _rows_seen(plan: Field, horizon: float) -> tuple[Field, Field]:
    """The row of the plan that each pixel shows, and whether it shows any."""
    first = int(horizon * SCALE)
    shown = (Y - plan)[first:][::-1]
    skyline = np.minimum.accumulate(shown, axis=0)
    rows = np.empty_like(X)
    for column in range(COLUMNS):
        hit = np.clip(np.searchsorted(-skyline[:, column], -Y[:, 0]), 1, len(shown) - 1)
        below, above = shown[hit - 1, column], shown[hit, column]
        rows[:, column] = hit - np.clip((Y[:, 0] - above) / np.maximum(below - above, 1e-4), 0, 1)
    return as_field(ROWS - 1 - rows), as_field(antialias(Y - skyline[-1], SCALE))


def _unshaded(plan: Field) -> Field:
    raked = plan - X * SUN_SLOPE
    blocker = np.maximum.accumulate(raked[:, ::-1], axis=1)[:, ::-1]
    return blur(smoothstep(blocker - raked, 9, 0), 3)


def inside(*outlines: str) -> Field:
    """How far over the ground each place lies within the outlines; negative outside them."""
    layer = Layer()
    for outline in outlines:
        layer.fill(curve(f"{outline} {outline.split()[0]}"))
    mask = layer.shape().whole_cover() > 0.5
    return blur(as_field(signed_distance(mask, (TILT, 1))) / SCALE, 9)


def beside(*courses: str) -> Field:
    """How far over the ground each place is from the nearest of the lines."""
    return distance_from(np.vstack([curve(course, 24) for course in courses]))


def ragged(size: float, seed: int) -> Field:
    """Added to a distance, it breaks a smooth edge into blocks and bays."""
    u, v = X / size, Y * TILT / size
    return as_field(size * (0.42 * facets(u, v, seed) + 0.12 * fractal(u / 2.4, v / 2.4, seed, 4)))


def shores(route: Route, wet: Field, seed: int) -> Field:
    """How far inland each place is. Every stop keeps some dry ground round it."""
    return as_field(np.maximum(-wet, 120 - route.stop_distance) + ragged(52, seed))


def banks(inland: Field, depth: float) -> Field:
    """Cliffs with a rounded lip and a narrow ledge, down to a level at the depth."""
    lip = smoothstep(inland, 16, 0)
    upper, lower = smoothstep(inland, 3, -4), smoothstep(inland, -9, -17)
    return as_field(-depth * (0.1 * lip + 0.52 * upper + 0.38 * lower))


def terraces(inland: Field, rise: float, tread: float, count: int) -> Field:
    steps = [smoothstep(inland - tread * step + ragged(46, step + 5), -7, 7)
             for step in range(count)]
    return as_field(rise * sum(steps) + 0.06 * np.clip(inland, 0, tread * count))


def peaks(summits: Sequence[tuple[float, float, float]], seed: int) -> Field:
    """Each summit is its x and y on the plan, and its height."""
    cones = [height - 0.95 * np.hypot(X - x, (Y - y) * TILT) for x, y, height in summits]
    crests = ridges(X / 150, Y * TILT / 150, seed, 5) - 1.25
    cone = np.max(cones, axis=0)
    rough = cone + crests * 42 * smoothstep(cone, -70, 60)
    return as_field(np.logaddexp(0, rough / 12) * 12)


def off_path(route: Route, margin: float = 110) -> Field:
    """0 on the path and its clearings, which must stay level, and 1 well away from them."""
    return smoothstep(np.minimum(route.distance, route.stop_distance - 50), 36, 36 + margin)

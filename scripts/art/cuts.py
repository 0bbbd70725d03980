"""The outline and facet layout of each stone, seen from above."""

from typing import NamedTuple

from geometry import centroid, edges, lerp, mirrored, polar, regular, scaled


class Facet(NamedTuple):
    points: list
    tilt: complex  # Points downhill; its length is the sine of the slope.


class Cut(NamedTuple):
    outline: list
    table: list
    facets: list


def facet(points, level_edge, slope):
    """A facet that falls away from the centre, square to a clockwise edge."""
    along = level_edge[1] - level_edge[0]
    return Facet(points, along / abs(along) * -1j * slope)


def step_band(outer, inner, slope):
    return [facet([a, b, d, c], (a, b), slope)
            for (a, b), (c, d) in zip(edges(outer), edges(inner))]


def brilliant_band(girdle, table):
    """Star, kite and girdle facets. The girdle has two points for each corner of the table."""
    sides = edges(table)
    stars = [lerp(centroid(side), girdle[2 * i + 1], 0.5) for i, side in enumerate(sides)]
    facets = []
    for i, (a, b) in enumerate(sides):
        left, middle, right = (girdle[(2 * i + k) % len(girdle)] for k in range(3))
        facets += [facet([a, stars[i], b], (a, b), 0.44),
                   facet([a, stars[i - 1], left, stars[i]], (stars[i - 1], stars[i]), 0.62),
                   facet([left, middle, stars[i]], (left, lerp(middle, stars[i], -0.5)), 0.85),
                   facet([middle, right, stars[i]], (lerp(middle, stars[i], -0.5), right), 0.85)]
    return facets


def with_midpoints(corners, bulge=0.0):
    """Adds a point to each side, pushed outwards by a share of the side's length."""
    return [p for a, b in edges(corners) for p in (a, (a + b) / 2 - 1j * bulge * (b - a))]


def brilliant(girdle, table_size, centre=0j):
    inner = scaled(girdle, 0.945, centre)
    table = scaled(girdle[::2], table_size, centre)
    return Cut(girdle, table, step_band(girdle, inner, 1) + brilliant_band(inner, table))


def cushion():
    corners = mirrored([104 - 140j, 140 - 104j, 140 + 104j, 104 + 140j])
    return brilliant(with_midpoints(corners, 0.04), 0.56)


def emerald():
    def octagon(x, y, corner):
        return mirrored([complex(x - corner, -y), complex(x, corner - y),
                         complex(x, y - corner), complex(x - corner, y)])

    rings = [octagon(124, 162, 60), octagon(117, 155, 56), octagon(99, 131, 46),
             octagon(80, 105, 35)]
    bands = zip(rings, rings[1:], (1, 0.78, 0.42))
    return Cut(rings[0], rings[-1], [f for band in bands for f in step_band(*band)])


def shield():
    corners = mirrored([100 - 140j, 163 - 58j, 166j])
    return brilliant(with_midpoints(corners, 0.035), 0.63, -16j)


def rhombus():
    return brilliant(with_midpoints(mirrored([-168j, 154 + 0j, 168j]), 0.045), 0.5)


def hexagon():
    return brilliant(with_midpoints(regular(6, 165)), 0.63)


def trillion():
    corners = mirrored([12 - 160j, 164 + 114j, 152 + 136j])
    return brilliant(with_midpoints(corners, 0.06), 0.52, 30j)


def round_brilliant():
    return brilliant(regular(20, 154), 0.57)


def pavilion(cut):
    """The underside's facets: a long point towards each corner, and two slivers beside it."""
    centre = centroid(cut.table)
    rim = with_midpoints(scaled(cut.table, 1.9, centre))
    if len(cut.table) < 7:
        rim = with_midpoints(rim)
    knees = scaled(rim[1::2], 0.36, centre)
    faces = []
    for i, knee in enumerate(knees):
        left, middle, right = (rim[(2 * i + k) % len(rim)] for k in range(3))
        faces += [[centre, knees[i - 1], left, knee], [knee, left, middle], [knee, middle, right]]
    return faces


def star_facets(points, tip, notch, turn=0):
    """The two flanks of each ridge of a pointed star."""
    half = 180 / points
    return [Facet([0j, polar(tip, turn + 2 * half * i), polar(notch, turn + half * (2 * i + side))],
                  polar(0.8, turn + 2 * half * i + 65 * side))
            for i in range(points) for side in (-1, 1)]

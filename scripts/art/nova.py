"""The vortex behind a nova gem. The game turns it, so it is lit from its centre, not the lamp."""

import math

from geometry import polar
from light import paint_glint
from ribbon import flank, ribbon
from svg import Drawing, closed, path_data

# Few, swept arms: the star and the prism have straight points, and the flame leans upward.
ARMS = 5
RING = 112

# From the brightest to the deepest. The lesser arms are dark, so that they do not fill the
# silhouette in to a disc when it is small or grey.
Colours = tuple[str, str, str, str]
GREAT_ARM: Colours = ("#fff", "#7cf2ff", "#22c0ff", "#1c50f0")
LESSER_ARM: Colours = ("#ff6af0", "#c41ce0", "#8a14d8", "#3c0898")


def paint_facets(art: Drawing, ridge: list[complex], edge: list[complex], colour: str) -> None:
    """Triangles along one face of an arm, so that it is cut like the gems."""
    for i in range(6, len(ridge) - 6, 6):
        art.polygon([ridge[i], edge[i + 2], ridge[i + 6]], colour, opacity=0.3)


def paint_arm(art: Drawing, bearing: float, reach: float, girth: float, colours: Colours) -> None:
    """A curved blade of crystal, with a bright face and a deep one."""
    def spine(share: float) -> complex:
        return complex(polar(92 + (reach - 92) * share, bearing - 40 * share ** 1.3))

    def width(share: float) -> float:
        return girth * (1 - math.pow(share, 1.4))

    flash, bright, middle, deep = colours
    outline = closed(ribbon(spine, width))
    art.path(outline, middle, stroke=middle, stroke_width=6, filter=art.blur(4), opacity=0.8)
    art.path(outline, stroke="#14065a", stroke_width=5)
    art.path(outline, art.radial(0j, reach, [(0.6, middle), (0.85, deep), (1, middle)]))
    art.polygon(ribbon(spine, width, (0, 1)),
                art.radial(0j, reach, [(0.64, flash), (0.84, bright), (1, flash)]))
    paint_facets(art, flank(spine, width, 0), flank(spine, width, 1), deep)
    paint_facets(art, flank(spine, width, 0), flank(spine, width, -1), bright)
    art.path(path_data("M", *flank(spine, width, -1)), stroke=bright, stroke_width=2)
    art.path(path_data("M", *flank(spine, width, 0)), stroke=flash, stroke_width=2.5)


def paint_eclipse(art: Drawing) -> None:
    """A white-hot ring round a dark eye, against which a gem of any colour stands out."""
    art.circle(0j, RING, stroke="#bff6ff", stroke_width=22, filter=art.blur(5))
    art.circle(0j, RING, art.radial(0j, RING, [
        (0.6, "#0a0430"), (0.85, "#24109a"), (0.97, "#3c8cff")]), stroke="#fff", stroke_width=9)


def nova() -> Drawing:
    art = Drawing()
    bearings = [360 * i // ARMS for i in range(ARMS)]
    art.circle(0j, 190, art.radial(0j, 190, [
        (0.6, "#b478ff"), (0.74, "#6a28f0", 0.7), (0.88, "#4414c8", 0.2), (1, "#4414c8", 0)]))
    for bearing in bearings:
        paint_arm(art, bearing + 36, 170, 26, LESSER_ARM)
    for bearing in bearings:
        paint_arm(art, bearing, 183, 41, GREAT_ARM)
    paint_eclipse(art)
    for bearing in bearings:
        paint_glint(art, polar(RING + 10, bearing + 12), 36)
    return art


def sprites() -> dict[str, Drawing]:
    return {"special_nova": nova()}

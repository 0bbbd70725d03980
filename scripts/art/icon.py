"""The application icon: one ruby with a few bold facets, so that it survives at 16 px."""

from light import paint_facet, paint_glint
from palette import RED
from svg import Drawing

OUTLINE = [-100 - 144j, 100 - 144j, 178 - 48j, 172j, -178 - 48j]


def facets():
    """Each facet with its tone. The tones alternate to keep the facets apart when tiny."""
    top_left, top_right, right, point, left = OUTLINE
    top, waist_left, waist_right = -144j, -72 - 48j, 72 - 48j
    return [([left, top_left, waist_left], 0.74), ([top_left, top, waist_left], 0.9),
            ([waist_left, top, waist_right], 0.66), ([top, top_right, waist_right], 0.8),
            ([top_right, right, waist_right], 0.5), ([left, waist_left, point], 0.36),
            ([waist_left, waist_right, point], 0.55), ([waist_right, right, point], 0.26)]


def sprites():
    art = Drawing(128)
    art.polygon(OUTLINE, RED(0.3), stroke=RED(0.1), stroke_width=18)
    for points, tone in facets():
        paint_facet(art, points, RED, tone)
    art.polygon(OUTLINE, art.radial(24 + 70j, 110, [(0, "#ffb070", 0.6), (1, RED(0.6), 0)]))
    for points, _ in facets():
        art.polygon(points, stroke=RED(0.85), stroke_width=3, opacity=0.55)
    paint_glint(art, -72 - 48j, 74)
    return {"icon": art}

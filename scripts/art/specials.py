"""Two special gems of the match-3: the star, which suits any colour, and the prism."""

import cuts
from geometry import bearing, centroid, dot, polar, regular
from light import LAMP, paint_facet, paint_glint, paint_shadow
from palette import rainbow_ramp
from svg import Drawing, closed


def star():
    art = Drawing()
    for tip in regular(4, 136):
        art.glow(tip, 44, "#ffd060", 0.8)
    # The dark keyline shows the star on pale gems, and the gold parts it from the white one.
    gold = art.radial(0j, 152, [(0.15, "#ffb81c"), (0.6, "#ffd040"), (1, "#fff0a8")])
    for tip, waist, fill in ((180, 42, "#24103c"), (152, 26, gold), (108, 16, "#fff")):
        art.polygon([polar(waist if i % 2 else tip, 45 * i) for i in range(8)], fill)
    art.glow(0j, 28, "#fff")
    return art


def paint_crystal(art, facets, hue_turn, tone):
    for facet in facets:
        colour_at = rainbow_ramp(bearing(centroid(facet.points)) + hue_turn)
        paint_facet(art, facet.points, colour_at, tone + 0.32 * dot(facet.tilt, LAMP), 0.2)
    art.path(" ".join(closed(f.points) for f in facets), stroke="#fff", stroke_width=1.6,
             stroke_opacity=0.65)


def prism():
    art = Drawing()
    back, front = cuts.star_facets(8, 146, 100, 22.5), cuts.star_facets(8, 176, 106)
    paint_shadow(art, " ".join(closed(f.points) for f in back))
    art.glow(0j, 190, "#d9c4ff")
    paint_crystal(art, back, 20, 0.33)
    paint_crystal(art, front, 0, 0.5)
    art.polygon(regular(16, 96), "#1a0648", opacity=0.7, filter=art.blur(5))
    paint_crystal(art, cuts.brilliant_band(regular(16, 90, 22.5), regular(8, 48, 22.5)), 60, 0.52)
    paint_crystal(art, cuts.star_facets(4, 48, 48, 22.5), 120, 0.74)
    paint_glint(art, 0j, 84)
    paint_glint(art, polar(106, -22.5), 32)
    return art


def sprites():
    return {"special_star": star(), "prism": prism()}

"""The extra pieces of the row duel: wild, bomb and booster."""

import random

import cuts
from geometry import bearing, centroid, dot, polar, scaled
from light import LAMP, paint_facet, paint_glint, paint_shadow, twinkle
from palette import GOLD, rainbow, rainbow_ramp
from svg import Drawing, closed, path_data


def quatrefoil():
    return [polar(74, lobe) + polar(92, lobe + angle)
            for lobe in range(0, 360, 90) for angle in (-79.7, -53, -26.5, 0, 26.5, 53)]


def paint_opal_flecks(art, face):
    """Flakes of colour that fade towards the centre, so that the number stays legible."""
    scatter = random.Random(3)
    within = art.clip(closed(face))
    for angle in range(0, 720, 7):
        centre = polar(70 + 56 * scatter.random(), angle)
        flake = [centre + polar(12 + 20 * scatter.random(), angle * 5 + 90 * i) for i in range(4)]
        hue = rainbow(170 + 150 * scatter.random())
        art.polygon(flake, art.radial(0j, 128, [(0.56, hue, 0), (1, hue, 0.85)]), clip_path=within)


def wild():
    art = Drawing()
    outline = quatrefoil()
    ridge, face = scaled(outline, 0.89), scaled(outline, 0.78)
    paint_shadow(art, closed(outline))
    art.polygon(outline, stroke="#1c0d45", stroke_width=5)
    rim = cuts.step_band(outline, ridge, 0.9) + cuts.step_band(ridge, face, -0.5)
    for facet in rim:
        colour_at = rainbow_ramp(bearing(centroid(facet.points)))
        paint_facet(art, facet.points, colour_at, 0.53 + 0.22 * dot(facet.tilt, LAMP))
    art.polygon(ridge, stroke="#fff", stroke_width=2, opacity=0.7)
    art.polygon(face, art.radial(-20 - 30j, 130, [(0, "#382a86"), (1, "#130c3c")]))
    paint_opal_flecks(art, face)
    art.polygon(face, stroke="#f4ecff", stroke_width=3)
    paint_glint(art, ridge[1], 32)
    return art


def paint_shell(art, centre, radius):
    paint_shadow(art, closed([centre + polar(radius, a) for a in range(0, 360, 10)]))
    lit = centre + LAMP * radius * 0.5
    art.circle(centre, radius, art.radial(lit, radius * 1.4, [
        (0, "#98a2cc"), (0.3, "#4a5182"), (0.65, "#1e2044"), (1, "#0b0b1e")]))
    art.circle(centre, radius, art.radial(centre + LAMP * 26, radius + 26, [
        (0.8, "#ff4a3c", 0), (0.93, "#ff5a3c", 0.7), (1, "#ffc08a")]))
    art.circle(centre, radius, stroke_width=4.5, stroke=art.linear(
        centre + LAMP * radius, centre - LAMP * radius,
        [(0, "#dbe6ff"), (0.5, "#7f86c8"), (1, "#ffab78")]))
    left, right = centre + polar(radius * 0.84, -82), centre + polar(radius * 0.84, -8)
    art.path(path_data("M", left, "Q", centre + polar(radius * 1.06, -45), right,
                       "Q", centre + polar(radius * 0.6, -45), left),
             art.linear(centre + LAMP * radius, lit, [(0.2, "#fff", 0.95), (1, "#fff", 0.3)]))


def paint_collar(art, centre):
    brass = art.linear(-38 + 0j, 38 + 0j, [(0, GOLD(0.35)), (0.28, GOLD(0.95)), (0.55, GOLD(0.5)),
                                           (0.85, GOLD(0.15)), (1, GOLD(0.45))])
    place = f"translate({centre.real:g} {centre.imag:g}) rotate(32)"
    art.path("M-36,-146 V-112 Q0,-92 36,-112 V-146 Z", brass, stroke=GOLD(0), stroke_width=3,
             transform=place)
    art.path("M-36,-146 a36,11 0 0 0 72,0 a36,11 0 0 0 -72,0", GOLD(0.3), stroke=GOLD(0.8),
             stroke_width=4, transform=place)


def paint_fuse(art):
    cord, spark = "M63,-100 C80,-134 104,-146 130,-128", 130 - 128j
    art.path(cord, stroke="#4a2c12", stroke_width=17)
    art.path(cord, stroke="#efd5a0", stroke_width=12)
    art.path(cord, stroke="#a87838", stroke_width=12, stroke_dasharray="4 7", stroke_linecap="butt")
    art.glow(spark, 58, "#ff6a10")
    art.path(twinkle(spark, 44, 0.25, 55), "#ffa51e")
    art.path(twinkle(spark, 54, 0.2, 10), "#ffe95a")
    paint_glint(art, spark, 28)


def bomb():
    art = Drawing()
    centre = -14 + 24j
    paint_shell(art, centre, 134)
    paint_collar(art, centre)
    paint_fuse(art)
    return art


def paint_gold_ring(art, centre, radius, width):
    tones = (0.95, 0.55, 0.85, 0.35, 0.7, 0.4)
    metal = art.linear(centre + LAMP * radius, centre - LAMP * radius,
                       [(i / 5, GOLD(tone)) for i, tone in enumerate(tones)])
    art.circle(centre, radius, stroke=GOLD(0), stroke_width=width + 6)
    art.circle(centre, radius, stroke=metal, stroke_width=width)
    art.circle(centre, radius + width / 5, stroke=GOLD(1), stroke_width=2, opacity=0.6)


def paint_badge(art, centre):
    art.circle(centre, 56, art.radial(centre - 20j, 76, [(0, "#6a2fb0"), (1, "#1e0c4a")]))
    paint_gold_ring(art, centre, 56, 10)
    for tip in (centre - 36j, centre - 4j):
        chevron = [tip + p for p in (0, 30 + 24j, 30 + 43j, 19j, -30 + 43j, -30 + 24j)]
        art.polygon(chevron, art.linear(tip, tip + 43j, [(0, GOLD(1)), (1, GOLD(0.55))]))


def booster():
    art = Drawing()
    art.circle(0j, 170, stroke=GOLD(0.55), stroke_width=16, opacity=0.6, filter=art.blur(5))
    paint_gold_ring(art, 0j, 170, 15)
    for angle in (135, 225, 315):
        for facet in cuts.star_facets(4, 30, 17, angle):
            paint_facet(art, [p + polar(170, angle) for p in facet.points], GOLD,
                        0.6 + 0.4 * dot(facet.tilt, LAMP))
    paint_badge(art, 122 - 122j)
    return art


def sprites():
    return {"wild": wild(), "bomb": bomb(), "booster": booster()}

"""The special gems of the match-3: three markings that suit any colour, and the prism."""

import cuts
from geometry import bearing, centroid, dot, lerp, polar, regular
from light import LAMP, paint_facet, paint_glint, paint_shadow, twinkle
from palette import rainbow_ramp
from svg import Drawing, closed, path_data


# Bearing and reach of each flame on the right. They are uneven, or the corona looks like a flower.
FLAMES = ((172, 180), (150, 204), (129, 226), (108, 190), (88, 184), (68, 194), (47, 238),
          (27, 200), (9, 184))


def tongue(angle, reach, width, side):
    """Path data of one S-shaped flame. Its root sits lower than its tip, as heat rises."""
    root, tip = polar(90, angle) + 30j, polar(reach, angle)
    sideways = (tip - root) / abs(tip - root) * 1j * width

    def at(height, across):
        point = lerp(root, tip, height) + sideways * across
        return complex(point.real * side, point.imag)

    return path_data("M", at(0, -1), "C", at(0.55, -1.2), at(0.65, 0.6), at(1, 0),
                     "C", at(0.8, 1.2), at(0.4, 1.7), at(0, 0.8), "Z")


def corona(size, width):
    return [tongue(angle + 3 * side, lerp(90, reach, size), width, side)
            for angle, reach in FLAMES for side in (-1, 1)]


def flame():
    art = Drawing()
    art.path(" ".join(corona(0.85, 26)), "#ff4a00", filter=art.blur(6))
    layers = ((1, 26, "#ff7a0a", "#ff3410"), (0.84, 20, "#ffd21e", "#ff9a0a"),
              (0.66, 13, "#fffbe0", "#ffe850"))
    for size, width, root, tip in layers:
        heat = art.radial(0j, lerp(90, 205, size), [(0.7, root), (1, tip)])
        for data in corona(size, width):
            art.path(data, heat)
    # A charred heart keeps the outline of red, orange and yellow gems clear of the fire.
    art.circle(0j, 140, art.radial(0j, 140, [
        (0, "#2a0410"), (0.76, "#3c060e"), (0.88, "#b01e06", 0.85), (1, "#ff7a0a", 0)]))
    return art


def star():
    art = Drawing()
    rays = twinkle(0j, 185, 0.075)
    for tip in regular(4, 150):
        art.glow(tip, 40, "#8fdcff", 0.7)
    art.path(rays, stroke="#241a8c", stroke_width=16, opacity=0.6, transform="scale(.85)",
             filter=art.blur(6))
    edge = art.radial(0j, 192, [(0.2, "#2c38c8"), (0.8, "#1f1a80"), (1, "#3c7cf0", 0.6)])
    art.path(rays, stroke=edge, stroke_width=12, opacity=0.9)
    light = art.radial(0j, 190, [(0.35, "#fff"), (1, "#d4f4ff")])
    art.path(rays, light, stroke=light, stroke_width=3.5)
    art.glow(0j, 76, "#fff")
    return art


def paint_spike(art, angle, reach):
    tip, root = polar(reach, angle), polar(104, angle)
    for side, base, point in ((-1, "#35e0ff", "#fff"), (1, "#7a35ff", "#52d8ff")):
        art.polygon([root, polar(140, angle + 9 * side), tip],
                    art.linear(root, tip, [(0.2, base), (1, point)]))


def paint_neon_ring(art, radius, colour, core):
    art.circle(0j, radius, stroke=colour, stroke_width=17, filter=art.blur(6))
    art.circle(0j, radius, stroke=colour, stroke_width=11)
    art.circle(0j, radius, stroke=core, stroke_width=4.5)


def nova():
    art = Drawing()
    art.circle(0j, 160, art.radial(0j, 160, [(0.5, "#120a3c", 0.9), (1, "#4520c8", 0.6)]))
    paint_neon_ring(art, 160, "#9a45ff", "#ecd2ff")
    for i in range(8):
        paint_spike(art, 45 * i, 240 if i % 2 else 188)
    paint_neon_ring(art, 134, "#12d4ff", "#f0ffff")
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
    return {"special_flame": flame(), "special_star": star(), "special_nova": nova(),
            "prism": prism()}

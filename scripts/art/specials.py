"""The special gems of the match-3: three markings that suit any colour, and the prism."""

import cuts
from geometry import bearing, centroid, dot, lerp, polar, regular
from light import LAMP, paint_facet, paint_glint, paint_shadow, twinkle
from palette import rainbow_ramp
from svg import Drawing, closed, path_data


def tongue(angle, reach, width):
    """Path data of one S-shaped flame. It curls towards the top, as heat rises."""
    side = 1 if angle % 360 < 180 else -1

    def at(height, across):
        return polar(lerp(84, reach, height), angle) + polar(across * width * side, angle + 90)

    return path_data("M", at(0, -1), "C", at(0.45, -1.1), at(0.6, 0.35), at(1, -0.55),
                     "C", at(0.8, 0.9), at(0.45, 1.6), at(0, 0.8), "Z")


def corona(size, width):
    """Flames are longest on the diagonals, where the box has room and a square gem hides most."""
    reaches = (184, 192, 222, 192)
    return " ".join(tongue(22.5 * i + 3, lerp(84, reaches[i % 4], size), width) for i in range(16))


def flame():
    art = Drawing()
    art.path(corona(0.9, 27), "#ff3c00", opacity=0.7, filter=art.blur(5))
    layers = ((1, 27, "#ff7a0a", "#ee2410"), (0.82, 21, "#ffd21e", "#ff8a0a"),
              (0.62, 15, "#fffbe0", "#ffe23c"))
    for size, width, root, tip in layers:
        heat = art.radial(0j, lerp(84, 205, size), [(0.65, root), (1, tip)])
        art.path(corona(size, width), heat)
    # A charred heart keeps the outline of red, orange and yellow gems clear of the fire.
    art.circle(0j, 138, art.radial(0j, 138, [
        (0, "#2a0410"), (0.72, "#3c060e"), (0.86, "#b01e06", 0.85), (1, "#ff7a0a", 0)]))
    return art


def star():
    art = Drawing()
    rays, diagonals = twinkle(0j, 188, 0.13), twinkle(0j, 74, 0.2, 45)
    art.path(rays, "#bfeaff", stroke="#bfeaff", stroke_width=6, opacity=0.55,
             transform="scale(.93)", filter=art.blur(5))
    for data in (diagonals, rays):
        art.path(data, stroke="#1d1660", stroke_width=8 if data == diagonals else 7, opacity=0.7)
    art.path(diagonals, "#dff3ff")
    art.path(rays, "#fff", stroke="#fff", stroke_width=2)
    for tip in regular(4, 188):
        art.polygon([0j, tip, tip * (0.1 + 0.1j)], "#8fd0ff", opacity=0.55)
    art.glow(0j, 62, "#fff")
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
        paint_spike(art, 45 * i, 236 if i % 2 else 190)
    paint_neon_ring(art, 134, "#12d4ff", "#f0ffff")
    return art


def paint_crystal(art, facets, hue_turn, tone):
    for facet in facets:
        colour_at = rainbow_ramp(bearing(centroid(facet.points)) + hue_turn)
        paint_facet(art, facet.points, colour_at, tone + 0.24 * dot(facet.tilt, LAMP), 0.2)
    art.path(" ".join(closed(f.points) for f in facets), stroke="#fff", stroke_width=1.6,
             stroke_opacity=0.65)


def prism():
    art = Drawing()
    back, front = cuts.star_facets(8, 152, 96, 22.5), cuts.star_facets(8, 176, 98)
    paint_shadow(art, " ".join(closed(f.points) for f in back))
    art.glow(0j, 190, "#d9c4ff")
    paint_crystal(art, back, 0, 0.4)
    paint_crystal(art, front, 0, 0.53)
    paint_crystal(art, cuts.brilliant_band(regular(16, 90, 22.5), regular(8, 48, 22.5)), 140, 0.64)
    paint_crystal(art, cuts.star_facets(4, 48, 48, 22.5), 260, 0.8)
    paint_glint(art, 0j, 72)
    paint_glint(art, polar(122, -45), 32)
    return art


def sprites():
    return {"special_flame": flame(), "special_star": star(), "special_nova": nova(),
            "prism": prism()}

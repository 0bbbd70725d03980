"""The lighting that all sprites share: one lamp, at the upper left."""

from geometry import dot, polar
from palette import SHADOW
from svg import path_data

LAMP = polar(1, -35)


def facet_tone(tilt):
    """Bright towards the lamp, dark side-on, and glowing again where the light leaves."""
    facing = dot(tilt, LAMP)
    if facing >= 0:
        return 0.33 + 0.7 * facing
    leaving = max(0, -facing / abs(tilt) - 0.55) / 0.45
    return 0.33 + 0.42 * facing + 0.8 * leaving * (1.2 - abs(tilt))


def paint_facet(art, points, colour_at, tone, spread=0.13):
    start, end = (pick(points, key=lambda p: dot(p, LAMP)) for pick in (max, min))
    fill = art.linear(start, end, [(0, colour_at(tone + spread)), (0.5, colour_at(tone)),
                                   (1, colour_at(tone - spread))])
    # The hairline stroke hides the seams that antialiasing leaves between neighbours.
    art.polygon(points, fill, stroke=fill, stroke_width=0.7)


def paint_shadow(art, data):
    art.path(data, SHADOW, opacity=0.65, transform="translate(3 7)", filter=art.blur(5))


def twinkle(centre, reach, waist=0.05, turn=0):
    """Path data of a four-pointed star with hollow sides."""
    parts = ["M", centre + polar(reach, turn)]
    for angle in range(turn, turn + 360, 90):
        hollow = centre + polar(reach * waist, angle + 45)
        parts += ["C", hollow, hollow, centre + polar(reach, angle + 90)]
    return path_data(*parts, "Z")


def paint_glint(art, centre, reach):
    art.glow(centre, reach * 0.8, "#fff", 0.9)
    art.path(twinkle(centre, reach), "#fff")

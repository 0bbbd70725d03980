"""Soft effects: smoke, a streak and a sunburst. They are white, because the game tints them."""

import math
import random

from geometry import polar
from ribbon import ribbon
from svg import Drawing

RAYS = 12


def paint_billow(art: Drawing, centre: complex, radius: float) -> None:
    """Greyer away from the lamp, so that the puff keeps its volume under a tint."""
    art.circle(centre, radius, art.radial(centre - (0.25 + 0.35j) * radius, radius * 1.45, [
        (0.3, "#fff", 0.92), (0.7, "#e8e8e8", 0.7), (1, "#c8c8c8", 0.35)]), filter=art.blur(9))


def smoke() -> Drawing:
    art = Drawing()
    scatter = random.Random(4)
    art.glow(0j, 190, "#fff", 0.8)
    for count, distance, radius in ((9, 104, 46), (5, 56, 60), (1, 8, 58)):
        for i in range(count):
            bearing = 360 * (i + scatter.uniform(-0.25, 0.25)) / count
            paint_billow(art, polar(distance * scatter.uniform(0.85, 1.1), bearing),
                         radius * scatter.uniform(0.75, 1.2))
    return art


def spindle(reach: float, girth: float) -> list[complex]:
    return ribbon(lambda share: complex(reach * (2 * share - 1)),
                  lambda share: girth * math.sin(math.pi * share) ** 2)


def streak() -> Drawing:
    art = Drawing()
    art.polygon(spindle(176, 40), "#fff", opacity=0.45, filter=art.blur(13))
    art.polygon(spindle(186, 21), "#fff", opacity=0.7, filter=art.blur(4))
    art.polygon(spindle(190, 11), "#fff", filter=art.blur(1))
    return art


def paint_ray(art: Drawing, bearing: float, spread: float, reach: float) -> None:
    wedge = [0j, polar(reach, bearing - spread), polar(reach, bearing + spread)]
    light = art.radial(0j, reach, [(i / 8, "#fff", (1 - (i / 8) ** 2) ** 1.6) for i in range(9)])
    art.polygon(wedge, light, filter=art.blur(2.4))


def rays() -> Drawing:
    art = Drawing()
    art.glow(0j, 150, "#fff")
    for i in range(RAYS):
        paint_ray(art, 360 * i / RAYS, 6, 174 if i % 2 else 190)
        paint_ray(art, 360 * (i + 0.5) / RAYS, 1.6, 150)
    return art


def sprites() -> dict[str, Drawing]:
    return {"fx_smoke": smoke(), "fx_streak": streak(), "fx_rays": rays()}

"""Gems in action: standing out, shattering and throwing sparks."""

from random import Random

import cairo

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import fading, radial
from ..paint.materials import Material
from ..paint.shapes import oval, polar, polygon, union
from .atmosphere import rays

HALOES = {"red": "#ff2a48", "green": "#28f060", "blue": "#2894ff", "yellow": "#ffd820",
          "orange": "#ff8818", "purple": "#c040ff", "white": "#b8dcff"}


def shadow(art: Canvas, picture: cairo.ImageSurface, centre: complex, width: float,
           turn: float = 0) -> None:
    art.stamp(picture, centre + width * (0.015 + 0.06j), width, turn, blur=width / 28,
              haze="#080418")


def radiant_gem(art: Canvas, colour: str, centre: complex, width: float, turn: float = 0) -> None:
    art.glow(centre, width * 1.05, HALOES[colour])
    art.stamp(gem(colour), centre, width, turn)
    glint(art, centre + polar(width * 0.27, turn - 40), width * 0.19)


def sparks(art: Canvas, centre: complex, reach: float, colour: str, count: int) -> None:
    rng = Random(count)
    streak = polygon([-78j, 0.7 - 97j, -100j, -0.7 - 97j]).at(size=0.01)
    spray = union(streak.at(centre, rng.uniform(0, 360), reach * rng.uniform(0.35, 1))
                  for _ in range(count))
    art.fill_screen(spray, colour, 2.5)
    art.fill_screen(spray, radial(centre, reach, f"#ffffff #ffffff {colour}"))


def shards(art: Canvas, centre: complex, reach: float, material: Material, count: int) -> None:
    """Splinters with a lit face and a shaded one. Those that have flown furthest are nearest."""
    rng, tones = Random(count), material.ramp.split()
    for i in range(count):
        angle, share = 360 * (i + rng.random()) / count, rng.uniform(0.45, 1)
        pose = (centre + polar(reach * share, angle), angle + rng.uniform(-35, 35),
                share * reach * rng.uniform(0.004, 0.009))
        art.glow(pose[0], 17 * pose[2], tones[3] + "90")
        faces = ([-12j, -6 - 1j, 10j], [-12j, 5 - 4j, 10j], [-12j, -6 - 1j, 1 - 3j])
        for face, tone in zip(faces, (3, 2, 4)):
            art.fill(polygon(face, 0.15).at(*pose), tones[tone])


def shattered_gem(art: Canvas, colour: str, centre: complex, width: int, spread: float) -> None:
    rng = Random(width)
    whole = Canvas(width, width, art.scale)
    whole.stamp(gem(colour), 0, width, haze=fading(0, width * 0.3, "#fff8d0"))
    cracks = [360 * (i + rng.uniform(-0.25, 0.25)) / 7 for i in range(7)]
    kinks = [[polar(width * 0.22, angle + rng.uniform(-14, 14)), polar(width, angle)]
             for angle in cracks]
    for i, angle in enumerate(cracks):
        piece = whole.blank()
        piece.lay(whole, polygon([0j, *kinks[i - 1], *kinks[i][::-1]]))
        art.stamp(piece.picture(), centre + polar(spread * rng.uniform(0.7, 1.2), angle - 26),
                  width, rng.uniform(-9, 9))


def flash(art: Canvas, centre: complex, reach: float, colour: str) -> None:
    art.glow(centre, reach, colour)
    rays(art, centre, reach * 1.5, colour, 26)
    art.glow(centre, reach * 0.5, "#ffffff")


def shockwave(art: Canvas, centre: complex, radius: float, colour: str, squash: float = 1) -> None:
    front = oval(centre, radius, radius * squash)
    for inner, blur in ((0.9, 6), (0.98, 0.8)):
        art.fill_screen(front - oval(centre, radius * inner, radius * inner * squash), colour, blur)

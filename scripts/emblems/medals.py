"""Struck medals, each with an empty enamel field for an emblem or a number."""

from typing import NamedTuple

from PIL import Image

from geometry import regular

from .paint import materials
from .paint.canvas import Canvas
from .paint.common_shapes import glint
from .paint.gradients import linear, radial
from .paint.lighting import cut, emboss, hollow, outline, solid
from .paint.materials import Material
from .paint.shapes import Shape, box, disc, leaf, path, polar, polygon, ring, star, union

SIZE = 256
CENTRE = -10j
FIELD_RADIUS = 70


class Medal(NamedTuple):
    metal: Material
    ribbon: Material
    enamel: str
    rim: Shape
    rim_bevel: float
    ornament: Shape
    polished: bool = True


def wreath() -> Shape:
    pairs = (leaf(13, 6).at(polar(85, angle), angle - 90 + splay)
             for angle in range(14, 176, 10) for splay in (-24, 24))
    return union(pairs).mirrored()


MEDALS = {
    "bronze": Medal(materials.BRONZE, materials.GREEN, "#3a2024 #1e1018 #0c060c",
                    disc(0, 101), 5, box(-85j, 4.5, 10, 2).around(44)),
    "silver": Medal(materials.SILVER, materials.BLUE, "#22305e #121a3a #070a1c",
                    disc(0, 92) | disc(-80j, 32).around(8, 22.5), 14, disc(-85j, 3.8).around(36)),
    "gold": Medal(materials.GOLD, materials.RED, "#42205a #221038 #0d0618",
                  star(12, 113, 86, 1), 99, wreath()),
    "locked": Medal(materials.SLATE, materials.SLATE, "#171b28 #10131d #090b12",
                    polygon(regular(8, 97, 22.5), 7), 4, disc(-85j, 3.5).around(8, 22.5), False),
}


def paint_ribbons(art: Canvas, medal: Medal) -> None:
    tail = path("M-25,0 L25,0 25,136 0,119 -25,136 Z")
    stripes = box(17 + 70j, 4, 140).mirrored() & tail
    for side in (-1, 1):
        place, turn = CENTRE + 8 * side, -27 * side
        solid(art, tail.at(place, turn), medal.ribbon._replace(gloss=0.1), 3, -0.04)
        art.fill_atop(stripes.at(place, turn), medal.metal.ramp.split()[4])
    art.fill_atop(medal.rim.at(CENTRE + 6j), "#05030fb0", 4)


def paint_metal(art: Canvas, medal: Medal) -> None:
    cut(art, medal.rim.at(CENTRE), medal.metal, medal.rim_bevel, 0.02)
    solid(art, disc(CENTRE, 96), medal.metal, 3.5, 0.04)
    hollow(art, disc(CENTRE, 92), medal.metal, 2, -0.17)
    emboss(art, medal.ornament.at(CENTRE), medal.metal, 3, 0.12)
    solid(art, ring(CENTRE, FIELD_RADIUS + 4, 8), medal.metal, 4, 0.06)


def paint_enamel(art: Canvas, medal: Medal) -> None:
    field = disc(CENTRE, FIELD_RADIUS)
    art.fill(field, radial(CENTRE + 10 + 16j, 88, medal.enamel))
    if medal.polished:
        gleam = disc(CENTRE, FIELD_RADIUS - 3) - disc(CENTRE + 9 + 13j, FIELD_RADIUS + 2)
        art.fill_screen(gleam, linear(CENTRE - 40 - 56j, CENTRE, "#ffffff40 #ffffff00"), 0.6)


def paint(medal: Medal, scale: int) -> Canvas:
    art = Canvas(SIZE, SIZE, scale)
    paint_ribbons(art, medal)
    paint_metal(art, medal)
    paint_enamel(art, medal)
    outline(art, 2.2, "#0c0618")
    if medal.polished:
        glint(art, CENTRE + polar(93, -38), 17)
    return art


def render(name: str) -> Image.Image:
    return paint(MEDALS[name], 4).image()

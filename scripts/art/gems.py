"""Paints the seven faceted gems."""

import random
from typing import Callable, NamedTuple

import cuts
import palette
from geometry import area, centroid, dot, intersection, lerp, scaled
from light import LAMP, facet_tone, paint_facet, paint_glint, paint_shadow
from svg import Drawing, closed, fade

# How far a facet's slope displaces the underside that shows through it.
REFRACTION = 105


class Gem(NamedTuple):
    cut: cuts.Cut
    colour_at: Callable
    numbered: bool = False  # The duel prints white points on the table, so it stays dark and calm.
    lift: float = 0  # Lightens or darkens the crown, to spread the gems out in greyscale.


GEMS = {
    "gem_red": Gem(cuts.cushion(), palette.RED),
    "gem_green": Gem(cuts.emerald(), palette.GREEN, numbered=True),
    "gem_blue": Gem(cuts.shield(), palette.BLUE, numbered=True),
    "gem_yellow": Gem(cuts.rhombus(), palette.YELLOW),
    "gem_orange": Gem(cuts.hexagon(), palette.ORANGE, numbered=True, lift=0.07),
    "gem_purple": Gem(cuts.trillion(), palette.PURPLE, lift=0.02),
    "gem_white": Gem(cuts.round_brilliant(), palette.WHITE, lift=-0.07),
}


def paint_depths(art, gem, facet, tone, contrast):
    """Paints a facet as the pieces of the underside that show through it."""
    scatter = random.Random(7)
    for face in cuts.pavilion(gem.cut):
        offset = centroid(face) - centroid(gem.cut.table)
        flash = scatter.random() * 2 - 1 - 0.7 * dot(offset / abs(offset), LAMP)
        piece = intersection([p + facet.tilt * REFRACTION for p in face], facet.points)
        if abs(area(piece)) > 30:
            paint_facet(art, piece, gem.colour_at, tone + contrast * flash, contrast * 0.8)


def paint_crown(art, gem):
    for i, facet in enumerate(gem.cut.facets):
        # Neighbours differ a little even when they face the same way, which keeps edges crisp.
        tone = facet_tone(facet.tilt) + (0.01 if i % 2 else 0.11) + gem.lift
        paint_facet(art, facet.points, gem.colour_at, tone)
        if abs(facet.tilt) < 0.9:
            paint_depths(art, gem, facet, tone, 0.075)


def paint_table(art, gem):
    tone, contrast = (0.32, 0.07) if gem.numbered else (0.53, 0.16)
    paint_facet(art, gem.cut.table, gem.colour_at, tone)
    paint_depths(art, gem, cuts.Facet(gem.cut.table, 0j), tone, contrast)


def paint_fire(art, gem):
    far_side = min(cuts.with_midpoints(gem.cut.table), key=lambda p: dot(p / abs(p), LAMP))
    centre, radius = (far_side * 1.25, 85) if gem.numbered else (far_side, 105)
    art.polygon(gem.cut.outline, art.radial(centre, radius, fade(gem.colour_at(0.72), 0.55)))


def paint_edges(art, gem):
    sheen = art.linear(LAMP * 150, LAMP * -150, [
        (0, "#fff", 0.75), (0.5, gem.colour_at(0.72), 0.3), (1, gem.colour_at(0.8), 0.5)])
    art.path(" ".join(closed(f.points) for f in gem.cut.facets), stroke=sheen, stroke_width=1.2)
    art.polygon(scaled(gem.cut.table, 0.97, centroid(gem.cut.table)), stroke=gem.colour_at(0.18),
                stroke_width=5, opacity=0.4)
    art.polygon(gem.cut.table, stroke=sheen, stroke_width=3.5)
    art.polygon(gem.cut.outline, stroke=gem.colour_at(0.68), stroke_width=2.5, opacity=0.7)


def paint_gloss(art, gem):
    """The lamp's reflection on the table: a wedge that fades before it meets the number."""
    corner = max(gem.cut.table, key=lambda p: dot(p, LAMP))
    edge = lerp(corner, centroid(gem.cut.table), 0.42 if gem.numbered else 0.8)
    across, back = LAMP * 300j, LAMP * 300
    wedge = intersection(scaled(gem.cut.table, 0.97, centroid(gem.cut.table)), [
        edge + across, edge - across, edge - across + back, edge + across + back])
    start = edge + LAMP * dot(corner - edge, LAMP)
    art.polygon(wedge, art.linear(start, edge, [
        (0, gem.colour_at(0.9), 0.6), (1, gem.colour_at(0.7), 0 if gem.numbered else 0.14)]))


def paint_highlight(art, gem):
    """The facet that mirrors the lamp. Its glint is small, so as not to pass for a star gem."""
    mirror = min(gem.cut.facets, key=lambda f: abs(f.tilt - LAMP * 0.7))
    spot = centroid(mirror.points)
    art.glow(spot, 62, gem.colour_at(0.92), 0.6, clip_path=art.clip(closed(gem.cut.outline)))
    art.polygon(mirror.points, art.radial(spot, 60, [(0, "#fff", 0.95), (1, "#fff", 0.35)]))
    paint_glint(art, min(mirror.points, key=abs), 36)


def paint_dispersion(art, gem):
    """Flecks of spectrum, which tell a diamond from grey glass."""
    for i, facet in enumerate(gem.cut.facets):
        if i % 3 == 0 and dot(facet.tilt, LAMP) < 0.3:
            art.polygon(facet.points, palette.rainbow(170 + i * 47 % 150), opacity=0.17)


def draw(gem):
    art = Drawing()
    paint_shadow(art, closed(gem.cut.outline))
    art.polygon(gem.cut.outline, gem.colour_at(0.3), stroke=gem.colour_at(0.04), stroke_width=5)
    for paint in (paint_crown, paint_table, paint_fire, paint_edges, paint_gloss, paint_highlight):
        paint(art, gem)
    if gem.colour_at is palette.WHITE:
        paint_dispersion(art, gem)
    return art


def sprites():
    return {name: draw(gem) for name, gem in GEMS.items()}

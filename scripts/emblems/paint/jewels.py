"""Cuts any shape into a clear stone, shaded as the first seven gems are."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage, spatial

from light import LAMP
from toolkit.arrays import Array
from toolkit.blur import box_blur
from toolkit.colour import ramp_rgba
from toolkit.interpolation import bell, smoothstep
from toolkit.normals import specular, tilt_of

from .canvas import Canvas, Patch
from .gradients import linear, radial
from .lighting import blurred_round_bevel, distance_inside, shadow_and_edge
from .materials import Material
from .shapes import Shape, disc, oval

RUBY = Material("#30011a #6c021e #b00322 #e80a2a #ff3d48 #ff9690 #fff0ea")
EMERALD = Material("#012a22 #02542f #058a3c #10c24a #55ec68 #b2ff9c #f4ffe8")
SAPPHIRE = Material("#060f55 #0a259a #0c4ad8 #147cfa #38b6ff #96e6ff #f0fdff")
CITRINE = Material("#7a3e00 #cc8000 #f7b500 #ffdc14 #fff050 #fffaa8 #fffff4")
TOPAZ = Material("#641400 #b03200 #ea5c00 #ff8a0c #ffb236 #ffdc8c #fff8e4")
AMETHYST = Material("#23054f #4a0a8c #7c12c9 #b02af2 #dd62ff #f8adff #fff0ff")
DIAMOND = Material("#34448c #6684c8 #9cc0ec #cde8fc #eefaff #fcffff #ffffff")
NACRE = "#5c64a4 #a4a8d8 #d4d4f0 #f0eefa #fffcfc #ffffff"


class Cut(NamedTuple):
    """Rings of facets round a table. Each ring is a share of the way out to the outline."""
    sides: int = 10
    rings: tuple[float, ...] = (0.48, 0.76, 1.0)
    stagger: float = 0.5
    sharpness: float = 0.85  # From 0, polished smooth, to 1, all flat faces.


BRILLIANT = Cut()
POLISHED = Cut(6, (0.55, 1.0), sharpness=0.4)


def corners_of(offsets: Array, cut: Cut) -> Array:
    """Where facets meet, given the offsets of a shape's points from its middle."""
    corners = []
    for index, share in enumerate(cut.rings):
        turns = (np.arange(cut.sides) + index * cut.stagger) / cut.sides
        for heading in -1j * np.exp(2j * np.pi * turns):
            along = offsets / heading
            corners.append(heading * share * along.real[abs(along.imag) < 1].max(initial=1))
    return np.array([*corners, *(1.5 * np.array(corners[-cut.sides:]))])


def facets_of(offsets: Array, inside: Array, cut: Cut) -> Array:
    """A number for each point's facet, which is 0 on the table."""
    corners = corners_of(offsets[inside][::3], cut)
    mesh = spatial.Delaunay(np.stack([corners.real, corners.imag], -1))
    found = mesh.find_simplex(np.stack([offsets.real, offsets.imag], -1))
    is_table = (mesh.simplices < cut.sides).all(axis=1)
    return np.asarray(np.where(is_table[found], 0, found + 2))


def averaged(values: Array, facets: Array, mask: Array) -> Array:
    def total(weights: Array) -> Array:
        return np.bincount(facets.ravel(), (weights * mask).ravel())

    means = (total(values.real) + 1j * total(values.imag)) / (total(mask) + 1e-6)
    return np.asarray(means[facets])


def clear_tone(tilt: Array) -> Array:
    """Bright towards the lamp, dark side-on, and glowing again where the light leaves."""
    facing, slope = (tilt / LAMP).real, abs(tilt) + 1e-6
    leaving = np.maximum(-facing / slope - 0.55, 0) / 0.45 * np.minimum(3 * slope, 1)
    return np.asarray(0.39 + np.where(facing > 0, 0.6, 0.48) * facing
                      + 0.85 * leaving * (1.08 - slope))


def depths(places: Array, sides: int) -> Array:
    """Flashes from the underside, from -1 to 1, at places that are 1 from the middle at the rim."""
    flashes = np.random.default_rng(7).uniform(-1, 1, (2 * sides, 2))
    turns = (np.angle(places) / np.pi + 1) * sides
    is_outer = abs(places) > 0.25 + 0.3 * abs(turns % 2 - 1)
    return np.asarray(flashes[turns.astype(int) % (2 * sides), is_outer.astype(int)])


def faceted_tones(art: Canvas, patch: Patch, dome: Array, cut: Cut) -> Array:
    inside, points = patch.mask > 0.5, art.points[patch.window]
    offsets = points - points[inside].mean()
    places = offsets / np.sqrt(inside.sum() / np.pi) * art.scale
    facets = facets_of(offsets, inside, cut)
    flat = averaged(dome, facets, patch.mask)
    tones = clear_tone(dome + cut.sharpness * (flat - dome))
    scatter = np.random.default_rng(3).uniform(-0.12, 0.12, facets.max() + 1)[facets]
    drift = ((places - averaged(places, facets, patch.mask)) / LAMP).real
    flashes = depths(places + 0.6 * flat, cut.sides) * np.where(facets == 0, 0.15, 0.075)
    edges = box_blur((ndimage.morphological_gradient(facets, 2) > 0).astype(float), 0.7)
    tones += cut.sharpness * (scatter + 0.3 * drift + flashes + 0.3 * edges)
    return np.asarray(tones + 0.2 * bell(abs(places + 0.45 * LAMP), 0, 0.45))


def jewel(art: Canvas, shape: Shape, stone: Material, cut: Cut = BRILLIANT,
          lift: float = 0) -> None:
    patch = shadow_and_edge(art, shape, stone)
    dome = tilt_of(blurred_round_bevel(art, patch, 999), art.scale)
    depth = distance_inside(patch.mask, art.scale)
    tones = faceted_tones(art, patch, dome, cut) + lift + 0.2 * bell(depth, 0.8, 0.8)
    colours = ramp_rgba(stone.ramp, tones)
    mirror = specular(dome, 0.68 * LAMP, 0.24)
    gleam = 0.4 * mirror + 0.8 * (1 - cut.sharpness) * smoothstep(mirror, 0.45, 0.6)
    colours += gleam[..., None] * (1 - colours)
    art.over(patch.window, colours * patch.mask[..., None])


def pearl(art: Canvas, centre: complex, radius: float, nacre: str = NACRE) -> None:
    """Rose and green play across it, and light comes back round its far edge."""
    def place(shape: Shape) -> Shape:
        return shape.at(centre, size=radius / 100)

    ball = disc(centre, radius)
    shadow_and_edge(art, ball, Material(nacre))
    tones = nacre.split()[::-1]
    art.fill(ball, radial(centre + 0.4 * radius * LAMP, 1.45 * radius, " ".join(tones)))
    play = "#ffffff00 #ffffff00 #ffffff00 #ffb8dc58 #98fff060 #c0a8ff30 #ffe4f8f0"
    art.fill(ball, radial(centre + 0.24 * radius * LAMP, 1.24 * radius, play))
    art.fill(place(disc(0, 74) - disc(-12 - 20j, 80)), tones[-1] + "48", radius * 0.07)
    art.fill(place(disc(0, 94) - disc(-6 - 9j, 97)), "#ffffffc0", radius * 0.02)
    art.fill(place(oval(-44j, 58, 44).at(turn=-35)),
             linear(centre + radius * LAMP, centre, "#ffffffff #ffffff10"))
    art.fill(place(oval(-56j, 22, 14).at(turn=-35)), "#ffffff", radius * 0.02)

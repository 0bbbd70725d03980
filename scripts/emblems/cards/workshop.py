"""Workshop: on a jeweller's bench, a brush lays the next tile of a half-made board."""

import numpy as np

from toolkit.arrays import Array
from toolkit.colour import ramp_rgba
from toolkit.geometry import rotation
from toolkit.noise import value_noise

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint, loupe_frame
from ..paint.files import gem
from ..paint.gradients import linear, radial
from ..paint.lighting import hollow, solid
from ..paint.materials import BLUE, BRASS, GOLD, PAPER, RED, SILVER, TEAL, Material
from ..paint.shapes import EVERYWHERE, box, disc, line, oval, path, ring, union
from .atmosphere import motes, rays, stretch
from .bursts import shadow, sparks
from .camera import Camera
from .grid import TILE

CAMERA = Camera(-22 + 2j, 70, -9, 0.8, 0.05)
LAID = ("gbyp.", "ryg..", "bo...", "pgw..")
COLOURS = {"r": "red", "g": "green", "b": "blue", "y": "yellow", "o": "orange", "p": "purple",
           "w": "white"}
CELLS = {complex(x - 2, y - 1.5): letter for y, row in enumerate(LAID)
         for x, letter in enumerate(row)}
WET_CELL = 0.5j
LOOSE = (("green", 216 - 4j, 56, 28), ("yellow", 226 + 66j, 52, -20),
         ("blue", 128 + 166j, 72, 18), ("red", 204 + 178j, 78, -16), ("purple", 58 + 208j, 62, 40),
         ("orange", -24 - 172j, 54, 12), ("white", 34 - 200j, 46, 0),
         ("purple", 76 - 166j, 46, -20), ("blue", -216 + 214j, 58, -30))
SHADE = "#140408a0"


def planks(points: Array) -> Array:
    place = points * rotation(5)
    plank, across = np.divmod(place.imag + 400, 118)
    place = place + 370 * plank
    rings = np.sin(46 * value_noise(stretch(place, 520, 60), 3, 2))
    tone = 0.3 + 0.06 * rings + 0.42 * value_noise(stretch(place, 200, 4), 6, 3)
    joint = np.interp(across, (0, 2, 4, 7, 114, 118), (0, 0.1, 1.3, 1, 1, 0.2))
    return ramp_rgba("#180806 #48200e #7c401a #b06c2c #e0a458", tone * joint)


def paint_board(art: Canvas) -> None:
    frame = CAMERA.slab(0, 5.56, 4.56, 0.34)
    art.fill(frame.at(8 + 22j), SHADE, 8)
    solid(art, frame.at(11j), GOLD, 5, -0.28)
    solid(art, frame, GOLD, 7)
    sheet = CAMERA.slab(0, 5.16, 4.16, 0.16)
    hollow(art, sheet, BLUE, 4, -0.26)
    for cell, letter in CELLS.items():
        if letter == ".":
            paint_plan(art, cell)
        else:
            solid(art, CAMERA.slab(cell, 0.96, 0.96, 0.12), TILE, 3, -0.1)


def paint_plan(art: Canvas, cell: complex) -> None:
    """The dashed outline of a tile that is still to be laid."""
    border = CAMERA.slab(cell, 0.84, 0.84, 0.12) - CAMERA.slab(cell, 0.77, 0.76, 0.09)
    gaps = union(CAMERA.slab(cell + shift, 0.1, 1, 0) | CAMERA.slab(cell + shift * 1j, 1, 0.1, 0)
                 for shift in (-0.15, 0.15))
    art.fill(border - gaps, "#c8ecffe0")


def paint_gem(art: Canvas, colour: str, centre: complex, width: float, turn: float) -> None:
    shadow(art, gem(colour), centre + 2j, width, turn)
    art.stamp(gem(colour), centre, width, turn)


def paint_wet_tile(art: Canvas) -> None:
    """Its light goes under the gems, since over them it would bleach their colour."""
    centre = CAMERA.project(WET_CELL)
    art.glow(centre, 130, "#ffa828", 0.8)
    art.fill(CAMERA.slab(WET_CELL, 0.96, 0.96, 0.14), radial(centre, 50, "#ffffff #ffe060 #ff9818"))
    rays(art, centre, 190, "#ffe090b0", 18)


def paint_laid_gems(art: Canvas) -> None:
    for cell, letter in CELLS.items():
        if letter in COLOURS:
            paint_gem(art, COLOURS[letter], CAMERA.project(cell) - 5j, CAMERA.size(cell) * 0.88, -6)
    newest = CAMERA.project(WET_CELL) - 2 - 7j
    sparks(art, newest, 120, "#ffd060", 22)
    paint_gem(art, "red", newest, 72, -12)
    glint(art, newest - 14 - 12j, 15)


def paint_brush(art: Canvas) -> None:
    pose = (CAMERA.project(WET_CELL) + 30 + 8j, 54, 1.08)
    hair = path("M0,0 C4,-14 -20,-28 -17,-52 C-16,-62 -12,-68 -10,-72 L10,-72 "
                "C24,-52 24,-18 0,0 Z")
    handle = path("M-10,-104 C-18,-140 -9,-210 -5,-262 C-4,-270 4,-270 5,-262 "
                  "C9,-210 18,-140 10,-104 Z")
    ferrule = path("M-12,-68 L-10,-106 10,-106 12,-68 Z", 1)
    art.fill((hair | handle | ferrule).at(pose[0] + 4j, 65, 1.04), "#080418a0", 5)
    solid(art, hair.at(*pose), PAPER, 14, -0.1)
    strands = line("M-7,-70 C-13,-46 0,-28 1,-10 M0,-70 C0,-46 7,-30 3,-10 "
                   "M6,-70 C14,-48 13,-26 5,-10", 1.1)
    art.fill_atop(strands.at(*pose), "#70402890")
    dip = path("M-30,-42 C-10,-30 -8,-50 0,-40 C8,-30 12,-48 30,-40 L30,4 -30,4 Z")
    solid(art, (hair & dip).at(*pose), GOLD, 12, 0.1)
    solid(art, handle.at(*pose), RED, 12, -0.04)
    solid(art, ferrule.at(*pose), SILVER, 10)
    solid(art, (box(-104j, 25, 6, 2.5) | box(-95j, 24, 4, 2)).at(*pose), GOLD, 3)
    glint(art, pose[0], 22, "#ffe080")


def paint_pot(art: Canvas, centre: complex, paint: Material) -> None:
    art.fill(oval(centre + 7 + 24j, 36, 26), SHADE, 5)
    solid(art, oval(centre + 17j, 31, 23) | box(centre + 8j, 62, 18), BRASS, 14, -0.14)
    solid(art, oval(centre, 33, 25), BRASS, 5, 0.08)
    hollow(art, oval(centre, 26, 19), paint, 5, 0)
    drip = line("M8,16 L9,36 M17,13 L17,25", 8) | oval(6 + 13j, 15, 7)
    solid(art, drip.at(centre), paint, 4)
    art.fill(oval(centre + 1j, 21, 15), paint.ramp.split()[3], 1)
    art.fill(oval(centre - 7 - 5j, 9, 3.5), "#ffffffb0", 1)


def paint_tools(art: Canvas) -> None:
    paint_pot(art, -196 - 176j, TEAL)
    paint_pot(art, -116 - 200j, RED)
    prong = path("M0,-70 L5,-70 C9,-30 17,10 14,34 L8,72 7,34 C8,10 2,-30 0,-44 Z")
    tweezers = prong.mirrored().at(166 - 198j, 104)
    art.fill(tweezers.at(3 + 7j), SHADE, 3)
    solid(art, tweezers, SILVER, 4)
    lens = -66 + 200j
    art.fill(ring(lens + 4 + 8j, 42, 9), SHADE, 4)
    art.fill(disc(lens, 40), linear(lens - 40j, lens + 40j, "#c0e8ff70 #80c0ff20"))
    paint_gem(art, "green", lens, 62, -24)
    loupe_frame(art, lens, 40, 82)


def paint(art: Canvas) -> None:
    art.fill(EVERYWHERE, planks)
    art.fill(EVERYWHERE, radial(-20j, 380, "#18061000 #18061020 #180610c0"))
    art.glow(-40 - 60j, 340, "#ff983888")
    paint_board(art)
    paint_wet_tile(art)
    paint_laid_gems(art)
    paint_tools(art)
    for loose in LOOSE:
        paint_gem(art, *loose)
    paint_brush(art)
    motes(art, "#ffe0a0", 26, 2.2)

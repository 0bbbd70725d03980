"""Puzzle: the last of four jewelled jigsaw pieces drops into place."""

from random import Random

from ..paint.canvas import Canvas
from ..paint.colour import linear, radial
from ..paint.files import gem
from ..paint.materials import BLUE, GOLD, INK, PURPLE, RED, TEAL, Material
from ..paint.motifs import glint, jigsaw_piece
from ..paint.relief import hollow, solid
from ..paint.shapes import EVERYWHERE, Shape, disc, ring, spin
from .atmosphere import motes, rays
from .bursts import sparks

TURN = -12
ZOOM = 1.26
JADE = Material("#010e14 #032a2c #065044 #0c7c58 #3cb878 #b0f8c0", gloss=0.15, grain=0.03)


def place_of(cell: complex) -> complex:
    return (cell - 0.5 - 0.5j) * 100 * ZOOM * spin(TURN) - 14 + 14j


def piece_for(cell: complex) -> Shape:
    """Alternate pieces lie crosswise, so that every knob meets a socket."""
    return jigsaw_piece((1, -1, 1, -1) if (cell.real + cell.imag) % 2 else (-1, 1, -1, 1))


def paint_table(art: Canvas) -> None:
    chance = Random(4)
    art.fill(EVERYWHERE, "#010e14")
    for cell in (complex(x, y) for x in range(-2, 4) for y in range(-2, 4)):
        solid(art, piece_for(cell).at(place_of(cell), TURN, ZOOM), JADE, 5,
              chance.uniform(-0.14, 0.02))
    art.soften(1.1)
    art.fill(EVERYWHERE, radial(20 - 20j, 380, "#01101800 #01101830 #011018d0"))
    art.glow(place_of(1), 300, "#50e88090")


def paint_piece(art: Canvas, cell: complex, enamel: Material, colour: str, lift: complex = 0,
                tilt: float = 0) -> None:
    centre = place_of(cell) + lift
    piece = piece_for(cell).at(centre, TURN + tilt, ZOOM)
    solid(art, piece.at(2 + 7j), GOLD, 3, -0.3)
    solid(art, piece, GOLD, 5, 0.04)
    inlay = piece.at(5.5)
    for angle in range(30, 360, 30):
        inlay &= piece.at(5.5 * spin(angle))
    solid(art, inlay, enamel, 7, -0.1)
    art.shine(inlay - disc(centre + 70 + 110j, 140),
              linear(centre - 50 - 70j, centre, "#ffffff58 #ffffff08"))
    hollow(art, disc(centre, 31), INK)
    solid(art, ring(centre, 32, 5), GOLD, 3)
    art.stamp(gem(colour), centre, 66, TURN + tilt)


def paint(art: Canvas) -> None:
    paint_table(art)
    gap = place_of(1)
    art.fill(piece_for(1).at(gap, TURN, ZOOM), radial(gap, 110, "#ffffff #fff8b0 #ffc830"))
    paint_piece(art, 0, PURPLE, "yellow")
    paint_piece(art, 1 + 1j, BLUE, "orange")
    paint_piece(art, 1j, TEAL, "red")
    rays(art, gap, 340, "#fff0a0d0", 24)
    art.glow(gap, 150, "#ffe880c0")
    sparks(art, gap, 230, "#ffe060", 30)
    paint_piece(art, 1, RED, "white", 44 - 26j, 24)
    motes(art, "#d0ff90", 40, 3, EVERYWHERE - disc(0, 170))
    glint(art, gap - 36 + 40j, 30, "#fff0a0")

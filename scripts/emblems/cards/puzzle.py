"""Puzzle: the last of four jewelled jigsaw pieces drops into place."""

from random import Random

from toolkit.geometry import rotation

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint, jigsaw_piece
from ..paint.files import gem
from ..paint.gradients import fading, linear, radial
from ..paint.lighting import solid
from ..paint.materials import BLUE, GOLD, PURPLE, RED, TEAL, Material
from ..paint.shapes import EVERYWHERE, Shape, disc, polar
from .atmosphere import motes, rays
from .bursts import sparks

TURN = -12
ZOOM = 1.32
KNOB_SIZE = 0.8
KNOBS: dict[complex, tuple[int, int, int, int]] = {
    0: (1, 1, -1, 0), 1: (1, 1, 1, -1), 1 + 1j: (-1, 1, 0, 1), 1j: (1, -1, 0, 1)}
BEZEL = "#fff6c0 #ffcb38 #b86c0a"
JADE = Material("#010e14 #032a2c #065044 #0c7c58 #3cb878 #b0f8c0", gloss=0.15, grain=0.03)


def place_of(cell: complex) -> complex:
    return (cell - 0.5 - 0.5j) * 100 * ZOOM * rotation(TURN) - 12 + 14j


def table_piece(cell: complex) -> Shape:
    """Alternate pieces lie crosswise, so that every knob meets a socket."""
    knobs = (1, -1, 1, -1) if (cell.real + cell.imag) % 2 else (-1, 1, -1, 1)
    return jigsaw_piece(knobs, 0.8).at(cell * 84 * rotation(TURN), TURN, 0.84)


def paint_table(art: Canvas) -> None:
    rng = Random(4)
    art.fill(EVERYWHERE, "#010e14")
    for cell in (complex(x, y) for x in range(-4, 5) for y in range(-4, 5)):
        solid(art, table_piece(cell), JADE, 5, rng.uniform(-0.16, 0.06))
    art.blur(1.1)
    art.fill(EVERYWHERE, radial(20 - 20j, 380, "#01101800 #01101830 #011018d0"))
    art.glow(place_of(1), 300, "#50e88090")


def paint_piece(art: Canvas, cell: complex, enamel: Material, colour: str, lift: complex = 0,
                tilt: float = 0) -> None:
    centre, turn = place_of(cell) + lift, TURN + tilt
    piece = inlay = jigsaw_piece(KNOBS[cell], KNOB_SIZE).at(centre, turn, ZOOM)
    art.fill(piece.at(5 + 16j), "#01080cb0", 7)
    solid(art, piece.at(2 + 8j), GOLD, 3, -0.3)
    solid(art, piece, GOLD, 4, 0.06)
    for angle in range(0, 360, 30):
        inlay &= piece.at(5 * rotation(angle))
    solid(art, inlay, enamel, 10, -0.17)
    art.fill_screen(inlay - disc(centre + 70 + 110j, 140),
                    linear(centre - 50 - 70j, centre, "#ffffff48 #ffffff06"))
    # The gem gives way to the socket.
    seat = centre - polar(9, turn + 90 * KNOBS[cell].index(-1))
    art.fill_screen(inlay, fading(seat + 14 + 20j, 84, enamel.ramp.split()[3]))
    art.stamp(gem(colour), seat + 2 + 4j, 94, turn, blur=2, haze="#0a041c")
    art.stamp(gem(colour), seat, 92, turn, haze=linear(seat - 40j, seat + 40j, BEZEL))
    art.stamp(gem(colour), seat, 82, turn, haze="#3d1a00")
    art.stamp(gem(colour), seat, 79, turn)
    glint(art, seat + polar(22, turn - 40), 16)


def paint(art: Canvas) -> None:
    paint_table(art)
    gap = place_of(1)
    art.fill(disc(gap, 240), fading(gap, 240, "#ffc020"))
    art.glow(gap, 170, "#fff0a0")
    rays(art, gap, 380, "#fff0a0d0", 24)
    sparks(art, gap, 230, "#ffe060", 30)
    paint_piece(art, 0, PURPLE, "yellow")
    paint_piece(art, 1 + 1j, BLUE, "orange")
    paint_piece(art, 1j, TEAL, "red")
    art.glow(gap - 40 + 46j, 90, "#ffe880e0")
    paint_piece(art, 1, RED, "white", 40 - 26j, 22)
    motes(art, "#d0ff90", 40, 3, EVERYWHERE - disc(0, 170))
    glint(art, gap - 44 + 54j, 30, "#fff0a0")

"""The grid game: a board in perspective, on which a match bursts."""

from random import Random

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import radial
from ..paint.lighting import hollow, solid
from ..paint.materials import GOLD, INK, RED, Material
from ..paint.shapes import EVERYWHERE, oval
from .atmosphere import mist, motes, rays
from .bursts import HALOES, flash, radiant_gem, shadow, shards, shattered_gem, shockwave, sparks
from .camera import Camera

CAMERA = Camera(26j, 80, -11, 0.74, 0.085)
CELLS = [complex(x, y) for y in range(-3, 4) for x in range(-4, 5)]
MATCH = (-1, 0, 1)
BURST = CAMERA.project(0) - 26j
TILE = Material("#06042a #0e0c4c #1a1878 #2c28a0 #5450d0 #a0a0f8", gloss=0.25)


def deal() -> dict[complex, str]:
    """No two neighbours are alike and red is kept for the match, so that it is the only one."""
    rng = Random(6)
    board: dict[complex, str] = {}
    for cell in CELLS:
        barred = ("red", board.get(cell - 1), board.get(cell - 1j))
        board[cell] = rng.choice([colour for colour in HALOES if colour not in barred])
    return {cell: colour for cell, colour in board.items() if cell not in MATCH}


def paint_board(art: Canvas) -> None:
    art.fill(EVERYWHERE, radial(-120j, 520, "#a030c0 #481890 #140838"))
    art.fill_screen(EVERYWHERE, mist("#4080ff80", 21, 150, 70))
    motes(art, "#ffffff", 160, 1.5)
    frame = CAMERA.slab(0, 9.7, 7.7, 0.45)
    art.fill_screen(frame, "#ff80d0a0", 18)
    solid(art, frame.at(12j), GOLD, 5, -0.26)
    solid(art, frame, GOLD, 8)
    hollow(art, CAMERA.slab(0, 9.2, 7.2, 0.22), INK, 4, -0.3)
    for cell in CELLS:
        solid(art, CAMERA.slab(cell, 0.94, 0.94, 0.12), TILE, 3,
              0.12 * ((cell.real + cell.imag) % 2) - 0.18)


def paint_gems(art: Canvas) -> None:
    """The far rows blur, as through a lens focused on the match."""
    for cell, colour in deal().items():
        size = CAMERA.size(cell)
        # The blast pushes the match's neighbours outwards.
        centre = CAMERA.project(cell + 0.2 * cell / abs(cell) ** 2) - 0.08j * size
        shadow(art, gem(colour), centre, size * 0.76)
        art.stamp(gem(colour), centre, size * 0.92, -5, squash=0.9,
                  blur=0.45 * max(-cell.imag - 1, 0))


def paint_blast(art: Canvas) -> None:
    """It lights the board from under the gems, since light over them would bleach their colour."""
    art.glow(BURST, 380, "#ff3070", 0.6)
    flash(art, BURST, 250, "#ffa030")
    shockwave(art, BURST + 16j, 230, "#ffb060", 0.56)


def paint_match(art: Canvas) -> None:
    band = CAMERA.slab(0, 3.7, 1.2, 0.6).at(-22j)
    art.fill(band, "#ffa020", 14)
    art.fill_screen(band, "#fff4c0", 7)
    art.fill_screen(oval(0, 330, 8).at(BURST, -8), "#ffc050", 3)
    rays(art, BURST, 230, "#ffe090", 15)
    sparks(art, BURST, 300, "#ffc060", 34)
    shards(art, BURST, 210, RED, 20)
    for side in (-1, 1):
        place, turn = CAMERA.project(side * 1.42) - 24j, 14 * side - 6
        art.stamp(gem("red"), place, 130, turn, blur=4, haze="#fff4c0")
        radiant_gem(art, "red", place, 110, turn)
    shattered_gem(art, "red", BURST, 122, 13)
    glint(art, BURST, 62, "#fff0c0")


def paint(art: Canvas) -> None:
    paint_board(art)
    paint_blast(art)
    paint_gems(art)
    paint_match(art)

"""The grid game: a board in perspective, on which a match bursts."""

from random import Random

from ..paint.canvas import Canvas
from ..paint.colour import linear, radial
from ..paint.files import gem
from ..paint.materials import GOLD, INK, RED, YELLOW
from ..paint.motifs import glint
from ..paint.relief import hollow, solid
from ..paint.shapes import EVERYWHERE
from .atmosphere import mist, motes
from .bursts import HALOES, flash, radiant_gem, shadow, shards, shattered_gem, shockwave, sparks
from .camera import Camera

CAMERA = Camera(26j, 80, -11, 0.74, 0.085)
CELLS = [complex(x, y) for y in range(-3, 4) for x in range(-4, 5)]
MATCH = (-1, 0, 1)


def deal() -> dict[complex, str]:
    """No two neighbours are alike and red is kept for the match, so that it is the only one."""
    chance = Random(6)
    board: dict[complex, str] = {}
    for cell in CELLS:
        barred = ("red", board.get(cell - 1), board.get(cell - 1j))
        board[cell] = chance.choice([colour for colour in HALOES if colour not in barred])
    return {cell: colour for cell, colour in board.items() if cell not in MATCH}


def paint_board(art: Canvas) -> None:
    art.fill(EVERYWHERE, radial(-120j, 520, "#a030c0 #481890 #140838"))
    art.shine(EVERYWHERE, mist("#4080ff80", 21, 150, 70))
    motes(art, "#ffffff", 160, 1.5)
    frame = CAMERA.slab(0, 9.7, 7.7, 0.45)
    art.shine(frame, "#ff80d0a0", 18)
    solid(art, frame.at(12j), GOLD, 5, -0.26)
    solid(art, frame, GOLD, 8)
    hollow(art, CAMERA.slab(0, 9.2, 7.2, 0.22), INK, 4, -0.3)
    for cell in CELLS:
        solid(art, CAMERA.slab(cell, 0.94, 0.94, 0.12), INK._replace(gloss=0.2), 3,
              0.12 * ((cell.real + cell.imag) % 2) - 0.04)


def paint_gems(art: Canvas) -> None:
    """Gems blur and dim away from the match, as through a lens focused on it."""
    for cell, colour in deal().items():
        size = CAMERA.size(cell)
        centre = CAMERA.project(cell) - 0.08j * size
        shadow(art, gem(colour), centre, size * 0.76)
        art.stamp(gem(colour), centre, size * 0.88, -5, squash=0.88,
                  blur=0.55 * max(abs(cell.imag) - 1, 0),
                  haze=f"#180c48{round(24 + 15 * abs(cell)):02x}")


def paint_match(art: Canvas) -> None:
    centre = CAMERA.project(0) - 20j
    band = CAMERA.slab(0, 3.1, 1, 0.3)
    art.shine(band, "#ff5040", 22)
    art.shine(band, linear(centre - 40j, centre + 60j, "#fff0c0 #ffb050"), 3)
    flash(art, centre, 210, "#ff9048e0")
    shockwave(art, centre + 16j, 214, "#ffd0a0c0", 0.56)
    sparks(art, centre, 300, "#ffc060", 60)
    shards(art, centre, 220, RED, 30)
    shards(art, centre, 190, YELLOW, 9)
    for side in (-1, 1):
        radiant_gem(art, "red", CAMERA.project(side * 1.24) - 24j, 104, 14 * side - 6)
    shattered_gem(art, "red", centre - 6j, 116, 12)
    glint(art, centre - 6j, 60, "#fff0c0")


def paint(art: Canvas) -> None:
    paint_board(art)
    paint_gems(art)
    paint_match(art)

"""A level's board, drawn with the game's sprites."""

import re
from random import Random

from PIL import Image, ImageDraw

from .fixtures import over_cell, under_cell
from .journey import COLOURS, Level
from .sprites import CELL, sprite
from .style import INK, PAPER, font, tint

GEMS = {name[0]: name for name in COLOURS}
FLOORS = {"~": "pictures/terrain_ice1", "=": "pictures/terrain_ice2"}
BEHIND_GEM = {"+": "sprites/48/special_flame"}
INSTEAD_OF_GEM = {
    "@": "sprites/48/prism",
    "s": "pictures/terrain_stone1",
    "h": "pictures/terrain_stone2",
    "$": "pictures/terrain_relic",
    "m": "pictures/terrain_moss",
}
OVER_GEM = {
    "*": "sprites/48/special_star",
    "#": "sprites/48/special_nova",
    "&": "pictures/terrain_chain",
    "!": "pictures/terrain_fuse",
}
FUSE = re.compile(r"!(\d+)")


def fuse_count(moves: str) -> Image.Image:
    layer = Image.new("RGBA", (CELL, CELL))
    ImageDraw.Draw(layer).text((CELL - 1, CELL - 1), moves, INK, font(10, "Bold"), "rs",
                               stroke_width=1, stroke_fill=PAPER)
    return layer


def layers_of(cell: str, any_colour: str) -> list[Image.Image]:
    """From the floor up. A plain gem that the seed chooses is faint, so that the design shows."""

    def sprites(names: dict[str, str]) -> list[Image.Image]:
        return [sprite(names[symbol]) for symbol in cell if symbol in names]

    colour = next((GEMS[symbol] for symbol in cell if symbol in GEMS), any_colour)
    is_plain = not any(symbol in cell for symbol in (*GEMS, *BEHIND_GEM, *OVER_GEM))
    piece = sprites(INSTEAD_OF_GEM) or [sprite(f"sprites/48/gem_{colour}", is_faint=is_plain)]
    counts = [fuse_count(moves) for moves in FUSE.findall(cell)]
    return sprites(FLOORS) + sprites(BEHIND_GEM) + piece + sprites(OVER_GEM) + counts


def board_of(level: Level) -> Image.Image:
    board = Image.new("RGBA", (len(level.rows[0]) * CELL, len(level.rows) * CELL))
    random = Random(level.path.stem)
    for row, cells in enumerate(level.rows):
        for column, cell in enumerate(cells):
            if cell == "-":
                continue
            x, y = column * CELL, row * CELL
            shade = tint(level.world, 1 if (row + column) % 2 else 0.85)
            board.paste(shade, (x, y, x + CELL, y + CELL))
            for layer in (*under_cell(level.rows, row, column),
                          *layers_of(cell, random.choice(level.colours)),
                          *over_cell(level.rows, row, column)):
                board.alpha_composite(layer, (x, y))
    return board

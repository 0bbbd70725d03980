"""The contact sheet: every level's board, drawn with the game's sprites."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from .journey import ASSETS, Level, by_world
from .style import FAINT_INK, INK, PAPER, font, tint

CELL = 22
CARD_WIDTH = 10 * CELL + 16
CARD_HEIGHT = 9 * CELL + 58
WORLD_HEADING = 34

GEMS = {"r": "red", "g": "green", "b": "blue", "y": "yellow", "o": "orange", "p": "purple",
        "w": "white"}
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
}


@cache
def sprite(name: str, is_faint: bool = False) -> Image.Image:
    picture = Image.open(ASSETS / f"{name}.png").convert("RGBA")
    if name.startswith("sprites/48/gem_"):  # Smaller than its cell, so that a flame shows behind.
        picture = ImageOps.expand(picture, picture.width // 8)
    picture = picture.resize((CELL, CELL), Image.Resampling.LANCZOS)
    if is_faint:
        picture.putalpha(ImageEnhance.Brightness(picture.getchannel("A")).enhance(0.3))
    return picture


def layers_of(cell: str, any_gem: str) -> list[Image.Image]:
    """From the floor up. A plain gem that the seed chooses is faint, so that the design shows."""

    def sprites(names: dict[str, str]) -> list[Image.Image]:
        return [sprite(names[symbol]) for symbol in cell if symbol in names]

    letter = next((symbol for symbol in cell if symbol in GEMS), any_gem)
    gem = sprite(f"sprites/48/gem_{GEMS[letter]}", is_faint=not cell.strip(".~="))
    piece = sprites(INSTEAD_OF_GEM) or [gem]
    return sprites(FLOORS) + sprites(BEHIND_GEM) + piece + sprites(OVER_GEM)


def board_of(level: Level) -> Image.Image:
    board = Image.new("RGBA", (len(level.rows[0]) * CELL, len(level.rows) * CELL))
    random = Random(level.path.stem)
    letters = list(GEMS)[:level.colours]
    for row, cells in enumerate(level.rows):
        for column, cell in enumerate(cells):
            if cell == "-":
                continue
            x, y = column * CELL, row * CELL
            shade = tint(level.world, 1 if (row + column) % 2 else 0.85)
            board.paste(shade, (x, y, x + CELL, y + CELL))
            for layer in layers_of(cell, random.choice(letters)):
                board.alpha_composite(layer, (x, y))
    return board


def card_of(level: Level) -> Image.Image:
    card = Image.new("RGBA", (CARD_WIDTH, CARD_HEIGHT), PAPER)
    board = board_of(level)
    card.alpha_composite(board, ((CARD_WIDTH - board.width) // 2, (9 * CELL - board.height) // 2))
    draw = ImageDraw.Draw(card)
    middle = CARD_WIDTH // 2
    draw.text((middle, 9 * CELL + 20), f"{level.number}  {level.title}", INK,
              font(15, "Bold"), "ms")
    draw.text((middle, 9 * CELL + 37), f"{', '.join(level.goals)} in {level.moves}", FAINT_INK,
              font(12), "ms")
    return card


def draw_sheet(levels: list[Level]) -> Image.Image:
    worlds = by_world(levels)
    band = WORLD_HEADING + 10 + CARD_HEIGHT
    width = CARD_WIDTH * max(map(len, worlds.values()))
    sheet = Image.new("RGB", (width, band * len(worlds)), PAPER)
    draw = ImageDraw.Draw(sheet)
    for row, (world, members) in enumerate(worlds.items()):
        top = row * band
        draw.rectangle((0, top, width, top + WORLD_HEADING), tint(world, 0.6))
        draw.text((12, top + WORLD_HEADING // 2), world.title(), INK, font(19, "Bold"), "lm")
        for column, level in enumerate(members):
            sheet.paste(card_of(level), (column * CARD_WIDTH, top + WORLD_HEADING + 10))
    return sheet

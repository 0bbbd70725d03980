"""A contact sheet: every level's board, with a row for each stay in a world."""

from itertools import groupby

from PIL import Image, ImageDraw

from .board import board_of
from .journey import Level
from .sprites import CELL
from .style import FAINT_INK, INK, PAPER, font, tint

CARD_WIDTH = 10 * CELL + 16
CARD_HEIGHT = 9 * CELL + 58
WORLD_HEADING = 34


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
    stays = [(world, list(group)) for world, group in groupby(levels, lambda level: level.world)]
    band = WORLD_HEADING + 10 + CARD_HEIGHT
    width = CARD_WIDTH * max(len(members) for _, members in stays)
    sheet = Image.new("RGB", (width, band * len(stays)), PAPER)
    draw = ImageDraw.Draw(sheet)
    for row, (world, members) in enumerate(stays):
        top = row * band
        draw.rectangle((0, top, width, top + WORLD_HEADING), tint(world, 0.6))
        draw.text((12, top + WORLD_HEADING // 2), world.title(), INK, font(19, "Bold"), "lm")
        for column, level in enumerate(members):
            sheet.paste(card_of(level), (column * CARD_WIDTH, top + WORLD_HEADING + 10))
    return sheet

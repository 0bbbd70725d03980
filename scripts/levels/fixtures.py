"""Belts, springs and portals, as layers of a cell."""

import re

from PIL import Image, ImageChops

from .sprites import CELL, sprite
from .style import Colour

Rows = list[list[str]]

# Anticlockwise from the right, as PIL turns a picture.
BELTS = ">^<v"
STEPS = [(0, 1), (-1, 0), (0, -1), (1, 0)]
SPRINGS = {"%": "pictures/fixture_spring", "?": "pictures/fixture_spring_fuse"}
PORTAL = re.compile(r"([\[\]])(\d)")
PORTAL_TINTS: list[Colour] = [(90, 230, 255), (255, 130, 240), (150, 255, 120), (255, 200, 80)]


def heading_at(rows: Rows, row: int, column: int) -> int | None:
    """A belt's direction, in quarter turns."""
    if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
        return None
    return next((BELTS.index(symbol) for symbol in rows[row][column] if symbol in BELTS), None)


def belt_picture(rows: Rows, row: int, column: int, heading: int) -> Image.Image:
    """The bend, as it is painted, joins the left of its cell to the bottom."""
    for arriving, turns in (((heading + 1) % 4, heading + 1), ((heading - 1) % 4, heading + 2)):
        down, right = STEPS[arriving]
        if heading_at(rows, row - down, column - right) == arriving:
            return sprite("pictures/fixture_belt_turn").rotate(90 * turns)
    return sprite("pictures/fixture_belt").rotate(90 * heading)


def under_cell(rows: Rows, row: int, column: int) -> list[Image.Image]:
    if (heading := heading_at(rows, row, column)) is not None:
        return [belt_picture(rows, row, column, heading)]
    return [sprite(SPRINGS[symbol]) for symbol in rows[row][column] if symbol in SPRINGS]


def arrow(heading: int) -> Image.Image:
    layer = Image.new("RGBA", (CELL, CELL))
    layer.paste(sprite("pictures/fixture_arrow").reduce(2), (CELL // 2, CELL // 4))
    return layer.rotate(90 * heading)


def portal_mouth(is_entrance: bool, number: int) -> Image.Image:
    """At the cell's bottom for an entrance, and at its top for an exit."""
    mouth = sprite("pictures/fixture_portal")
    tinted = ImageChops.multiply(mouth, Image.new("RGBA", mouth.size, PORTAL_TINTS[number - 1]))
    layer = Image.new("RGBA", (CELL, CELL))
    layer.paste(tinted, (0, CELL // 3))
    return layer if is_entrance else layer.rotate(180)


def over_cell(rows: Rows, row: int, column: int) -> list[Image.Image]:
    if (heading := heading_at(rows, row, column)) is not None:
        return [arrow(heading)]
    return [portal_mouth(end == "[", int(number))
            for end, number in PORTAL.findall(rows[row][column])]

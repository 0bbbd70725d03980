"""The difficulty curve: how often each bot wins each level."""

from PIL import Image, ImageDraw

from .journey import GAMES, Level, Rating, by_world
from .style import FAINT_INK, INK, PAPER, Colour, font, tint

# Drawn at twice the size and then reduced, since PIL's lines have hard edges.
WIDTH, HEIGHT = 2800, 1160
LEFT, RIGHT, TOP, BOTTOM = 130, 2590, 170, 1030
RULE: Colour = (72, 76, 98)
BOTS: dict[str, Colour] = {
    "hint": (110, 200, 255),
    "casual": (255, 200, 80),
    "random": (240, 130, 150),
}


def height_of(percent: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * percent / 100


def draw_curve(levels: list[Level], ratings: dict[int, Rating]) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    draw = ImageDraw.Draw(picture)

    def across(number: float) -> float:
        return LEFT + (RIGHT - LEFT) * (number - 0.5) / len(levels)

    draw.text((LEFT, 70), f"Games won on each level, over {GAMES} seeds that it was not tuned on",
              INK, font(38, "Bold"), "ls")
    for world, members in by_world(levels).items():
        left, right = across(members[0].number - 0.5), across(members[-1].number + 0.5)
        draw.rectangle((left, TOP - 64, right, BOTTOM), tint(world, 0.35))
        draw.text(((left + right) / 2, TOP - 24), world.title(), INK, font(30), "ms")
    for percent in range(0, 101, 10):
        y = height_of(percent)
        draw.line((LEFT, y, RIGHT, y), RULE, 1)
        draw.text((LEFT - 16, y), f"{percent}%", FAINT_INK, font(26), "rm")
    for number in (1, *range(5, len(levels) + 1, 5)):
        draw.text((across(number), BOTTOM + 44), str(number), FAINT_INK, font(26), "ms")
    draw.text(((LEFT + RIGHT) / 2, BOTTOM + 96), "Level", FAINT_INK, font(28), "ms")

    for bot, colour in BOTS.items():
        points = [(across(number), height_of(getattr(rating, bot)))
                  for number, rating in ratings.items()]
        draw.line(points, colour, 5, "curve")
        for x, y in points:
            draw.ellipse((x - 8, y - 8, x + 8, y + 8), colour)
        draw.text((RIGHT + 18, points[-1][1]), bot.title(), colour, font(32, "Bold"), "lm")
    return picture.reduce(2)

"""Versus: a traveller and the fox, on the two sides of one board."""

from ..paint.canvas import Canvas
from ..paint.lighting import outline
from ..portraits import fox, travellers
from ..portraits.face import Mood
from . import grid


def paint_player(art: Canvas, figure: Canvas, side: int, light: str) -> None:
    outline(figure, 1.8, "#140618")
    art.glow(330 * side, 300, light)
    pose = (figure.picture(), 250 * side + 16j, 270, -5 * side)
    art.stamp(*pose, blur=7, haze=light)
    art.stamp(*pose)


def paint(art: Canvas) -> None:
    grid.paint_board(art)
    grid.paint_blast(art)
    grid.paint_gems(art)
    grid.paint_match(art)
    traveller, rival = Canvas(280, 280, 3), Canvas(280, 280, 3)
    travellers.paint(traveller, travellers.ONE)
    fox.paint(rival, Mood.PLEASED)
    paint_player(art, traveller, -1, "#6fd6ff")
    paint_player(art, rival, 1, "#ff9cc6")

"""A duel between friends: the two travellers, face to face over a row of gems."""

from ..paint.canvas import Canvas
from ..paint.gradients import linear
from ..paint.lighting import hollow, outline, solid
from ..paint.materials import GOLD, GREEN, WOOD
from ..paint.shapes import EVERYWHERE, box, oval
from ..portraits import travellers
from .atmosphere import mist, motes
from .bursts import flash, radiant_gem, sparks

HEAP = (("green", -166 + 184j, 74, -14), ("yellow", 166 + 182j, 78, 12),
        ("orange", -88 + 178j, 80, -6), ("purple", 88 + 174j, 82, 8), ("white", 172j, 92, 0))


def paint_traveller(art: Canvas, traveller: travellers.Traveller, side: int) -> None:
    """Both are drawn facing right, so the one on the right is flipped."""
    figure = Canvas(240, 400, 4)
    travellers.paint(figure, traveller)
    outline(figure, 1.6, "#140618")
    figure.pixels = figure.pixels[:, ::-side]
    pose = (figure.picture(), 124 * side - 6j, 322, -7 * side)
    art.stamp(*pose, blur=5, haze="#ffd090")
    art.stamp(*pose)


def paint(art: Canvas) -> None:
    art.fill(EVERYWHERE, linear(-256, 256, "#08205c #1848a0 #482080 #a02068 #500c3c"))
    art.fill_screen(EVERYWHERE, mist("#c090ff40", 6, 150, 110))
    flash(art, -130j, 190, "#ffb050")
    sparks(art, -130j, 170, "#ffd070", 36)
    paint_traveller(art, travellers.ONE, -1)
    paint_traveller(art, travellers.TWO, 1)
    solid(art, oval(250j, 400, 116), WOOD._replace(grain=0), 10, -0.24)
    solid(art, oval(256j, 372, 104), GOLD, 3)
    hollow(art, oval(258j, 368, 101), GREEN, 6, -0.42)
    art.glow(200j, 260, "#40e08080", 0.3)
    for colour, place, width, turn in HEAP:
        art.fill(oval(place + 0.4j * width, width * 0.42, width * 0.12), "#000000c0", 4)
        radiant_gem(art, colour, place, width, turn)
    radiant_gem(art, "red", -136j, 88, 12)
    motes(art, "#ffe0b0", 40, 3, box(-190j, 512, 130))

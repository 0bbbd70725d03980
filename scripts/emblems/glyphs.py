"""White interface glyphs for the game to tint: solid forms, and round strokes of one weight."""

from PIL import Image

from .paint.canvas import Canvas
from .paint.common_shapes import DROP, FLAME
from .paint.lighting import outline
from .paint.shapes import Shape, arc, box, disc, line, path, polyline, union

SIZE = 64
WEIGHT = 7


def stroke(data: str) -> Shape:
    return line(data, WEIGHT)


def bulb() -> Shape:
    glass = disc(-9j, 19) | path("M-13,2 C-9,7 -8,9 -8,12 L8,12 C8,9 9,7 13,2 Z", 2)
    return (glass - arc(-9j, 11, -84, -10, 4)) | path("M-7,20 L7,20 3,26 -3,26 Z", 2.5)


def trophy() -> Shape:
    cup = path("M-14,-24 L14,-24 14,-8 C14,12 -14,12 -14,-8 Z", 2)
    handles = line("M15,-18 L25,-18 C26,-6 21,-1 12,0", 5).mirrored()
    return cup | handles | stroke("M0,6 L0,20") | box(22j, 32, 8, 3.5)


def cog() -> Shape:
    teeth = path("M-3,-25.5 L3,-25.5 5,-16 -5,-16 Z", 2.5).around(6)
    return (disc(0, 20.5) | teeth) - disc(0, 9)


def folder() -> Shape:
    back = path("M-24,-19 L-10,-19 -4,-13 17,-13 17,19 -24,19 Z", 3.5)
    flap = "M-13,0 L26,0 18,19 -21,19 Z"
    return (back - path(flap, 7.5)) | path(flap, 3.5)


def copy() -> Shape:
    return box(7 + 7j, 36, 40, 7) | stroke("M-21,10 L-21,-16 C-21,-21 -19,-23 -14,-23 L8,-23")


def paste() -> Shape:
    board = box(3j, 44, 50, 8) - box(-22j, 30, 20, 6) - line("M-10,1 L10,1 M-10,14 L4,14", 6)
    return board | box(-22j, 22, 12, 4)


def sliders() -> Shape:
    knobs = (10 - 18j, -11 + 0j, 6 + 18j)
    tracks = union(polyline([-23 + k.imag * 1j, 23 + k.imag * 1j], 6) for k in knobs)
    return tracks | union(disc(knob, 7.5) for knob in knobs)


def query() -> Shape:
    hook = line("M-13,-12 C-13,-28 13,-28 13,-12 C13,-2 0,-3 0,8", WEIGHT + 1.5)
    return hook | disc(22j, 5.5)


def house() -> Shape:
    return path("M0,-23 L24,-1 17,-1 17,21 -17,21 -17,-1 -24,-1 Z", 3) - box(18j, 13, 26, 4)


def tiles() -> Shape:
    return union(box(x + y * 1j, 22, 22, 6) for x in (-14, 14) for y in (-14, 14))


UNDO = stroke("M-20,-9 L7,-9 C29,-9 29,21 7,21 L-8,21") | stroke("M-10,-22 L-23,-9 -10,4")

GLYPHS = {
    "play": path("M-13,-20 L21,0 -13,20 Z", 5),
    "hint": bulb(),
    "undo": UNDO,
    "redo": UNDO.stretched(-1, 1),
    "menu": stroke("M-22,-16 L22,-16 M-22,0 L22,0 M-22,16 L22,16"),
    "help": query(),
    "records": trophy(),
    "settings": cog(),
    "open": folder(),
    "save": stroke("M0,-23 L0,6 M-13,-6 L0,7 13,-6 M-22,10 L-22,22 22,22 22,10"),
    "home": house(),
    "tiles": tiles(),
    "flag": stroke("M-18,-22 L-18,24") | path("M-18,-22 L22,-22 13,-9 22,4 -18,4 Z", 3),
    "quit": arc(2j, 22, 42, 318, WEIGHT) | stroke("M0,-24 L0,0"),
    "back": stroke("M22,0 L-21,0 M-3,-19 L-22,0 -3,19"),
    "copy": copy(),
    "paste": paste(),
    "sliders": sliders(),
    "tick": stroke("M-22,2 L-8,16 22,-16"),
    "streak": FLAME.at(1j, size=0.5) - DROP.at(11j, size=0.42),
}


def render(name: str) -> Image.Image:
    art = Canvas(SIZE, SIZE, 6)
    art.fill(GLYPHS[name], "#ffffff")
    # White even where it is clear, so that filtering cannot darken the edges.
    glyph = Image.new("RGBA", (SIZE, SIZE), "white")
    glyph.putalpha(art.image().getchannel("A"))
    return glyph


def render_hand() -> Image.Image:
    """A cursor whose fingertip is at pixel (24, 6)."""
    art, dark = Canvas(SIZE, SIZE, 6), "#140c28"
    fingers = line("M-8,-21.5 L-8,8 M2,-4 L2,8 M11,-2 L11,8 M19.5,2 L19.5,10 M-21,4 L-9,18", 9)
    palm = path("M-10,6 L22,6 C22,17 19,20 17,25 L-5,25 C-7,22 -10,20 -10,14 Z", 2)
    art.fill(fingers | palm, "#ffffff")
    art.fill_atop(line("M-2.8,-8 L-2.8,3 M6.6,-6 L6.6,4 M15.4,-3 L15.4,5 M-13.4,0 L-13.4,8", 2),
                  dark)
    outline(art, 3, dark)
    return art.image()

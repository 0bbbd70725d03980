"""White interface glyphs for the game to tint: solid forms, and round strokes of one weight."""

from PIL import Image

from .paint.canvas import Canvas
from .paint.common_shapes import DROP, FLAME
from .paint.lighting import outline
from .paint.shapes import Shape, arc, box, disc, line, path, polyline, ring, star, union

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


def share() -> Shape:
    nodes = (16 - 18j, -17 + 0j, 16 + 18j)
    return polyline(list(nodes), 5) | union(disc(node, 9.5) for node in nodes)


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


def speaker() -> Shape:
    cone = path("M-25,-7 L-16,-7 -4,-18 -4,18 -16,7 -25,7 Z", 3)
    return cone | arc(-3, 15, 54, 126, 6) | arc(-3, 28, 46, 134, 6)


def globe() -> Shape:
    meridians = line("M0,-24 C14,-13 14,13 0,24", 5).mirrored()
    return ring(0, 24.5, 6) | meridians | line("M-24,0 L24,0", 5)


def letters() -> Shape:
    large = stroke("M-26,21 L-12,-21 2,21") | line("M-21,8 L-3,8", 6)
    return large | line("M11,21.8 L19,-3 27,21.8", 5.5) | line("M14,15 L24,15", 4.5)


def monitor() -> Shape:
    return (box(-6j, 56, 40, 7) - box(-6j, 43, 27, 1.5)) | stroke("M0,12 L0,22 M-13,23 L13,23")


def speeding_ball() -> Shape:
    return disc(12, 16.5) | line("M-20,-14 L-8,-14 M-26,0 L-13,0 M-20,14 L-8,14", 6.5)


def sparkles() -> Shape:
    large = path("M0,0 L0,-20 C3,-7 7,-3 20,0 Z", 2.5).around(4)
    return large.at(-5 + 5j) | large.at(18 - 18j, size=0.48)


def sheet() -> Shape:
    page = path("M-17,-23 L3,-23 17,-9 17,23 -17,23 Z", 4)
    return page - line("M2,-30 L2,-8 24,-8", 4.5) - line("M-10,4 L10,4 M-10,15 L10,15", 5)


def closed_folder() -> Shape:
    back = path("M-23,-19 L-9,-19 -3,-13 23,-13 23,19 -23,19 Z", 3.5)
    return back - box(-5j, 60, 4)


def person() -> Shape:
    return disc(-14j, 12.5) | path("M-20,23 C-20,1 20,1 20,23 Z", 3.5)


def folded_map() -> Shape:
    outer = path("M-25,-16 L-14,-21 -14,16 -25,21 Z", 2.5)
    return outer | outer.at(39) | path("M-5,-21 L5,-16 5,21 -5,16 Z", 2.5)


def medal() -> Shape:
    ribbon = path("M-20,-26 L-9,-26 4,-4 -7,-4 Z", 2).mirrored()
    return (ribbon - disc(10j, 22.5)) | (disc(10j, 18.5) - star(5, 10.5, 4.6, 1).at(10.5j))


def swords() -> Shape:
    blade = path("M0,-34 L3.2,-27 3.2,19 -3.2,19 -3.2,-27 Z", 1.5)
    sword = blade | line("M-9,20 L9,20", 5.5) | stroke("M0,21 L0,32")
    return sword.at(turn=45).mirrored()


def bars() -> Shape:
    return union(box(x + (25 - height / 2) * 1j, 14, height, 4)
                 for x, height in ((-19, 20), (0, 35), (19, 50)))


def die() -> Shape:
    return box(0, 51, 51, 11) - disc(0, 5.3) - disc(12.5 + 12.5j, 5.3).around(4)


def book() -> Shape:
    return path("M5,-14 C11,-20 19,-20 26,-19 L26,15 C19,14 11,15 5,20 Z", 2.7).mirrored()


def circular_arrow() -> Shape:
    return arc(-1 + 1j, 22, 116, 404, WEIGHT) | stroke("M14,-15 L22,-7 M23,-23 L23,-6 6,-6")


def bucket() -> Shape:
    pail = "M-4,-18 L16,2 -6,23 -25,4 Z"
    paint = path("M-25,4 L15,4 -6,23 Z")
    return line(pail, 6) | paint | line("M-12,-26 L-4,-18", 6) | DROP.at(22 + 17j, size=0.36)


def eyedropper() -> Shape:
    tube = line("M-6,-8 L-6,18 0,27 6,18 6,-8 M0,27 L0,33", 5)
    return (tube | box(-21j, 18, 28, 8.5) | line("M-12,-9 L12,-9", WEIGHT)).at(turn=45)


def mirror() -> Shape:
    wing = "M10.5,-16 L25,18 10.5,18 Z"
    axis = line("M0,-25 L0,-18 M0,-8 L0,8 M0,18 L0,25", 5)
    return path(wing, 2.5).stretched(-1, 1) | line(wing, 5) | axis


def heat_map() -> Shape:
    widths = ((11.5, 16.5, 16.5), (7, 11.5, 16.5), (7, 7, 11.5))
    return union(box(complex(x - 1, y - 1) * 19.5, width, width, width / 4)
                 for y, row in enumerate(widths) for x, width in enumerate(row))


def waste_bin() -> Shape:
    body = path("M-16,-6 L16,-6 13,24 -13,24 Z", 3) - line("M6,1 L5.5,18", 5).mirrored()
    return body | line("M-21,-16 L21,-16", 6) | line("M-7,-17 L-6,-25 6,-25 7,-17", 5)


def pencil() -> Shape:
    shaft = path("M-7,-18 L7,-18 7,18 0,33 -7,18 Z", 1.5) - box(18j, 20, 3.5)
    return (shaft | box(-28j, 17, 10, 3.5)).at(turn=45)


def warning() -> Shape:
    return path("M0,-22 L25,21 -25,21 Z", 4.5) - line("M0,-9 L0,6", 6.5) - disc(16.5j, 4)


def eraser() -> Shape:
    block = box(0, 28, 49, 6) - box(11.5j, 17, 15, 1.5)
    return block.at(-1 - 3j, 45) | line("M-8,23 L24,23", 5.5)


def dice() -> Shape:
    """A pair, since one die alone is the seed."""
    front, back = (-10 + 10j, -12), (13 - 13j, 16)
    three = box(0, 35, 35, 8) - union(disc((8.5 + 8.5j) * i, 4) for i in (-1, 0, 1))
    two = box(0, 29, 29, 7) - disc(-5.5 - 6j, 3.6) - disc(6 + 5.5j, 3.6)
    pair = three.at(*front) | (two.at(*back) - box(0, 42, 42, 11).at(*front))
    return pair.at(size=0.95)


CHEVRON = stroke("M-9,-20 L11,0 -9,20")
MINUS = stroke("M-21,0 L21,0")
BACK = stroke("M22,0 L-21,0 M-3,-19 L-22,0 -3,19")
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
    "back": BACK,
    "copy": copy(),
    "paste": paste(),
    "sliders": sliders(),
    "tick": stroke("M-22,2 L-8,16 22,-16"),
    "streak": FLAME.at(1j, size=0.5) - DROP.at(11j, size=0.42),
    "sound": speaker(),
    "language": globe(),
    "text": letters(),
    "screen": monitor(),
    "motion": speeding_ball(),
    "sparkle": sparkles(),
    "cross": stroke("M-17,-17 L17,17").mirrored(),
    "more": union(disc(x, 6.5) for x in (-20, 0, 20)),
    "up": BACK.at(turn=90),
    "file": sheet(),
    "folder": closed_folder(),
    "info": ring(0, 25, 6) | disc(-11j, 4.5) | stroke("M0,0 L0,12"),
    "person": person(),
    "star": star(5, 26, 12, 3).at(2j),
    "map": folded_map(),
    "medal": medal(),
    "swords": swords(),
    "chart": bars(),
    "seed": die(),
    "book": book(),
    "target": ring(0, 25, 6) | ring(0, 13.5, 6) | disc(0, 5),
    "previous": CHEVRON.stretched(-1, 1),
    "next": CHEVRON,
    "share": share(),
    "pause": box(12, 13, 46, 4).mirrored(),
    "restart": circular_arrow(),
    "fill": bucket(),
    "pick": eyedropper(),
    "mirror": mirror(),
    "heat": heat_map(),
    "bin": waste_bin(),
    "plus": MINUS | MINUS.at(turn=90),
    "pencil": pencil(),
    "warning": warning(),
    "eraser": eraser(),
    "dice": dice(),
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

"""The crown, with an empty socket for each world's jewel, and those jewels."""

import json

from PIL import Image

from .paint.canvas import Canvas
from .paint.common_shapes import glint
from .paint.files import indexed
from .paint.gradients import linear, radial
from .paint.jewels import DIAMOND, RUBY, Cut, jewel, pearl
from .paint.lighting import cut, emboss, hollow, outline, solid
from .paint.materials import GOLD, Material
from .paint.shapes import Shape, disc, leaf, line, oval, path, polar, ring, star
from .portraits.inflate import form, taper

SIZE, JEWEL_SIZE = 512, 128
VELVET = Material("#14020e #3c041c #70082c #a81440 #d83c5c #ff98a0", gloss=0.05, grain=0.02)
# The centre and radius of each, in the order of the worlds: along the band, then up to the peak.
SOCKETS = ((-112 + 148j, 31), (160j, 35), (112 + 148j, 31), (-190 - 22j, 28), (190 - 22j, 28),
           (-102 - 18j, 32), (102 - 18j, 32), (-38j, 41))
# All are round, to fit any socket, so each has a cut of its own.
JEWELS = (
    (Material("#02222e #034c5c #068894 #14c4c0 #58f0dc #b0fff0 #f4fffc"), Cut(6, (0.55, 0.9, 1.2))),
    (Material("#1c3c8c #4484d4 #80c0f4 #b8e4ff #e8f8ff #ffffff"), None),
    (Material("#501800 #984000 #dc7800 #fca410 #ffcc48 #ffec9c #fffce8"), Cut(8)),
    (DIAMOND, Cut(12, (0.5, 0.78, 1.0))),
    (RUBY, Cut(8, (0.55, 0.78, 1.05), 0)),
    (Material("#140650 #2c1094 #5424d8 #8048fc #ac84ff #d8c0ff #f8f4ff"), Cut(5, (0.4, 0.85, 1.2))),
    (Material("#0c2818 #1c5434 #348458 #58b484 #8cdcac #c8f8d0 #f8fff0"), Cut(16, (0.6, 1.0), 0)),
    (Material("#540830 #a41c5c #e44888 #ff7cac #ffacc8 #ffd8e4 #fff8fb"),
     Cut(7, (0.25, 0.52, 0.8, 1.1))),
)
POINT = path("M0,-92 C10,-66 52,-50 54,-6 C54,26 30,38 28,62 C28,84 40,100 44,112 L40,150 0,150 Z"
             ).mirrored()
BAND = path("M-186,80 C-100,120 100,120 186,80 L176,170 C100,222 -100,222 -176,170 Z")


def sockets_json() -> str:
    sockets = [[round(value / SIZE, 4) for value in
                (centre.real + SIZE / 2, centre.imag + SIZE / 2, 2 * radius)]
               for centre, radius in SOCKETS]
    return json.dumps({"sockets": sockets}) + "\n"


def along(start: complex, bend: complex, end: complex, count: int) -> list[complex]:
    shares = (index / (count - 1) for index in range(count))
    return [start * (1 - t) ** 2 + 2 * bend * t * (1 - t) + end * t * t for t in shares]


def paint_cap(art: Canvas) -> None:
    cap = path("M0,-150 C70,-190 186,-160 178,-50 L160,120 0,120 Z").mirrored()
    form(art, cap, VELVET)
    for side in (-1, 1):
        folds = taper(20 - 146j, 80 - 140j, 62 - 30j, 14) | taper(70 - 150j, 160 - 130j, 146, 12)
        art.fill_atop(folds.stretched(side, 1), "#14020e90", 4)
        arch = line("M0,-152 C70,-196 198,-166 178,-50", 20)
        solid(art, arch.stretched(side, 1), GOLD, 8)
        for place in (32 - 166j, 58 - 170j, 84 - 168j, 110 - 162j, 134 - 151j, 155 - 134j,
                      170 - 113j):
            pearl(art, complex(side * place.real, place.imag - 9), 9.5)
    solid(art, line("M0,-160 L0,-100", 26), GOLD, 9)


def paint_finial(art: Canvas) -> None:
    cut(art, star(4, 29, 10, 1).at(-220j), GOLD, lift=0.08)
    solid(art, disc(-176j, 23), GOLD, 23)
    solid(art, line("M-22,-178 C-10,-171 10,-171 22,-178", 5), GOLD, 3, 0.1)


def paint_point(art: Canvas, centre: complex, turn: float, size: float) -> None:
    def place(shape: Shape) -> Shape:
        return shape.at(centre, turn, size)

    solid(art, place(POINT), GOLD, 7, 0.02)
    field = place(POINT.at(4j, size=0.82))
    hollow(art, field, GOLD._replace(grain=0.05), 3, -0.22)
    for bearing, length in ((-148, 34), (148, 34), (180, 46)):
        emboss(art, place(leaf(length, 18).at(108j, bearing + 180)), GOLD, 6, 0.12)
    emboss(art, place(leaf(26, 14).at(-48j)), GOLD, 5, 0.12)
    pearl(art, centre + polar(98 * size, turn), 13 * size)


def paint_band(art: Canvas) -> None:
    solid(art, BAND, GOLD._replace(grain=0.04), 8, -0.16)
    scroll = line("M0,0 C0,-16 4,-26 12,-24 C18,-22 16,-13 10,-15", 3.6).mirrored()
    for place, turn in ((-58 + 157j, 5), (58 + 157j, -5), (-163 + 133j, 14), (163 + 133j, -14)):
        emboss(art, scroll.around(2).at(place, turn, 0.9), GOLD, 2, 0.2)
        jewel(art, star(2, 11, 8).at(place, turn), DIAMOND, Cut(4, (0.5, 1.0), 0))
    art.fill_atop(BAND, linear(-186, 186, "#3d1a0080 #fff0a040 #3d1a0000 #3d1a0010 #3d1a00a0"))
    solid(art, line("M-188,80 C-100,122 100,122 188,80", 16), GOLD, 8, 0.05)
    solid(art, line("M-180,174 C-100,224 100,224 180,174", 22), GOLD, 11, 0.05)
    for place in along(-176 + 177j, 247j, 176 + 177j, 21):
        pearl(art, place, 7)


def paint_socket(art: Canvas, centre: complex, radius: float) -> None:
    solid(art, disc(-(radius + 8) * 1j, 3.6).around(int(radius * 0.7)).at(centre), GOLD, 4, 0.1)
    solid(art, ring(centre, radius + 2, 8), GOLD, 4, 0.1)
    art.fill(disc(centre, radius),
             radial(centre + radius * (0.2 + 0.3j), radius * 1.2, "#34202a #22121c #060208"))
    art.fill(disc(centre, radius - 1) - disc(centre - 1.5 - 2j, radius), "#8f4a04b0", 0.6)


def render() -> Image.Image:
    art = Canvas(SIZE, SIZE, 2)
    art.fill(oval(150j, 170, 50), "#14020e")
    paint_cap(art)
    paint_finial(art)
    for index, turn, size in ((3, -20, 0.86), (4, 20, 0.86), (5, -7, 0.95), (6, 7, 0.95),
                              (7, 0, 1.14)):
        paint_point(art, SOCKETS[index][0], turn, size)
    paint_band(art)
    for centre, radius in SOCKETS:
        paint_socket(art, centre, radius)
    outline(art, 2, "#1c0a04")
    for place, reach in ((-10 - 186j, 24), (-140 + 96j, 20), (-42 - 84j, 18)):
        glint(art, place, reach, "#fff0b0")
    return art.image()


def render_jewel(number: int) -> Image.Image:
    """It fills its square, so the game draws it at its socket's diameter."""
    art = Canvas(JEWEL_SIZE, JEWEL_SIZE, 4)
    stone, facets = JEWELS[number - 1]
    if facets:
        jewel(art, disc(0, 62), stone, facets, 0.04)
    else:
        pearl(art, 0, 62, stone.ramp)
    glint(art, -22 - 30j, 20)
    return indexed(art.image())

"""Magda, a magpie who wears everything that she has ever won."""

from toolkit.geometry import rotation

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.lighting import cut, solid
from ..paint.materials import BLUE, GOLD, PINK, SNOW, TEAL, Material
from ..paint.shapes import box, disc, line, oval, path, polygon, ring
from .face import LASH, Eye, Look, Mood, blush, brow, paint_eye, paint_open_mouth
from .inflate import Marking, form, rotated_layer, taper

PLUMAGE = Material("#04040f #0a0a20 #141634 #222a54 #3c5490 #90c0e8", gloss=0.14)
SHEEN = Material("#04040f #08203c #0c4868 #14789a #38b4c0 #a8f0e8", gloss=0.2)
POWDER = Material("#1c0c38 #50288c #8450c4 #b484ec #e0c4ff #ffffff")
BEAK = Material("#14142a #303454 #545c80 #8490b0 #c4d0e8 #ffffff", gloss=0.6)

HEAD = path("M2,-58 C38,-58 60,-34 61,-4 C62,6 68,14 76,18 C71,22 66,23 62,22 C64,28 68,33 72,36 "
            "C66,39 60,39 55,37 C55,43 56,48 58,52 C40,58 -20,64 -40,42 C-52,30 -56,14 -55,-4 "
            "C-54,-34 -32,-58 2,-58 Z")
UPPER_BEAK = path("M-14,2 C-34,-2 -68,8 -88,36 C-60,28 -22,34 12,24 C6,14 -2,5 -14,2 Z")
LOWER_BEAK = path("M10,24 L-74,29 C-56,50 -6,60 10,24 Z")
HINGE = 10 + 24j
EYES = (Eye(-34 - 14j, 15, 20, -1, TEAL, POWDER, 3), Eye(20 - 10j, 20, 22, 1, TEAL, POWDER, 3))
LOOKS = {
    Mood.CALM: (Look(0.38, 3, 0.15 + 0.1j, 0.05, 0.76), Look(0.38, 3, 0.1j, 0.05, 0.76)),
    Mood.THINKING: (Look(0.3, 6, 0.3 - 0.1j, -0.15), Look(0.14, -6, 0.28 - 0.26j, 0.15, 0.78)),
    Mood.PLEASED: (Look(1, -6, brow=-0.1),) * 2,
    Mood.UPSET: (Look(0.2, 24, 0.1, -0.2, 0.46), Look(0.2, 24, -0.15, -0.2, 0.42)),
}
TURNS = {Mood.CALM: 5, Mood.THINKING: -8, Mood.PLEASED: 13, Mood.UPSET: 0}
GAPES = {Mood.CALM: 0, Mood.THINKING: 0, Mood.PLEASED: 23, Mood.UPSET: 33}


def paint_body(art: Canvas) -> None:
    bib = path("M-60,30 L70,30 60,60 40,72 34,66 20,80 8,72 -6,80 -16,68 -30,72 -50,56 Z")
    form(art, oval(6 + 104j, 66, 76), SNOW._replace(gloss=0), [Marking(bib, PLUMAGE)], 20j, 0.06)
    for root, material in ((62 + 66j, BLUE), (56 + 58j, SHEEN), (46 + 52j, SNOW)):
        feather = taper(root, root + 22 + 12j, 2 * root.real - 26 + 112j, 22, 0.4)
        form(art, feather.mirrored().at(6), material._replace(gloss=0.2))


def paint_necklaces(art: Canvas) -> None:
    for i in sorted(range(-8, 9), key=abs, reverse=True):
        solid(art, ring(5 + i * 6 + (97 - 0.52 * i * i) * 1j, 3, 2.6), GOLD, 2, 0.08)
    for i in sorted(range(-4, 5), key=abs, reverse=True):
        solid(art, disc(6 + i * 10.5 + (70 - 0.9 * i * i) * 1j, 6), PINK, 6, 0.26)
    solid(art, box(5 + 91j, 29, 29, 10), GOLD, 4)
    art.stamp(gem("red"), 5 + 91j, 27)


def paint_crest(art: Canvas, ruffled: bool) -> None:
    turns = (-70, -44, 40, 70, 98, 14) if ruffled else (76, 56, 34)
    for turn in turns:
        plume = taper(0, -8 - 40j, 14 - 62j, 21, 0.55).at(14 - 30j if turn > 0 else -8 - 26j, turn)
        form(art, plume, SHEEN)


def paint_jewels(art: Canvas, askew: bool) -> None:
    with rotated_layer(art, -10j, -20 if askew else 0) as layer:
        points = path("M0,-86 L11,-67 22,-77 26,-62 39,-66 33,-47 C22,-52 10,-54 0,-54 Z")
        cut(layer, points.mirrored().at(-2), GOLD, 3, 0.06)
        pearls = disc(-87j, 4.5) | (disc(22 - 78j, 3.8) | disc(39 - 67j, 3.5)).mirrored()
        solid(layer, pearls.at(-2), SNOW, 5)
        solid(layer, line("M-35,-47 C-16,-56 12,-56 31,-47", 5), GOLD, 3, 0.1)
        for colour, place, width in (("red", -2 - 65j, 20), ("blue", -22 - 60j, 12),
                                     ("blue", 18 - 60j, 12)):
            layer.stamp(gem(colour), place, width)
    solid(art, ring(54 + 15j, 4.5, 3), GOLD, 2, 0.1)
    art.stamp(gem("green"), 55 + 31j, 26)
    glint(art, 51 + 28j, 8)


def paint_beak(art: Canvas, mood: Mood) -> None:
    lower = LOWER_BEAK.at(-HINGE).at(HINGE, -GAPES[mood])
    if GAPES[mood]:
        throat = polygon([0j, -62 + 2j, -54 * rotation(-GAPES[mood] / 2),
                          -62 * rotation(-GAPES[mood] - 8)])
        paint_open_mouth(art, throat.at(HINGE), oval(-34, 24, 8).at(HINGE, -GAPES[mood]))
    form(art, lower, BEAK, lift=0)
    if mood is Mood.CALM:
        solid(art, ring(-66 + 41j, 10, 4.5), GOLD, 3, 0.1)
        art.stamp(gem("blue"), -68 + 58j, 24, 190)
    form(art, UPPER_BEAK, BEAK, lift=0.08)
    art.fill_atop(oval(0, 4, 1.8).at(-26 + 11j, -12), LASH)
    corner = 19 + 32j if mood is Mood.UPSET else 20 + (22j if mood is Mood.THINKING else 15j)
    art.fill(taper(-4 + 27j, 13 + 25j, corner, 4), LASH)


def paint_head(art: Canvas, mood: Mood) -> None:
    paint_crest(art, mood is Mood.UPSET)
    form(art, HEAD, PLUMAGE, [Marking(oval(36 + 26j, 34, 22), SHEEN, 7)], -18 + 14j, 0.1)
    blush(art, 33 + 22j, 13, "#ff58a8a0")
    for eye, look in zip(EYES, LOOKS[mood]):
        if look.lid >= 1:
            art.fill_atop(eye.place(taper(-22 + 6j, -26j, 23 + 6j, 17)), "#e8b8ff", 0.6)
        paint_eye(art, eye, look)
    paint_beak(art, mood)
    paint_jewels(art, mood is Mood.UPSET)
    for eye, look in zip(EYES, LOOKS[mood]):
        art.fill(brow(eye, look, 4.6), "#d8ecff")


def paint(art: Canvas, mood: Mood) -> None:
    paint_body(art)
    paint_necklaces(art)
    with rotated_layer(art, 40j, TURNS[mood]) as head:
        paint_head(head, mood)
    if mood is Mood.THINKING:
        for tip in (-62 + 66j, -50 + 56j, -28 + 50j):
            form(art, taper(-46 + 112j, tip - 14 + 26j, tip, 17), SHEEN, lift=0.06)
        solid(art, line("M-53,76 L-40,79", 5), GOLD, 3, 0.1)

"""Aurum, an ancient dragon, violet and gold, with the brows and beard of a sage."""

from ..paint.canvas import Canvas
from ..paint.files import gem
from ..paint.gradients import linear
from ..paint.lighting import cut, solid
from ..paint.materials import GOLD, PAPER, YELLOW, Material
from ..paint.shapes import Shape, arc, disc, line, oval, path, union
from .face import LASH, Eye, Look, Mood, paint_eye, paint_open_mouth
from .inflate import fading_out, form, rotated_layer, taper

HIDE = Material("#12042e #30106a #5424a4 #7c44d0 #aa7cee #e4c8ff", gloss=0.18)
HORN = Material("#3d1a00 #8f4a04 #d08a14 #f8c03c #ffe690 #fffdf0", gloss=0.55)
MANE = Material("#40305c #8c7cac #ccc0dc #f4eef4 #ffffff #ffffff", gloss=0)
SMOKE = Material("#302838 #685c74 #a498ac #d4ccd8 #f4f0f4 #ffffff", gloss=0)

SKULL = path("M6,-60 C36,-60 56,-42 58,-16 C66,-6 68,14 58,28 C46,46 10,50 -16,42 "
             "C-40,30 -48,4 -46,-20 C-44,-44 -24,-60 6,-60 Z")
SNOUT = path("M-12,-26 C-18,-8 -34,-2 -50,-2 C-56,-12 -72,-10 -74,2 C-84,10 -84,30 -72,37 "
             "C-52,46 -4,42 36,22 C30,0 10,-12 -12,-26 Z")
JAW = path("M-68,30 C-70,50 -54,58 -34,58 C0,58 36,48 46,20 Z")
BEARD = path("M-60,48 C-66,60 -62,70 -66,78 C-60,78 -56,75 -53,72 C-52,84 -42,90 -42,100 "
             "C-32,94 -28,86 -27,78 C-24,81 -20,83 -16,83 C-17,77 -16,72 -13,68 C-9,70 -5,70 -1,69 "
             "C-4,62 -2,56 2,50 Z")
BEARD_STRANDS = union(taper(x + 56j, x - 3 + 66j, x + 1 + end, 2)
                      for x, end in ((-53, 74j), (-41, 86j), (-28, 80j), (-14, 69j)))
NOSE_HORN = path("M-67,-3 C-71,-10 -70,-19 -65,-25 C-63,-16 -57,-10 -52,-3 C-56,1 -62,1 -67,-3 Z")
THROAT = path("M40,16 C14,36 -20,38 -66,32 C-58,42 -58,52 -60,62 C-20,60 18,44 40,16 Z")
HINGE = 38 + 22j
FIN = path("M0,-14 C14,-28 30,-36 46,-38 C38,-28 38,-20 50,-12 C38,-8 36,0 44,12 "
           "C32,10 26,14 28,26 C18,18 8,16 0,16 Z")
FIN_RIBS = union(taper(0, tip / 2 - 5j, tip, 5.5, 0.2) for tip in (46 - 38j, 50 - 12j, 44 + 12j))
EYES = (Eye(-30 - 22j, 12, 14, -1, YELLOW, HIDE, 0, 0.4),
        Eye(20 - 18j, 19, 17, 1, YELLOW, HIDE, 0, 0.4))
LOOKS = {
    Mood.CALM: (Look(0.42, -2, 0.1j, 0, 0.8, 0.15),) * 2,
    Mood.THINKING: (Look(0.5, 12, 0.3, -0.2, 0.8, 0.3),
                    Look(0.16, -8, 0.22 - 0.16j, 0.4, 0.85, 0.2)),
    Mood.PLEASED: (Look(1, -10, brow=0.1),) * 2,
    Mood.UPSET: (Look(0.3, 26, 0, -0.3, 0.8, 0.3),) * 2,
}
TURNS = {Mood.CALM: 0, Mood.THINKING: 7, Mood.PLEASED: 10, Mood.UPSET: -7}
GAPES = {Mood.CALM: 0, Mood.THINKING: 0, Mood.PLEASED: 14, Mood.UPSET: 0}
CORNERS = {Mood.CALM: 42 + 16j, Mood.THINKING: 32 + 30j, Mood.PLEASED: 44 + 10j,
           Mood.UPSET: 8 + 38j}
SNARL = path("M-56,42 C-26,42 0,18 18,21 C27,23 31,33 32,40 C14,35 -16,54 -56,42 Z")
CLENCHED = line("M-40,42 L-32,46 -26,37 -17,45 -11,31 -2,40 4,26 12,36 18,25 25,36", 1.8)


def paint_scales(art: Canvas, region: Shape, size: float) -> None:
    rows = union(arc(complex(2 * x + y % 2, 1.2 * y) * size, size, 100, 260, size / 6)
                 for x in range(-3, 9) for y in range(-10, 14))
    art.fill_atop(rows & region, "#12042e60")
    art.fill_atop(rows.at(-size * 0.2j) & region, "#e4c8ff38")


def paint_neck(art: Canvas) -> None:
    for root, turn in ((58 + 40j, 70), (62 + 60j, 60), (72 + 80j, 46)):
        cut(art, path("M-11,4 C-10,-8 -4,-18 6,-25 C6,-14 10,-6 11,4 Z").at(root, turn), GOLD)
    neck = path("M-14,20 L58,10 C62,50 66,74 96,104 L60,130 -66,120 C-40,92 -16,70 -14,20 Z")
    form(art, neck, HIDE, lift=-0.04)
    paint_scales(art, neck, 7)
    for i in range(5, -1, -1):
        plate = path("M-22,-10 L24,-10 25,4 C12,13 -12,13 -24,4 Z").stretched(1 + i * 0.1, 1)
        form(art, plate.at(6 - 0.6 * i * i + (48 + 12 * i) * 1j, 6), HORN, lift=-0.04)


def paint_horn(art: Canvas, root: complex, bend: complex, tip: complex, width: float) -> None:
    horn = taper(root, bend, tip, width, 0.12)
    form(art, horn, HORN)
    rings = union(disc(root, radius + 1.4) - disc(root, radius) for radius in range(16, 56, 8))
    art.fill_atop(rings & horn, "#6a300090")


def paint_jaw(art: Canvas, mood: Mood) -> None:
    if GAPES[mood]:
        paint_open_mouth(art, THROAT, oval(-24 + 53j, 26, 9))
    with fading_out(art, 24 + 42j, 34 + 26j), rotated_layer(art, HINGE, -GAPES[mood]) as layer:
        form(layer, BEARD, MANE, parting=-36 + 10j, lift=0.1)
        layer.fill_atop(BEARD_STRANDS, "#6c5c90a0", 0.3)
        lip = path("M-80,20 L40,14 C10,34 -30,42 -80,34 Z")
        if GAPES[mood]:
            fangs = union(path("M-4,4 L0,-10 5,4 Z").at(place) for place in (-58 + 37j, -42 + 38j))
            solid(layer, fangs, PAPER, 3, 0.15)
        form(layer, JAW - lip, HIDE, lift=0.08)


def paint_snout(art: Canvas, mood: Mood) -> None:
    fangs = union(path("M-5,-4 C-4,4 -2,9 1,13 C4,8 5,2 5,-4 Z").at(place, size=size)
                  for place, size in ((-64 + 39j, 0.8), (-24 + 39j, 1.05), (-8 + 36j, 0.65)))
    solid(art, fangs, PAPER, 4, 0.15)
    with fading_out(art, -22 + 16j, 8 - 6j):
        form(art, SNOUT, HIDE, lift=0.12)
    art.fill(taper(-30 + 41j, 14 + 39j, CORNERS[mood], 4.5, 0.7), LASH)
    if mood is Mood.UPSET:
        art.fill(SNARL.at(1.5j) | SNARL.at(-1.5j) | SNARL.at(1.5), LASH)
        art.fill(SNARL, linear(-30, 34, "#fff8ec #f4e4d8 #a888a8"))
        art.fill_atop(taper(6 + 16j, 34 + 10j, 39 + 38j, 2.6), "#12042eb0", 0.3)
        art.fill(CLENCHED & SNARL, LASH)


def paint_nose(art: Canvas, mood: Mood) -> None:
    with fading_out(art, -44 + 6j, -42 + 20j):
        form(art, oval(-42 + 9j, 13, 11), HIDE, lift=0.1)
    nostrils = oval(0, 6.5, 4).at(-44 + 11j, -30) | oval(0, 3, 5).at(-69 + 6j, -15)
    art.fill(nostrils, LASH)
    if mood is Mood.UPSET:
        art.fill(nostrils & nostrils.at(2.5j), "#ff9020", 0.4)
    wrinkles = union(taper(0, 8 - 1j, 13 + 7j, 2.2).at(place) for place in (-29 + 0j, -23 - 4j))
    art.fill_atop(wrinkles | taper(6 + 2j, 22 + 9j, 38 - 2j, 2.4), "#12042e90", 0.4)
    form(art, NOSE_HORN, HORN, lift=0.08)
    form(art, taper(-78 + 20j, -100 + 28j, -80 + 62j, 5, 0.15), HORN, lift=0.1)
    if mood is not Mood.UPSET:
        form(art, taper(-34 + 24j, 14 + 14j, 14 + 74j, 5.5, 0.15), HORN, lift=0.1)


def paint_brow(art: Canvas, eye: Eye, look: Look) -> None:
    locks = union(taper(-18 + 3j, 12 - 12j, tip, 13, 0.4) for tip in (40 + 10j, 43 - 3j, 34 - 17j))
    form(art, eye.place(locks.at(-(19 + 20 * look.brow) * 1j, -look.slant)), MANE, lift=0.14)


def paint_head(art: Canvas, mood: Mood) -> None:
    paint_horn(art, -22 - 40j, -48 - 72j, -20 - 100j, 20)
    form(art, FIN.at(50 - 2j), HORN._replace(gloss=0.1))
    form(art, FIN_RIBS.at(50 - 2j), HIDE)
    for place, turn in ((-4 - 56j, -8), (12 - 57j, 12)):
        cut(art, path("M-8,4 L1,-21 9,4 Z").at(place, turn), GOLD)
    paint_horn(art, 32 - 40j, 68 - 58j, 48 - 94j, 25)
    form(art, SKULL, HIDE, lift=0.1)
    paint_scales(art, SKULL - oval(-6 - 2j, 50, 42), 5)
    for eye, look in zip(EYES, LOOKS[mood]):
        paint_eye(art, eye, look)
    paint_jaw(art, mood)
    paint_snout(art, mood)
    paint_nose(art, mood)
    solid(art, path("M0,-15 L11,0 0,15 -11,0 Z", 1).at(-7 - 46j), GOLD, 3)
    art.stamp(gem("red"), -7 - 46j, 15, 45)
    for eye, look in zip(EYES, LOOKS[mood]):
        paint_brow(art, eye, look)


def paint_smoke(art: Canvas) -> None:
    for place, radius in ((-78 + 12j, 4), (-85 + 1j, 7), (-86 - 17j, 10), (-75 - 42j, 14)):
        form(art, disc(-0.4j * radius, 0.66 * radius).around(5).at(place), SMOKE)


def paint_hand(art: Canvas) -> None:
    """It strokes his beard."""
    knuckles = (2 + 68j, -4 + 80j, -2 + 92j)
    for knuckle in knuckles:
        form(art, taper(knuckle - 10, knuckle - 22 - 6j, knuckle - 32 + 1j, 9, 0.2), HORN)
    fingers = union(line("M16,6 C8,-2 -2,-3 -11,-1", 11).at(knuckle) for knuckle in knuckles)
    form(art, fingers | line("M40,120 L20,87", 32), HIDE, lift=0.14)


def paint(art: Canvas, mood: Mood) -> None:
    paint_neck(art)
    with rotated_layer(art, 20 + 20j, TURNS[mood]) as head:
        paint_head(head, mood)
    if mood is Mood.UPSET:
        paint_smoke(art)
    elif mood is Mood.THINKING:
        paint_hand(art)

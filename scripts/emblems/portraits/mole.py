"""Pip, a sleepy and kindly mole, whose helmet lamp brightens with his spirits."""

from toolkit.geometry import rotation

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import radial
from ..paint.lighting import solid
from ..paint.materials import BLUE, BRONZE, GOLD, PAPER, RED, WOOD, YELLOW, Material
from ..paint.shapes import box, disc, line, oval, path, union
from .face import LASH, Eye, Look, Mood, blush, brow, paint_drop, paint_eye, paint_open_mouth
from .inflate import Marking, fading_out, form, rotated_layer, taper

COAT = Material("#180c1c #342036 #54384e #7a5868 #a8848c #e0c4bc", gloss=0.04)
MUZZLE = Material("#4a2434 #ac7478 #e4b4a4 #fcdcc4 #ffe8d4 #fff8f0", gloss=0.05)
SKIN = Material("#58142e #a83c58 #e4707e #ff9ea0 #ffc8c0 #fff0e8", gloss=0.2)

HEAD = path("M0,-60 C36,-60 56,-38 61,-10 C64,-2 70,4 77,8 L72,12 C76,18 78,24 80,28 L73,29 "
            "C74,36 73,42 72,46 L67,44 C56,62 30,70 0,70 Z").mirrored()
NOSE = path("M-35,15 C-34,2 0,1 2,14 C2,24 -10,32 -18,32 C-26,32 -35,24 -35,15 Z")
EYES = (Eye(-34 - 5j, 14, 16, -1, WOOD, MUZZLE), Eye(24 - 5j, 16, 17, 1, WOOD, MUZZLE))
LOOKS = {
    Mood.CALM: (Look(0.44, -13, 0.2j, 0, 0.86),) * 2,
    Mood.THINKING: (Look(0.16, -8, 0.2 - 0.2j, -0.1, 0.84, 0.25),
                    Look(0.04, -14, 0.2 - 0.24j, 0.2, 0.84, 0.25)),
    Mood.PLEASED: (Look(1, -6, brow=-0.05),) * 2,
    Mood.UPSET: (Look(0.14, -24, 0.06j, -0.05, 0.86, 0.2),) * 2,
}
TURNS = {Mood.CALM: -5, Mood.THINKING: 8, Mood.PLEASED: -8, Mood.UPSET: 2}
LAMP_POWER = {Mood.CALM: 34, Mood.THINKING: 26, Mood.PLEASED: 56, Mood.UPSET: 0}
LENS = -10 - 66j


def paint_body(art: Canvas) -> None:
    form(art, oval(112j, 88, 72), COAT, parting=30j)
    solid(art, line("M50,62 L42,116", 19).mirrored() | box(112j, 90, 34), BLUE, 5, -0.12)
    solid(art, disc(45 + 84j, 6).mirrored(), GOLD, 6)
    form(art, path("M-58,50 L58,50 C52,76 20,84 -4,100 C-24,84 -52,76 -58,50 Z"), RED)


def paint_helmet(art: Canvas, power: float) -> None:
    form(art, path("M-58,-36 C-60,-74 -32,-94 2,-94 C38,-94 62,-72 61,-34 Z"),
         YELLOW._replace(gloss=0.6), lift=-0.08)
    solid(art, line("M-55,-52 C-24,-66 28,-64 58,-48", 9), WOOD, 3, -0.2)
    solid(art, line("M-68,-29 C-44,-48 34,-48 70,-27", 11), YELLOW, 6, -0.04)
    solid(art, disc(LENS + 4, 21), BRONZE, 6, -0.1)
    solid(art, disc(LENS, 20), BRONZE, 5, 0.1)
    glass = "#ffffff #fffce0 #ffe070 #f09820" if power else "#c88838 #70502c #40302c"
    art.fill(disc(LENS, 14), radial(LENS, 15, glass))
    if power:
        art.glow(LENS, power, "#fff0a8")
        glint(art, LENS, power * 0.6)


def paint_mouth(art: Canvas, mood: Mood) -> None:
    if mood is Mood.PLEASED:
        paint_open_mouth(art, path("M-38,30 C-20,40 8,40 28,28 C24,70 -32,72 -38,30 Z"),
                         oval(-4 + 60j, 18, 11))
    elif mood is Mood.UPSET:
        paint_open_mouth(art, path("M-30,57 C-28,32 14,32 18,56 C12,62 -20,54 -30,57 Z", 1),
                         oval(-5 + 60j, 14, 7))
    elif mood is Mood.THINKING:
        art.fill(taper(-26 + 44j, -6 + 38j, 18 + 42j, 4), LASH)
    else:
        art.fill(taper(-37 + 33j, -8 + 53j, 27 + 31j, 4.2) | taper(22 + 27j, 28 + 29j, 30 + 35j, 3),
                 LASH)
    top = 47j if mood is Mood.CALM else 44j
    solid(art, union(box(x + top, 8.5, 11, 2.5) for x in (-12.5, -3)), PAPER, 2, 0.14)


def paint_snout(art: Canvas) -> None:
    with fading_out(art, 14j, -6j):
        form(art, path("M-6,-16 C4,0 16,10 14,24 C12,38 -34,40 -36,24 C-36,10 -16,0 -6,-16 Z"),
             MUZZLE)
    form(art, NOSE, SKIN._replace(gloss=0.85), lift=-0.04)
    whiskers = union(taper(32 + (22 + 4 * i) * 1j, 54 + (15 + 7 * i) * 1j, 76 + (15 + 12 * i) * 1j,
                           1.5, 0.2) for i in range(3))
    art.fill(whiskers.mirrored().at(-8), "#fff4e8d0")


def paint_head(art: Canvas, mood: Mood) -> None:
    form(art, HEAD, COAT, [Marking(oval(-7 + 36j, 44, 30), MUZZLE, 1.5)], -10 + 18j, 0.06)
    blush(art, -48 + 22j, 11)
    blush(art, 42 + 20j, 14)
    for eye, look in zip(EYES, LOOKS[mood]):
        paint_eye(art, eye, look)
    paint_mouth(art, mood)
    paint_snout(art)
    with rotated_layer(art, 0, 5) as helmet:
        paint_helmet(helmet, LAMP_POWER[mood])
    for eye, look in zip(EYES, LOOKS[mood]):
        form(art, brow(eye, look, 9), PAPER, lift=0.08)
    if mood is Mood.UPSET:
        paint_drop(art, 38 + 20j, 0.42)
        paint_drop(art, -45 + 17j, 0.3)


def paint_paw(art: Canvas, place: complex, turn: float) -> None:
    form(art, box(32j, 30, 56, 14).at(place, turn), COAT, parting=place)
    fingers = [(place + 4 * i * rotation(turn), turn + 8 * i) for i in (-3, -1, 1, 3)]
    for pose in fingers:
        form(art, taper(-14j, -20j, -27j, 8, 0.4).at(*pose), PAPER, lift=0.12)
    form(art, oval(2j, 17, 14).at(place, turn)
         | union(box(-10j, 10, 20, 4.9).at(*pose) for pose in fingers), SKIN, lift=0.04)


def paint(art: Canvas, mood: Mood) -> None:
    paint_body(art)
    with rotated_layer(art, 40j, TURNS[mood]) as head:
        paint_head(head, mood)
    if mood is Mood.PLEASED:
        art.stamp(gem("blue"), -2 + 86j, 48)
        paint_paw(art, -46 + 86j, 75)
        paint_paw(art, 42 + 88j, -75)
    elif mood is Mood.THINKING:
        paint_paw(art, 30 + 78j, -35)

"""Vex, a sly fox in a high collar, whose monocle falls out when he is outwitted."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import linear
from ..paint.lighting import solid
from ..paint.materials import GOLD, GREEN, INK, Material
from ..paint.shapes import box, disc, line, oval, path, ring
from .face import LASH, Eye, Look, Mood, brow, paint_drop, paint_eye, paint_open_mouth
from .inflate import Marking, fading_out, form, rotated_layer, taper

COAT = Material("#3c0c08 #882008 #cc480c #f47c1c #ffac4c #ffe0a0", gloss=0.04)
CREAM = Material("#70343c #dcab94 #fce2c4 #fff6e4 #fffef8 #ffffff", gloss=0)
SOCKS = Material("#140610 #2a1018 #44201e #64342a #8a5440 #b88868", gloss=0.05)
JACKET = Material("#14041e #340c40 #58186a #7c2c90 #a858b8 #e0a8e8", gloss=0.08)

HEAD = path("M-14,-46 C-12,-54 -6,-60 2,-62 C0,-57 0,-54 2,-51 C6,-55 11,-57 17,-57 "
            "C14,-54 13,-51 14,-47 C36,-44 50,-30 57,-12 C62,0 72,8 88,8 C84,15 78,19 71,20 "
            "C75,25 79,28 84,29 C76,36 68,37 60,37 C61,42 62,45 65,48 C46,60 16,66 -8,64 "
            "C-30,62 -46,52 -56,42 L-54,37 C-62,35 -68,31 -72,26 L-62,20 C-68,17 -72,13 -74,8 "
            "C-62,6 -56,-2 -53,-14 C-47,-34 -32,-44 -14,-46 Z")
MASK = path("M-90,8 C-60,14 -44,8 -20,18 C0,22 14,16 28,14 C48,12 60,4 96,10 L96,80 -90,80 Z")
EAR = path("M-24,8 C-26,-22 -12,-48 4,-62 C20,-44 28,-18 22,12 Z")
EAR_LINING = path("M-13,4 C-14,-16 -6,-34 3,-44 C12,-30 16,-14 13,6 Z")
EAR_TUFT = path("M-16,8 C-16,-8 -12,-20 -6,-30 C-8,-22 -7,-18 -4,-14 C-2,-18 1,-20 4,-21 "
                "C2,-14 2,-10 3,-6 C6,-9 9,-10 12,-10 L8,10 Z")
SNOUT = path("M-10,-14 C-16,8 -40,20 -70,18 C-80,28 -60,43 -36,43 C-14,45 14,40 30,24 "
             "C22,10 6,0 -10,-14 Z")
NOSE = path("M-81,19 C-78,10 -59,11 -55,18 C-55,26 -64,32 -70,32 C-76,30 -82,25 -81,19 Z")
EYES = (Eye(-32 - 7j, 14, 16, -1, GREEN, COAT, 1, 0.7),
        Eye(22 - 6j, 19, 18, 1, GREEN, COAT, 1, 0.7))
LOOKS = {
    Mood.CALM: (Look(0.42, 14, 0.2 + 0.1j, -0.25, cheek=0.2), Look(0.36, 8, 0.1j, 0.4, cheek=0.2)),
    Mood.THINKING: (Look(0.52, 12, -0.2 + 0.1j, -0.4, cheek=0.4), Look(0, -4, -0.25 - 0.2j, 0.55)),
    Mood.PLEASED: (Look(1, 4), Look(0.24, 12, 0, 0.45, cheek=0.5)),
    Mood.UPSET: (Look(0, -20, 0.1, 0.25, 0.4), Look(0, -20, -0.1, 0.25, 0.36)),
}
TURNS = {Mood.CALM: 4, Mood.THINKING: -7, Mood.PLEASED: 9, Mood.UPSET: -3}
EAR_SPLAYS = {Mood.CALM: (20, 20), Mood.THINKING: (10, 44), Mood.PLEASED: (22, 14),
              Mood.UPSET: (54, 58)}


def paint_body(art: Canvas) -> None:
    form(art, oval(4 + 122j, 86, 58), JACKET)
    form(art, path("M-26,50 L36,50 C36,80 20,100 4,116 C-12,100 -26,80 -26,50 Z"), CREAM,
         parting=30j)
    lapel = path("M28,58 L62,48 56,76 46,80 52,90 8,120 C20,100 28,80 28,58 Z").mirrored().at(4)
    solid(art, lapel, GOLD, 2)
    solid(art, lapel & lapel.at(-2.5) & lapel.at(2.5) & lapel.at(2.5j), JACKET, 6, 0.04)
    solid(art, disc(3 + 86j, 13), GOLD, 4)
    art.stamp(gem("green"), 3 + 86j, 24)


def paint_ears(art: Canvas, mood: Mood) -> None:
    for side, root, splay in zip((-1, 1), (-32 - 30j, 35 - 28j), EAR_SPLAYS[mood]):
        ear, lining, tuft, tip = (part.stretched(side, 1).at(root, side * splay)
                                  for part in (EAR, EAR_LINING, EAR_TUFT, disc(4 - 66j, 27)))
        form(art, ear, COAT, [Marking(tip, SOCKS, 2.5)], root)
        art.fill_atop(lining, "#702028", 0.8)
        art.fill_atop(tuft, "#f8dcc0", 0.4)


def paint_gape(art: Canvas, mood: Mood) -> None:
    if mood is Mood.PLEASED:
        with fading_out(art, 56j, 14 + 40j):
            form(art, path("M-46,36 C-40,78 24,78 40,26 Z"), CREAM, lift=0.08)
        teeth = path("M-44,30 L36,20 28,36 22,40 18,50 13,44 C0,50 -20,51 -30,48 L-34,54 -40,44 Z")
        paint_open_mouth(art, path("M-40,36 C-32,68 18,68 35,22 Z"), oval(-4 + 62j, 17, 8), teeth)
    elif mood is Mood.UPSET:
        with fading_out(art, 62j, 8 + 46j):
            form(art, path("M-44,36 C-52,84 20,86 32,44 Z"), CREAM, lift=0.08)
        paint_open_mouth(art, path("M-36,36 C-44,74 0,64 20,60 C18,46 8,38 -4,36 Z"),
                         oval(-14 + 64j, 16, 8), path("M-33,40 L-29,51 -24,40 Z"))


def paint_snout(art: Canvas, mood: Mood) -> None:
    paint_gape(art, mood)
    chops = path("M-80,26 C-40,34 -14,26 6,19 L40,12 40,60 -80,60 Z")
    with fading_out(art, -20 + 26j, 8 + 2j):
        form(art, SNOUT, COAT, [Marking(chops, CREAM, 1)], lift=0.05)
    if mood is Mood.CALM:
        solid(art, path("M7,39 L13,47 17,35 Z"), CREAM, 2, 0.2)
        art.fill(taper(-46 + 41j, 6 + 52j, 35 + 22j, 4, 0.7)
                 | taper(29 + 19j, 36 + 20j, 39 + 27j, 3), LASH)
    elif mood is Mood.THINKING:
        art.fill(taper(-46 + 41j, -14 + 46j, 16 + 38j, 4, 0.7)
                 | taper(13 + 33j, 19 + 37j, 17 + 44j, 3), LASH)
    form(art, NOSE, INK)


def paint_monocle(art: Canvas, centre: complex) -> None:
    cord = taper(centre + 19 + 17j, centre + 36 + 50j, 44 + 76j, 2.6)
    solid(art, cord, GOLD, 2, 0.1)
    glass = disc(centre, 24)
    art.fill(glass, linear(centre - 20j, centre + 24j, "#c0f0ff00 #c0f0ff30"))
    art.fill(glass & (box(12j, 60, 5) | box(18j, 60, 2)).at(centre, -45), "#ffffff68")
    solid(art, ring(centre, 25, 5.5), GOLD, 3, 0.1)
    glint(art, centre + 19 - 17j, 10)


def paint_head(art: Canvas, mood: Mood) -> None:
    paint_ears(art, mood)
    form(art, HEAD, COAT, [Marking(MASK, CREAM, 1)], -16 + 14j, 0.04)
    for eye, look in zip(EYES, LOOKS[mood]):
        paint_eye(art, eye, look)
        form(art, brow(eye, look, 7.5), SOCKS)
    paint_snout(art, mood)
    paint_monocle(art, 50 + 42j if mood is Mood.UPSET else EYES[1].centre)
    if mood is Mood.UPSET:
        paint_drop(art, 54 - 24j, 0.4, -10)


def paint(art: Canvas, mood: Mood) -> None:
    paint_body(art)
    with rotated_layer(art, 40j, TURNS[mood]) as head:
        paint_head(head, mood)
    if mood is Mood.THINKING:
        form(art, line("M-40,116 L-26,86", 26) | line("M-28,80 L-34,60", 11), SOCKS, lift=0.1)
        for knuckle in (-8 + 84j, -11 + 75j, -17 + 68j):
            form(art, line("M0,0 L-11,5", 10).at(knuckle), SOCKS, lift=0.14)

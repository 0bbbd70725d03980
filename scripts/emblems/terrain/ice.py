"""Ice lies under a gem, so its rim and corners show how thick it is, and its middle stays dim."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.gradients import linear, radial
from ..paint.lighting import cut, solid
from ..paint.materials import Material
from ..paint.shapes import box, leaf, line, path, union

ICE = Material("#082a58 #14619e #33a2d8 #7cd8f6 #d0f6ff #ffffff", gloss=0.9)
RIME = Material("#1c4c8c #68a8dc #b4e0f8 #eafaff #ffffff #ffffff", gloss=0.9)

CRACKS = ("M-92,-66 L-72,-62 -62,-72 -58,-92 M-72,-62 L-56,-44 -30,-38 -8,-6 24,10 44,42 66,56 "
          "72,72 92,78 M66,56 L92,44 M72,72 L56,92 M-8,-6 L22,-34 52,-46 66,-68 62,-92 "
          "M66,-68 L92,-56 M-8,-6 L-26,30 -56,50 -64,70 -52,92 M-56,50 L-76,52 -92,40 "
          "M-64,70 L-86,84")
CHIPS = path("M70,-97 L97,-97 97,-72 84,-78 78,-88 Z M-97,32 L-85,42 -97,50 Z "
             "M46,97 L57,85 64,97 Z")


def paint_streaks(art: Canvas, colour: str) -> None:
    bands = box(-84j, 300, 20) | box(-64j, 300, 6) | box(72j, 300, 12)
    art.fill_atop(bands.at(turn=-45), colour)


def paint_thin(art: Canvas) -> None:
    sheet = box(0, 184, 184, 16) - CHIPS
    art.fill(sheet, radial(0, 125, "#0e2c58a0 #103868b0 #1a64a0d8 #62c8f0f0"))
    paint_streaks(art, "#d0f6ff38")
    cut(art, sheet - box(0, 173, 173, 11), ICE, 3, 0.1)
    art.fill_atop(line(CRACKS, 4.5).at(1 + 2j), "#08285ae0")
    art.fill_atop(line(CRACKS, 2.8), "#e4faff")
    glint(art, -80 - 82j, 12)


def paint_thick(art: Canvas) -> None:
    cut(art, box(0, 189, 189, 14), RIME, 9, 0.1)
    art.fill(box(0, 166, 166, 10), linear(-80j, 80j, "#1c62a8 #3c94d4"))
    cut(art, box(0, 157, 157, 9), RIME, 7, 0.08)
    art.fill(box(0, 139, 139, 16), radial(0, 98, "#1c4c8c #24609f #3a84c4 #b4e2fa"))
    paint_streaks(art, "#ffffff38")
    splinters = union(leaf(length, 15).at(turn=turn) for length, turn in
                      ((36, -38), (36, 38), (46, 0)))
    cut(art, splinters.at(-83 - 83j, 135).around(4), RIME, lift=0.12)
    solid(art, box(-81 - 81j, 22, 22, 8).around(4), RIME, 9, 0.12)
    glint(art, -80 - 81j, 15, "#c0ecff")

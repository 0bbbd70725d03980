"""A fuse makes a bomb of its gem. The band goes round the gem, which leaves its shape in view."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import count_plate, sparkle
from ..paint.gradients import radial
from ..paint.lighting import outline, solid
from ..paint.materials import BLACK_IRON, BRASS, Material
from ..paint.shapes import box, disc, line, path, polar, ring, star, union

ROPE = Material("#2c1408 #845428 #c89858 #f0d49c #fff2d0 #ffffff", gloss=0.1)
HOT_IRON = Material("#300408 #901008 #e02810 #ff5820 #ffa050 #fff0c0")

BAND = ring(0, 75, 13)
STRIPES = path("M-11,-66 L1,-84 12,-84 0,-66 Z").around(16)
NECK = -4
CORD = "M-5,-72 C-3,-88 19,-88 24,-74 C29,-60 46,-56 50,-68 C53,-76 62,-76 70,-70"
SPARK = 72 - 71j
# The game prints the count here: at 0.73 of the picture each way, within 0.25 of it.
PLATE, PLATE_RADIUS = 44.2 + 44.2j, 48


def paint_band(art: Canvas) -> None:
    solid(art, BAND, BLACK_IRON, 6)
    stripes = art.blank()
    solid(stripes, BAND, HOT_IRON, 6, 0.06)
    art.lay(stripes, STRIPES & ring(0, 75, 10))
    for bearing in (-60, -135):
        solid(art, box(-73j, 20, 22, 5).at(turn=bearing), BLACK_IRON, 5, 0.14)
        solid(art, disc(polar(73, bearing), 4.5), BRASS, 4, 0.1)


def paint_cord(art: Canvas) -> None:
    cord = line(CORD, 11)
    solid(art, cord, ROPE, 5, 0.14)
    twists = union(box(8 * i, 1.8, 300) for i in range(-16, 17)).at(turn=10)
    art.fill_atop(twists & cord, "#6c381090")
    solid(art, box(-67j, 30, 20, 5).at(turn=NECK), BRASS, 6, 0.04)


def paint_spark(art: Canvas) -> None:
    art.fill(disc(SPARK, 14), "#ff4808", 3.4)
    art.fill(star(8, 23, 10).at(SPARK, 22), radial(SPARK, 23, "#ffffff #ffe040 #ff6a10"))
    art.fill(sparkle(SPARK, 23, 0.16) | disc(SPARK, 8), "#fffbe0")


def paint(art: Canvas) -> None:
    iron = art.blank()
    paint_band(iron)
    iron.fill_atop(line(CORD, 19), "#0c0408", 1)
    paint_cord(iron)
    outline(iron, 1.6, "#0c0408")
    art.fill(ring(0, 82, 9), "#ff3010d0", 3.4)
    art.lay(iron)
    count_plate(art, PLATE, PLATE_RADIUS, BRASS)
    paint_spark(art)

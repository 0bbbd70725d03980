"""A fuse makes a bomb of its gem. The band goes round the gem, which leaves its shape in view."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import count_plate, sparkle
from ..paint.gradients import radial
from ..paint.lighting import outline, solid
from ..paint.materials import BLACK_IRON, BRASS, RED, Material
from ..paint.shapes import box, disc, line, path, polar, ring, star, union

ROPE = Material("#2c1408 #845428 #c89858 #f0d49c #fff2d0 #ffffff", gloss=0.1)

BAND = ring(0, 75, 13)
STRIPES = path("M-12,-66 L0,-84 14,-84 2,-66 Z").around(16)
NECK = 16
CORD = "M24,-80 C30,-94 48,-90 48,-76 C48,-64 60,-58 68,-66"
SPARK = 69 - 68j
# The game prints the count here: at 0.73 of the picture each way, within 0.25 of it.
PLATE, PLATE_RADIUS = 44.2 + 44.2j, 48


def paint_band(art: Canvas) -> None:
    solid(art, BAND, BLACK_IRON, 6)
    stripes = art.blank()
    solid(stripes, BAND, RED, 6, 0.04)
    art.lay(stripes, STRIPES & ring(0, 75, 10))
    for bearing in (-45, -135):
        solid(art, box(-73j, 20, 22, 5).at(turn=bearing), BLACK_IRON, 5, 0.14)
        solid(art, disc(polar(73, bearing), 4.5), BRASS, 4, 0.1)


def paint_cord(art: Canvas) -> None:
    cord = line(CORD, 10)
    solid(art, cord, ROPE, 5, 0.06)
    twists = union(box(7 * i, 1.8, 300) for i in range(-16, 17)).at(turn=24)
    art.fill_atop(twists & cord, "#5c3010b0")
    solid(art, box(-73j, 30, 21, 5).at(turn=NECK), BRASS, 6, 0.04)


def paint_spark(art: Canvas) -> None:
    art.fill(disc(SPARK, 15), "#ff4808", 4)
    art.fill(star(8, 26, 11).at(SPARK, 22), radial(SPARK, 26, "#ffffff #ffe040 #ff6a10"))
    art.fill(sparkle(SPARK, 26, 0.16) | disc(SPARK, 8), "#fffbe0")


def paint(art: Canvas) -> None:
    iron = art.blank()
    paint_band(iron)
    paint_cord(iron)
    outline(iron, 1.6, "#0c0408")
    art.fill(ring(0, 82, 9), "#ff3010d0", 3.4)
    art.lay(iron)
    count_plate(art, PLATE, PLATE_RADIUS, BRASS)
    paint_spark(art)

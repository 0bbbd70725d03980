"""Classic: a heap of gems before a doorway to other worlds."""

from random import Random

from ..objects.treasure import coin
from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import linear, radial
from ..paint.lighting import cut, solid
from ..paint.materials import GOLD, GREEN, PINK, STONE
from ..paint.shapes import EVERYWHERE, Shape, box, disc, oval, path, polar, polygon, ring
from .atmosphere import clouds, mist, motes, rays, ridge
from .bursts import HALOES, radiant_gem, shadow

SPRING = -52j  # The centre of the arch's curve.
SILL = 84
HEAP_SHADE = "#ffd06020 #30085000 #30085028 #200640b0"


def doorway(radius: float) -> Shape:
    return disc(SPRING, radius) | box((SPRING + SILL * 1j) / 2, 2 * radius, SILL - SPRING.imag)


def paint_wall(art: Canvas) -> None:
    rng = Random(2)
    art.fill(EVERYWHERE, "#120a2a")
    for row in range(8):
        for column in range(-3, 4):
            block = box(complex(86 * column + 43 * (row % 2), 46 * row - 250), 82, 42, 5)
            solid(art, block, STONE, 5, rng.uniform(-0.22, -0.08))
    art.fill(EVERYWHERE, radial(-20j, 340, "#14063000 #14063020 #140630d8"))
    art.glow(-30j, 300, "#e030c0e0")


def paint_island(art: Canvas, centre: complex, size: float) -> None:
    rock = path("M-30,0 L30,0 22,14 14,17 3,42 -6,24 -13,27 -20,12 Z")
    cut(art, rock.at(centre, size=size), STONE, lift=0.12)
    spires = path("M-12,0 L-12,-18 -8,-28 -4,-18 -4,-12 0,-12 0,-30 5,-46 10,-30 10,-10 16,-10 "
                  "16,0 Z")
    art.fill(spires.at(centre, size=size), linear(centre - 40j * size, centre, "#ffffff #b080e0"))
    solid(art, oval(0, 32, 5.5).at(centre, size=size), GREEN, 4, 0.06)


def paint_far_world(art: Canvas) -> None:
    world = art.blank()
    world.fill(EVERYWHERE, linear(-150j, 64j, "#1018a0 #1060e8 #20c8f0 #ffe070"))
    solid(world, disc(34 - 88j, 22), PINK, 22, 0.1)
    orbit = (oval(0, 42, 10) - oval(-1j, 31, 6)) - (disc(0, 22) & box(-20j, 60, 40))
    world.fill(orbit.at(34 - 88j, -20), "#fff0c0")
    world.fill(doorway(100) & box(30j, 200, 130), clouds("#a8c0ff00 #ffe8f0c0 #ffffff", 5, 70, 24))
    world.fill(ridge(62, 40, 8), linear(30j, 84j, "#a088f0 #ffe0d0"))
    paint_island(world, 54 - 8j, 0.55)
    paint_island(world, -30 - 34j, 1.15)
    world.glow(66j, 70, "#ffe8a0")
    art.lay(world, doorway(94))


def paint_arch(art: Canvas) -> None:
    wedge = ring(0, 116, 40) & polygon([0j, polar(200, -9.3), polar(200, 9.3)])
    for angle in range(-80, 81, 20):
        solid(art, wedge.at(SPRING, angle), STONE, 5, 0.1)
    for level in (-29j, 16j, 61j):
        solid(art, box(116 + level, 40, 43, 3).mirrored(), STONE, 5, 0.08)
    solid(art, (doorway(99) - doorway(90)) & box(-100j, 300, 2 * SILL + 198), GOLD, 5)
    solid(art, box(116 + SPRING, 54, 12, 4).mirrored(), GOLD, 5)
    art.fill_screen(doorway(96) - doorway(86), "#c0ffffc0", 7)
    art.fill_screen(doorway(130) - doorway(98), "#ff904858", 20)
    for angle, colour in zip((-60, -30, 0, 30, 60), ("green", "blue", "red", "blue", "green")):
        radiant_gem(art, colour, SPRING + polar(117, angle), 34 if angle else 54, angle)


def paint_floor(art: Canvas) -> None:
    art.fill(box(180j, 512, 180), linear(90j, 256j, "#30165c #120628"))
    for step in range(3):
        solid(art, box((SILL + 8 + 17 * step) * 1j, 290 + 50 * step, 16, 3), STONE, 4, 0.1)
    art.glow(96j, 190, "#ffd890", 0.36)


def paint_heap(art: Canvas) -> None:
    """Back to front. It banks up at the sides, to leave the doorway clear."""
    rng, colours = Random(11), list(HALOES)
    for tier, width in enumerate((44, 54, 66, 82, 98)):
        places = list(range(-290 + tier * 13, 290, round(width * 0.62)))
        for i, x in enumerate(rng.sample(places, len(places))):
            y = 112 + 24 * tier + 3 * tier ** 2 - 78 * (x / 256) ** 2 + rng.uniform(-9, 9)
            centre, turn = complex(x, y), rng.uniform(-45, 45)
            picture = gem(colours[(3 * places.index(x) + 2 * tier) % len(colours)])
            if i % 5 == 4:
                coin(art, centre, width * 0.32)
            else:
                shadow(art, picture, centre, width * 1.05, turn)
                art.stamp(picture, centre, width, turn, haze=radial(110j, 330, HEAP_SHADE))


def paint(art: Canvas) -> None:
    paint_wall(art)
    paint_far_world(art)
    paint_floor(art)
    paint_arch(art)
    rays(art, 30j, 380, "#ffd0a088")
    art.fill_screen(EVERYWHERE - doorway(130), mist("#c050ff40", 3, 150, 70))
    art.glow(80j, 300, "#ff9838", 0.36)
    paint_heap(art)
    for colour, centre, width, turn in (("blue", -84 + 122j, 96, -18), ("green", 88 + 122j, 90, 20),
                                        ("red", 116j, 112, -8)):
        shadow(art, gem(colour), centre, width * 1.08, turn)
        radiant_gem(art, colour, centre, width, turn)
    motes(art, "#ffe0a0", 60, 2.6)
    for place, reach in ((-178 + 84j, 20), (168 + 150j, 24), (-130 + 196j, 22), (196 + 72j, 14)):
        glint(art, place, reach, "#ffe0a0")

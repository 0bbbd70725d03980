"""What lies about a jeweller's table. Each is painted within 150 of the origin."""

from ..cards.atmosphere import mist, ridge
from ..objects.treasure import coin
from ..paint.canvas import Canvas
from ..paint.common_shapes import DROP, loupe_frame
from ..paint.files import gem
from ..paint.gradients import radial
from ..paint.lighting import cut, hollow, solid
from ..paint.materials import GOLD, PAPER, RED, SILVER, WOOD
from ..paint.shapes import Shape, box, disc, line, oval, path, polar, ring, star, union

SEPIA = "#54300f"
PARCHMENT = PAPER._replace(ramp="#3c200c #8c6030 #c49c5c #e4c488 #f4e0b0 #fff4d8", grain=0.03)


def lamp(art: Canvas) -> None:
    solid(art, ring(-74 + 62j, 22, 9), GOLD, 5)
    solid(art, oval(68j, 74, 56), GOLD, 10, -0.2)
    hollow(art, oval(66j, 62, 45), GOLD, 8, -0.28)
    solid(art, oval(46j, 46, 42), GOLD, 40, -0.14)
    globe = oval(-16j, 62, 62) | box(-72j, 56, 44, 8)
    art.fill(globe, radial(-8j, 82, "#fff0b8 #f8b850 #d07820 #7c3410"))
    art.fill_screen(oval(-16j, 56, 56) - oval(7 - 10j, 57, 57), "#ffffffc0", 1)
    solid(art, oval(-90j, 31, 17), GOLD, 4, 0.08)
    art.fill(oval(-90j, 25, 12), radial(-84j, 28, "#fffce8 #ffc860"))
    art.fill(DROP.at(-8j, size=1.15), "#ffa030", 3)
    art.fill(DROP.at(-4j, size=0.85), "#ffffff", 1.2)
    solid(art, line("M-38,33 C-20,50 20,50 38,33", 8), GOLD, 4)


def paint_pan(art: Canvas, hook: complex, load: tuple[str, ...]) -> None:
    pan = hook + 96j
    solid(art, oval(pan + 5j, 44, 30), GOLD, 10, -0.14)
    solid(art, oval(pan, 45, 28), GOLD, 3, 0.06)
    hollow(art, oval(pan, 40, 24), GOLD, 20, -0.12)
    for i, colour in enumerate(load):
        art.stamp(gem(colour), pan - 5j + polar(14, 130 * i), 35, 50 * i)
    solid(art, line("M0,0 L-42,96 M0,0 L42,96", 2.2).at(hook), GOLD, 1, 0.1)
    solid(art, disc(hook, 6), GOLD, 6)


def scales(art: Canvas) -> None:
    solid(art, oval(104j, 54, 35), WOOD, 8, -0.3)
    solid(art, oval(96j, 38, 24), GOLD, 14)
    solid(art, path("M0,-100 L5,-100 7,40 C18,56 4,70 13,94 L0,98 Z").mirrored(), GOLD, 8)
    solid(art, line("M0,-82 C26,-100 44,-70 70,-80", 8).mirrored().at(turn=-8), GOLD, 4)
    cut(art, path("M0,-130 L9,-104 0,-90 -9,-104 Z"), GOLD)
    solid(art, disc(-82j, 12), GOLD, 12)
    paint_pan(art, -80 - 69j, ("red", "green", "blue"))
    paint_pan(art, 58 - 89j, ("white",))


def loupe(art: Canvas) -> None:
    art.fill(disc(-50j, 58), radial(-50j, 58, "#c0e8ff18 #c0e8ff20 #c0e8ff58"))
    art.stamp(gem("purple"), -56j, 86, -10)
    loupe_frame(art, -50j, 60, 0)


def paint_chart(art: Canvas, sheet: Shape) -> None:
    art.fill_atop(sheet, "#4c8c8878")
    for coast in (ridge(-60, 46, 3).at(turn=160).at(-96j), ridge(84, 50, 8).at(turn=10)):
        art.fill_atop(coast & sheet, "#1c5058", 5)
        art.fill_atop(coast & sheet, "#dcbc78")
        art.fill_atop(((coast.at(1.2j) | coast.at(-1.2j)) - coast) & sheet, SEPIA)
    peaks = union(line("M-9,5 L0,-9 9,5 M0,-9 L2,2", 1.6).at(place)
                  for place in (40 - 84j, 58 - 76j, 74 - 88j, 20 + 92j, 40 + 98j))
    compass = star(4, 27, 5) | star(4, 16, 5).at(turn=45) | ring(0, 19, 1.4)
    art.fill_atop(peaks | compass.at(62 + 14j), SEPIA)
    trail = union(disc(complex(x, -40 - 0.7 * x + x ** 3 / 9000), 1.8) for x in range(-80, 20, 7))
    art.fill_atop(trail | line("M-8,-8 L8,8 M8,-8 L-8,8", 4).at(26 - 54j), "#a81818")


def chart(art: Canvas) -> None:
    sheet = path("M-110,-120 L-20,-124 -12,-116 -4,-123 108,-120 112,-30 104,-22 112,-16 110,124 "
                 "-110,124 Z")
    solid(art, sheet, PARCHMENT, 3, 0.06)
    paint_chart(art, sheet)
    art.fill_atop(sheet, mist("#6a381070", 3, 50, 50))
    art.fill_atop(sheet - sheet.at(size=0.93), "#5a2c0ca0", 5)
    solid(art, box(-108, 32, 256, 9), PARCHMENT, 16)
    solid(art, box(-108 - 30j, 35, 11, 3), RED, 4, -0.1)


def tweezers(art: Canvas) -> None:
    blade = path("M0,120 L6,120 C8,60 24,0 11,-116 C12,0 -2,60 0,120 Z", 1.2)
    art.stamp(gem("white"), -116j, 30)
    solid(art, blade.mirrored(), SILVER, 4)


def loose_coin(art: Canvas) -> None:
    solid(art, disc(14j, 120), GOLD, 14, -0.25)
    coin(art, 0, 120)


def pearls(art: Canvas) -> None:
    for step in range(34):
        loop = polar(1, step * 360 / 34)
        place = complex(loop.real * (34 + 16 * loop.imag) + 22 * loop.imag ** 3, loop.imag * 112)
        solid(art, disc(place, 8), PAPER._replace(gloss=0.9), 8, -0.02)

"""Daily: a calendar leaf and its medal, against a sunrise."""

from .. import medals
from ..paint.canvas import Canvas
from ..paint.common_shapes import TICK, glint
from ..paint.files import gem
from ..paint.gradients import linear, radial
from ..paint.lighting import hollow, solid
from ..paint.materials import GOLD, GREEN, PAPER, RED
from ..paint.shapes import EVERYWHERE, Shape, box, disc, line, path, union
from .atmosphere import clouds, mist, motes, rays, ridge
from .bursts import shadow

SUN = 96 - 52j
DAYS = ("red", "blue", "green", "orange", "purple", "yellow")


def paint_sky(art: Canvas) -> None:
    art.fill(EVERYWHERE, linear(-256j, 40j, "#1040b8 #3078d8 #e078a0 #ff7828 #ffb030"))
    art.fill(EVERYWHERE - disc(SUN, 120), clouds("#7060c000 #ffa0a0b0 #fff0c8", 12, 170, 46), 30)
    art.glow(SUN, 260, "#ff8810")
    rays(art, SUN, 480, "#ffd880c0", 20)
    art.fill(disc(SUN, 70), radial(SUN, 70, "#ffffff #fffce0 #ffec80"), 1)
    birds = line("M-11,-2 C-6,-6 -2,-4 0,1 C2,-4 6,-7 11,-5", 2)
    art.fill(birds.at(160 - 150j) | birds.at(188 - 132j, 10, 0.7) | birds.at(134 - 170j, -8, 0.6),
             "#583070")


def firs() -> Shape:
    tier = path("M0,-30 C-4,-16 -10,-6 -19,2 L19,2 C10,-6 4,-16 0,-30 Z")
    fir = union(tier.at(-62j + 15j * i, size=0.55 + 0.2 * i) for i in range(6))
    stand = ((246 + 214j, 1.7), (204 + 240j, 1.25), (166 + 258j, 0.9), (-238 + 226j, 1.5),
             (-194 + 254j, 1.05))
    return union(fir.at(place, size=size) for place, size in stand)


def paint_land(art: Canvas) -> None:
    ranges = ((22, 44, 40, "#e06878 #ffc078"), (78, 52, 40, "#9840a0 #f88880"),
              (150, 50, 50, "#4c2c90 #b858a0"), (232, 30, 50, "#241860 #40247c"))
    for seed, (level, height, valley, ramp) in enumerate(ranges, 31):
        hills = ridge(level, height, seed, valley)
        art.fill(hills, linear(1j * (level - 60), 1j * (level + 56), ramp))
        art.fill_screen(hills - hills.at(2j), radial(SUN, 420, "#fff0b0 #ffb07000"), 0.5)
        art.fill_screen(box(1j * (level + 40), 600, 50), mist("#ffc8b080", seed, 170, 26), 12)
    art.fill(firs(), "#140c3c")


def paint_days(art: Canvas) -> None:
    for day in range(9):
        centre = complex(54 * (day % 3 - 1), 50 * (day // 3) - 28)
        hollow(art, box(centre, 48, 44, 8), PAPER, 2.5, -0.12)
        if day < len(DAYS):
            art.stamp(gem(DAYS[day]), centre, 46)
        elif day == len(DAYS):
            solid(art, TICK.at(centre, size=0.72), GREEN)


def calendar(scale: int) -> Canvas:
    art = Canvas(220, 260, scale)
    page = box(0, 188, 212, 16)
    solid(art, page.at(3 + 10j), PAPER, 3, -0.26)
    solid(art, page.at(1.5 + 5j), PAPER, 3, -0.14)
    solid(art, page, PAPER, 4, 0.04)
    solid(art, page & box(-90j, 200, 60), RED, 8)
    for x in (-56, 0, 56):
        art.fill(disc(x - 86j, 9), "#480418")
        solid(art, box(x - 102j, 12, 40, 6), GOLD, 6)
    paint_days(art)
    return art


def paint(art: Canvas) -> None:
    paint_sky(art)
    paint_land(art)
    page, medal = calendar(art.scale).picture(), medals.paint(medals.MEDALS["gold"], 3).picture()
    shadow(art, page, -66 + 6j, 238, -9)
    art.stamp(page, -66 + 6j, 238, -9)
    shadow(art, medal, 96 + 68j, 186, 8)
    art.stamp(medal, 96 + 68j, 186, 8)
    art.stamp(gem("red"), 97 + 61j, 96, 8)
    glint(art, 78 + 38j, 18)
    motes(art, "#fff0b0", 30, 2.6, EVERYWHERE - disc(0, 180))

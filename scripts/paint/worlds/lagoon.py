"""Pearl Lagoon: sunbeams find a giant pearl on the reef, across the sand from a sunken galleon."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from coral import anemone, branches, kelp, polyps, sea_fan, shelves, sponges, staghorn
from curves import arc, curve, height_at, place, points
from frame import Point, X, Y, blur, warp
from layer import Gradient, Layer
from lighting import Lamp, ball, inflate
from picture import Picture
from plants import tuft
from rock import Rock
from shape import WHOLE, Shape, shape_of
from sparkle import glints
from terrain import Camera
from toolkit.arrays import Field, as_field
from toolkit.colour import Ramp, linear_rgb, tint
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import cracks, fractal, noise

# How it grows, its colours, its root and its size.
Coral = tuple[Callable[[Layer, Generator, Point, float], None], Ramp, Point, float]

WATER = Ramp("#03102e #062a5c #085090 #1088b8 #40c8d8 #c0fff4")
REEF = Ramp("#030a1e #0a2044 #14486c #2c8890 #84d0b4 #f0ffdc")
SAND = Ramp("#061838 #0c3c64 #1c7898 #5cbcbc #d0f8dc")
WEED = Ramp("#020c1c #06303c #106450 #40a860 #b0e880")
PINK = Ramp("#14103c #4c2068 #b03878 #ff7090 #ffd0c0")
GOLD = Ramp("#141434 #5c3044 #c0602c #ffa840 #fff0a8")
LILAC = Ramp("#0c1040 #2c2880 #6450c4 #a890f4 #e8e0ff")
NACRE = Ramp("#101c50 #403c8c #a068b4 #f4a8c4 #ffe0dc #ffffff")
LUSTRE = Ramp("#404880 #8088c0 #c8bce0 #fff0ec #ffffff")
SUN = Lamp(1600, -120, 380, 1900)
PEARL = (1672, 800)
HINGE = (1690, 850)

# The skyline of each, the size of its stones, and its haze.
FAR_REEFS = [
    ("-40,600 200,580 420,700 760,730 900,680 950,590 1060,580 1130,700 1960,520", 50, 0.8),
    ("-40,700 760,820 1000,780 1180,760 1240,620 1350,600 1420,700 1700,640 1960,430", 62, 0.6),
]
WHALE = ("250,-6 222,-32 140,-52 30,-56 -60,-42 -84,-52 -96,-34 -170,-16 -226,-22 -262,-54 "
         "-296,-60 -270,-22 -300,12 -260,8 -226,-2 -150,18 -50,44 70,56 180,38 240,10 250,-6")
HULL = ("-330,-250 -322,-246 -196,-226 -190,-182 -116,-172 -110,-134 40,-124 150,-136 158,-172 "
        "290,-192 272,-120 236,-40 170,30 -260,30 -300,-80 -330,-250")
SAILS = ["-160,-470 20,-470 26,-400 4,-350 -16,-392 -40,-320 -70,-376 -104,-340 -124,-386 "
         "-156,-330",
         "-128,-580 -10,-580 -6,-520 -36,-496 -56,-526 -90,-494 -130,-512",
         "66,-400 214,-400 220,-330 190,-280 170,-326 130,-296 110,-340 74,-306"]
SPARS = [("-66,-120 -70,-640", 13), ("134,-120 142,-480", 11), ("-230,-200 -238,-370", 10),
         ("-176,-470 36,-470", 7), ("-140,-580 4,-580", 5), ("56,-400 226,-400", 6),
         ("250,-170 420,-262", 9), ("-88,-604 -52,-604", 16)]
STAYS = ["-70,-630 30,-520 142,-476", "142,-476 270,-330 415,-260", "-70,-630 -160,-440 -238,-366",
         "142,-400 210,-250 290,-192"]
FISH = "1,0 0.4,-0.3 -0.6,-0.08 -1.1,-0.34 -0.95,0 -1.1,0.34 -0.6,0.08 0.4,0.28 1,0"
# From back to front: an outline, its lightness, and the size of its scales.
TURTLE = [("-44,6 -66,36 -60,76 -38,44 -22,14 -44,6", 0.5, 8),
          ("50,6 84,14 108,34 76,36 44,20 50,6", 0.7, 8),
          ("-52,-8 -84,-20 -108,-18 -120,-4 -104,8 -78,10 -46,20 -52,-8", 0.95, 9),
          ("-58,8 0,12 72,6 40,26 -10,32 -44,24 -58,8", 1.1, 40),
          ("-66,2 -46,-30 0,-44 48,-28 82,6 30,14 -26,14 -66,2", 0.9, 27),
          ("-50,12 -34,52 6,86 48,98 16,64 -6,36 -22,12 -50,12", 0.95, 10)]


def paint() -> Field:
    rng = np.random.default_rng(9)
    sunlit = np.exp(-WHOLE.distance((SUN.x, 0), 0.8) / 620)
    picture = Picture(WATER(0.16 + 0.23 * smoothstep(Y, 1300, 100) + 0.52 * sunlit))
    _surface(picture, sunlit)
    whale(picture, (900, 345))
    _far_reefs(picture, rng)
    _sea_bed(picture)
    _galleon(picture, rng)
    shoal(picture, rng, curve("800,680 930,560 1130,540 1330,490 1460,400", 40))
    sunbeams(picture)
    turtle(picture, (1680, 340))
    _reef(picture, rng)
    clam(picture)
    _garden(picture, rng)
    return picture.finish(0.3, 0.26)


def _surface(picture: Picture, sunlit: Field) -> None:
    ceiling = shape_of(smoothstep(Y, 300, 20))
    x, z = Camera(400, 1).floor(ceiling)
    waves = fractal(x * 3.6 + 0.3 * noise(x * 3, z * 4), z * 4.4, 2, 3, 0.45)
    light = sunlit[ceiling.window]
    crests = smoothstep(waves + light * 2.6, 1.2, 2.6) * 0.7 + bell(waves, 0.3, 0.22) * 0.3
    tone = 0.36 + 0.38 * light + 0.03 * waves + crests * (0.1 + 0.36 * light)
    picture.paint(ceiling, WATER(tone))
    picture.glow((SUN.x, 10), 200, "#c0fff0", 0.55)


def sunbeams(picture: Picture) -> None:
    bearing = np.arctan2(X - SUN.x - 30, Y + 330)
    beams = smoothstep(fractal(bearing * 9, Y / 3000, 7, 3, 0.55), -0.4, 2.4)
    beams += 0.8 * bell(bearing, 0.03, 0.07)
    reach = bell(bearing, -0.1, 0.72) * np.exp(-Y / 520) * smoothstep(Y, -100, 160)
    picture.light += tint("#48e4f8", 0.44 * beams * reach)


def caustics(x: Field, z: Field) -> Field:
    net = cracks(x + 0.12 * noise(x * 1.3, z * 1.3, 1), z + 0.12 * noise(x * 1.3, z * 1.3, 2))
    return as_field(np.exp(-net / 0.09) * smoothstep(noise(x / 3, z / 3, 4), -2, 1.5))


def _stone(picture: Picture, outline: Field, size: float, gain: float, haze: float) -> None:
    rock = Rock(outline, size, 0.65, int(size), size * 0.4)
    x, y = rock.shape.x, rock.shape.y
    dapple = caustics(x / 60, (y - rock.height * 0.5) / 30) * rock.upward()
    tone = 0.05 + 0.2 * rock.ambient() + gain * (rock.lit(SUN) + 0.45 * dapple)
    crust = smoothstep(fractal(x / 50, y / 34, 3, 5, 0.7), 0.7, 1.7) * (0.7 - 0.7 * haze)
    picture.shade(rock.shape, (-20, 10), 15, 0.6 - 0.6 * haze)
    picture.paint(rock.shape, mix(REEF(tone), LILAC(tone * 0.9), crust), haze)


def whale(picture: Picture, at: Point) -> None:
    def put(outline: str) -> Field:
        return place(curve(outline), at, 0.92, -0.1)

    layer = Layer().fill(put(WHALE), Gradient(at, (at[0] + 6, at[1] + 60), [0.12, 0.4]))
    for drop in range(0, 40, 8):
        layer.line(put(f"238,{drop / 6} 170,{8 + drop * 0.7} 70,{16 + drop}"), 2, 0.08)
    layer.fill(put("104,22 70,84 -6,136 18,84 54,26 104,22"), 0.16)
    layer.line(put("143,-4 148,-5"), 5, 0)
    whale = layer.shape()
    back = SUN.diffuse(whale, inflate(whale, 16)) ** 2
    back *= 0.4 + 0.4 * caustics(whale.x / 40, whale.y / 26)
    picture.paint(whale, WATER(0.1 + whale.tone + 0.9 * back), 0.3)


def _far_reefs(picture: Picture, rng: Generator) -> None:
    for outline, size, haze in FAR_REEFS:
        crest = curve(outline)
        growth = Layer()
        for x in rng.uniform(0, 1920, 40):
            branches(growth, rng, (x, float(height_at(crest, x)) + 14), rng.uniform(9, 20), 5, 4)
        picture.paint(growth.shape(), REEF(0.3), haze)
        _stone(picture, np.vstack([crest, [(1960, 900), (-40, 900)]]), size, 0.42, haze)
        picture.mist(800, 90, 0.5, size, 1.25)


def _sea_bed(picture: Picture) -> None:
    bed = shape_of(smoothstep(Y + 8 * noise(X[:1] / 260, 0.5), 800, 880))
    x, z = Camera(660, 1).floor(bed)
    ripples = np.sin(z * 30 + x * 9 + 2.2 * noise(x * 2.4, z * 2.4, 5))
    grain = 0.05 * ripples + 0.06 * noise(x, z * 1.5) + 0.016 * noise(bed.x / 2, bed.y / 2)
    tone = (0.4 + 0.38 * bell(bed.x, 1150, 480)) * (0.76 + grain + 0.42 * caustics(x * 4, z * 3))
    picture.paint(bed, SAND(tone), 0.8 * smoothstep(bed.y, 1060, 780))


def _aboard(outline: str, steps: int = 1) -> Field:
    """From the galleon's own frame to where it lies, listing."""
    return place(curve(outline, steps), (380, 890), 1, -0.15)


def ship(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    _rigging(layer)
    _hull(layer, rng)
    wood = layer.shape()
    tone = wood.tone * (0.84 + 0.07 * fractal(wood.x / 30, wood.y / 50, 2)) + 0.4 * SUN.rim(wood, 3)
    picture.paint(wood, REEF(tone), 0.16 + 0.3 * smoothstep(wood.y, 600, 250))
    cabin = Layer()
    for x in (-290, -262, -234):
        cabin.fill(_aboard(f"{x},-204 {x + 8},-211 {x + 16},-202 {x + 18},-178 {x + 2},-180"))
    picture.paint(cabin.shape(), linear_rgb("#50d0b0"))
    picture.halo(cabin.shape(), "#40e0b0", 16, 0.6)


def _galleon(picture: Picture, rng: Generator) -> None:
    ship(picture, rng)
    ledge = points("-40,900 120,900 300,915 480,880 560,850 650,880 720,930")
    _stone(picture, np.vstack([ledge, points("300,975 -40,990")]), 66, 0.5, 0.3)
    _undergrowth(picture, rng, ledge, 50, 0.62, 0.55)
    picture.mist(950, 50, 0.4, 3, 1.1)


def _rigging(layer: Layer) -> None:
    for sail in SAILS:
        layer.fill(_aboard(sail, 4), Gradient((200, 700), (520, 350), [0.3, 0.7]))
    for spar, width in SPARS:
        layer.line(_aboard(spar), width, 0.22)
    for stay in STAYS:
        layer.line(_aboard(stay, 8), 2, 0.12)
    for foot in range(-126, -10, 22):
        layer.line(_aboard(f"{foot},-126 -68,-460"), 1.6, 0.1)
        layer.line(_aboard(f"{foot * 0.7 + 184},-130 140,-390"), 1.5, 0.1)


def _hull(layer: Layer, rng: Generator) -> None:
    hull = _aboard(HULL, 3)
    layer.fill(hull, 0.3).clip(hull)
    for y in range(-250, 40, 13):
        plank = _aboard(f"-340,{y - 40} -150,{y - 6} 40,{y} 200,{y - 20} 300,{y - 56}", 6)
        tone = (0.5 if y in (-107, -55) else 0.3) + rng.normal(0, 0.025) - y / 1800
        layer.line(plank, 10, tone).line(plank + (0, 6), 2, 0.12)
    for x in range(-180, 200, 62):
        layer.fill(_aboard(f"{x},-96 {x + 22},-96 {x + 22},-76 {x},-76"), 0.04)
    layer.fill(_aboard("20,30 34,-30 60,-20 76,-62 96,-30 128,-44 120,30"), 0.02).clip(None)


def shoal(picture: Picture, rng: Generator, route: Field) -> None:
    body, layer = curve(FISH, 3), Layer()
    for step in rng.integers(0, len(route) - 1, 230):
        turn = np.arctan2(*(route[step + 1] - route[step])[::-1]) + rng.normal(0, 0.1)
        at = route[step] + rng.normal(0, 10 + 26 * np.sin(step / len(route) * np.pi), 2)
        outline = place(body, at, rng.uniform(5, 12), turn)
        layer.fill(outline, float(rng.choice([0.15, 0.25, 0.3, 0.8])))
    fish = layer.shape()
    picture.paint(fish, REEF(fish.tone), 0.42)


def turtle(picture: Picture, at: Point) -> None:
    for outline, tone, plates in TURTLE:
        part = Layer().fill(place(curve(outline), at, 1.05, 0.2)).shape()
        scales = smoothstep(cracks(part.x / plates, part.y / plates * 1.2, 3), 0.02, 0.16)
        light = 0.26 + 0.6 * SUN.diffuse(part, inflate(part, 9) + scales) + 0.3 * SUN.rim(part, 2)
        picture.paint(part, REEF(light * tone * (0.74 + 0.26 * scales)), 0.1)
    picture.paint(Layer().disc(place([(-103, -9)], at, 1.05, 0.2)[0], 2.8).shape(), REEF(0))


def _paint_growth(picture: Picture, growth: Shape, ramp: Ramp, gain: float, haze: float) -> None:
    """Each darkens towards its root, and is dappled like the rock that it grows from."""
    mass = blur(growth.cover, 16)
    light = 0.62 + 0.38 * smoothstep(mass - warp(mass, 0, -22), -0.3, 0.15)
    light += 0.16 * caustics(growth.x / 70, growth.y / 44)
    light += 0.04 * noise(growth.x / 3.5, growth.y / 3.5)
    tone = (growth.tone * light + 0.14 * SUN.rim(growth, 2)) * gain
    picture.shade(growth, (-5, 8), 8, 0.5)
    picture.paint(growth, mix(ramp(tone), REEF(tone), 0.16), haze)


def _corals(picture: Picture, rng: Generator, gain: float, corals: list[Coral]) -> None:
    for grow, ramp, root, size in corals:
        layer = Layer()
        grow(layer, rng, root, size)
        _paint_growth(picture, layer.shape(), ramp, gain, 0.04)


def _undergrowth(picture: Picture, rng: Generator, crest: Field, depth: float, gain: float,
                 haze: float = 0.05) -> None:
    """Small growth that knits the large corals to their rock."""
    for index, ramp in enumerate((WEED, LILAC, REEF, PINK, GOLD)):
        layer = Layer()
        for x in rng.uniform(crest[0, 0], crest[-1, 0], 26 - 4 * index):
            root = (x, float(height_at(crest, x)) + rng.uniform(4, depth))
            if ramp is WEED:
                tuft(layer, rng, root, rng.uniform(40, 90), (0.2, 0.9))
            elif ramp in (LILAC, PINK):
                branches(layer, rng, root, rng.uniform(9, 17), 7, 3)
            else:
                polyps(layer, rng, root, rng.uniform(14, 44 - 5 * index))
        _paint_growth(picture, layer.shape(), ramp, gain, haze)


def _reef(picture: Picture, rng: Generator) -> None:
    _corals(picture, rng, 1, [(sea_fan, PINK, (1860, 720), 250),
                              (sea_fan, LILAC, (1450, 900), 170)])
    crest = points("1160,1200 1270,1060 1340,960 1450,890 1600,880 1760,800 1830,700 1960,640")
    _stone(picture, np.vstack([crest, [(1960, 1240), (1160, 1240)]]), 88, 0.6, 0.08)
    _undergrowth(picture, rng, crest, 260, 0.8)
    _corals(picture, rng, 1, [(sponges, GOLD, (1885, 860), 180),
                              (shelves, WEED, (1370, 1020), 66)])


def clam(picture: Picture) -> None:
    _upper_shell(picture)
    flesh = Layer().fill(arc((1680, 858), 176, 38)).shape()
    bearing = np.arctan2((flesh.y - 850) * 4, flesh.x - PEARL[0])
    folds = 0.05 * np.sin(bearing * 16 + 1.5 * noise(flesh.x / 40, flesh.y / 14))
    picture.paint(flesh, PINK(0.24 + 0.5 * bell(flesh.distance(PEARL), 0, 130) + folds))
    _pearl(picture)
    _lower_shell(picture)


def _upper_shell(picture: Picture) -> None:
    angles = np.linspace(-1.42, 1.42, 300)
    radii = 236 * (0.7 + 0.3 * np.cos(angles)) * (0.94 + 0.06 * np.abs(np.cos(angles * 9)))
    fan = np.stack([np.sin(angles) * radii, -np.cos(angles) * radii], axis=1)
    lid = Layer().fill(place(np.vstack([fan, [(60, 20), (-60, 20)]]), HINGE, 1, 0.1)).shape()
    bearing, out = np.arctan2(lid.x - HINGE[0], HINGE[1] - lid.y) - 0.1, lid.distance(HINGE)
    ribs = np.abs(np.cos(bearing * 9))
    growth_lines = 0.014 * fractal(bearing, out / 6 - ribs * 1.6, 2, 2)
    tone = 0.08 + (0.06 + 0.36 * smoothstep(out, 50, 240)) * ribs ** 0.6 + growth_lines
    tone += 0.06 * np.sin(bearing * 18) + 0.16 * bell(lid.distance(PEARL), 0, 120)
    tone += (0.24 * smoothstep(blur(lid.cover, 4), 0.95, 0.6)
             + 0.14 * caustics(lid.x / 70, lid.y / 50))
    sheen = smoothstep(noise(bearing * 2, out / 50 - ribs * 0.3, 3), -0.5, 2) * 0.6
    picture.shade(lid, (-8, 10), 14)
    picture.paint(lid, mix(NACRE(tone), WATER(tone + 0.28), sheen), 0.06)


def _lower_shell(picture: Picture) -> None:
    angles = np.linspace(-1.57, 1.57, 200)
    sag = np.cos(angles) * (32 + 9 * np.cos(angles * 13))
    lip = np.stack([1680 + 188 * np.sin(angles), 852 + sag], axis=1)
    layer = Layer().fill(np.vstack([lip, arc((1680, 852), 188, 112, 0, 180)]), 0.5)
    shell = layer.stroke(lip, [2, 7, 8, 7, 2]).shape()
    girth = 190 * np.sqrt(np.clip(1 - ((shell.y - 875) / 112) ** 2, 0.04, 1))
    ribs = np.cos(np.arcsin(np.clip((shell.x - 1680) / girth, -1, 1)) * 13 + 2.4)
    grain = 0.022 * fractal(shell.x / 60, shell.y / 5 + ribs, 3, 3, 0.8)
    tone = (0.4 + 0.14 * ribs + grain) * (0.2 + 0.8 * smoothstep(shell.y, 985, 860))
    picture.shade(shell, (-6, 18), 14, 0.8)
    picture.paint(shell, NACRE(tone + 0.34 * smoothstep(shell.tone, 0.5, 1)), 0.06)


def _pearl(picture: Picture) -> None:
    picture.glow(PEARL, 110, "#ffd0d0", 0.5)
    pearl, height = ball(PEARL, 60)
    highlight = (PEARL[0] - 16, PEARL[1] - 30)
    tone = 0.3 + 0.52 * SUN.diffuse(pearl, height) + 0.4 * bell(pearl.distance(highlight), 0, 16)
    blush = tint("#ff98a0", 0.7 * Lamp(1760, 1300, 0).diffuse(pearl, height) ** 2)
    picture.shade(pearl, (0, 9), 6, 0.5)
    picture.paint(pearl, LUSTRE(tone) + blush + tint("#40e0ff", 0.3 * smoothstep(height, 30, 8)))
    glints(picture, [(*highlight, 48)])


def _garden(picture: Picture, rng: Generator) -> None:
    _corals(picture, rng, 0.95, [
        (polyps, REEF, (1690, 1000), 58), (staghorn, GOLD, (1500, 1020), 110),
        (anemone, LILAC, (1850, 1010), 100), (shelves, PINK, (1740, 1120), 80),
        (sponges, LILAC, (1400, 1130), 120), (anemone, PINK, (1570, 1110), 84)])
    _corals(picture, rng, 0.75, [
        (kelp, WEED, (60, 1180), 470), (kelp, WEED, (190, 1180), 330),
        (kelp, WEED, (100, 1180), 400), (sea_fan, PINK, (300, 1130), 190),
        (sponges, GOLD, (470, 1170), 130)])
    bank = points("-60,1060 140,1080 340,1120 560,1160 720,1240")
    _stone(picture, np.vstack([bank, [(-60, 1250)]]), 100, 0.34, 0)
    _stone(picture, points("1380,1250 1560,1170 1780,1160 1980,1080 1980,1250"), 100, 0.34, 0)
    _undergrowth(picture, rng, bank, 110, 0.6)
    _corals(picture, rng, 0.66, [
        (anemone, LILAC, (190, 1170), 90), (staghorn, GOLD, (1880, 1210), 140),
        (staghorn, LILAC, (610, 1215), 90)])

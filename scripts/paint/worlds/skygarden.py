"""Sky Gardens: isles in blossom at dawn, with gates that lead from one to the next, to a palace."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from blossom import PEACH, ROSE, Tree, clump, creeper
from curves import arc, mirrored, place, points, spline
from frame import HEIGHT, WIDTH, Point, X, Y, blur
from layer import Layer
from lighting import Lamp, bevel
from masonry import voussoirs
from palace import FOOT, palace
from picture import Picture
from plants import grass
from rock import Rock
from shape import WHOLE, Shape
from sky import cloud_bank, cloud_deck, stars
from toolkit.arrays import Field, as_field
from toolkit.colour import GAMMA, Ramp, linear_rgb, tint
from toolkit.interpolation import bell, smoothstep
from toolkit.noise_textures import fractal, noise
from water import cascade

DAWN = Ramp("#070a2c #10184c #222c70 #4c4890 #9864a0 #e08c9c #fab098 #ffd4a8 #fff0d0")
GREY = Ramp("#000000 #ffffff")
CLIFF = Ramp("#08092a #1c1c4c #443468 #905c7c #e49c88 #ffe0b0")
TURF = Ramp("#0a0e30 #18244c #34506c #788c7c #dcc490 #fff0c4")
WATER = Ramp("#242c74 #6068b0 #b4a8d8 #fcdcdc #fffcec")
PORTAL = Ramp("#1c1c68 #6c48a8 #e884a8 #ffc098 #fff0c0 #ffffff")
SUN = (1636, 756)
HORIZON = 790


class Isle(NamedTuple):
    at: Point
    radius: float
    haze: float
    seed: int
    # How far its rock hangs down, and how much of its lawn is seen, in radii.
    depth: float = 1.15
    tilt: float = 0.13

    def spot(self, across: float, nearer: float = 0) -> Point:
        """A place on the lawn, with each share from -1 to 1."""
        return self.at[0] + across * self.radius, self.at[1] + nearer * self.radius * self.tilt


FAR_ISLES = [Isle((760, 690), 44, 0.74, 1), Isle((1130, 640), 30, 0.76, 2),
             Isle((760, 220), 34, 0.7, 3), Isle((1390, 330), 40, 0.66, 4),
             Isle((1060, 290), 26, 0.76, 5), Isle((1210, 130), 20, 0.8, 6)]
GATE_ISLES = [Isle((1360, 610), 76, 0.42, 7), Isle((930, 520), 122, 0.4, 8)]


def paint() -> Field:
    rng = np.random.default_rng(8)
    picture = sky(rng, SUN, HORIZON)
    for isle in FAR_ISLES:
        far_isle(picture, isle)
    _palace_isle(picture, rng)
    for isle in GATE_ISLES:
        _gate_isle(picture, rng, isle)
    _flock(picture, rng, (1490, 440))
    _home_isle(picture, rng)
    _near_isle(picture, rng)
    petals(picture, rng, 130)
    # The sunrise would otherwise glare through the right of the board.
    picture.light *= 1 - tint("#e8ffe0", 0.3 * bell(X, 1230, 280))
    return picture.finish(0.22, 0.3)


def sunlight(z: float = 420) -> Lamp:
    return Lamp(SUN[0], SUN[1] - 330, z)


def sky(rng: Generator, sun: Point, horizon: float) -> Picture:
    """Worked in tones and then given the dawn's colours, so the clouds warm towards the sun."""
    reach = np.exp(-WHOLE.distance(sun, 1.15) / 860)
    clear = 0.05 + 0.27 * np.exp(-np.abs(Y - horizon) / 340) + 0.62 * reach
    bearing = np.arctan2(Y - sun[1], X - sun[0])
    clear += 0.02 * fractal(bearing * 4, 0.5, 3, 2) * smoothstep(Y - horizon, 0, -190) * reach
    picture = Picture(DAWN(clear))
    stars(picture, rng, 2600, 620, smoothstep(clear, 0.46, 0.2))
    tone = clear + _cloud_sea(rng, horizon) * (0.44 + 0.4 * reach)
    picture.light += DAWN(tone + 0.07 * smoothstep(Y - horizon, -60, 160)) - picture.air
    deck = cloud_deck(horizon - 110, sun, 5, 0.5 + 3.5 * smoothstep(Y - horizon, -300, -640))
    picture.paint(deck.faded(0.6 * smoothstep(deck.y - horizon, -640, -480)),
                  DAWN(clear[deck.window] + deck.tone * 0.24))
    picture.glow(sun, 90, "#ffc898", 0.36)
    disc = Layer().disc(sun, 36).shape()
    picture.add_light(disc, tint("#fff4d0", 1.6 * smoothstep(disc.y - horizon, -8, -26)))
    return picture


def _cloud_sea(rng: Generator, horizon: float) -> Field:
    """How much lighter or darker than the clear air each place is."""
    middle = 0.6
    study = Picture(GREY(np.full_like(X, middle)))
    for top in ("-100,-250 120,-200 380,-110 700,-20", "1720,-20 1860,-100 2020,-170"):
        cloud_bank(study, rng, place(points(top), (0, horizon)), 48, GREY, 0.3, 0.4)
    level, size = horizon - 15, 12.0
    while level < HEIGHT:
        crest = [(x, level + rng.normal(0, size * 0.45)) for x in np.linspace(-100, 2020, 12)]
        cloud_bank(study, rng, crest, size, GREY, 7 / size, 0.4)
        level, size = level + size * 1.45, min(size * 1.5, 92)
    return as_field(study.light[..., 0] ** (1 / GAMMA) - middle)


def ground(picture: Picture, isle: Isle, gain: float = 1) -> Shape:
    """Paints its rock, its lawn and what hangs from the edge, and returns the lawn."""
    rng, ring = np.random.default_rng(isle.seed), arc((0, 0), 1, 1)
    swell = 1 + 0.05 * noise(ring[:, 0] * 1.5, ring[:, 1] * 1.5, isle.seed)
    outline = place(ring * swell[:, None] * (1, isle.tilt), isle.at, isle.radius)
    _crags(picture, rng, isle, outline, gain)
    lawn = Layer().fill(outline).shape()
    drips = fractal(lawn.x / (5 + isle.radius / 16), lawn.y / 60, isle.seed, 3)
    lawn = lawn.warped(0, drips * isle.radius / 70 * smoothstep(lawn.y - isle.at[1], -20, 20))
    mounds = fractal(lawn.x / isle.radius * 2.5, lawn.y / isle.radius / isle.tilt * 1.6, 3, 4)
    tone = 0.36 + 0.26 * blur(lawn.cover, isle.radius / 30) + 0.04 * mounds
    tone += 0.02 * noise(lawn.x / 2.5, lawn.y / 4) + 0.12 * sunlight().rim(lawn, 4)
    picture.shade(lawn, (0, isle.radius / 22), isle.radius / 50, 0.6 * (1 - isle.haze))
    picture.paint(lawn, TURF(tone * gain), isle.haze)
    _creepers(picture, rng, isle, outline[1:32], gain)
    return lawn


def _crags(picture: Picture, rng: Generator, isle: Isle, outline: Field, gain: float) -> None:
    """A long root behind, and shorter ones in front of it."""
    for count, share in [(6, 1), (9, 0.52)]:
        layer = Layer().fill(place(outline - isle.at, isle.spot(0, 0.2), 0.94))
        for across in np.linspace(-1, 1, count) * (0.9 - 0.28 * share):
            length = isle.depth * share * (1.1 - abs(across) * 0.8) * rng.uniform(0.75, 1.1)
            length += isle.tilt * (1 - across ** 2)
            spine = place(np.linspace((across, 0), (across * 0.72, length), 9), isle.at,
                          isle.radius)
            layer.stroke(spine, [isle.radius * share ** 0.7 * width
                                 for width in (0.56, 0.54, 0.34, 0.02)])
        rock = Rock(layer, 12 + isle.radius * 0.17, 2, isle.seed + count, isle.radius * 0.14)
        strata = 0.014 * fractal(rock.shape.x / 160, rock.shape.y / (3 + isle.radius / 50), 2, 3)
        tone = 0.17 + 0.22 * rock.ambient() + 0.56 * rock.lit(sunlight(420), 0.6) + strata
        sunk = smoothstep((rock.shape.y - isle.at[1]) / isle.radius, 0.2, 1.8)
        picture.shade(rock.shape, (0, isle.radius / 16), isle.radius / 24, 0.4 * (share < 1))
        picture.paint(rock.shape, CLIFF(tone * gain), isle.haze + 0.3 * sunk * (1 - isle.haze))


def _creepers(picture: Picture, rng: Generator, isle: Isle, edge: Field, gain: float) -> None:
    for ramp, count, tone in [(TURF, 44, 0.42), (ROSE, 12, 0.62)]:
        layer = Layer()
        for x, y in edge[rng.integers(0, len(edge), count)].tolist():
            length = isle.radius * (0.06 + 0.42 * rng.uniform() ** 3)
            root = x + rng.normal(0, isle.radius / 60), y
            creeper(layer, rng, root, length, 1.2 + isle.radius / 90, tone)
        vines = layer.shape()
        picture.paint(vines, ramp(vines.tone * gain), isle.haze)


def waterfall(picture: Picture, lip: Point, width: float, drop: float, haze: float) -> None:
    """It parts into threads, and has turned to mist before it reaches the clouds."""
    lean = np.sign(WIDTH / 2 - lip[0]) * width
    spine = place(spline([(0, 0), (lean * 0.16, width * 0.6), (lean * 0.3, drop * 0.4),
                          (lean * 0.34, drop)]), lip)
    stream = cascade(spine, [width, width * 1.05, width * 1.2, width * 1.9], int(lip[0]))
    fallen = (stream.y - lip[1]) / drop
    threads = fractal(stream.x / (2 + width / 9), stream.y / (60 + width * 3), 4, 3, 0.6)
    picture.halo(stream.faded(smoothstep(fallen, 0.1, 0.7) * smoothstep(fallen, 1, 0.7)),
                 "#ffd0d8", width * 0.7, 0.3)
    opacity = smoothstep(fallen + 0.1 * threads, 0.98, 0.25) * smoothstep(threads, -3.4, 0)
    tone = 0.36 + 0.4 * stream.tone + 0.08 * threads + 0.22 * bell(fallen * drop, width * 0.2, 9)
    water = WATER(tone) + tint("#ffa060", 0.4 * tone * bell(stream.x, SUN[0], 420))
    opacity *= smoothstep(fallen, 1, 0.8) * smoothstep(stream.y - lip[1], 0, width * 0.35)
    picture.paint(stream.faded(opacity), water, haze)


def brook(picture: Picture, course: Field, width: float) -> None:
    water = Layer().stroke(spline(course), [width * 0.15, width * 0.5, width]).shape()
    ripples = fractal(water.x / 22, water.y / 3, 2, 3)
    picture.shade(water, (0, -2), 2, 0.6)
    picture.paint(water, WATER(0.56 + 0.06 * ripples))


def gate(picture: Picture, foot: Point, radius: float, haze: float = 0) -> None:
    centre = foot[0], foot[1] - radius * 1.2
    _whirl(picture, centre, radius, haze)
    layer = Layer()
    voussoirs(layer, arc(centre, radius, radius), radius * 0.32, 0.84, 4)
    layer.fill(place(points("-0.1,-0.94 -0.17,-1.34 0,-1.46 0.17,-1.34 0.1,-0.94"), centre, radius))
    for half, top in [(0.62, -0.22), (0.8, -0.11), (0.98, 0)]:
        step = place(mirrored([(half, top), (half, top + 0.11)]), foot, radius)
        layer.fill(step, 0.7).line(step[[0, -1]], radius * 0.035)
    stone = layer.shape()
    wear = fractal(stone.x / 16, stone.y / 16, 2, 4, 0.6) * radius / 300
    height = bevel(stone, radius * 0.05) + blur(stone.tone, 1) * radius * 0.08 + wear
    light = 0.4 * sunlight().diffuse(stone, height)
    light += 0.62 * Lamp(*centre, radius * 0.25, radius * 2).diffuse(stone, height)
    tone = (0.24 + light + 0.4 * sunlight().rim(stone, radius / 25)) * stone.tone
    picture.paint(stone, CLIFF(tone + 0.08 + wear * 0.04), haze)
    _runes(picture, centre, radius, haze)


def _whirl(picture: Picture, centre: Point, radius: float, haze: float) -> None:
    picture.glow(centre, radius * 1.5, "#ff9c90", 0.36 * (1 - haze))
    eye = Layer().disc(centre, radius + 1).shape()
    out = eye.distance(centre) / radius
    turn = np.arctan2(eye.y - centre[1], eye.x - centre[0]) + 4.2 * np.sqrt(out)
    streaks = fractal(np.cos(turn) * 1.5 + out, np.sin(turn) * 1.5, 6, 4, 0.55)
    tone = 0.1 + 0.5 * out ** 2.5 + 0.34 * bell(out, 1, 0.1) + 0.1 * streaks * out
    tone += 0.9 * np.exp(-out * 7)
    veil = eye.faded(0.75 + 0.25 * np.minimum(out, 1))
    picture.paint(veil, PORTAL(as_field(tone)) * 1.2, haze * 0.7)


def _runes(picture: Picture, centre: Point, radius: float, haze: float) -> None:
    marks = ("0,-1 0.7,0 0,1 -0.7,0 0,-1", "-0.7,0.8 0,-0.8 0.7,0.8", "-0.6,-0.8 0.6,0 -0.6,0.8")
    layer = Layer()
    for index in range(-6, 6):
        mark = points(marks[index % 3]) * 0.06 + (0, -1.16)
        layer.line(place(mark, centre, radius, (index + 0.5) * np.pi / 8), radius * 0.018)
    runes = layer.shape()
    picture.halo(runes, "#ff9860", radius / 16, 1 - haze)
    picture.paint(runes, linear_rgb("#ffe0a0") * 1.5, haze)


def bushes(picture: Picture, rng: Generator, isle: Isle, spots: str, gain: float = 1) -> None:
    """Each spot is a place on the lawn."""
    for index, spot in enumerate(points(spots).tolist()):
        (x, y), radius = isle.spot(*spot), isle.radius * rng.uniform(0.06, 0.09)
        for ramp, share, tone in [(TURF, 1.25, 0.36), ((ROSE, PEACH)[index % 2], 1, 0.7)]:
            layer = Layer()
            clump(layer, rng, (x, y - radius * (1.5 - share)), radius * share,
                  1.2 + isle.radius / 110, tone)
            bush = layer.shape()
            picture.paint(bush, ramp(bush.tone * gain), isle.haze)


def far_isle(picture: Picture, isle: Isle) -> None:
    if isle.seed % 2:
        waterfall(picture, isle.spot(0.8), isle.radius / 8, isle.radius * 4, isle.haze)
    ground(picture, isle)
    Tree(isle.spot(-0.15), isle.radius * 1.1, 0.1, isle.seed).paint(
        picture, sunlight(), ROSE, 1, isle.haze)


def _gate_isle(picture: Picture, rng: Generator, isle: Isle) -> None:
    ground(picture, isle, 0.9)
    Tree(isle.spot(-0.52), isle.radius * 1.15, -0.15, isle.seed).paint(
        picture, sunlight(), PEACH, 0.95, isle.haze)
    gate(picture, isle.spot(0.36), isle.radius * 0.27, isle.haze)
    bushes(picture, rng, isle, "0.8,0 -0.8,0.3 -0.3,0.5")
    waterfall(picture, isle.spot(-0.05, 0.85), isle.radius / 7, isle.radius * 3.2, isle.haze)


def _palace_isle(picture: Picture, rng: Generator) -> None:
    isle = Isle((FOOT[0] + 10, FOOT[1] + 2), 200, 0.16, 11, 1.05, 0.09)
    ground(picture, isle, 1.1)
    palace(picture, 0.05)
    for index, across in enumerate((-0.92, 0.85, -0.5, 0.42)):
        Tree(isle.spot(across, 0.4), 58 - index * 5, across * 0.2, index).paint(
            picture, sunlight(), ROSE, 1.1, 0.05)
    bushes(picture, rng, isle, "-0.72,0.6 -0.3,0.8 0.22,0.8 0.62,0.7")
    for across, width, drop in [(-0.05, 30, 400), (0.52, 15, 330), (-0.42, 9, 260)]:
        waterfall(picture, isle.spot(across, 0.7), width, drop, 0.1)


def _flock(picture: Picture, rng: Generator, at: Point) -> None:
    layer = Layer()
    for rank in range(-4, 5):
        lift = rng.uniform(-0.7, 0.1)
        wings = spline([(-1, lift), (-0.45, -0.35), (0, 0.1), (0.45, -0.35), (1, lift)], 4)
        spot = at[0] - abs(rank) * 30 + rng.normal(0, 6), at[1] + rank * 12 + abs(rank) * 6
        layer.stroke(place(wings, spot, rng.uniform(8, 12), -0.2), [0.3, 2.2, 3.4, 2.2, 0.3])
    picture.paint(layer.shape(), linear_rgb("#fff0e0"), 0.15)


def meadow(picture: Picture, rng: Generator, isle: Isle, gain: float) -> None:
    """Blades of grass, and the petals that have fallen among them."""
    blades, fallen = Layer(), Layer()
    for nearer in np.linspace(-0.9, 0.9, 4 + int(isle.radius * isle.tilt / 14)).tolist():
        half = np.sqrt(1 - nearer ** 2) * 0.95
        row = [isle.spot(-half, nearer), isle.spot(half, nearer)]
        grass(blades, rng, row, int(isle.radius * 0.7), 15, (0.36, 0.78), 12)
    for angle, out in rng.uniform(0, (2 * np.pi, 0.9), (int(isle.radius), 2)).tolist():
        spot = isle.spot(np.cos(angle) * out ** 0.5, np.sin(angle) * out ** 0.5)
        fallen.fill(arc(spot, 3, 1.5), rng.uniform(0.5, 0.95))
    for layer, ramp in [(blades, TURF), (fallen, ROSE)]:
        part = layer.shape()
        picture.paint(part, ramp(part.tone * gain))


def _home_isle(picture: Picture, rng: Generator) -> None:
    isle = Isle((250, 915), 320, 0, 21, 0.85, 0.15)
    ground(picture, isle, 0.95)
    meadow(picture, rng, isle, 0.95)
    Tree(isle.spot(-0.5, -0.3), 690, 0.08, 4).paint(picture, sunlight(), ROSE, 0.95)
    brook(picture, as_field([isle.spot(0.72, -0.6), isle.spot(0.8, -0.2), isle.spot(0.56, 0.2),
                             isle.spot(0.6, 0.8)]), 46)
    gate(picture, isle.spot(0.04, 0.1), 88)
    bushes(picture, rng, isle, "-0.68,-0.1 -0.3,0.2 0.42,0 -0.52,0.6 0.9,0.2 0.72,-0.5 -0.1,0.9")
    waterfall(picture, isle.spot(0.59, 0.5), 46, 420, 0)


def _near_isle(picture: Picture, rng: Generator) -> None:
    isle = Isle((1800, 1105), 260, 0, 25, 0.9, 0.16)
    ground(picture, isle, 0.85)
    meadow(picture, rng, isle, 0.85)
    Tree(isle.spot(0.4, -0.2), 250, -0.1, 9).paint(picture, sunlight(), ROSE, 0.95)
    gate(picture, isle.spot(-0.38, 0), 56)
    bushes(picture, rng, isle, "0.36,0 -0.74,0.1 -0.04,0.3 0.3,0.8")


def petals(picture: Picture, rng: Generator, count: int) -> None:
    """Blown in a long wave from the near tree towards the palace."""
    layer, petal = Layer(), spline(points("-1,0 0.2,-0.6 1,-0.2 0.75,0 1,0.2 0.2,0.6 -1,0"), 3)
    for share, size, turn in rng.uniform((0, 2, 0), (1, 7, 6.3), (count, 3)).tolist():
        x = WIDTH * share ** 1.7
        y = HEIGHT * (0.5 + 0.1 * np.sin(share * 6)) + rng.normal(0, 130)
        layer.fill(place(petal * (1, rng.uniform(0.4, 1)), (x, y), size * (1 - 0.55 * share), turn),
                   rng.uniform(0.6, 0.95))
    drift = layer.shape()
    picture.paint(drift.faded(0.9), ROSE(drift.tone))

"""Amber Dunes: the sun sets through a ruined gate, and a caravan crosses the sand towards it."""

import numpy as np
from numpy.random import Generator

from curves import arc, curve, height_at, place, pointed_arch, points
from frame import Point, X, Y, blur, warp
from layer import Gradient, Layer
from lighting import Lamp, inflate, lathe, occlusion
from masonry import column, courses, voussoirs, wall_face
from picture import Picture
from plants import palm, tuft
from rock import Rock
from shape import WHOLE, Shape, beneath
from sky import cloud_deck, stars
from terrain import Camera, Terrain
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import Ramp, linear_rgb
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import facets, noise

SKY = Ramp("#161238 #33205a #6c3068 #b84c62 #f08050 #ffbc64 #ffeab0")
CLOUD = Ramp("#26183e #4a2454 #8c3860 #e0645a #ffa868 #ffe4a8")
SAND = Ramp("#24122e #4a2244 #8a3c44 #d06a3c #f8a454 #ffe0a0")
STONE = Ramp("#160a1c #38193a #6c3044 #b85a42 #f4a05c #ffe6b0")
SUN = Lamp(1672, 590, 20, 1100)

GATE = ("1478,900 1492,300 1492,236 1530,236 1530,208 1742,208 1742,236 1790,240 1794,292 "
        "1834,296 1838,352 1868,380 1880,900")
LEDGES = [(1470, 268, 1792, 284), (1478, 284, 1792, 296), (1516, 196, 1700, 214),
          (1470, 548, 1574, 572), (1770, 548, 1886, 572), (1462, 800, 1576, 900),
          (1768, 800, 1894, 900)]
CAMEL = ("-46,-62 -38,-76 -24,-84 -12,-97 0,-96 12,-81 26,-73 38,-73 45,-84 47,-99 51,-105 "
         "58,-103 70,-99 71,-94 58,-92 55,-78 46,-61 28,-53 16,-47 -6,-47 -26,-54 -40,-50 -46,-62")
CAMEL_LEGS = ["20,-60 27,-30 33,-3 38,-1", "16,-60 13,-29 4,-4 8,-1",
              "-37,-64 -45,-32 -52,-4 -48,-1", "-33,-64 -33,-31 -23,-3 -18,-1"]
RIDER = "-16,-92 -13,-112 -8,-122 -9,-130 -3,-135 3,-130 2,-122 6,-112 16,-104 8,-100 12,-80"
PACK = "-28,-84 -26,-106 -6,-112 12,-104 14,-82"


def paint() -> Field:
    rng = np.random.default_rng(5)
    warmth = np.exp(-WHOLE.distance((SUN.x, SUN.y + 40), 1.7) / 700)
    picture = Picture(SKY(0.03 + 0.47 * np.minimum(Y / 700, 1) ** 1.5 + 0.52 * warmth))
    _sky(picture, rng, warmth)
    _horizon(picture)
    _dunes(picture)
    columns(picture)
    gate(picture)
    _ridge(picture)
    _rubble(picture, rng)
    picture.rays((SUN.x, SUN.y), "#ff9c50", 0.26, 200)
    _palms(picture, rng)
    _jars(picture)
    _near_dune(picture, rng)
    return picture.finish(0.3, 0.3)


def _sky(picture: Picture, rng: Generator, warmth: Field) -> None:
    stars(picture, rng, 900, 420, smoothstep(warmth, 0.3, 0.1))
    moon = Layer().disc((520, 170), 34).cut(arc((509, 162), 33, 33)).shape()
    picture.paint(moon, linear_rgb("#ffe6d4"))
    picture.halo(moon, "#ffc0c0", 24, 0.4)
    picture.paint(Layer().disc((SUN.x, SUN.y), 60).shape(), linear_rgb("#ffe8a0") * 1.5)
    picture.glow((SUN.x, SUN.y), 170, "#ff8038", 0.3)
    gaps = 0.1 + 2.2 * bell(WHOLE.distance((400, 80)), 0, 480) + 2 * bell(Y, 610, 70)
    deck = cloud_deck(660, (SUN.x, SUN.y), 21, gaps)
    picture.paint(deck, CLOUD(deck.tone * (0.55 + 0.9 * warmth[deck.window]) + deck.y / 4200), 0.15)


def _horizon(picture: Picture) -> None:
    mesas = Rock(points("-40,720 -40,640 90,632 120,668 330,676 1050,690 1100,655 1190,650 "
                        "1215,676 1330,684 1800,680 1830,630 1960,620 1960,720"), 26, 2, 3, 8)
    picture.paint(mesas.shape, STONE(0.3 + 0.4 * mesas.lit(SUN)), 0.6)
    for x, size, haze in [(900, 120, 0.5), (655, 245, 0.26), (470, 120, 0.2)]:
        apex, corner, right = (x, 724 - size), (x + size * 0.42, 734), (x + size * 1.15, 730)
        layer = Layer().fill([apex, (x - size * 1.15, 730), right], 0.3)
        tomb = layer.fill([apex, corner, right], Gradient(apex, corner, [0.84, 0.6])).shape()
        _, lightness = courses(tomb.x, tomb.y, 13, 6)
        picture.paint(tomb, STONE(tomb.tone * (0.45 + 0.55 * lightness)),
                      haze + 0.3 * smoothstep(tomb.y, 620, 740))


def _land(x: Field, z: Field) -> Field:
    """Dunes climb gently to a winding crest, and fall away steeply beyond it."""
    wander = 0.17 * noise(x / 60, z / 30, 2) + 0.3 * noise(x / 130, z / 150, 6)
    along = ((x + z * 0.42) / 38 + wander) % 1
    rise, fall = along / 0.42, (1 - along) / 0.58
    # A crest that is a little rounded does not flicker between one sample and the next.
    profile = np.maximum(rise + fall - np.hypot(rise - fall, 0.08), 0) / 2
    return as_field(profile ** 1.3 * (6 + 1.7 * noise(x / 50, z / 46, 12))
                    + noise(x / 90, z / 110, 4))


def _dunes(picture: Picture) -> None:
    land = Terrain(Camera(680, 19), 30, 1100, _land, 1800)
    light = land.lit((0.9, 0.24, 0.36), 40) * (0.5 + 0.5 * SUN.falloff(land.shape))
    glare = bell(land.shape.x, SUN.x, 300) * (0.1 + 0.3 * smoothstep(land.height, 1, 8))
    ripples = np.sin((land.x + land.z * 0.7) * 7 + 2 * noise(land.x / 2, land.z / 2, 3))
    tone = as_field(0.2 + 0.016 * land.height + 1.05 * light + glare)
    tone *= 1 + 0.045 * ripples * smoothstep(land.z, 150, 50)
    dusty = mix(SAND(blur(tone, 0.8)), linear_rgb("#c85858"), 0.6 * smoothstep(land.z, 60, 700))
    picture.paint(land.shape, dusty, 0.8 * smoothstep(land.z, 250, 1100))


def _paint_stone(picture: Picture, stone: Shape, height: Field, lightness: Amount) -> None:
    """The sun is behind the ruins, so their faces have only what the sand throws back."""
    bounce = Lamp(1500, 1100, 420, 900).diffuse(stone, height)
    tone = (0.12 + 0.36 * bounce + 0.5 * SUN.diffuse(stone, height)) * lightness
    tone = tone * (0.5 + 0.55 * occlusion(height, 9)) + 0.5 * SUN.rim(stone, 3)
    picture.paint(stone, STONE(tone), 0.02)


def _ruined(stone: Shape, size: float) -> Shape:
    u, v = stone.x / size, stone.y / size
    return stone.warped(facets(u, v, 1) * size * 0.14, facets(u, v, 2) * size * 0.2)


def columns(picture: Picture) -> None:
    for x, top, radius, whole in [(1345, 720, 19, False), (1420, 540, 22, True)]:
        pillar, height, lightness = column(x, top, 900, radius, whole)
        if not whole:
            fracture = top + 26 * facets(pillar.x / 24, 0.5) + (x - pillar.x) * 0.6
            pillar = pillar.faded(smoothstep(pillar.y - fracture, 22, 24))
        _paint_stone(picture, _ruined(pillar, 12), height, lightness * 0.8)


def _gate_front() -> Shape:
    """Its tone is how far each part stands out."""
    layer = Layer().fill(points(GATE), 0.4)
    for ledge in LEDGES:
        layer.box(*ledge, 0.9)
    for x in range(1492, 1790, 22):
        layer.box(x, 296, x + 12, 312, 0.75)
    for x in (1524, 1822):
        layer.fill(pointed_arch((x, 770), 44, 160), 0.05)
        layer.fill(pointed_arch((x, 520), 36, 100), 0.05)
    for x in (1552, 1784):
        layer.fill(place(points("0,-1 0.8,0 0,1 -0.8,0"), (x, 358), 26), 0.8).disc((x, 358), 8, 0.2)
    opening = pointed_arch((1672, 910), 196, 520)
    voussoirs(layer, opening[1:-1], 44, 0.75, 10)
    return layer.cut(opening).shape()


def gate(picture: Picture) -> None:
    reveal = Layer().box(1560, 370, 1800, 880).cut(pointed_arch((1660, 900), 160, 486)).shape()
    _, lightness = courses(reveal.x, reveal.y, 50, 28)
    picture.paint(reveal, STONE(lightness * (0.5 + 0.36 * bell(reveal.y, 600, 200))))
    gate = _ruined(_gate_front(), 30)
    height, lightness = wall_face(gate, 58, 28)
    _paint_stone(picture, gate, height + inflate(gate, 7), lightness)


def _drift(picture: Picture, crest: Field, sunlight: Field) -> None:
    """A near dune, drawn by its crest, with ripples that the low sun rakes."""
    sand = beneath(crest)
    below = sand.below(crest)
    u = as_field((sand.x - 1300) / (sand.y - 560))
    v = as_field(9000 / (sand.y - 560 + below * 0.3))
    ripples = np.sin(v * 9 + u * 14 + 1.9 * noise(u * 4, v * 0.8, 7) + 0.7 * noise(u * 13, v * 2))
    grazing = (0.52 * np.exp(-below / 120) + 0.3 * np.exp(-below / 5)) * SUN.falloff(sand)
    tone = 0.13 + grazing * sunlight[sand.window]
    tone *= 1 + 0.13 * ripples * smoothstep(below, 0, 50) + 0.025 * noise(sand.x / 2, sand.y / 2)
    picture.paint(sand, SAND(tone))


def _ridge(picture: Picture) -> None:
    crest = curve("0,1230 500,1080 860,965 1130,905 1380,872 1520,850 1680,868 1920,830", 24)
    layer = Layer()
    for x, load in [(870, RIDER), (995, PACK), (1115, RIDER), (1232, RIDER)]:
        slope = float(height_at(crest, x + 30) - height_at(crest, x - 30)) / 60
        camel(layer, (x, float(height_at(crest, x)) + 3), slope, load)
    caravan = layer.shape()
    _drift(picture, crest, 1 - 0.6 * _shadow(caravan, crest) + _gate_beam())
    picture.paint(caravan, STONE(caravan.tone + 0.6 * SUN.rim(caravan, 1.6)))


def _gate_beam() -> Field:
    spread = np.maximum((Y - 700) * 0.52, 1)
    inside = smoothstep(np.abs(X - SUN.x + spread * 0.55) / spread, 1.1, 0.85)
    return inside * (0.6 + 3 * smoothstep(Y, 820, 1200))


def _shadow(subject: Shape, crest: Field) -> Field:
    """Lays the subject down the face of the dune, away from the sun."""
    below = WHOLE.below(crest)
    dx = below * 1.5
    return blur(warp(subject.whole_cover(), dx, height_at(crest, X + dx) - below * 0.7 - Y), 1.6)


def camel(layer: Layer, at: Point, slope: float, load: str) -> None:
    def put(outline: str) -> Field:
        return place(curve(outline), at, 0.8, slope * 0.9)

    for leg in CAMEL_LEGS:
        layer.stroke(put(leg), [13, 4.4, 2.8, 3.2], 0.07)
    layer.fill(put(CAMEL), 0.1).stroke(put("-45,-66 -51,-56 -51,-42"), [3, 1.5, 3], 0.1)
    layer.fill(put("-27,-84 -12,-99 2,-97 13,-81 10,-60 -24,-61"), 0.3)
    layer.line(put("-24,-65 10,-64"), 2, 0.55).line(put("68,-95 84,-70 108,-72"), 0.9, 0.1)
    layer.fill(put(load), 0.12)


def _rubble(picture: Picture, rng: Generator) -> None:
    layer, block = Layer(), points("-1,0 -0.9,-0.9 0.7,-1.1 1,-0.1 0,0.12")
    for x, y, size in [(1470, 892, 34), (1850, 890, 44), (1905, 915, 30), (1415, 905, 15)]:
        layer.fill(place(block, (x, y), size, rng.normal(0, 0.15)))
    rock = Rock(layer, 44, 0.8, 4, 6)
    picture.shade(rock.shape, (-6, 16), 7, 0.5)
    picture.paint(rock.shape, STONE(0.12 + 0.26 * rock.ambient() + 0.35 * rock.lit(SUN, 0.8)))


def _jars(picture: Picture) -> None:
    for x, foot, size in [(1850, 1150, 180), (1752, 1160, 116)]:
        profile = curve("0.17,-1 0.18,-0.96 0.11,-0.9 0.13,-0.8 0.33,-0.62 0.33,-0.36 0.16,0")
        jar, height, bearing = lathe(x, place(profile, (0, foot), size))
        level = (foot - jar.y + height * 0.14) / size
        zigzag = bell(level, 0.55 + 0.04 * np.arcsin(np.sin(bearing * 12)), 0.014)
        glaze = zigzag + bell(np.abs(level - 0.55), 0.11, 0.012)
        light = Lamp(1500, 760, 50).diffuse(jar, height)
        picture.paint(jar, STONE((0.2 + 0.5 * light) * (1 + 0.45 * glaze) + 0.4 * SUN.rim(jar, 2)))


def _palms(picture: Picture, rng: Generator) -> None:
    layer = Layer()
    for x, crown in [(215, (330, 690)), (90, (215, 400)), (70, (25, 680))]:
        palm(layer, rng, (x, 1060), crown, 0.11)
    palms = layer.shape()
    picture.paint(palms, STONE(palms.tone + 0.8 * SUN.rim(palms, 2.2)))


def _near_dune(picture: Picture, rng: Generator) -> None:
    crest = curve("0,985 200,1010 460,1090 760,1175 1000,1215 1400,1200 1700,1140 1920,1110", 24)
    _drift(picture, crest, 0.9 - 0.45 * smoothstep(X, 600, 1400))
    layer = Layer()
    for x, size in [(50, 90), (150, 60), (235, 100), (300, 54), (520, 64), (570, 36), (1680, 70)]:
        tuft(layer, rng, (x, float(height_at(crest, x)) + size * 0.2), size, (0.1, 0.62))
    blades = layer.shape()
    picture.paint(blades, STONE(blades.tone))

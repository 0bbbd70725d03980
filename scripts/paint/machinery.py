"""Toothed wheels, belts and chains, in brass that has weathered to verdigris."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from curves import Points, arc, place
from frame import SCALE, Point, blur, warp
from layer import Layer
from lighting import Lamp, inflate, occlusion
from picture import Picture
from shape import Shape
from toolkit.arrays import Amount, Field, as_field
from toolkit.colour import Ramp
from toolkit.geometry import antialias
from toolkit.interpolation import bell, mix, smoothstep
from toolkit.noise_textures import fractal, noise

BRASS = Ramp("#06100e #2c2a14 #70501a #c08a28 #f4cc64 #fff8d8")
VERDIGRIS = Ramp("#030e0e #0a2c28 #16584a #389078 #90cca0 #fff0c0")
IRON = Ramp("#020808 #0a1a18 #20322a #585430 #c09444 #ffe8a8")
LEATHER = Ramp("#060806 #24160c #542c14 #9c5820 #e8a050")


class Wheel(NamedTuple):
    at: Point
    radius: float
    spokes: int
    # The share of it that has turned green.
    patina: float = 0.2
    # From tooth to tooth. A pulley, which has none, has 0.
    pitch: float = 34
    curl: float = 0
    # How many times as wide as tall it appears.
    squash: float = 1

    def polar(self, shape: Shape) -> tuple[Field, Field]:
        angle = np.arctan2((shape.y - self.at[1]) * self.squash, shape.x - self.at[0])
        return shape.distance(self.at, self.squash), as_field(angle)


class Shop(NamedTuple):
    """One plane of machinery: its lamp, how bright and hazy it is, and where its sides show."""

    picture: Picture
    lamp: Lamp
    gain: float = 1
    haze: Amount = 0
    side: Point = (9, -3)

    def metal(self, part: Shape, height: Field, ramp: Ramp = BRASS, finish: Amount = 1) -> None:
        self.picture.paint(part, ramp(self._tone(part, height) * finish), self.haze)

    def forged(self, layer: Layer, ramp: Ramp = IRON, roundness: float = 3) -> None:
        """Whatever was drawn. A darker tone is a recess."""
        part = layer.shape()
        pits = fractal(part.x / 20, part.y / 9, 3, 3, 0.6)
        height = inflate(part, roundness) + blur(part.tone, 1) * 7 + 0.14 * pits
        self.metal(part, height, ramp, (0.45 + 0.55 * part.tone) * (1 + 0.03 * pits))

    def wheel(self, wheel: Wheel) -> None:
        reach = wheel.radius + wheel.pitch
        area = Layer().fill(arc(wheel.at, reach, reach / wheel.squash)).shape()
        out, angle = wheel.polar(area)
        inset = np.minimum(_inside_teeth(wheel, out, angle), _inside_spokes(wheel, out, angle))
        face = replace(area, cover=as_field(antialias(inset, SCALE / wheel.squash)))
        self.picture.shade(face, (-10, 10), 9, 0.55 * (1 - float(np.mean(self.haze))))
        self._flank(wheel, face, angle)
        height = _relief(wheel, inset, out)
        tone = self._tone(face, height) * (0.5 + 0.5 * occlusion(height, 5))
        tone *= self._turning(wheel, out, angle)
        self.picture.paint(face, _weathered(wheel, face, tone, inset), self.haze)

    def chain(self, path: Points, link: float, ramp: Ramp = IRON) -> None:
        """Links lie flat and edge-on by turns."""
        layer, joints = Layer(), spaced(path, link)
        ring = arc((0, 0), 1, 1)
        oval = np.sign(ring) * np.abs(ring) ** 0.75 * (0.7, 0.34)
        for start, end in zip(joints[::2], joints[1::2]):
            turn = np.arctan2(*(end - start)[::-1])
            layer.line(place(oval, (start + end) / 2, link, turn), link * 0.2, 0.8)
        for start, end in zip(joints[1::2], joints[2::2]):
            layer.line([start - (end - start) * 0.14, end + (end - start) * 0.14], link * 0.24)
        self.forged(layer, ramp, link / 12)

    def belt(self, first: Wheel, second: Wheel, width: float) -> None:
        path = _round_both(first, second, width / 2)
        layer = Layer().line(path, width, 0.8).line(path, width * 0.6)
        for x, y in spaced(path, width * 1.1).tolist():
            layer.disc((x, y), width * 0.1, 0.3)
        self.picture.shade(layer.shape(), (-6, 8), 6, 0.4)
        self.forged(layer, LEATHER, width / 6)

    def _tone(self, part: Shape, height: Field) -> Field:
        lit = 0.62 * self.lamp.diffuse(part, height) + 0.3 * self.lamp.specular(part, height)
        return (0.14 + lit + 0.22 * self.lamp.rim(part, 2)) * self.gain

    def _turning(self, wheel: Wheel, out: Field, angle: Field) -> Field:
        """The rings that a lathe leaves gather the light into two fans."""
        towards = np.arctan2(self.lamp.y - wheel.at[1], self.lamp.x - wheel.at[0])
        fans = np.cos(angle - towards + 0.3) ** 6 + 0.4 * np.cos(angle - towards + 1.7) ** 20
        return as_field(0.86 + 0.42 * fans + 0.018 * noise(out / 2.5, angle * 1.5))

    def _flank(self, wheel: Wheel, face: Shape, angle: Field) -> None:
        steps = np.linspace(0, 1, int(np.hypot(*self.side) / 2.5) + 2)[1:].tolist()
        cover = np.max([warp(face.cover, -self.side[0] * step, -self.side[1] * step)
                        for step in steps], axis=0)
        flank = replace(face, cover=cover)
        ribs = noise((face.x * self.side[1] - face.y * self.side[0]) / np.hypot(*self.side) / 9, 0)
        tone = 0.1 + self.lamp.falloff(face) * (0.24 + 0.04 * ribs + 0.12 * np.cos(angle))
        ramp = VERDIGRIS if wheel.patina > 0.5 else BRASS
        self.picture.paint(flank, ramp(tone * self.gain), self.haze)


def _inside_teeth(wheel: Wheel, out: Field, angle: Field) -> Field:
    if not wheel.pitch:
        return wheel.radius - out
    count, depth = round(2 * np.pi * wheel.radius / wheel.pitch), wheel.pitch * 0.3
    across = np.abs((angle * count / (2 * np.pi)) % 1 - 0.5) * wheel.pitch
    tooth = np.minimum(wheel.pitch * 0.25 - across - (out - wheel.radius) * 0.3,
                       wheel.radius + depth - out)
    return as_field(np.maximum(tooth, wheel.radius - depth - out))


def _inner_rim(wheel: Wheel) -> float:
    return wheel.radius * 0.84 - wheel.pitch * 0.3 - 4


def _inside_spokes(wheel: Wheel, out: Field, angle: Field) -> Field:
    if not wheel.spokes:
        return as_field(np.full_like(out, wheel.radius))
    sector, share = 2 * np.pi / wheel.spokes, out / wheel.radius
    off = (angle + wheel.curl * share ** 2 + wheel.radius) % sector - sector / 2
    spoke = wheel.radius * (0.07 - 0.04 * share) + 1.5 - np.abs(np.sin(off)) * out
    fillet = wheel.radius * 0.018
    parts = as_field([spoke, out - _inner_rim(wheel), wheel.radius * 0.24 - out])
    return as_field(np.logaddexp.reduce(parts / fillet) * fillet)


def _relief(wheel: Wheel, inset: Field, out: Field) -> Field:
    size, share = 2 + wheel.radius / 60, out / wheel.radius
    rim = _inner_rim(wheel)
    band = smoothstep(out, rim + size * 0.5, rim + size * 1.5)
    groove = bell(out, (rim + wheel.radius - wheel.pitch * 0.3) / 2 + size * 0.4, size * 0.4)
    hub = smoothstep(share, 0.21, 0.18) - 0.7 * bell(share, 0.12, 0.014)
    boss = np.sqrt(np.maximum((wheel.radius * 0.08) ** 2 - out ** 2, 0))
    edge = np.sin(np.clip(inset / size, 0, 1) * np.pi / 2) * 0.8
    return blur(as_field(size * (edge + 0.7 * band - 0.5 * groove + 1.3 * hub) + boss), 0.7)


def _weathered(wheel: Wheel, face: Shape, tone: Field, inset: Field) -> Field:
    """Edges are rubbed bright, so the green keeps to the flats."""
    stains = fractal(face.x / 70, face.y / 90, int(wheel.radius), 6, 0.66)
    green = smoothstep(stains + (wheel.patina - 0.5) * 6, -1.2, 1.2) * smoothstep(inset, 0.5, 4)
    return mix(BRASS(tone * (1 + 0.02 * stains)), VERDIGRIS(tone * (1 + 0.03 * stains)), green)


def _round_both(first: Wheel, second: Wheel, gap: float) -> Field:
    dx, dy = np.subtract(second.at, first.at)
    way = np.degrees(np.arctan2(dy, dx))
    spread = np.degrees(np.arccos((first.radius - second.radius) / np.hypot(dx, dy)))
    one, other = first.radius + gap, second.radius + gap
    back = arc(first.at, one, one, way + spread, way + 360 - spread)
    return np.vstack([back, arc(second.at, other, other, way - spread, way + spread), back[:1]])


def spaced(path: Points, step: float) -> Field:
    """Places along the path, a step apart."""
    line = np.asarray(path)
    run = np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T)))
    return as_field([np.interp(np.arange(0, run[-1], step), run, axis) for axis in line.T]).T

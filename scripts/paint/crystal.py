"""Six-sided crystals that glow from within, cut like the game's gems."""

import numpy as np
from numpy.random import Generator

from curves import place
from frame import Point
from layer import Gradient, Layer
from toolkit.arrays import Field, as_field


def crystal(layer: Layer, rng: Generator, foot: Point, length: float, width: float,
            turn: float = 0, glow: float = 1, taper: float = 0.72) -> None:
    """The taper is the width at the foot as a share of the width at the shoulder."""
    edges = np.array([-0.5, rng.uniform(-0.32, -0.14), rng.uniform(0.12, 0.32), 0.5]) * width
    drops = (np.array([0.8, 1, 1, 0.8]) + rng.uniform(-0.16, 0.16, 4)) * min(width, length * 0.4)
    shoulders = place(np.stack([edges, drops - length], axis=1), foot, 1, turn)
    base = np.stack([edges * taper, np.array([0, 0.1, 0.1, 0]) * width], axis=1)
    feet = place(base, foot, 1, turn)
    tip = place([(rng.uniform(-0.14, 0.14) * width, -length)], foot, 1, turn)[0]
    layer.fill(np.vstack([feet, shoulders[3], tip, shoulders[0]]), 0.5 * glow)
    for side, (body, crown) in enumerate([(0.6, 0.94), (0.34, 0.66), (0.13, 0.34)]):
        face = as_field([feet[side], feet[side + 1], shoulders[side + 1], shoulders[side]])
        tones = np.array([body + 0.42, body + 0.16, body - 0.08, body + 0.04]) * glow
        _face(layer, rng, face, Gradient(feet[side], shoulders[side], list(tones)), glow)
        cap = as_field([shoulders[side], shoulders[side + 1], tip])
        _face(layer, rng, cap, Gradient(cap[0], tip, [(crown - 0.14) * glow, crown * glow]), glow)
    hair = 0.7 + width / 110
    layer.line(shoulders, hair, glow, 0.65)
    for edge, opacity in enumerate([0.5, 0.7, 0.3, 0.3]):
        layer.line([feet[edge], shoulders[edge], tip], hair, glow, opacity)


def _face(layer: Layer, rng: Generator, outline: Field, shading: Gradient, glow: float) -> None:
    """Slivers of light and dark stand for the far faces, seen refracted through this one."""
    layer.fill(outline, shading)
    layer.clip(outline)
    width = float(np.linalg.norm(outline[1] - outline[0]))
    for _ in range(int(np.clip(np.ptp(outline, axis=0).max() / 9, 2, 36))):
        centre = rng.dirichlet(np.full(len(outline), 0.6)) @ outline
        sliver = centre + rng.normal(0, width * 0.9, (3, 2))
        tones = [rng.choice([0.08, 0.3, 0.85, 1]) * glow, 0.5 * glow]
        layer.fill(sliver, Gradient(sliver[0], sliver[1], tones), rng.uniform(0.1, 0.36))
    layer.clip(None)


def cluster(layer: Layer, rng: Generator, foot: Point, size: float,
            turn: float = 0, count: int = 9, glow: float = 1) -> None:
    """One tall crystal, with others fanning out behind it and short ones in front."""
    def grow(lean: float, share: float, brightness: float) -> None:
        root = place([(lean * size * 0.2, size * 0.02 * (1 - share))], foot, 1, turn)[0]
        crystal(layer, rng, root, size * share, size * (0.045 + 0.17 * share),
                turn + lean, glow * brightness)

    for lean in sorted(np.linspace(-0.85, 0.85, count // 2 * 2 - 2), key=abs, reverse=True):
        grow(lean + rng.normal(0, 0.05), (0.82 - 0.42 * abs(lean)) * rng.uniform(0.75, 1.1), 0.84)
    grow(rng.normal(0, 0.04), 1, 1)
    for lean in rng.permutation(np.linspace(-1, 1, count // 2)):
        grow(lean + rng.normal(0, 0.1), rng.uniform(0.18, 0.4), 1)

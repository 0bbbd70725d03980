"""Split, layered stone, and ice, which breaks the same way."""

from curves import Points
from layer import Layer
from lighting import OVERHEAD, Lamp, inflate, occlusion
from shape import Shape
from toolkit.arrays import Field, as_field
from toolkit.noise_textures import facets, fractal


class Rock:
    """An outline broken into blocks of about the size, each `stretch` times as tall as wide."""

    def __init__(self, outline: Layer | Points, size: float, stretch: float = 1,
                 seed: int = 0, bulge: float = 50) -> None:
        plain = (outline if isinstance(outline, Layer) else Layer().fill(outline)).shape()
        blocks = _blocks(plain, size, stretch, seed)
        self.shape = plain.warped(blocks * 0.4, blocks * 0.45)
        self.height = blocks * 1.25 + inflate(self.shape, bulge)
        self._open = 0.35 + 0.65 * occlusion(blocks, size / 9)

    def lit(self, lamp: Lamp, rim: float = 0.4) -> Field:
        faces = lamp.diffuse(self.shape, self.height) * self._open
        return as_field(faces + rim * lamp.rim(self.shape, 3))

    def ambient(self) -> Field:
        return (0.35 + 0.65 * OVERHEAD.diffuse(self.shape, self.height)) * self._open

    def upward(self) -> Field:
        """How level each face is, and so how well it holds snow, sand or moss."""
        return Lamp(960, -9000, 0).diffuse(self.shape, self.height)


def _blocks(shape: Shape, size: float, stretch: float, seed: int) -> Field:
    grain = fractal(shape.x / 22, shape.y / 14, seed, 3, 0.6)
    u = (shape.x + 0.12 * shape.y + grain * 0.22) / size
    v = (shape.y - 0.18 * shape.x + grain * 0.22) / (size * stretch)
    large, middle = facets(u, v, seed), facets(u * 2.6, v * 2.6, seed + 1)
    chips = facets(u * 7, v * 7, seed + 2)
    total = large + 0.22 * middle + 0.035 * chips
    return as_field(total * size * min(stretch, 1) + grain * 0.08)

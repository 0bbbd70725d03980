"""Renders the named paintings, or all of them and the sprites of their life, into a folder."""

import argparse
import io
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image

from frame import Field

WORLDS = ["title", "cavern", "lagoon", "desert", "glacier", "forge", "observatory"]
MOST_BYTES = 590_000


def encode(painting: Field) -> bytes:
    """The best baseline JPEG that fits. A faint grain keeps slow gradients from banding."""
    grain = np.random.default_rng(0).normal(0, 0.9, painting.shape[:2])[..., None]
    image = Image.fromarray(np.clip(painting * 255 + grain + 0.5, 0, 255).astype(np.uint8))
    for quality in range(95, 60, -1):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=0, optimize=True)
        if file.tell() <= MOST_BYTES:
            return file.getvalue()
    raise ValueError(f"the painting does not fit in {MOST_BYTES} bytes")


def main() -> None:
    known = WORLDS + ["life"]
    parser = argparse.ArgumentParser(prog="render-worlds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--into", type=Path, required=True, metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no painting is called {unknown[0]}; choose from {', '.join(known)}")
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or known:
        if name == "life":
            import_module("life").save_sprites(arguments.into / "life")
        else:
            painting = import_module(f"worlds.{name}").paint()
            (arguments.into / f"{name}.jpg").write_bytes(encode(painting))


if __name__ == "__main__":
    main()

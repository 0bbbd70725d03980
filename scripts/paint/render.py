"""Renders the named paintings, or all of them, into a folder laid out like assets."""

import argparse
from importlib import import_module
from pathlib import Path

from PIL import Image

from maps.route import ROUTES, stops_json
from toolkit.arrays import Field
from toolkit.colour import to_8_bit
from toolkit.files import encode_jpeg
from toolkit.noise import white_noise

WORLDS = ["title", "cavern", "mine", "lagoon", "desert", "glacier", "forge", "observatory",
          "clockwork", "skygarden"]
MAPS = [f"map-{name}" for name in ROUTES]
WORLD_BYTES, MAP_BYTES, CARD_BYTES = 430_000, 190_000, 70_000


def encode(painting: Field, most_bytes: int) -> bytes:
    """The best baseline JPEG that fits. A faint grain keeps slow gradients from banding."""
    grain = 0.9 * white_noise(0, painting.shape[:2])[..., None]
    return encode_jpeg(Image.fromarray(to_8_bit(painting, grain)), most_bytes, range(95, 60, -1))


def write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def render(name: str, assets: Path) -> None:
    if name == "life":
        (assets / "worlds").mkdir(parents=True, exist_ok=True)
        import_module("life_sprites").save_sprites(assets / "worlds/life")
    elif name == "card":
        card = import_module("maps.card").paint()
        write(assets / "pictures/card_journey.jpg", encode(card, CARD_BYTES))
    elif name in MAPS:
        world = name.removeprefix("map-")
        write(assets / "maps/stops.json", stops_json().encode())
        page = import_module(f"maps.{world}").paint()
        write(assets / f"maps/{world}.jpg", encode(page, MAP_BYTES))
    else:
        painting = import_module(f"worlds.{name}").paint()
        write(assets / f"worlds/{name}.jpg", encode(painting, WORLD_BYTES))


def main() -> None:
    known = WORLDS + MAPS + ["life", "card"]
    parser = argparse.ArgumentParser(prog="render-worlds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--into", type=Path, required=True, metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no painting is called {unknown[0]}; choose from {', '.join(known)}")
    for name in arguments.names or known:
        render(name, arguments.into)


if __name__ == "__main__":
    main()

"""Which assets the site has, each converted once and named by its contents."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import formats
from project import CONVERSIONS, fingerprint

Convert = Callable[[Path, Path], None]

# A file takes the first pattern that matches it. The slowest come first, to share out the cores.
PATTERNS: list[tuple[str, str, Convert]] = [
    ("music/*.ogg", ".mp3", formats.music),
    ("worlds/*.jpg", ".webp", formats.painting),
    ("maps/*.jpg", ".webp", formats.painting),
    ("fonts/*.otf", ".woff2", formats.font),
    ("fonts/Manrope*.ttf", ".woff2", formats.font),
    ("sprites/gem_*.png", ".webp", formats.gem),
    ("sprites/*.png", ".webp", formats.effect),
    ("pictures/logo.png", ".webp", formats.logo),
    ("pictures/glyph_*.png", ".webp", formats.glyph),
    ("pictures/*.png", ".webp", formats.picture),
    ("pictures/*.jpg", ".webp", formats.card),
    ("worlds/**/*.png", ".webp", formats.picture),
    ("icons/gemline-128.png", ".png", formats.copy),
]

ICONS: dict[str, Convert] = {
    "icons/gemline-192.png": partial(formats.icon, size=192),
    "icons/gemline-512.png": partial(formats.icon, size=512),
    "icons/gemline-maskable.png": partial(formats.filled_icon, size=512, gem_size=320),
    "icons/apple-touch-icon.png": partial(formats.filled_icon, size=180, gem_size=136),
}


@dataclass(frozen=True)
class Recipe:
    name: str
    source: Path
    suffix: str
    convert: Convert


@dataclass(frozen=True)
class Asset:
    url: str
    data: bytes
    loop_seconds: float | None = None


def make_assets(folder: Path) -> dict[str, Asset]:
    recipes = recipes_for(folder)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(sorted(zip(recipes, pool.map(make_asset, recipes.values()))))


def catalogues_of(wasm: Path) -> dict[str, Asset]:
    """The translations, as the program's build has compiled them."""
    compiled = {path: path.read_bytes() for path in sorted(wasm.glob("src/words/*.mo"))}
    return {
        f"catalogues/{path.name}":
            Asset(f"files/catalogues/{path.stem}-{fingerprint(data)}.mo", data)
        for path, data in compiled.items()
    }


def recipes_for(folder: Path) -> dict[str, Recipe]:
    recipes: dict[str, Recipe] = {}
    for pattern, suffix, convert in PATTERNS:
        for source in folder.glob(pattern):
            name = source.relative_to(folder).as_posix()
            recipes.setdefault(name, Recipe(name, source, suffix, convert))
    for name, convert in ICONS.items():
        recipes[name] = Recipe(name, folder / "svg" / "icon.svg", ".png", convert)
    return recipes


def make_asset(recipe: Recipe) -> Asset:
    data = converted(recipe).read_bytes()
    stem = PurePosixPath(recipe.name).with_suffix("")
    loop_seconds = formats.seconds_of(recipe.source) if recipe.convert is formats.music else None
    return Asset(f"files/{stem}-{fingerprint(data)}{recipe.suffix}", data, loop_seconds)


def converted(recipe: Recipe) -> Path:
    """From the cache, unless the source or the code that converts it has changed."""
    inputs = [recipe.source, Path(__file__), Path(formats.__file__)]
    key = fingerprint(recipe.name.encode(), *(path.read_bytes() for path in inputs))
    cached = CONVERSIONS / f"{key}{recipe.suffix}"
    if not cached.exists():
        CONVERSIONS.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CONVERSIONS) as scratch:
            target = Path(scratch) / cached.name
            recipe.convert(recipe.source, target)
            target.replace(cached)
    return cached

"""Puts one release together: each file of the site, by its path there."""

import json
import re
from pathlib import Path

from assets import Asset
from project import ROOT, SiteError, fingerprint
from sentences import page_sentences

Files = dict[str, bytes]

WASM = "gemline.wasm"
START = "start.js"
WORKER = "service-worker.js"
DOCUMENTS = {"index.html": "text/html", "manifest.webmanifest": "application/manifest+json"}


def make_release(page: Path, wasm: Path, assets: dict[str, Asset]) -> Files:
    code = read_code(page, wasm)
    folder = name_code_folder(page, code, assets)
    code["release.js"] = release_module(assets | {WASM: Asset(f"{folder}/{WASM}", code[WASM])})
    code = {f"{folder}/{name}": data for name, data in code.items()}
    addressed = code | {asset.url: asset.data for asset in assets.values()}

    values = {"code": folder, "preloads": preloads(code)}
    values |= {f"asset:{name}": asset.url for name, asset in assets.items()}
    documents = {name: fill_placeholders(page / name, values) for name in DOCUMENTS}

    worker = service_worker(page / WORKER, folder, documents, addressed)
    encoded = {name: text.encode() for name, text in documents.items()}
    return addressed | encoded | {WORKER: worker} | licences()


def read_code(page: Path, wasm: Path) -> Files:
    sources = sorted([*page.rglob("*.js"), *page.rglob("*.css")])
    code = {path.relative_to(page).as_posix(): path.read_bytes() for path in sources}
    del code[WORKER]
    code[START] = fill_token(page / START, "sentences", page_sentences())
    return code | {name: (wasm / name).read_bytes() for name in ("gemline.js", WASM)}


def name_code_folder(page: Path, code: Files, assets: dict[str, Asset]) -> str:
    """The name also tells one release from another, so it depends on all that a release has."""
    templates = [(page / name).read_bytes() for name in (*DOCUMENTS, WORKER)]
    names = as_json(list(code)).encode()
    return "code-" + fingerprint(names, *code.values(), *templates, release_module(assets))


def release_module(assets: dict[str, Asset]) -> bytes:
    files = {name: describe(asset) for name, asset in assets.items()}
    return f"export const files = {as_json(files)};\n".encode()


def describe(asset: Asset) -> dict[str, object]:
    loop = {} if asset.loop_seconds is None else {"loopSeconds": asset.loop_seconds}
    return {"url": asset.url, "bytes": len(asset.data), **loop}


def preloads(code: Files) -> str:
    modules = [url for url in code if url.endswith(".js") and not url.endswith(f"/{START}")]
    return "".join(f'<link rel="modulepreload" href="{url}">' for url in modules)


def service_worker(source: Path, folder: str, documents: dict[str, str], addressed: Files) -> bytes:
    return fill_token(source, "release", {
        "code": folder,
        "documents": {name: {"type": DOCUMENTS[name], "text": text}
                      for name, text in documents.items()},
        "sizes": {url: len(data) for url, data in addressed.items()},
    })


def licences() -> Files:
    libraries = ROOT / "packaging" / "licences"
    paths = [libraries / "fmt.txt", libraries / "nlohmann-json.txt",
             *Path(__file__).parent.glob("licences/*.txt"),
             *ROOT.glob("assets/fonts/*OFL.txt"), ROOT / "assets/music/SOUNDFONT-LICENSE.txt"]
    named = {path.name: path for path in paths} | {"Gemline.txt": ROOT / "LICENSE"}
    return {f"licences/{name}": path.read_bytes() for name, path in named.items()}


def fill_placeholders(source: Path, values: dict[str, str]) -> str:
    def value_of(match: re.Match[str]) -> str:
        if match[1] not in values:
            raise SiteError(f"{source}: nothing is called {match[0]}")
        return values[match[1]]

    return re.sub(r"\{\{(.+?)\}\}", value_of, source.read_text("utf-8"))


def fill_token(source: Path, name: str, value: object) -> bytes:
    """A script's placeholder is an empty object, so that it can be checked as it is."""
    token = "/*{{" + name + "}}*/ {}"
    script = source.read_text("utf-8")
    if token not in script:
        raise SiteError(f"{source} lacks {token}")
    return script.replace(token, as_json(value)).encode()


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

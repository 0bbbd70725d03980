"""Makes the static site from the compiled program, the page and the assets."""

import argparse
import shutil
import sys
from pathlib import Path

from assets import catalogues_of, make_assets
from project import ROOT, SiteError
from release import WORKER, Files, make_release


def write_site(folder: Path, files: Files) -> None:
    if folder.exists():
        if any(folder.iterdir()) and not (folder / WORKER).exists():
            raise SiteError(f"{folder} holds something other than a site, and is left alone")
        shutil.rmtree(folder)
    # The worker first, so that a folder left half written is still known for a site.
    for name in sorted(files, key=lambda name: name != WORKER):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])


def main() -> None:
    parser = argparse.ArgumentParser(prog="/usr/bin/python3 scripts/site", description=__doc__)
    parser.add_argument("wasm", type=Path, help="the folder of gemline.js and gemline.wasm")
    parser.add_argument("output", type=Path, help="the site's folder, which is replaced")
    parser.add_argument("--page", type=Path, default=ROOT / "src" / "web" / "page")
    parser.add_argument("--assets", type=Path, default=ROOT / "assets")
    arguments = parser.parse_args()
    try:
        assets = make_assets(arguments.assets) | catalogues_of(arguments.wasm)
        files = make_release(arguments.page, arguments.wasm, assets)
        write_site(arguments.output, files)
    except (SiteError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

"""The commands of scripts/translations."""

import argparse
import subprocess
import sys

from .catalogues import TEMPLATE, codes, path_of
from .check import faults_of
from .template import extract


def update(chosen: list[str]) -> None:
    extract().save(str(TEMPLATE))
    for code in chosen:
        path = str(path_of(code))
        subprocess.run(["msgmerge", "--quiet", "--previous", "-o", path, path, TEMPLATE],
                       check=True)
        subprocess.run(["msgattrib", "--no-obsolete", "--width=100", "-o", path, path], check=True)


def check(chosen: list[str]) -> None:
    template = extract()
    faults = [f"{path_of(code)}: {fault}" for code in chosen for fault in faults_of(code, template)]
    if str(template) != TEMPLATE.read_text():
        faults.append(f"{TEMPLATE} is stale: run scripts/translations update")
    if faults:
        sys.exit("\n".join(faults))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/translations")
    parser.add_argument("command", choices=["update", "check"])
    parser.add_argument("languages", nargs="*", default=codes())
    arguments = parser.parse_args()
    for code in arguments.languages:
        if not path_of(code).is_file():
            parser.error(f"there is no {path_of(code)}")
    (update if arguments.command == "update" else check)(arguments.languages)


if __name__ == "__main__":
    main()

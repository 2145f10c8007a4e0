"""Prints the licences of the crates that are compiled in, each text once: TARGET PACKAGE..."""

import json
import subprocess
import sys
from pathlib import Path


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def main() -> None:
    target, *packages = sys.argv[1:]
    shipped = [f"--target={target}", *(f"--package={package}" for package in packages)]
    tree = cargo("tree", *shipped, "--edges", "normal,no-proc-macro", "--prefix", "none")
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    users: dict[str, list[str]] = {}
    for package in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))[
        "packages"
    ]:
        name = f"{package['name']} v{package['version']}"
        if name in used and package["source"]:
            files = sorted(Path(package["manifest_path"]).parent.iterdir())
            licences = [
                f for f in files if f.is_file() and f.name.upper().startswith(("LICEN", "COPY", "NOTICE"))
            ]
            for text in [f.read_text(encoding="utf-8") for f in licences] or [
                f"Licence: {package['license']}"
            ]:
                users.setdefault(text.strip(), []).append(name)
    notices = (f"==== {', '.join(names)}\n\n{text}\n\n" for text, names in users.items())
    sys.stdout.buffer.write("".join(notices).encode())


if __name__ == "__main__":
    main()

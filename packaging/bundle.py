"""Build the MCPB bundle, which Claude Desktop installs with a double click.

It holds our code and the pinned list of dependencies. The host's uv installs those at the first start.
"""

import argparse
import json
import runpy
import tomllib
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

ROOT = Path(__file__).resolve().parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PROJECT = PYPROJECT["project"]
VERSION = runpy.run_path(str(ROOT / "worlds/version.py"))["VERSION"]

MAIN = 'from trustgym.cli import main\n\nmain(["serve"])\n'


def manifest() -> str:
    declared = json.loads((ROOT / "packaging/manifest.json").read_text("utf-8"))
    declared["compatibility"]["runtimes"] = {"python": PROJECT["requires-python"]}
    about = {"version": VERSION, "description": PROJECT["description"], "license": PROJECT["license"]}
    return json.dumps(declared | about, indent=2)


def requirements() -> str:
    """A project for uv that has nothing to build. A JSON list of texts is TOML too."""
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    return (
        f'[project]\nname = "trustgym-bundle"\nversion = "{VERSION}"\n'
        f'requires-python = "{PROJECT["requires-python"]}"\n'
        f"dependencies = {json.dumps(PROJECT['dependencies'], indent=4)}\n\n"
        f"[tool.uv]\nconstraint-dependencies = {json.dumps(pins, indent=4)}\n"
    )


def package_files() -> Iterator[tuple[Path, str]]:
    """The files that the wheel holds, each with its name in the bundle."""
    layout = PYPROJECT["tool"]["setuptools"]
    for package, folder in layout["package-dir"].items():
        found = {file for pattern in ("*.py", *layout["package-data"]["*"]) for file in (ROOT / folder).rglob(pattern)}
        for file in sorted(found):
            yield file, f"{package.replace('.', '/')}/{file.relative_to(ROOT / folder).as_posix()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=ROOT / "dist/trustgym.mcpb")
    output = parser.parse_args().output
    output.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as bundle:
        bundle.writestr("manifest.json", manifest())
        bundle.writestr("pyproject.toml", requirements())
        bundle.writestr("main.py", MAIN)
        bundle.write(ROOT / "LICENSE", "LICENSE")
        for file, name in package_files():
            bundle.write(file, name)
    print(output)


if __name__ == "__main__":
    main()

"""Run a command in this checkout's own environment, which is set up first if need be.

    python3 scripts/run.py trustgym demo
    python3 scripts/run.py --extra ui trustgym ui

It needs only Python and pip, and installs only under .uv/ and .venv/. Its own output goes to stderr, so the
command may be an MCP server on stdio.
"""

import argparse
import compileall
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")


def call(*command: object) -> None:
    step = subprocess.run([str(part) for part in command], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    if step.returncode:
        sys.exit("Setting up .venv failed; the cause is above.")


def find_uv() -> str:
    folder = ROOT / ".uv"
    if not (folder / "bin").exists():
        if find_spec("pip") is None:  # as in an environment that uv made
            return shutil.which("uv") or sys.exit("Setting up .venv needs pip or uv.")
        # With --target, pip also works on a Python that the system manages.
        call(sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, "-c", "constraints.txt", "uv")
    return str(shutil.which("uv", path=folder / "bin"))


def install(extra: str) -> None:
    """Install the project with an extra, or with none, unless that was done since its requirements last changed."""
    requirements = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f".installed-{extra}-{hashlib.sha256(requirements + bytes(ROOT)).hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Installing trustgym{extra and f'[{extra}]'} into .venv ...", file=sys.stderr)
    uv = find_uv()
    call(uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, VENV)
    wanted = ["--editable", f".[{extra}]" if extra else ".", "--group", "dev", "--constraints", "constraints.txt"]
    call(uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", VENV, *wanted)
    for folder in [ROOT / "trustgym", *(ROOT / "trustgym").glob("*/")]:  # compileall skips symlinked folders
        compileall.compile_dir(folder, quiet=2)
    stamp.touch()


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("trustgym needs Python 3.11 or later.")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--extra", action="append", help="an optional extra to install; repeatable")
    parser.add_argument("command")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    for extra in options.extra or [""]:
        install(extra)

    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    program = shutil.which(options.command) or sys.exit(f"There is no command {options.command!r}.")
    if sys.platform == "win32":  # its exec returns to the caller at once
        sys.exit(subprocess.call([program, *options.arguments]))
    os.execv(program, [program, *options.arguments])


if __name__ == "__main__":
    main()

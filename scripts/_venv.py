"""Make `.venv` and install the project into it with the named extras. Quick if that is done.

`--for-serving ARGUMENTS` takes the extras that `mandli serve ARGUMENTS` needs instead.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
PIP = PYTHON.with_stem("pip")


def main(extras: list[str]) -> None:
    # The folder is part of it because a virtual environment does not survive being moved.
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([*inputs, os.fsencode(ROOT)])).hexdigest()
    stamps = [VENV / f"installed-{extra}" for extra in ("base", *extras)]
    if PYTHON.exists() and all(each.exists() and each.read_text() == wanted for each in stamps):
        return
    print("Installing Mandli into .venv, which takes a minute or two ...", file=sys.stderr)
    if not PYTHON.exists() or not PIP.exists():
        # Windows lets only administrators make symbolic links.
        venv.create(VENV, with_pip=True, symlinks=not WINDOWS, clear=True)
    target = f".[{','.join(extras)}]" if extras else "."
    install = ["install", "--quiet", "--constraint", "constraints.txt", "--editable", target]
    if subprocess.run([PYTHON, "-m", "pip", *install], cwd=ROOT).returncode:
        sys.exit("The install failed. Check the network, then run this again.")
    for stamp in stamps:
        stamp.write_text(wanted)


def extras_for(arguments: list[str]) -> list[str]:
    if arguments[:1] != ["--for-serving"]:
        return arguments
    return ["fast"] if {"uvicorn", "--server=uvicorn"} & set(arguments) else []


if __name__ == "__main__":
    main(extras_for(sys.argv[1:]))

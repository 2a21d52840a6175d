"""Make `.venv` and install the project into it with the named extras. Quick if that is done."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"


def main(extras: list[str]) -> None:
    # The folder is part of it because a virtual environment does not survive being moved.
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([*inputs, os.fsencode(ROOT)])).hexdigest()
    stamps = [VENV / f"installed-{extra}" for extra in ("base", *extras)]
    if PYTHON.exists() and all(each.exists() and each.read_text() == wanted for each in stamps):
        return
    print("Installing Mandli into .venv ...", file=sys.stderr)
    if not PYTHON.exists() or not (VENV / "bin" / "pip").exists():
        venv.create(VENV, with_pip=True, symlinks=True, clear=True)
    target = f".[{','.join(extras)}]" if extras else "."
    install = ["install", "--quiet", "--constraint", "constraints.txt", "--editable", target]
    if subprocess.run([PYTHON, "-m", "pip", *install], cwd=ROOT).returncode:
        sys.exit("The install failed. Check the network, then run this again.")
    for stamp in stamps:
        stamp.write_text(wanted)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Check that Mandli installs from wheels alone on each system: `scripts/wheels`.

uv resolves for another system with that system's environment markers. pip's `--platform` would
use this machine's, and so miss what only Windows or a Mac needs.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
PYTHONS: Final = ("3.11", "3.12", "3.13", "3.14", "3.15")
OLDEST_MACOS: Final = "11.0"
SYSTEMS: Final = {
    "Windows": "x86_64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon": "aarch64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
    "Linux on Arm": "aarch64-manylinux_2_28",
}


def why_not(system: str, python: str) -> str:
    """The resolver's complaint, or nothing."""
    target = ["--python-platform", SYSTEMS[system], "--python-version", python]
    wanted = ["--extra", "fast", "--constraint", "constraints.txt", "pyproject.toml"]
    options = ["--quiet", "--only-binary", ":all:", "--system-certs", "--python", sys.executable]
    run = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", *options, *target, *wanted],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        text=True,
    )
    return run.stderr or "uv failed" if run.returncode else ""


def failures() -> dict[str, str]:
    targets = list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(4) as pool:
        reasons = pool.map(lambda target: why_not(*target), targets)
        return {
            f"{system}, Python {python}": reason
            for (system, python), reason in zip(targets, reasons, strict=True)
            if reason
        }


def main() -> None:
    if failed := failures():
        sys.exit("\n".join(f"{target}: {reason}" for target, reason in failed.items()))
    print(f"Wheels exist for {', '.join(SYSTEMS)}, with Python {', '.join(PYTHONS)}.")


if __name__ == "__main__":
    main()

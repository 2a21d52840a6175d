"""Bundle the scripts and styles into static/bundles/, with a manifest for `rooms.web.assets`.

The output is committed, so that installing needs no Node.js.
"""

import argparse
import json
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def build(static: Path) -> dict[str, bytes]:
    """What the folder `bundles` in there should hold."""
    command = ["node", str(ROOT / "tools" / "esbuild.js"), str(static)]
    built = json.loads(subprocess.check_output(command))
    manifest = {"files": sorted(built["files"]), "pages": built["pages"]}
    files = {name: b64decode(content) for name, content in built["files"].items()}
    text = json.dumps(manifest, indent=1, sort_keys=True, ensure_ascii=False)
    return files | {"manifest.json": f"{text}\n".encode()}


def stale(folder: Path, wanted: dict[str, bytes]) -> list[str]:
    """The files that are missing, different or left over."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    found = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return sorted(name for name in found | wanted if found.get(name) != wanted.get(name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    parser.add_argument("--static", type=Path, default=ROOT / "static", help="the sources' folder")
    options = parser.parse_args()
    wanted = build(options.static)
    folder = options.static / "bundles"
    for name in stale(folder, wanted):
        if options.check:
            sys.exit(f"static/bundles/{name} is out of date. Run `scripts/remake bundles`.")
        elif name in wanted:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(wanted[name])
        else:
            (folder / name).unlink()


if __name__ == "__main__":
    main()

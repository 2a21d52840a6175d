"""Which scripts and styles a page gets: the bundles, or under DEBUG their sources.

Every name here is a source's path in static/. What the build has not seen, such as a game from
another package, is served as it is.
"""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final, NamedTuple

import msgspec
from django.conf import settings
from django.templatetags.static import static

from rooms.models import Mode, Room

TABLE: Final = "js/table-page.js"


class Manifest(msgspec.Struct):
    """Written by `tools/bundles.py` from esbuild's metafile."""

    files: set[str] = set()
    pages: dict[str, dict[str, list[str]]] = {}
    """For each page's script, the bundles that it and each of its later parts need to start."""


class InlineScript(NamedTuple):
    text: str
    source: str
    """What allows it in a Content Security Policy."""


def manifest() -> Manifest:
    return Manifest() if settings.DEBUG else _built()


@cache
def _built() -> Manifest:
    return msgspec.json.decode(_read("manifest.json"), type=Manifest)


@cache
def watchdog() -> InlineScript:
    """The script that says what to do when the others cannot run."""
    script = _read("js/inline/watchdog.js").strip()
    return InlineScript(script.decode(), f"'sha256-{b64encode(sha256(script).digest()).decode()}'")


def _read(name: str) -> bytes:
    return Path(settings.ASSETS_DIR, "static", "bundles", name).read_bytes()


def has_game(game: str) -> bool:
    return renderer(game) in manifest().pages.get(TABLE, {})


def address(name: str) -> str:
    return static(f"bundles/{name}" if name in manifest().files else name)


def renderer(game: str) -> str:
    return f"js/games/{game}/index.js"


def game_styles(game: str) -> str:
    return f"css/games/{game}.css"


def parts_for(script: str, room: Room) -> list[str]:
    """The later parts that a room's script will import as soon as it is connected."""
    voice = "js/voice/index.js" if script == TABLE else "js/voice/screen.js"
    return [renderer(room.game), *([voice] if room.mode == Mode.DOOR else [])]


def table_files(room: Room) -> list[str]:
    """The addresses that a guest's browser will ask for on reaching the table."""
    styles = ["css/pages/table.css", game_styles(room.game)]
    if room.mode == Mode.DOOR:
        styles.append("css/voice.css")
    return [*modules(TABLE, parts_for(TABLE, room)), *map(address, styles)]


def modules(script: str, later: Iterable[str]) -> list[str]:
    """The addresses of all that a script and those of its later parts need in order to start."""
    parts = manifest().pages.get(script, {})
    names = (parts.get(name, [name]) for name in (script, *later))
    return [static(name) for name in dict.fromkeys(name for each in names for name in each)]

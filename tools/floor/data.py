"""What MDN's browser-compat-data says of the oldest browsers."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tools.floor import FLOOR

ROOT = Path(__file__).resolve().parents[2]


class Use(NamedTuple):
    place: str
    feature: str
    """Its dotted name in the data, such as `css.properties.translate`."""


def is_known(feature: str) -> bool:
    return _support(feature) is not None


def features_of(parent: str) -> list[str]:
    return [f"{parent}.{name}" for name in _node(parent) if name != "__compat"]


def lacking(feature: str, prefix: str | None = None) -> list[str]:
    """The browsers that do not have it. The data has nothing to say against an unknown name."""
    support = _support(feature) or {}
    return [
        f"{browser} {version}"
        for browser, version in FLOOR.items()
        if browser in support and not _has(support[browser], version, prefix)
    ]


@cache
def _data() -> Any:
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def _node(feature: str) -> Any:
    node = _data()
    for name in feature.split("."):
        node = node.get(name, {})
    return node


def _support(feature: str) -> Any:
    return _node(feature).get("__compat", {}).get("support")


def _has(statements: Any, version: str, prefix: str | None) -> bool:
    then = [
        each
        for each in (statements if isinstance(statements, list) else [statements])
        if each["version_added"] and not {"flags", "alternative_name"} & set(each)
        if _number(each["version_added"]) <= _number(version)
        if _number(version) < _number(each.get("version_removed", "9999"))
    ]
    # Partial support will do, unless it is whole under a prefix: Chrome parsed `mask` for nothing.
    whole = [each for each in then if not each.get("partial_implementation")]
    return any(each.get("prefix") in (None, prefix) for each in whole or then)


def _number(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.lstrip("≤").replace("preview", "9999").split(".")))

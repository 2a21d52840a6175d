"""What the oldest browsers lack, by MDN's browser-compat-data."""

import json

from tests.support.servers import ROOT

_OLDEST = json.loads((ROOT / "package.json").read_text())["browserslist"]
_NAMES = {"chrome": "chrome_android", "ios": "safari_ios"}
FLOOR = {_NAMES[name]: version for name, _, version in map(str.split, _OLDEST)}


def newer_than_the_floor():
    """Globals and their members, such as `structuredClone` and `Array.toSorted`."""
    data = json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())
    owners = data["api"] | data["javascript"]["builtins"]
    members = {f"{owner}.{name}": each for owner in owners for name, each in owners[owner].items()}
    return [name for name, feature in (owners | members).items() if _is_lacking(feature)]


def _is_lacking(feature):
    support = feature.get("__compat", {}).get("support", {})
    return any(not _has(support[name], FLOOR[name]) for name in FLOOR if name in support)


def _has(statements, version):
    return any(
        _number(each["version_added"]) <= _number(version)
        and _number(version) < _number(each.get("version_removed", "9999"))
        for each in (statements if isinstance(statements, list) else [statements])
        if each["version_added"] and not {"flags", "alternative_name", "prefix"} & set(each)
    )


def _number(version):
    return tuple(map(int, version.lstrip("≤").replace("preview", "9999").split(".")))

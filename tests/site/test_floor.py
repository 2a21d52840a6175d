"""The linter that `scripts/lint` runs refuses what the oldest browsers lack."""

import json
import shutil
import subprocess

import pytest

from tests.support.floor import FLOOR
from tests.support.servers import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")

NEW_SCRIPTS = (
    "structuredClone({});",
    "list.toSorted();",
    "list.findLastIndex(Boolean);",
    'Object.hasOwn({}, "a");',
    "navigator.wakeLock.request();",
    "/(?<=a)b/.test('');",
)
NEW_STYLES = (
    "a { translate: 1px; }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { width: 1cqw; }",
    "a:has(b) { color: red; }",
    "@container (min-width: 1px) { a { color: red; } }",
)


@pytest.mark.parametrize(
    ("name", "too_new", "allowed"),
    [
        ("page.js", NEW_SCRIPTS, "list.at(-1); list.map(String);"),
        ("page.css", NEW_STYLES, "@supports (translate: 1px) { b { translate: 1px; } }"),
    ],
)
def test_what_is_too_new_fails(name, too_new, allowed):
    command = [ROOT / "node_modules/.bin/eslint", "--stdin", "--stdin-filename", name, "-f", "json"]
    source = "\n".join([*too_new, allowed])
    found = subprocess.run(command, cwd=ROOT, input=source, capture_output=True, text=True)
    lines = {each["line"] for each in json.loads(found.stdout)[0]["messages"]}
    assert (found.returncode, lines) == (1, set(range(1, len(too_new) + 1)))


@pytest.mark.parametrize("path", ["docs/browser.md", "templates/parts/trouble.html"])
def test_people_are_told_the_floor_that_is_checked(path):
    assert all(version in (ROOT / path).read_text() for version in FLOOR.values())

"""The check against browser-compat-data catches what the oldest browsers lack, and only that."""

import json
import shutil

import pytest

from tests.support.servers import ROOT
from tools.floor import FLOOR, styles
from tools.floor.__main__ import markup_uses, offences, script_uses

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")

SCRIPTS = {
    "structuredClone({});": "api.structuredClone",
    "window.structuredClone({});": "api.structuredClone",
    "[1].toSorted();": "Array.toSorted",
    "[1].findLastIndex(Boolean);": "Array.findLastIndex",
    '"a".at(0);': "String.at",
    'Object.hasOwn({}, "a");': "Object.hasOwn",
    "AbortSignal.timeout(1);": "AbortSignal.timeout_static",
    'Intl.supportedValuesOf("unit");': "Intl.supportedValuesOf",
    "navigator.vibrate(1);": "Navigator.vibrate",
    "navigator.wakeLock.request();": "Navigator.wakeLock",
    "document.body.inert = true;": "HTMLElement.inert",
    'document.body.style.translate = "1px";': "css.properties.translate",
    "document.body.animate([{ scale: 2, offset: 1 }], { duration: 1 });": "css.properties.scale",
    'document.querySelector("p:has(b)");': "css.selectors.has",
    'addEventListener("scrollend", () => {});': "scrollend_event",
    "/(?<=a)b/.test('');": "lookbehind_assertion",
    "navigator.vibrate?.(1);": None,
    "navigator.wakeLock?.request();": None,
    "({ toSorted() {} }).toSorted();": None,
    "new Response().json();": None,
    "[1].at(-1);": None,
    'if ("inert" in document.body) document.body.inert = true; // Guarded: by the test.': None,
}


def test_scripts_are_checked_by_their_types(tmp_path):
    (tmp_path / "page.js").write_text("\n".join(SCRIPTS))
    config = {"extends": str(ROOT / "tsconfig.json"), "include": ["page.js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    found = offences(script_uses(tmp_path / "tsconfig.json"))
    for line, (script, feature) in enumerate(SCRIPTS.items(), start=1):
        own = [each for each in found if f"page.js:{line}:" in each]
        assert [f"{feature} is not in" in each for each in own] == [True] * bool(feature), script


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a{width:min(5cqw,1px)}", "container_query_length_units"),
        ("a{height:100dvh}", "viewport_percentage_units_dynamic"),
        ("a{--w:1px;--w:5cqw}", "container_query_length_units"),
        ("a{width:1px;width:calc(var(--n)*1cqw)}", "container_query_length_units"),
        ("a{mask:url(a.svg)}", "css.properties.mask"),
        ("a{translate:0;translate:1px}", "css.properties.translate"),
        ("a{overflow:clip}", "css.properties.overflow.clip"),
        ("a{color:color-mix(in srgb,red,blue)}", "color-mix"),
        ("a:not(:has(b)){color:red}", "css.selectors.has"),
        ("a{& b{color:red}}", "css.selectors.nesting"),
        ("@media (width>=1px){a{color:red}}", "range_syntax"),
        ("@container (min-width:1px){a{color:red}}", "css.at-rules.container"),
        ("@media print{@keyframes a{to{scale:2}}}", "css.properties.scale"),
        ("a{height:100vh;height:100dvh}", None),
        ("a{-webkit-mask:url(a.svg);mask:url(a.svg)}", None),
        ("@supports (width:1cqw){a{width:1cqw}}", None),
        ("@media (min-width:1px){a:is(b):focus-visible{gap:1px;text-wrap:balance}}", None),
    ],
)
def test_styles_are_checked_with_their_fallbacks(css, feature):
    found = offences(styles.uses_in("page.css", css))
    assert [f"{feature} is not in" in each for each in found] == [True] * bool(feature)


def test_templates_are_checked():
    found = offences(markup_uses("page.html", "<dialog {% if a is b %}inert{% endif %}></dialog>"))
    assert [each.split()[1] for each in found] == ["html.global_attributes.inert"]


@pytest.mark.parametrize("path", ["docs/browser.md", "templates/parts/trouble.html"])
def test_people_are_told_the_floor_that_is_checked(path):
    assert all(version in (ROOT / path).read_text() for version in FLOOR.values())

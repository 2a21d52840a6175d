"""Fail if a script, a built stylesheet or a template needs more than the oldest browsers have."""

import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Final

from tools.floor import styles
from tools.floor.data import ROOT, Use, is_known, lacking

HARMLESS: Final = (
    # A page that lacks these is as usable, only plainer.
    "api.Element.contextmenu_event",
    "api.HTMLElement.focus.options_preventScroll_parameter",
    "css.properties.accent-color",
    "css.properties.cursor",
    "css.properties.font-family",
    "css.properties.overscroll-behavior",
    "css.properties.scrollbar-width",
    "css.properties.text-wrap",
    "css.properties.-webkit-tap-highlight-color",
    "css.properties.-webkit-touch-callout",
    "html.global_attributes.autocorrect",
    "html.global_attributes.autofocus",
)
POLYFILLED: Final = (
    "api.reportError",
    "javascript.builtins.Array.at",
    "javascript.builtins.Array.findLast",
)
"""By static/js/lib/polyfills.js."""


def script_uses(tsconfig: Path) -> Iterator[Use]:
    command = ["node", str(Path(__file__).with_name("scripts.js")), str(tsconfig)]
    for place, names in json.loads(subprocess.check_output(command, cwd=ROOT)):
        feature = next(filter(is_known, names), "")
        # A missing interface is reported, or guarded, where the script gets hold of it.
        if not lacking(feature.rpartition(".")[0]):
            yield Use(place, feature)


def markup_uses(name: str, html: str) -> list[Use]:
    features = []

    class Tags(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            features.append(f"html.elements.{tag}")
            for attribute, _ in attrs:
                features.append(f"html.elements.{tag}.{attribute}")
                features.append(f"html.global_attributes.{attribute}")

    Tags().feed(re.sub(r"{%.*?%}", " ", html))
    return [Use(name, feature) for feature in features]


def offences(uses: Iterable[Use]) -> list[str]:
    return [
        f"{place}: {feature} is not in {' or '.join(browsers)}"
        for place, feature in dict.fromkeys(uses)
        if (browsers := lacking(feature)) and not _is_excused(feature)
    ]


def _is_excused(feature: str) -> bool:
    return feature in POLYFILLED or feature.startswith(HARMLESS)


def every_use() -> Iterator[Use]:
    yield from script_uses(ROOT / "tsconfig.json")
    yield from script_uses(ROOT / "static/worker/tsconfig.json")
    for path in sorted(ROOT.glob("static/bundles/**/*.css")):
        yield from styles.uses_in(str(path.relative_to(ROOT)), path.read_text())
    for path in sorted(ROOT.glob("templates/**/*.html")):
        yield from markup_uses(str(path.relative_to(ROOT)), path.read_text())


if __name__ == "__main__":
    sys.exit("\n".join(offences(every_use())) or None)

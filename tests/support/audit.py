"""What every screen must pass, whatever is on it."""

import pytest

from tests.support.servers import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((it) => it.checkVisibility() && !it.closest("p"))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => it.outerHTML.slice(0, 120))"""

SIDEWAYS = """() => [...document.querySelectorAll("html, main, dialog[open], .lobby-scroll")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.cloneNode().outerHTML)"""


def audit(page, screen):
    """Nothing serious from axe-core, no target under 44 px and no sideways scrolling."""
    if not AXE.exists():
        pytest.skip("needs npm, for axe-core")
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")[
        "violations"
    ]
    serious = [
        (violation["id"], [node["html"][:120] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
    faults = [*serious, *page.evaluate(SMALL_TARGETS), *page.evaluate(SIDEWAYS)]
    assert not faults, f"{screen}: {faults}"

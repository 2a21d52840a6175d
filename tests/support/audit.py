"""What every screen must pass, whatever is on it."""

import pytest

from tests.support.servers import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

# Sifted in the page: Playwright takes longer to carry the whole report than axe takes to make it.
SERIOUS_VIOLATIONS = """async () => (
  await axe.run({ resultTypes: ["violations"], preload: false })
).violations
  .filter((it) => ["serious", "critical"].includes(it.impact))
  .map((it) => [it.id, it.nodes.map((node) => node.html.slice(0, 120))])"""

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((it) => it.checkVisibility() && !it.closest("p"))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => it.outerHTML.slice(0, 120))"""

SIDEWAYS = """() => [...document.querySelectorAll("html, main, dialog[open], .lobby-scroll")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.cloneNode().outerHTML)"""


def audit(page, screen):
    check_layout(page, screen)
    check_with_axe(page, screen)


def check_layout(page, screen):
    """No target under 44 px and no sideways scrolling."""
    page.wait_for_load_state()
    faults = [*page.evaluate(SMALL_TARGETS), *page.evaluate(SIDEWAYS)]
    assert not faults, f"{screen}: {faults}"


def check_with_axe(page, screen):
    if not AXE.exists():
        pytest.skip("needs npm, for axe-core")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE.read_text()}; null")
    faults = page.evaluate(SERIOUS_VIOLATIONS)
    assert not faults, f"{screen}: {faults}"

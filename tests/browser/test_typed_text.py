"""Names stay as they were typed, and where they were put."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.situations import lie

TOWER = "Zx" + "\u030d" * 15
NAMES = [TOWER, "Zebra", "Zinnia"]

# The text that the HTML standard lets a translator rewrite, and how much it must leave.
TRANSLATABLE = """(pattern) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (parent.tagName !== "SCRIPT" && new RegExp(pattern).test(data)) {
      found.push(parent.translate ? parent.outerHTML : null);
    }
  }
  return found;
}"""
UNCLIPPED = """() => [...document.querySelectorAll("body :not(script, option)")]
  .filter((it) => [...it.childNodes].some((node) => node.data?.includes("\\u030d\\u030d")))
  .filter((it) => getComputedStyle(it).clipPath === "none")
  .map((it) => it.outerHTML)"""


def test_every_screen_keeps_names_from_translators_and_accents_in_their_box(phone, gather):
    party = gather(3, names=NAMES)
    party.host.do("settings", name="Zenana")
    me = phone()
    room = f"/r/{party.code}/"
    typed = f"Zx|Zebra|Zinnia|Zenana|{party.code[:3]}-{party.code[3:6]}"
    faults = []

    def check(ready):
        expect(me.page.locator(ready).first).to_be_visible()
        found = me.page.evaluate(TRANSLATABLE, typed)
        assert found, ready
        faults.extend([*filter(None, found), *me.page.evaluate(UNCLIPPED)])

    me.visit(room)
    check("h1")
    me.become(party.host)
    me.page.locator("#people button").first.tap()
    check("#question")
    party.start()
    lie(party)
    party.move("call")
    check("#centre .verdict")
    me.visit(f"{room}screen/")
    check(".verdict")
    party.finish()
    check("#result")
    for page in ("leaderboard/", "history/", "evenings/1/", "me/", f"players/{party.host.member}/"):
        me.visit(room + page)
        check("main")
    me.visit(f"{room}rounds/1/")
    check("#narration:not(:empty)")
    me.page.locator("#step").fill("2")
    check(".verdict")
    me.visit("/")
    check(".my-rooms")
    assert not faults, "\n".join(faults)


def test_clipping_takes_a_tower_off_its_neighbours_and_nothing_off_a_real_name(phone):
    page = phone().visit("/offline/").page
    draw = """async ([name, clipped]) => {
      const { sources } = JSON.parse(document.getElementById("assets").textContent);
      const { el, asTyped } = await import(`${sources}js/lib/dom.js`);
      const line = el("h1", {}, asTyped(name));
      line.style.margin = "150px 20px";
      if (!clipped) line.firstChild.style.clipPath = "none";
      document.body.replaceChildren(line);
      return line.getBoundingClientRect().top;
    }"""

    def picture(name, clipped):
        top = page.evaluate(draw, [name, clipped])
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB"), top

    blank, _ = picture("", True)
    for clipped in (True, False):
        drawn, top = picture(TOWER, clipped)
        assert (ImageChops.difference(drawn, blank).getbbox()[1] >= top - 6) == clipped
    for name in ("र्क्ड़ूँ ज़ें फ़्लूँ", "عَائِشَہ گُلِّ"):
        assert picture(name, True)[0] == picture(name, False)[0], name

"""Round the table there is little to read, and one thing to do at a time."""

from playwright.sync_api import expect

from tests.browser.situations import lie
from tests.support.browsers import SMALL_PHONE

# Everything visible, scrolled to or not. A group of radio buttons is one control.
COUNT = r"""() => {
  const controls = [...document.querySelectorAll("a[href], button, input, select, summary")]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }))
    .map((it) => (it.type === "radio" ? it.name : it));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const { data, parentElement: holder } = walker.currentNode;
    if (holder.checkVisibility() && !holder.closest(".unseen")) words.push(...data.split(/\s/));
  }
  return [new Set(controls).size, words.filter((it) => /[\p{L}\p{N}]/u.test(it)).length];
}"""
AIMS = {"home": (12, 70), "join": (9, 30), "lobby": (14, 70), "result": (12, 90)}
AIMS["standings"] = AIMS["join"]
DRAWN = """() => [...document.querySelectorAll("#lobby .region, dialog .region")]
  .map((it) => it.cloneNode(true))
  .map((copy) => {
    for (const it of copy.querySelectorAll("#key-offer, [style='']")) {
      it.id === "key-offer" ? it.remove() : it.removeAttribute("style");
    }
    return [copy, ...copy.querySelectorAll("*")].map((it) => [
      it.localName,
      it.childElementCount ? "" : it.textContent,
      ...it.getAttributeNames().sort().map((name) => `${name}=${it.getAttribute(name)}`),
    ].join(" "));
  })"""


def in_view(phone, *selectors):
    for selector in selectors:
        for each in phone.page.locator(selector).all() or [phone.page.locator(selector)]:
            expect(each).to_be_in_viewport(ratio=0.99)


def test_the_four_screens_have_few_controls_and_words(phone, gather):
    party, me, counted = gather(), phone(), {}

    def count(screen, ready):
        expect(me.page.locator(ready)).to_be_visible()
        counted[screen] = me.page.evaluate(COUNT)

    me.visit("/")
    count("home", "#name")
    me.visit(f"/r/{party.code}/")
    count("join", "#name")
    me = phone().become(party.host)
    count("lobby", "#start")
    party.start().finish()
    lie(party.start())
    party.move("call")
    party.finish()
    me.page.reload()
    count("result", "#key-offer")
    me = phone().visit(f"/r/{party.code}/")
    count("standings", ".leaders")
    over = {
        screen: (found, AIMS[screen])
        for screen, found in counted.items()
        if any(it > aim for it, aim in zip(found, AIMS[screen], strict=True))
    }
    assert over == {}


def test_a_new_host_never_scrolls_from_the_home_page_to_the_first_deal(phone, daphne):
    host = phone(SMALL_PHONE).visit("/")
    in_view(host, "[name=name]", "[name=mode]", "#gather .primary", "[name=large]")
    expect(host.page.get_by_text("with voice")).to_be_in_viewport(ratio=1)
    host.page.locator("[name=name]").fill("Asha")
    host.page.keyboard.press("Enter")
    code = host.wait_for_room().page.url.split("/")[-2]
    in_view(host, "#alone .qr", "#alone .whatsapp", "#copy-link", "[data-large]")

    friends = [phone(SMALL_PHONE).join(code, name) for name in ("Bilal", "Chitra")]
    for each in (host, *friends):
        expect(each.page.locator("#people .name")).to_have_text(["Asha", "Bilal", "Chitra"])
        expect(each.page.locator(".qr")).to_be_hidden()
        in_view(each, "#people .person", "#dock button", "[data-large]")
    host.deal()
    expect(host.page.locator(".hand")).to_be_visible()
    in_view(host, ".hand", "[data-large]")


def test_a_host_reads_how_far_a_door_invitation_reaches_before_sending_it(phone):
    host = phone(SMALL_PHONE)
    host.create_room("Asha", mode="door")
    expect(host.page.locator(".reach")).to_contain_text("only on this Wi-Fi")
    in_view(host, "#alone .reach", "#alone .whatsapp", "#copy-link")


def test_a_page_that_followed_an_evening_is_the_same_as_one_that_is_reloaded(phone, gather):
    party = gather()
    live, fresh = phone(SMALL_PHONE).become(party.host), phone(SMALL_PHONE)

    def compare(ready):
        fresh.become(party.host)
        for each in (live, fresh):
            expect(each.page.locator(ready)).to_be_visible()
            expect(each.page.locator("#options")).to_be_attached()
        assert live.page.evaluate(DRAWN) == fresh.page.evaluate(DRAWN)
        fresh.page.goto("about:blank")

    party.host.do("settings", seating="arranged", options={"bigger_plays": True}, locked=True)
    party.host.do("add_bot")
    party.host.do("remove", member=party.host.room["members"][-1]["member"])
    party.host.do("settings", hints=True)
    compare("#terms:has-text('Hints')")
    party.start().finish()
    compare("#result")
    in_view(live, "#result-title", "#totals li", "#start")
    party.host.do("end_evening")
    compare("#podium")


def test_every_choice_of_the_hosts_shows_once_the_sheet_is_open(phone, gather):
    party = gather(4, game="game-of-bluffs")
    party.host.do("remove", member=party[3].member)
    sheet = phone().become(party.host).open_settings().locator("#settings")
    for part in ("#single-rules", "#longer-clocks", "#removed"):
        expect(sheet.locator(part)).to_be_visible()
    expect(sheet.locator("button:not(:visible), label:not(:visible)")).to_have_count(0)

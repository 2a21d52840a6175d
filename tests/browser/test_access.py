import pytest
from playwright.sync_api import expect

from tests.browser.situations import give_the_opener_a_huge_hand, rank_of
from tests.support.audit import audit
from tests.support.browsers import DESKTOP, LANDSCAPE, SMALL_PHONE

LONG_NAMES = ["W" * 24, "श्रीमती लक्ष्मीबाई नेवालकर", "عائشہ", "👩🏽‍🚀", "Esha", "Farhan"]


@pytest.mark.parametrize(
    ("viewport", "scheme", "language"),
    [
        (SMALL_PHONE, "light", "hi"),
        (LANDSCAPE, "light", "hi-latn"),
        (DESKTOP, "dark", "en"),
    ],
)
def test_every_screen_passes_the_audit(phone, gather, viewport, scheme, language):
    party = gather(6, names=LONG_NAMES)
    me = phone(viewport, language, color_scheme=scheme)
    page = me.page

    def check(screen, ready):
        expect(page.locator(ready).first).to_be_visible()
        audit(page, screen)

    for path in ("/", "/how-to-play/", "/offline/", "/join/?code=x", "/r/x/", f"/r/{party.code}/"):
        me.visit(path)
        check(path, "h1")
    me.forgive("404")
    me.become(party.host)
    check("lobby", "#people")
    for sheet in ("table-sheet", "invite-sheet"):
        me.open_sheet(sheet)
        check(sheet, f"#{sheet} .panel")
    me.close_sheet()
    page.locator("#people button").first.tap()
    check("a person", "#question")

    victim = give_the_opener_a_huge_hand(party)
    me.become(victim)
    check("showdown", ".verdict")
    party.move("play", cards=party.on_turn.round["hand"][:1], rank="A")
    party.host.do("pause")
    check("pause", "#pause")
    party.host.do("resume")
    for sheet in ("menu", "chat", "log-sheet"):
        page.locator(f'.bar > [data-opens="{sheet}"]').dispatch_event("click")
        check(sheet, f"#{sheet}")
        page.keyboard.press("Escape")
    while party.on_turn is not victim:
        party.move("pass")
    party.move()
    for _ in range(5):
        party.move("pass")
    expect(page.locator(".my-turn")).to_be_visible()
    me.stack(rank_of(victim.round["hand"][-1])).tap()
    check("rank picker", ".rank-picker")

    me.visit(f"/r/{party.code}/screen/")
    check("big screen", ".seat")
    party.finish()
    check("big screen result", "#result")
    me.become(victim)
    check("result", "#result")
    party.host.do("end_evening")
    check("podium", "#podium")
    me.become(gather(1).host)
    check("invitation", "#alone .qr")

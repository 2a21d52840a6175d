"""Five people play The Game of Bluffs until two are left standing."""

import re

from playwright.sync_api import expect

from tests.browser.game_of_bluffs import Tapping, honest
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE, TELEVISION, put_away

WATCHING = "You watch the rest of the night, and can still vote on an answer."
FORFEIT = "You score nothing for this deal."


def sit_down(phone, warning):
    phone.page.get_by_role("button", name="Sit down for the night").last.tap()
    expect(phone.page.locator("#question-detail")).to_have_text(
        re.compile(f"^{warning} You can stay standing on water instead.$")
    )
    phone.tap("Sit down")


def deal(table, host, label):
    number = table.round["number"] + 1 if table.round else 1
    host.deal(label)
    for player in table.party.players:
        player.until(lambda it: it.round and it.round["number"] == number)
    table.play_until(lambda view: view["phase"] == "trick")


def test_five_people_play_a_night_to_its_last_two_standing(phone, gather):
    party = gather(5, game="game-of-bluffs")
    party.host.do("settings", options={"drinks": "alcohol_free", "first_hostess": "lots"})
    asha, bilal, chitra, dev, esha = phones = [
        phone(SMALL_PHONE).become(it) for it in party.players
    ]
    table = Tapping(party, phones)
    asha.open_settings().get_by_role("radio", name="Traditional").tap()
    deal(table, asha, "Start the night")

    seq = table.round["seq"]
    dev.tap("Menu")
    sit_down(dev, f"{WATCHING} {FORFEIT}")
    party.reach(seq + 1)
    expect(esha.page.locator(".seat", has_text="Dev")).to_contain_text("Sat down")
    table.play(honest(table.on_turn)["card"])
    with put_away(phones):
        table.play_until(lambda view: view["phase"] == "answer")
    expect(dev.page.locator("[data-log]").first).to_contain_text("promises")
    table.play_until(lambda view: view["phase"] == "vote")
    table.tap(3, "Not convincing")
    assert table.round["question"]["votes"] == [{"seat": 3, "option": "no"}]
    life = table.play_until(lambda view: view["over"]).round["life"]

    expect(esha.page.locator("#night .person")).to_have_count(4)
    expect(dev.page.locator("#lobby-status")).to_contain_text("You have sat down for the night")
    audit(esha.page, "between a night's deals")
    sit_down(bilal, WATCHING)
    expect(asha.page.locator("#lobby-status")).to_have_text("3 are still standing.")
    deal(table, asha, "Next deal")
    expect(esha.page.locator("#heading")).to_have_text("Deal 2")
    expect(esha.page.locator(".gob-hand button")).to_have_count(16)
    assert table.round["life"] == life

    television = phone(TELEVISION).visit(f"/r/{party.code}/screen/").wait_for_room()
    chitra.tap("Menu")
    sit_down(chitra, f"This ends the night for everyone. {FORFEIT}")
    for each in (*phones, television):
        expect(each.page.locator("#night-title")).to_have_text("Asha, Esha stood last.")
        expect(each.page.locator("#sat-down")).to_contain_text("Dev, Bilal, Chitra")
        for shown in ("#night", "#podium"):
            expect(each.page.locator(shown)).to_be_visible()
    expect(television.page.locator("#podium")).to_be_in_viewport(ratio=1)
    audit(asha.page, "a night's end")

    expect(dev.visit(f"/r/{party.code}/history/").page.locator("main")).to_contain_text(
        "Stood last: Asha, Esha"
    )
    recap = dev.visit(f"/r/{party.code}/evenings/1/").page
    expect(recap.locator("main")).to_contain_text("Sat down, in this order: Dev, Bilal, Chitra")
    assert "Stood last: Asha, Esha, A night of 2 deals" in recap.locator("#picture").get_attribute(
        "alt"
    )

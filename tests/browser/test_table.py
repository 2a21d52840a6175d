import re

import pytest
from playwright.sync_api import expect

from tests.browser.situations import after, lie, rank_of, sit_as
from tests.support.browsers import DESKTOP
from tests.support.layout import ORDINARY, SMALL, each_window
from tests.support.waiting import eventually

SPY = """
window.calls = [];
for (const [owner, name] of [
  [Navigator, "vibrate"], [WakeLock, "request"], [AudioScheduledSourceNode, "start"],
  [Element, "animate"],
]) {
  const real = owner.prototype[name];
  owner.prototype[name] = function (...args) {
    calls.push(name === "animate" ? `animate ${this.className}` : name);
    return real.apply(this, args);
  };
}
"""


def spied(phone):
    phone.context.add_init_script(SPY)
    return phone


def calls(phone):
    return phone.page.evaluate("calls")


def test_seats_run_clockwise_from_you_and_show_who_is_away(phone, gather):
    party = gather(4).start()
    me = sit_as(phone(), party[2])
    seats = me.page.locator(".seat")
    expect(seats.locator(".name")).to_have_text(["Chitra", "Dev", "Asha", "Bilal"])
    bottom, left, top, right = (seat.bounding_box() for seat in seats.all())
    assert bottom["y"] > left["y"] > top["y"]
    assert left["x"] < top["x"] < right["x"]
    party[3].close()
    expect(seats.nth(1)).to_contain_text("13 cards, Away")


def test_the_pile_flies_after_the_verdict_and_holds_up_nobody(phone, gather):
    party = gather().start()
    caller = after(party, party.on_turn)
    me = sit_as(spied(phone(reduced_motion="no-preference")), caller)
    lie(party)
    expect(me.page.locator(".heap .card-back")).to_have_count(2)
    # Freeze every animation where it stands: play must not be waiting on any of them.
    me.context.new_cdp_session(me.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    me.tap("Bluff!")
    expect(me.page.locator("#centre .verdict")).to_have_text("Pakda gaya!")
    assert {"animate shout", "animate card-back flying"} <= set(calls(me))
    me.stack(rank_of(caller.round["hand"][0])).tap()
    me.play_button.tap()
    party.reach(3)


def test_reduced_motion_shows_the_same_showdown_standing_still(phone, gather):
    party = gather().start()
    me = sit_as(spied(phone(DESKTOP)), party.host)
    card = party.on_turn.round["hand"][0]
    party.move("play", cards=[card], rank=rank_of(card))
    party.move("call")
    expect(me.page.locator(".verdict")).to_have_text("Sach tha!")
    expect(me.page.locator(".side-log li").first).to_contain_text("takes 2 cards")
    assert not any(call.startswith("animate") for call in calls(me))


@pytest.mark.parametrize("muted", [False, True])
def test_your_turn_is_cued_and_the_screen_kept_awake(phone, gather, muted):
    party = gather().start()
    me = sit_as(spied(phone()), after(party, party.on_turn))
    me.tap("Menu")
    me.page.get_by_label("Sound and vibration").set_checked(not muted)
    me.tap("Close")
    expect(me.page).not_to_have_title(re.compile("Your turn"))
    party.move()
    expect(me.page).to_have_title(re.compile("Your turn"))
    assert set(calls(me)) == ({"request"} if muted else {"request", "vibrate", "start"})


@pytest.mark.parametrize("minutes", [-5, 5])
def test_the_countdown_ignores_a_wrong_device_clock(phone, gather, minutes):
    me = phone()
    me.context.add_init_script(
        f"""Date = class extends Date {{
          constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
          static now() {{ return super.now() + {minutes * 60_000}; }}
        }}"""
    )
    seconds = sit_as(me, gather().start().host).page.locator(".on-turn .seconds")
    first = int(seconds.inner_text())
    assert 60 < first <= 120
    eventually(lambda: 0 < int(seconds.inner_text()) < first)


def test_going_offline_mid_turn_loses_neither_the_turn_nor_the_picked_cards(phone, gather):
    party = gather().start()
    me = sit_as(phone(), party.on_turn)
    me.stack(rank_of(party.on_turn.round["hand"][0])).tap()
    me.context.set_offline(True)
    expect(me.page.get_by_text("Reconnecting…")).to_be_visible()
    me.play_button.tap()
    me.play_button.tap(force=True)
    assert me.page.get_by_text("Pick a card first.").count() == 0
    me.context.set_offline(False)
    expect(me.page.get_by_text("Reconnecting…")).to_be_hidden()
    party.reach(1)
    me.forgive("ERR_INTERNET_DISCONNECTED", "closed before the connection is established")


def test_a_reaction_is_seen_round_the_table(phone, gather):
    party = gather().start()
    me, other = sit_as(phone(), party[0]), sit_as(phone(), party[1])
    me.page.get_by_role("button", name="Jhootha!").tap()
    expect(other.page.locator("#announcer")).to_contain_text("Asha: 🤥 Jhootha!")
    expect(other.page.locator(".bubble")).to_have_count(1)


def test_each_person_reads_the_table_in_their_own_language(phone, gather):
    party = gather().start()
    hindi, hinglish = sit_as(phone(locale="hi-IN"), party[0]), sit_as(phone(), party[1])
    hinglish.tap("Menu")
    hinglish.tap("Hinglish")
    party.move()
    party.move("pass")
    expect(hindi.page.locator(".claim")).to_have_text("चार बादशाह")
    expect(hindi.page.locator("#ticker")).to_contain_text("ने पास किया")
    expect(hinglish.page.locator("#ticker")).to_contain_text("ne pass kiya")


def test_reactions_stay_by_the_hand_in_the_shortest_windows(phone, gather):
    party = gather(8).start()
    me = sit_as(phone(), party.on_turn)
    party.move()
    party.move()
    expect(me.button("Jhooth")).to_be_visible()
    for _ in each_window(me.page, (*SMALL, *ORDINARY)):
        expect(me.page.get_by_role("button", name="Jhootha!")).to_be_in_viewport(ratio=1)

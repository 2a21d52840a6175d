"""Playing through a network that dies without a word."""

import pytest
from playwright.sync_api import expect

from tests.browser.situations import rank_of, sit_as
from tests.support.relay import Relay
from tests.support.waiting import eventually

NOTE_TOASTS = """
window.toasts = [];
new MutationObserver(() => toasts.push(toast.textContent)).observe(toast, {childList: true});
"""
LOST = ("closed before the connection is established", "Connection closed", "ERR_")


@pytest.fixture
def relay(daphne):
    with Relay(daphne) as running:
        yield running


@pytest.fixture
def on_turn(relay, phone, gather):
    """A table, and the phone of its opener, who has picked one card."""
    party = gather().start()
    me = sit_as(phone(origin=relay.url), party.on_turn)
    me.stack(rank_of(party.on_turn.round["hand"][0])).tap()
    me.page.evaluate(NOTE_TOASTS)
    yield party, me
    me.forgive(*LOST)


def expect_one_play_and_no_complaint(party, me):
    expect(me.page.locator(".gloss").first).to_contain_text(" says ")
    # The answer to this comes after any refusal.
    party.sync()
    party.move("pass")
    expect(me.page.locator("#ticker")).to_contain_text("passed")
    assert (party.host.round["seq"], len(me.hand()), me.picked.count()) == (2, 16, 0)
    assert me.page.evaluate("toasts") == []


def test_a_play_on_a_dead_link_shows_at_once_to_its_player_alone_and_lands_once(on_turn, relay):
    party, me = on_turn
    with relay.outage():
        me.play_button.tap()
        expect(me.page.locator(".heap-count")).to_have_text("2")
        assert (len(me.hand()), party.host.sync().round["seq"]) == (16, 0)
    party.reach(1)
    expect_one_play_and_no_complaint(party, me)


def test_a_play_that_landed_unheard_is_not_repeated_or_refused(on_turn, relay):
    party, me = on_turn
    relay.go_silent(only_replies=True)
    me.play_button.tap()
    party.reach(1)
    expect_one_play_and_no_complaint(party, me)


def test_a_refused_play_is_taken_back_with_the_reason_and_outlasts_a_reload(on_turn, relay):
    party, me = on_turn
    hand, picked = me.hand(), me.picked.all_inner_texts()
    relay.go_silent()
    party.host.do("pause")
    me.play_button.tap()
    eventually(lambda: me.page.evaluate("toasts") == ["The host has paused the round."])
    expect(me.page.locator(".claim")).to_have_text("Fresh pile")
    assert (me.hand(), me.picked.all_inner_texts()) == (hand, picked)
    # The browser still holds dead connections for pages.
    for connection in relay.connections:
        connection.cut()
    me.page.reload()
    expect(me.picked).to_have_text(picked, use_inner_text=True)


def test_an_idle_dead_link_is_replaced_and_nobody_sees_its_player_go_away(on_turn, relay):
    party, me = on_turn
    relay.go_silent()
    party.move()
    expect(me.page.locator(".heap-count")).to_have_text("5")
    rooms = [each for each in party.host.sync().heard if each["type"] == "room"]
    assert all(member["online"] for member in rooms[-1]["members"])

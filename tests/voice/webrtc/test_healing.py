"""Voice comes back by itself."""

import re

from playwright.sync_api import expect

from tests.support.namespace import PHONES, move_phones_to
from tests.support.servers import Server
from tests.support.waiting import eventually

SERVER_IS_DOWN = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "Connection closed", "ERR_SOCKET")

# What a browser does to a mic that is unplugged, or whose phone is locked.
END_THE_MIC = """() => {
  spied.mics.at(-1).stop();
  spied.mics.at(-1).dispatchEvent(new Event("ended"));
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_reload_comes_back_listening_with_the_mic_shut(studio):
    asha, bilal = studio.talking(studio.party(2).players)
    # Once for the end that dials, and once for the end that answers.
    for me, other in ((asha, bilal), (bilal, asha)):
        me.hears(other)
        me.page.reload()
        other.sees(me, re.compile("deafened|listening"))
        me.page.locator("#heading").tap()  # Browsers want a tap, anywhere, before any sound.
        other.sees(me, "listening")
        me.hears(other)
        assert me.spied("mics.length") == 0
        me.mic.tap()
        other.hears(me)
        assert other.open_connections() == 1


def test_audio_carries_on_through_a_server_crash_and_newcomers_connect_after(studio):
    server = studio.start(Server)
    party = studio.party(3, server)
    asha, bilal = studio.talking(party.players[:2])
    asha.hears(bilal)
    server.kill()
    expect(asha.page.get_by_text("Reconnecting…")).to_be_visible()
    asha.hears(bilal)
    bilal.hears(asha)
    bilal.mic.tap()

    server.start()
    asha.sees(bilal, "muted")
    bilal.hears(asha)
    assert asha.spied("connections.length") == bilal.spied("connections.length") == 1
    [chitra] = studio.talking([party[2]])
    chitra.hears(asha)
    bilal.hears(chitra)
    for phone in (asha, bilal):
        phone.forgive(*SERVER_IS_DOWN)


def test_a_second_tab_takes_voice_at_a_tap_and_gives_it_back_on_closing(studio):
    party = studio.party(2)
    first, friend = studio.talking(party.players)
    friend.hears(first)
    second = studio.phone(party[0])
    second.sees(first, "on")
    assert second.spied("connections.length") == 0

    second.mic.tap()
    expect(first.page.locator("#toast")).to_contain_text("moved to your other tab")
    assert (first.open_connections(), first.open_mics()) == (0, 0)
    second.hears(friend)
    friend.hears(second)

    second.page.close()
    first.hears(friend)
    assert first.open_mics() == 0


def test_the_mic_comes_back_after_a_lost_headset_or_a_lock_unless_it_was_muted(studio):
    me, friend = studio.talking(studio.party(2).players)
    friend.hears(me)
    me.page.evaluate(END_THE_MIC)
    eventually(me.open_mics, "another mic")
    friend.hears(me)

    me.page.evaluate(SET_HIDDEN, True)
    me.page.evaluate(END_THE_MIC)
    friend.sees(me, "listening")
    me.page.evaluate(SET_HIDDEN, False)
    friend.sees(me, "on")
    friend.hears(me)

    me.mic.tap()
    me.page.evaluate(END_THE_MIC)
    friend.sees(me, "listening")
    assert me.open_mics() == 0


def test_a_network_switch_finds_a_new_path(studio):
    asha, bilal = studio.talking(studio.party(2).players)
    asha.hears(bilal)
    try:
        move_phones_to("192.0.2.20")

        def addresses():
            return [end and end["address"] for end in asha.counter("path", bilal) or []]

        eventually(lambda: "192.0.2.20" in addresses(), "the new address to be used")
        asha.hears(bilal)
        bilal.hears(asha)
    finally:
        move_phones_to(PHONES)
    for phone in (asha, bilal):
        phone.forgive("ERR_NETWORK_CHANGED", "ERR_INTERNET_DISCONNECTED")

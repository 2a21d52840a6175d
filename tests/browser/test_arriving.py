"""What has to cross the network before a player can play. `bench/slow_network.py` times it."""

import pytest
from playwright.sync_api import expect

from tests.support import traffic
from tests.support.relay import Relay

LOBBY_AT_EACH_CHANGE = """
window.lobbies = new Set();
new MutationObserver(() => {
  const shown = ["start", "people"].filter((id) => document.getElementById(id));
  if (document.body?.dataset.screen) lobbies.add(shown.join());
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def is_script_or_style(path):
    return path.startswith("/words/") or ("/bundles/" in path and not path.endswith(".svg"))


@pytest.mark.parametrize("game", ["bluff", "game-of-bluffs"])
def test_neither_a_new_guest_nor_a_returning_one_waits_for_a_file(phone, gather, daphne, game):
    party = gather(4, mode="door", game=game)
    page, socket = f"/r/{party.code}/", f"/ws/rooms/{party.code}/"
    with Relay(daphne) as relay:
        guest = phone(origin=relay.url, language="hi")
        traffic.type_a_name(guest, party.code)
        guest.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        guest.page.wait_for_load_state("networkidle")

        def assert_asked_for(*in_turn):
            assert [path for path in relay.requests if path in (page, socket)] == list(in_turn)
            assert list(filter(is_script_or_style, relay.requests)) == []
            assert len(relay.requests) <= 15

        relay.requests.clear()
        guest.page.keyboard.press("Enter")
        traffic.wait_until_seated(guest)
        assert_asked_for(page, page, socket)

        party.start()
        traffic.wait_for_hand(guest)
        traffic.put_away(guest, relay)
        relay.requests.clear()
        traffic.wait_for_hand(guest.visit(page))
        assert_asked_for(page, socket)
        guest.page.close()


def test_the_lobby_is_first_drawn_with_the_hosts_controls_in_it(phone, gather):
    party, host = gather(), phone()
    host.page.add_init_script(LOBBY_AT_EACH_CHANGE)
    host.become(party.host)
    expect(host.page.locator("#start")).to_be_visible()
    assert host.page.evaluate("[...lobbies]") == ["start,people"]

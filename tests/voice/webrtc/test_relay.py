"""Through a real coturn, with the configuration in deploy/."""

import subprocess
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.coturn import SECRET, Coturn, Echo
from tests.support.namespace import PHONES, RELAY, ip
from tests.support.servers import Server, program
from voice.config import VoiceConfig
from voice.ice import ice_message


def test_relay_only_is_unreachable_without_coturn_and_hides_addresses_with_it(studio):
    coturn = studio.start(Coturn)
    coturn.kill()
    switches = {"MANDLI_RELAY_ONLY": "on", "MANDLI_VOICE_FALLBACK": "off"}
    server = studio.start(Server, **switches, **coturn.environment)
    asha, bilal = (studio.phone(player) for player in studio.party(2, server).players)
    asha.page.clock.install()
    for phone in (asha, bilal):
        phone.mic.tap()
    asha.sees(bilal, "connecting")
    asha.page.clock.fast_forward(11_000)
    asha.sees(bilal, "unreachable")
    expect(asha.page.locator("#toast")).to_contain_text("Voice cannot reach Bilal")

    coturn.start()
    asha.page.clock.fast_forward(31_000)
    for me, other in ((asha, bilal), (bilal, asha)):
        me.hears(other)
        me.sees(other, "on")
        link = me.links()[other.member]
        assert link["path"][0]["candidateType"] == "relay"
        assert {end["address"] for end in link["path"]} == {RELAY}
        assert RELAY in link["description"]
        assert PHONES not in link["description"]


def test_coturn_relays_only_for_current_credentials_and_never_to_a_private_address(studio):
    coturn = studio.start(Coturn)
    ip(f"address replace {Echo.PRIVATE}/32 dev lo")
    echo = studio.start(Echo)

    def relay_to(address, secret=SECRET, hours_old=0):
        config = VoiceConfig(turn_urls=("turn:unused",), turn_secret=secret)
        issued = datetime.now(UTC) - timedelta(hours=hours_old)
        [turn] = ice_message(config, 1, issued).servers
        who = ["-u", turn.username, "-w", turn.credential]
        where = ["-e", address, "-r", str(echo.port), "-p", str(coturn.port), RELAY]
        client = [program("turnutils_uclient", "coturn"), "-c", "-n", "2", *who, *where]
        return subprocess.Popen(client, stdout=subprocess.PIPE, text=True)

    expected = [
        (relay_to(PHONES), "tot_recv_msgs=2"),
        (relay_to(Echo.PRIVATE), "error 403"),
        (relay_to(PHONES, hours_old=1.1), "Cannot complete Allocation"),
        (relay_to(PHONES, secret="another"), "Cannot complete Allocation"),
    ]
    outcomes = [(client.communicate()[0], wanted) for client, wanted in expected]
    for said, wanted in outcomes:
        assert wanted in said, said

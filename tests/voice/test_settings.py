import pytest
from django.core.exceptions import ImproperlyConfigured

from mandli_site.config.voice import voice_settings
from rooms import clock
from voice.ice import ice_message

STUN = {"MANDLI_STUN_URLS": "stun:turn.test"}
TURN = {"MANDLI_TURN_URLS": "turn:turn.test", "MANDLI_TURN_SECRET": "hush"}


@pytest.fixture
def read(monkeypatch):
    def read_with(environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return voice_settings()

    return read_with


def test_addresses_are_a_list(read):
    urls = ("turn:a.test:3478?transport=udp", "turns:[2001:db8::1]:443?transport=tcp")
    assert read(TURN | {"MANDLI_TURN_URLS": ", ".join(urls)}).turn_urls == urls


def test_relay_only_offers_no_stun_and_the_secret_never_shows(read):
    config = read(STUN | TURN | {"MANDLI_RELAY_ONLY": "on"})
    message = ice_message(config, 7, clock.now())
    assert [server.urls for server in message.servers] == [("turn:turn.test",)]
    assert "hush" not in f"{config} {message}"


@pytest.mark.parametrize(
    ("environment", "blamed"),
    [
        ({"MANDLI_STUN_URLS": "turn.test:3478"}, "MANDLI_STUN_URLS"),
        ({"MANDLI_STUN_URLS": "stun://turn.test"}, "MANDLI_STUN_URLS"),
        ({"MANDLI_STUN_URLS": "stun:turn.test:70000"}, "MANDLI_STUN_URLS"),
        (TURN | {"MANDLI_TURN_URLS": "stun:turn.test"}, "MANDLI_TURN_URLS"),
        (TURN | {"MANDLI_TURN_URLS": "turn:turn.test?transport=sctp"}, "MANDLI_TURN_URLS"),
        ({"MANDLI_TURN_URLS": "turn:turn.test"}, "MANDLI_TURN_SECRET"),
        ({"MANDLI_RELAY_ONLY": "on"}, "MANDLI_RELAY_ONLY"),
        (TURN | {"MANDLI_RELAY_ONLY": "perhaps"}, "MANDLI_RELAY_ONLY"),
    ],
)
def test_a_wrong_value_stops_start_up_with_its_name(read, environment, blamed):
    with pytest.raises(ImproperlyConfigured, match=f"^{blamed}"):
        read(environment)

import pytest

from mandli_site.server.banner import announce, banner
from rooms.web import addresses
from tests.rooms.making import Company
from voice.config import VoiceConfig

STUN = {"stun_urls": ("stun:stun.test:3478",)}
TURN = {"turn_urls": ("turn:turn.test",), "turn_secret": "sesame"}


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ({}, "otherwise through this server"),
        (STUN, "ask the STUN server stun.test:3478."),
        (TURN, "otherwise through your TURN server or this server."),
        (TURN | {"fallback": False}, "otherwise through your TURN server."),
        (TURN | {"relay_only": True}, "hides players' addresses"),
        ({"fallback": False}, "only between devices on one network"),
        (STUN | {"fallback": False}, "often fails on mobile data"),
    ],
)
def test_it_says_what_voice_can_do(settings, config, said):
    settings.MANDLI_VOICE = VoiceConfig(**config)
    assert said in banner("0.0.0.0", 8000)


def test_it_says_what_a_home_networks_address_cannot_do(settings):
    settings.MANDLI_LISTEN_HOST = "192.168.1.7"
    limits = ("only on this Wi-Fi", "--share", "listen but not talk")
    assert all(limit in banner("192.168.1.7", 8000) for limit in limits)
    settings.MANDLI_PUBLIC_URL = "https://cards.test"
    assert not any(limit in banner("192.168.1.7", 8000) for limit in limits)


def test_on_loopback_alone_it_names_an_address_that_answers():
    assert "open http://localhost:8123/" in banner("127.0.0.1", 8123)


@pytest.mark.django_db(transaction=True)
def test_a_changed_address_is_told_once_and_only_if_there_are_rooms(settings, tmp_path, capsys):
    def start_at(host):
        settings.MANDLI_LISTEN_HOST = host
        announce(host, 8123)
        return capsys.readouterr().out

    settings.DATA_DIR = tmp_path
    assert addresses.served_origin().endswith(":8000")
    assert "has changed" not in start_at("10.0.0.1") + start_at("10.0.0.2")
    Company()
    told = start_at("10.0.0.3")
    assert "The address has changed: it was http://10.0.0.2:8123/" in told
    assert "open your room from the desk" in told
    assert "has changed" not in start_at("10.0.0.3")
    settings.MANDLI_LISTEN_HOST = ""
    assert addresses.served_origin() == "http://10.0.0.3:8123"

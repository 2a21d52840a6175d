import ifaddr
import pytest

from rooms.web import addresses


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**ips):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "app.localhost"])
def test_an_invitation_made_on_the_server_itself_names_its_wifi_address(adapters, host):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", virbr0="192.168.122.1", wlan0="10.0.0.7")
    assert addresses.shareable(f"http://{host}:8000") == "http://10.0.0.7:8000"


def test_an_address_that_a_phone_already_used_is_kept():
    assert addresses.shareable("http://192.168.1.7:8000") == "http://192.168.1.7:8000"


def test_the_public_url_comes_first(settings):
    settings.MANDLI_PUBLIC_URL = "https://cards.example.org"
    assert addresses.shareable("http://192.168.1.7:8000") == "https://cards.example.org"


def test_a_server_bound_to_one_address_names_that_one(adapters, settings):
    adapters(wlan0="192.168.1.7", eth0="10.0.0.7")
    settings.MANDLI_LISTEN_HOST = "10.0.0.7"
    assert addresses.on_local_network(8000) == "http://10.0.0.7:8000"


def test_with_no_network_the_machines_own_name_is_used(adapters):
    adapters(lo="127.0.0.1", eth0="169.254.3.4")
    assert addresses.on_local_network(8000).endswith(".local:8000")


@pytest.mark.parametrize(
    ("host", "anywhere"),
    [
        ("cards.example.org", True),
        ("192.168.1.7:8000", False),
        ("100.101.102.103:8000", False),
        ("[fd00::7]:8000", False),
        ("ashas-laptop.local:8000", False),
        ("ashas-laptop:8000", False),
    ],
)
def test_which_addresses_work_anywhere(host, anywhere):
    assert addresses.works_anywhere(f"http://{host}/r/CODE/") == anywhere

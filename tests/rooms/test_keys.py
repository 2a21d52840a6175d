"""Personal keys, and the operator's links."""

import re

import pytest
from django.core.management import CommandError
from django.test import Client

from rooms.limits import hourly
from rooms.models import Key
from rooms.people import membership
from rooms.play.options import Choices
from rooms.play.settings import change_settings
from rooms.text import keys
from tests.operating.commands import run
from tests.rooms.making import Company, set_present
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def company():
    company = Company()
    company.play_round()
    return company


def works(company, key):
    return Browser(company).use_key(key).status_code == 302


@pytest.mark.parametrize(
    "typed",
    [
        "k7mx2p9qrt5a",
        " K7MX 2P9Q RT5A\n",
        "K7MX\u20132P9Q\u2013RTSA",
        "K\u096dMX-\u0968P9Q-RT5A",
        "[26/12, 8:15 pm] Asha: they each want that \u2068K7MX-2P9Q-RT5A\u2069, for K7M-X2P-9QRT",
        "my key is k7mx2p9qrt5a.",
    ],
)
def test_a_key_is_found_in_what_people_type_and_paste(typed):
    assert keys.read_keys(typed)[0] == "K7MX2P9QRT5A"


def test_a_key_works_again_and_again_with_no_host_in_a_locked_room(company, settings):
    old = Browser(company, 1)
    key = old.make_key()
    assert key.replace("-", "") not in str(Key.objects.values().get()).upper()
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    set_present(company.process, company.room.pk, [])
    settings.SECRET_KEY = "as after a restore on another machine"
    for host in ("one.test", "two.test"):
        new = Client(headers={"Host": host})
        assert new.post("/key/", {"key": key.lower()}).url == old.base
        assert new.get(f"/api/rooms/{old.code}/me").json()["name"] == "Bilal"
    assert old.name == "Bilal"


def test_a_key_ends_when_replaced_revoked_or_its_member_is_gone(company):
    bilal, chitra = Browser(company, 1), Browser(company, 2)
    ended = [bilal.make_key(), bilal.make_key()]
    bilal.do("revoke")
    assert not any(works(company, key) for key in ended)
    removed, erased = bilal.make_key(), chitra.make_key()
    membership.remove(company.room.pk, company.host.pk, company.members[1].pk)
    chitra.do("erase")
    assert [Browser(company).use_key(key).status_code for key in (removed, erased)] == [403, 403]
    assert not company.members[2].keys.exists()


def test_reloading_the_page_of_a_new_key_does_not_replace_it(company):
    bilal = Browser(company, 1)
    key = bilal.do("key", latest=0).context["key"]
    assert "shown only once" in words(bilal.do("key", latest=0))
    assert works(company, key)


def test_a_key_asks_before_it_replaces_another_member_in_the_browser(company):
    key, chitra = Browser(company, 1).make_key(), Browser(company, 2)
    assert "This browser will stop being Chitra" in words(chitra.use_key(key))
    assert chitra.name == "Chitra"
    chitra.use_key(key, switch="on")
    assert chitra.name == "Bilal"


def test_a_key_in_the_box_for_room_codes_signs_in_and_reaches_no_address(company):
    key, browser = Browser(company, 1).make_key(), Browser(company)
    assert 'method="post" action="/join/">' in browser.get("/").text
    assert browser.post("/join/", {"code": key}).url == browser.base
    assert browser.name == "Bilal"
    assert 'action="/key/"' in Browser(company, 2).post("/join/", {"code": key}).text


def test_only_wrong_keys_are_counted_and_then_even_a_right_one_waits(
    company, settings, monkeypatch, time_passes
):
    settings.MANDLI_RATE_LIMITS = True
    monkeypatch.setattr(hourly, "MOST_WRONG_KEYS", 2)
    key, new = Browser(company, 1).make_key(), Browser(company)
    typed = [key, key, key, "AAAA-AAAA-AAAA", "nonsense", key]
    assert [new.use_key(each).status_code for each in typed] == [302, 302, 302, 403, 400, 429]
    assert new.post("/key/", {"key": key}, REMOTE_ADDR="127.0.0.9").status_code == 302
    time_passes(hours=1)
    assert works(company, key)


def test_a_key_is_offered_until_there_is_one(company):
    def is_offered(browser):
        return "Send my link to myself on WhatsApp" in browser.get(f"{browser.base}key/").text

    bilal = Browser(company, 1)
    assert is_offered(bilal)
    bilal.make_key()
    assert not is_offered(bilal)


def test_the_link_command_lists_rooms_and_signs_in_once(company, settings):
    settings.MANDLI_PUBLIC_URL = "http://testserver"
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    code = company.room.spoken_code
    assert re.search(rf"{code} +played .* founded by Asha, locked", run("link"))
    for arguments, name in (([], "Asha"), (["chi", "TRA"], "Chitra")):
        printed = run("link", code.lower(), *arguments)
        link, new = re.search(r"http://testserver(\S+)", printed)[1], Browser(company)
        assert "\u2588" in printed
        assert (new.use_key(link).status_code, new.name) == (302, name)
        assert Browser(company).use_key(link).status_code == 410
    with pytest.raises(CommandError, match="Its members are: Asha, Bilal, Chitra"):
        run("link", code, "Dev")
    with pytest.raises(CommandError, match="No room has that code"):
        run("link", "nonsense")


def test_a_keys_link_can_be_pasted_whatever_address_is_in_it(company):
    path = Browser(company, 1).do("key").context["link"].removeprefix("http://testserver")
    pasted = f"My key: https://each-year-they-meet-here-k7m-x2p-9qrt.example.org{path} (keep)"
    new = Browser(company)
    assert (new.post("/join/", {"code": pasted}).url, new.name) == (new.base, "Bilal")


def test_a_link_works_once_within_its_time_and_forgives_a_double_tap(company, time_passes):
    used, unused = (Browser(company, 1).make_link() for _ in range(2))
    new = Browser(company)
    assert [new.use_key(used).status_code for _ in range(2)] == [302, 302]
    assert (new.name, Browser(company).use_key(used).status_code) == ("Bilal", 410)
    time_passes(minutes=15)
    assert Browser(company).use_key(unused).status_code == 410


def test_the_commands_link_opens_a_form_that_signs_in_once_with_no_script(company):
    path = re.search(r"http://[^/]+(/\S+)", run("link", company.room.code, "bilal"))[1]
    first, second = Browser(company), Browser(company)
    shown = first.get(path)
    assert first.name is None
    first.use_key(re.search(r'name="key" value="(\w+)"', shown.text)[1])
    assert (first.name, second.post(path).status_code, second.name) == ("Bilal", 410, None)

import re

import pytest
import qrcode
from django.test import Client

from rooms.live.handshake import Handshake
from tests.rooms.making import Company
from tests.rooms.visiting import Browser

pytestmark = pytest.mark.django_db


@pytest.fixture
def company():
    return Company(2)


@pytest.fixture
def link(company):
    return company.room.get_absolute_url()


def language_of(response):
    shown = re.search(r'<html lang="([^"]+)"', response.text)[1]
    assert response["Content-Language"] == shown
    return shown


def test_the_join_page_and_its_preview_open_in_the_invitations_language(client, link):
    page = client.get(f"{link}?lang=hi", headers={"Accept-Language": "en-GB"})
    assert language_of(page) == "hi"
    preview = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page.text))
    assert preview["url"].endswith(f"{link}?lang=hi")
    assert all(re.search("[\u0900-\u097f]", preview[part]) for part in ("title", "description"))
    assert language_of(Client().get(link)) == "en"


def test_it_stays_for_that_guest_at_the_table_and_on_the_socket(client, link, company):
    client.get(f"{link}?lang=hi-latn")
    table = client.post(link, {"name": "Nani"}, follow=True)
    assert (table.templates[0].name, language_of(table)) == ("room/table.html", "hi-latn")
    assert language_of(client.get("/")) == "hi-latn"
    cookies = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
    headers = {b"host": b"testserver", b"origin": b"http://testserver", b"cookie": cookies.encode()}
    route = {"kwargs": {"code": company.room.code}}
    scope = {"path": "/", "headers": list(headers.items()), "url_route": route}
    assert Handshake.read(scope).language == "hi-latn"


def test_a_language_that_the_visitor_chose_wins_before_and_after(client, link):
    client.get(f"{link}?lang=hi")
    assert language_of(client.get(f"{link}?lang=hi-latn")) == "hi-latn"
    client.post("/language/", {"language": "en"})
    assert [language_of(client.get(to)) for to in (link, f"{link}?lang=hi", "/")] == ["en"] * 3


def test_a_member_who_taps_it_in_the_familys_chat_keeps_their_language(company, link):
    member = Browser(company, 1)
    assert [language_of(member.get(to)) for to in (f"{link}?lang=hi", link)] == ["en"] * 2


@pytest.mark.parametrize(
    ("ending", "language"),
    [
        *(("/?lang=hi.", "hi"), ("/?lang=hi।", "hi"), ("/?lang=hi-latn)*,", "hi-latn")),
        *(("?lang=HI", "hi"), ("/?lang=hi&fbclid=x", "hi"), ("/?lang=fr", "en"), ("/?lang=", "en")),
    ],
)
def test_a_pasted_link_works_in_the_address_bar_and_the_box_for_codes(link, ending, language):
    pasted = link.rstrip("/") + ending
    message = {"code": f"Come and play! https://cards.example{pasted} See you"}
    for page in (Client().get(pasted, follow=True), Client().get("/join/", message, follow=True)):
        assert (page.templates[0].name, language_of(page)) == ("join.html", language)


def test_the_qr_code_carries_it_and_a_big_screen_passes_it_on(client, link, monkeypatch):
    drawn, make = [], qrcode.make
    monkeypatch.setattr(qrcode, "make", lambda text, **how: drawn.append(text) or make(text, **how))
    for query in ("", "?lang=hi", "?lang=nonsense"):
        screen = client.get(f"{link}screen/{query}").text
        client.get(re.search(r'class="qr"[^>]* src="([^"]+)"', screen)[1].replace("&amp;", "&"))
    assert [each.partition(link)[2] for each in drawn] == ["", "?lang=hi"]


def test_only_the_host_and_the_founder_are_told_how_to_share_beyond_the_wi_fi(settings):
    settings.MANDLI_PUBLIC_URL = "http://192.168.1.20:8000"
    company = Company(3)
    company.room.host = company.room.members.order_by("pk")[1]
    company.room.save(update_fields=["host"])
    link = company.room.get_absolute_url()
    pages = [Browser(company, person).get(link).text for person in range(3)]
    pages.append(Browser(company, 0).get(f"{link}screen/").text)
    assert all("works only on this Wi-Fi" in page for page in pages)
    assert ["at the desk" in page for page in pages] == [True, True, False, False]
    assert ["elsewhere, ask the host" in page for page in pages] == [False, False, True, True]

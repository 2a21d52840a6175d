import pytest

from tests.rooms.making import Company
from tests.rooms.visiting import Browser

pytestmark = pytest.mark.django_db


def test_every_page_arrives_large_until_it_is_switched_off():
    me = Browser(Company(2), 0)
    rooms_pages = [me.base + each for each in ("", "me/", "leaderboard/", "screen/")]
    pages = ["/", "/how-to-play/", "/offline/", "/nowhere/", *rooms_pages]

    def large():
        return {'<html lang="en" class="large">' in me.get(page).text for page in pages}

    assert large() == {False}
    worker = me.get("/service-worker.js").text
    switched = me.post("/large-text/", {"large": "on", "next": "/how-to-play/"})
    assert switched["Location"] == "/how-to-play/"
    assert switched.cookies["mandli_large"]["max-age"] > 365 * 24 * 3600
    assert large() == {True}
    assert me.get("/service-worker.js").text != worker
    assert me.post("/large-text/", {"large": "off"}).status_code == 204
    assert large() == {False}


def test_the_switch_leads_to_no_other_site(client):
    assert (
        client.post("/large-text/", {"large": "on", "next": "//else.example/"}).status_code == 204
    )

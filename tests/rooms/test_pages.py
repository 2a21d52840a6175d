from datetime import timedelta

import pytest
from django.test import Client

from rooms.models import Member, Room
from rooms.people import identity, membership, screen_passes
from tests.rooms.making import Company
from tests.rooms.visiting import words

pytestmark = pytest.mark.django_db


@pytest.fixture
def room():
    return Company().room


def test_identity_is_a_long_lived_cookie_that_scripts_cannot_read(client, room):
    cookie = client.post(room.get_absolute_url(), {"name": "Dev"}).cookies[identity.COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    assert cookie["max-age"] > 365 * 24 * 3600


def test_the_cookie_is_secure_on_https(client, room):
    url = room.get_absolute_url()
    assert client.get(url, secure=True).cookies[identity.NEWCOMER_COOKIE]["secure"]
    assert client.post(url, {"name": "Dev"}, secure=True).cookies[identity.COOKIE]["secure"]


@pytest.mark.parametrize("path", ["/", "/key/", "/join/?code=x", "{}", "{}claim/", "{}screen/"])
def test_a_page_load_without_the_cookie_does_not_replace_it(client, room, path):
    url = room.get_absolute_url()
    client.post(url, {"name": "Dev"})
    client.cookies.update(Client().get(path.format(url)).cookies)
    assert client.get(f"{url}recognised/").json() == {"recognised": True}
    client.post(url, {"name": "Dev again"})
    assert client.get(f"/api/rooms/{room.code}/me").json()["name"] == "Dev"


def test_a_form_that_was_open_outlives_such_a_load_but_only_on_this_site(room):
    client, url = Client(enforce_csrf_checks=True), room.get_absolute_url()
    form = {"csrfmiddlewaretoken": str(client.get(url).context["csrf_token"]), "name": "Dev"}
    client.post(url, form)
    client.cookies.update(Client().get(url).cookies)
    renamed = form | {"action": "restyle", "name": "Devika"}
    for headers in ({}, {"Origin": "http://other.test"}, {"Origin": "null"}):
        assert client.post(f"{url}me/", renamed, headers=headers).status_code == 403
    own = {"Origin": "http://testserver"}
    assert client.post(f"{url}me/", renamed, headers=own).status_code == 302
    cookieless = Client(enforce_csrf_checks=True).post(url, form, headers=own)
    assert (cookieless.status_code, identity.COOKIE in cookieless.cookies) == (403, False)


def test_two_invitations_opened_together_in_a_new_browser_can_both_be_joined(room):
    client, url = Client(enforce_csrf_checks=True), room.get_absolute_url()
    first, second = Client().get(url), Client().get(url)
    client.cookies.update(second.cookies)
    form = {"csrfmiddlewaretoken": str(first.context["csrf_token"]), "name": "Dev"}
    assert client.post(url, form, headers={"Origin": "http://other.test"}).status_code == 403
    assert client.post(url, form, headers={"Origin": "http://testserver"}).status_code == 302
    assert client.get(f"/api/rooms/{room.code}/me").json()["name"] == "Dev"


def test_two_taps_on_join_before_either_is_answered_make_one_member(room):
    url = room.get_absolute_url()
    shown, answers = Client().get(url), []
    for tap in (Client(), Client()):
        tap.cookies.load({name: cookie.value for name, cookie in shown.cookies.items()})
        answers.append(tap.post(url, {"name": "Dev"}))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert len({answer.cookies[identity.COOKIE].value for answer in answers}) == 1
    assert room.members.count() == 4


def test_the_join_form_preselects_a_free_colour(client, room):
    assert client.get(room.get_absolute_url()).context["colour"] == "green"


def test_joining_twice_makes_one_member(client, room):
    client.get(room.get_absolute_url())
    for _ in range(2):
        response = client.post(room.get_absolute_url(), {"name": "Dev"}, follow=True)
    assert response.templates[0].name == "room/table.html"
    assert room.members.count() == 4


def test_a_refused_form_keeps_what_was_typed(client, room):
    response = client.post(room.get_absolute_url(), {"name": "ASHA", "colour": "teal"})
    assert response.status_code == 409
    assert (response.context["name"], response.context["colour"]) == ("ASHA", "teal")
    assert "Is that you?" in response.text


def test_a_form_from_another_site_is_refused(room):
    response = Client(enforce_csrf_checks=True).post(room.get_absolute_url(), {"name": "Dev"})
    assert response.status_code == 403
    assert room.members.count() == 3


def test_a_pasted_link_finds_the_room_and_a_wrong_code_is_kept(client, room):
    pasted = f"Come! http://10.0.0.7:8000/r/{room.code.lower()}/"
    assert client.get("/join/", {"code": pasted}).url == room.get_absolute_url()
    wrong = client.get("/join/", {"code": "AAA-AAA"})
    assert wrong.status_code == 404
    assert 'value="AAA-AAA"' in wrong.text


def test_home_lists_this_browsers_rooms_and_no_others(client, room):
    other = Company().room
    client.post(room.get_absolute_url(), {"name": "Dev"})
    home = client.get("/").text
    assert room.code in home
    assert other.code not in home


def test_a_removed_member_cannot_come_back_on_the_old_cookie(client, room):
    client.post(room.get_absolute_url(), {"name": "Dev"})
    membership.remove(room.pk, room.host_id, Member.objects.get(name="Dev").pk)
    assert client.post(room.get_absolute_url(), {"name": "Not Dev"}).status_code == 403
    assert room.code not in client.get("/").text


def test_a_link_unfurls_with_the_hosts_name_as_text_and_a_picture(client):
    room = Company(names=['"><img src=x>', "Bilal", "Chitra"]).room
    page = client.get(room.get_absolute_url()).text
    assert '"og:title" content="&quot;&gt;&lt;img src=x&gt; has saved you a seat"' in page
    assert '"og:image" content="http://testserver/static/' in page
    assert "<img src=x>" not in page


def test_the_rooms_name_and_game_are_in_its_preview_join_page_and_invitation(client):
    made = client.post("/", {"name": "Asha", "room_name": "Cousins", "game": "game-of-bluffs"})
    lobby, joining = client.get(made.url).text, Client().get(made.url)
    assert "play%20The%20Game%20of%20Bluffs%20with%20us" in lobby
    assert ">Cousins · Mandli</title>" in lobby
    assert '"og:description" content="Play The Game of Bluffs in Cousins,' in joining.text
    assert "Cousins · The Game of Bluffs" in words(joining)


def test_a_room_with_no_name_is_titled_by_its_founder_and_not_its_code(client):
    made = client.post("/", {"name": "Asha"}, follow=True)
    assert ">Asha’s mandli · Mandli</title>" in made.text


def test_a_room_name_that_is_too_long_is_refused_beside_its_own_field(client):
    refused = client.post("/", {"name": "Asha", "room_name": "x" * 41, "game": "game-of-bluffs"})
    assert 'id="room-name-error"' in refused.text
    assert 'value="game-of-bluffs" checked' in refused.text
    assert not Member.objects.exists()


def test_a_big_screen_that_was_open_may_reload_in_a_locked_room_for_an_evening(
    client, room, monkeypatch
):
    path, other = f"/r/{room.code}/screen/", Company().room
    client.get(path)
    Room.objects.update(locked=True)
    assert [client.get(it).status_code for it in (path, f"/r/{room.code}/qr.png")] == [200, 200]
    assert client.get(f"/r/{other.code}/screen/").status_code == 403
    assert 'http-equiv="refresh"' in Client().get(path).text
    monkeypatch.setattr(screen_passes, "LIFETIME", timedelta(seconds=-1))
    assert client.get(path).status_code == 403


def test_the_whatsapp_button_carries_the_public_link(client, settings):
    settings.MANDLI_PUBLIC_URL = "https://cards.example.org"
    company = Company()
    page = client.get(company.room.get_absolute_url(), headers=company.headers()).text
    assert f"https%3A%2F%2Fcards.example.org%2Fr%2F{company.room.code}%2F" in page


@pytest.mark.parametrize("path", ["/", "/how-to-play/", "/offline/", "/nowhere/"])
def test_every_page_has_a_strict_content_security_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "script-src 'self'" in policy
    assert "unsafe" not in policy

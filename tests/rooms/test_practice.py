"""Practice is a room of its own kind."""

from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from game.registry import GAMES
from rooms.models import Room, Status
from rooms.people import membership
from rooms.play import dealing, settings
from rooms.play.options import Choices, game_options
from tests.rooms.making import Company, set_present
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db


def practise(browser, game="bluff", **fields):
    return send_home_form(browser, practice=game, **fields)


def send_home_form(browser, **fields):
    return Room.objects.get(code=browser.post("/", fields).url.split("/")[2])


def deal(room):
    set_present(Company().process, room.pk, {room.host_id})
    return dealing.start_round(room.pk, room.host_id).round


def alone_with_bots(**fields):
    company = Company(1)
    for _ in range(3):
        membership.add_bot(company.room.pk, company.host.pk, "easy")
    Room.objects.filter(pk=company.room.pk).update(hints=True, **fields)
    return company


def test_practice_never_takes_over_a_real_room_and_is_not_listed_with_them():
    company = alone_with_bots()
    browser = Browser(company, 0)
    room = practise(browser)
    assert room != company.room
    assert practise(browser) == room
    assert [it.room for it in browser.get("/").context["memberships"]] == [company.room]


def test_a_practice_room_that_a_friend_joins_becomes_a_real_one(client):
    room = practise(client)
    membership.join(room.pk, membership.Newcomer("secret", "Bilal"))
    assert practise(client) != room


def test_leaving_practice_ends_its_round_and_the_next_deal_seats_the_learner(client):
    room, process = practise(client), Company().process
    set_present(process, room.pk, {room.host_id})
    dealing.start_round(room.pk, room.host_id)
    membership.leave(room.pk, room.host_id)
    assert room.rounds.get().status == Status.CLOSED

    room.members.filter(pk=room.host_id).update(watching=True)  # As release 0.1 left them.
    assert room.host_id in dealing.start_round(room.pk, room.host_id).round.members


def test_the_practice_rooms_of_release_0_1_are_told_from_real_ones():
    practice = alone_with_bots(name="Practice").room
    alone_with_bots(name="Cousins")
    alone_with_bots(name="Practice").add("Bilal")
    migration = import_module("rooms.migrations.0007_practice_rooms")
    migration.mark_practice_rooms(apps, SimpleNamespace(connection=connection))
    assert list(Room.objects.filter(practice=True)) == [practice]


@pytest.mark.parametrize("slug", ["bluff", "game-of-bluffs"])
def test_each_tap_on_practice_deals_one_lesson_and_other_deals_are_whole(client, slug):
    decks = []
    for taps in (True, False, True):
        room = practise(client, slug) if taps else Room.objects.get(practice=True)
        row = deal(room).row
        assert (row.game, "lesson" in row.options) == (slug, taps)
        decks.append(len(row.deck))
        membership.leave(room.pk, room.host_id)
    assert decks[0] == decks[2] < decks[1] == len(GAMES[slug].shuffle(4, Random(0)))


def test_a_lesson_is_never_dealt_once_a_friend_has_joined(client):
    room = practise(client)
    membership.join(room.pk, membership.Newcomer("secret", "Bilal"))
    assert len(deal(room).row.deck) == 52


def test_a_lesson_seats_the_learner_first_whatever_she_did_to_the_table(client):
    room = practise(client)
    membership.add_bot(room.pk, room.host_id, "hard")
    changed = Choices(seating="shuffle", hints=False, options={"ranks_in_sequence": True})
    settings.change_settings(room.pk, room.host_id, changed)
    room = practise(client)
    live = deal(room)
    assert (live.members[0], len(live.members), live.row.opener) == (room.host_id, 4, 0)
    assert room.hints
    assert not live.row.options["ranks_in_sequence"]


def test_practice_goes_on_with_its_own_game_and_closes_a_round_of_another(client):
    deal(room := practise(client, "bluff"))
    practise(client, "bluff")
    assert room.rounds.get().status == Status.LIVE
    assert practise(client, "game-of-bluffs") == room
    assert room.rounds.get().status == Status.CLOSED


def test_practice_serves_no_alcohol_even_after_a_switch_in_the_lobby(client):
    room = practise(client, "bluff")
    settings.change_settings(room.pk, room.host_id, Choices(game="game-of-bluffs"))
    assert not deal(room).state.alcoholic


def test_an_unknown_game_makes_no_practice_room(client):
    assert client.post("/", {"practice": "snap"}).status_code == 400
    assert not Room.objects.exists()


def test_a_second_practice_takes_a_newly_typed_name_even_a_bots(client):
    names = [practise(client, name=typed).host.name for typed in ("", "Meera", " ", "jalebi")]
    assert names == ["Player", "Meera", "Meera", "jalebi"]
    bots = Room.objects.get().members.current().exclude(bot="")
    assert [bot.name for bot in bots] == ["Mirchi", "Laddoo", "Barfi"]


def test_the_practice_rooms_title_is_in_the_readers_language(client):
    room = practise(client)
    Room.objects.update(name="Practice")  # As release 0.1 stored it.
    page = client.get(room.get_absolute_url(), headers={"Accept-Language": "hi"})
    assert "अभ्यास · Mandli</title>" in page.text


def test_a_room_starts_with_a_limit_on_drinks_however_it_was_made(client):
    on_a_page = send_home_form(client, name="Asha", game="bluff")
    made = client.post("/api/rooms", {"name": "Asha"}, content_type="application/json").json()
    by_a_program = Room.objects.get(code=made["code"])
    limits = []
    for room in (on_a_page, by_a_program, practise(client)):
        settings.change_settings(room.pk, room.host_id, Choices(game="game-of-bluffs"))
        room.refresh_from_db()
        limits.append(game_options(room)["most_drinks"])
    assert limits == ["3", "3", "3"]


@pytest.mark.parametrize(("slug", "is_told"), [("bluff", False), ("game-of-bluffs", True)])
def test_home_and_join_say_what_a_game_is(client, slug, is_told):
    home = words(client.get("/"))
    assert f"{GAMES[slug].title} {GAMES[slug].summary}" in home
    room = send_home_form(client, name="Asha", game=slug)
    notice = "a drinking game that can be played with anything"
    assert notice in home
    assert (notice in words(Client().get(room.get_absolute_url()))) == is_told

"""Practice is a room of its own kind."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from rooms.changes import dealing, membership, presence
from rooms.models import Room, Status
from tests.rooms.making import Company
from tests.rooms.visiting import Browser

pytestmark = pytest.mark.django_db


def practise(browser):
    return Room.objects.get(code=browser.post("/", {"practice": ""}).url.split("/")[2])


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
    presence.set_present(process, room.pk, {room.host_id})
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

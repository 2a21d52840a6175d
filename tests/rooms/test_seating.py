"""Who is dealt in, and where they sit."""

from itertools import permutations
from random import Random

import pytest

from rooms.evenings import seating
from rooms.models import Room
from rooms.people import hosting, membership
from rooms.play import settings
from rooms.play.options import Choices
from tests.rooms.making import Company
from tests.rooms.visiting import refusal_of

pytestmark = pytest.mark.django_db


def deal(company):
    """The names round the table, and the opener's."""
    row = company.start().row
    hosting.cancel_round(company.room.pk, company.host.pk)
    names = [seat.member.name for seat in row.seats.order_by("position")]
    return tuple(names), names[row.opener]


def arrange(company, *order):
    seating.arrange(company.room.pk, company.host.pk, [company.members[it].pk for it in order])


def test_people_are_seated_before_bots_however_late_they_come():
    company = Company(1)
    for _ in range(7):
        membership.add_bot(company.room.pk, company.host.pk, "easy")
    company.add("Bilal")
    for _ in range(3):
        names, _ = deal(company)
        assert (len(names), names[0], names[-1]) == (8, "Asha", "Bilal")


def test_shuffled_seats_give_every_order_and_everyone_opens_in_turn(monkeypatch):
    monkeypatch.setattr(seating, "_chance", Random(1))
    company = Company()
    settings.change_settings(company.room.pk, company.host.pk, Choices(seating="shuffle"))
    orders, openers = zip(*(deal(company) for _ in range(30)), strict=True)
    assert set(orders) == set(permutations(["Asha", "Bilal", "Chitra"]))
    assert openers == openers[:3] * 10
    assert len(set(openers)) == 3


def test_the_hosts_order_is_kept_and_the_lead_goes_round_it():
    company = Company(4)
    arrange(company, 2, 0, 3)
    orders, openers = zip(*(deal(company) for _ in range(4)), strict=True)
    order = ("Chitra", "Asha", "Dev", "Bilal")
    assert set(orders) == {order}
    assert openers in [order[turn:] + order[:turn] for turn in range(4)]


def test_an_order_is_the_hosts_to_give_and_names_each_member_once():
    company, stranger = Company(), Company().host.pk
    room, host, guest = company.room.pk, company.host.pk, company.members[1].pk
    assert refusal_of(seating.arrange, room, guest, [guest]) == "not_host"
    assert refusal_of(seating.arrange, room, host, [host, stranger]) == "no_such_member"
    assert refusal_of(seating.arrange, room, host, [host, host]) == "bad_order"
    assert refusal_of(settings.change_settings, room, host, Choices(seating="x")) == "bad_seating"
    assert Room.objects.get(pk=room).seating == "arrival"


def test_only_a_door_room_made_on_the_page_shuffles_by_default(client):
    for mode in ("door", "saath"):
        client.post("/", {"name": "Asha", "mode": mode})
    client.post("/api/rooms", {"name": "Asha", "mode": "door"})
    made = Room.objects.order_by("pk").values_list("seating", flat=True)
    assert list(made) == ["shuffle", "arrival", "arrival"]

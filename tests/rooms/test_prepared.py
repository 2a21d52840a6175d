from datetime import timedelta

import pytest

from rooms import clock
from rooms.db.prepared import prepared
from rooms.db.writes import update_all
from rooms.models import Member, Presence, Round, Seat
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_prepared_query_is_built_once_and_gives_what_the_orm_gives():
    builds = []

    def rounds(room_id, since):
        builds.append(room_id)
        return Round.objects.filter(started_at__gte=since, room=room_id).order_by("number")

    quick, now = prepared(rounds), clock.now()
    one, other = Company(), Company()
    played = [one.play_round(), one.play_round(), other.play_round()]
    found = quick(one.room.pk, now) + quick(other.room.pk, now)
    assert [columns(row) for row in found] == [
        columns(Round.objects.get(pk=it.pk)) for it in played
    ]
    assert quick(one.room.pk, now + timedelta(hours=1)) == []
    assert len(builds) == 1


def test_an_argument_is_never_taken_for_sql():
    name = "%s' OR 1=1 --"
    named = prepared(lambda typed: Member.objects.filter(name=typed).values_list("name", "erased"))
    Company(names=["Asha", name, "Ravi"])
    assert named(name) == [(name, False)]


def test_a_uuid_goes_in_and_comes_out_as_one():
    process = Company().process
    listed = prepared(lambda key: Presence.objects.filter(process=key).values_list("process"))
    assert listed(process) == [(process,)] * 3


def test_related_rows_come_in_the_same_query(django_assert_num_queries):
    company = Company()
    row = company.start().row
    seats = prepared(lambda key: Seat.objects.filter(round=key).select_related("member__room"))
    with django_assert_num_queries(1):
        found = [(seat.member.name, seat.member.room.code) for seat in seats(row.pk)]
    assert found == [(member.name, company.room.code) for member in company.members]


def test_an_update_stores_the_named_values_of_each_row_and_no_others():
    first, second, untouched = Company().members
    for member in (first, second):
        member.memories, member.removed_at = {"नाम": [member.pk, None]}, clock.now()
        member.watching = True
    update_all([first, second], "memories", "removed_at")
    assert [columns(member) for member in Member.objects.all()] == [
        columns(first) | {"watching": False},
        columns(second) | {"watching": False},
        columns(untouched),
    ]

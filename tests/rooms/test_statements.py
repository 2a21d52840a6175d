"""Each statement that is written by hand does what the ORM would."""

from datetime import date, time
from itertools import product

import pytest
from django.db.models import Q
from django.forms import model_to_dict

from rooms import clock
from rooms.evenings import lifecycle
from rooms.models import Evening, Guess, Member, Move, Plan, statements
from tests.rooms.making import Company, set_present

pytestmark = pytest.mark.django_db


@pytest.fixture
def rounds():
    """Of two evenings, beside a room that has got further."""
    ours, theirs = Company(), Company()
    for company in (ours, ours, theirs, theirs, theirs):
        company.play_round()
        lifecycle.end(company.room.pk, company.host.pk)
    return list(ours.room.rounds.order_by("number"))


def test_evenings_and_rounds(rounds):
    room = rounds[0].room_id
    evenings = [model_to_dict(each) for each in Evening.objects.filter(room=room)]
    assert [model_to_dict(statements.evening_of(row)) for row in rounds] == evenings
    assert model_to_dict(statements.latest_evening(room)) == evenings[-1]
    assert model_to_dict(statements.latest_round(room)) == model_to_dict(rounds[-1])
    for row in rounds:
        assert statements.member_who_opened(row) == row.seats.get(position=row.opener).member_id
    unplayed = Company().room.pk
    assert (statements.latest_evening(unplayed), statements.latest_round(unplayed)) == (None, None)


def test_guesses_and_plans(rounds):
    room, other = rounds[0].room, Company().room
    Guess.objects.create(round=rounds[0], member=room.host, event=1, lie=True)
    Plan.objects.create(room=room, day=date(2030, 1, 1), time=time(20))
    assert [statements.has_guesses(row.pk) for row in rounds] == [True, False]
    assert [statements.has_plan(each.pk) for each in (room, other)] == [True, False]


def test_who_is_ready_to_play():
    kinds = list(product((True, False), (True, False), ("", "easy"), (None, clock.now())))
    company, _ = Company(len(kinds), [f"Cousin {n}" for n in range(len(kinds))]), Company()
    by_member = dict(zip((each.pk for each in company.members), kinds, strict=True))
    set_present(company.process, company.room.pk, [pk for pk, it in by_member.items() if it[0]])
    for pk, (_, watching, bot, removed_at) in by_member.items():
        Member.objects.filter(pk=pk).update(watching=watching, bot=bot, removed_at=removed_at)

    ready = Q(presences__isnull=False, watching=False) | ~Q(bot="")
    expected = {it.pk: model_to_dict(it) for it in company.room.members.current().filter(ready)}
    assert {
        it.pk: model_to_dict(it) for it in statements.ready_to_play(company.room.pk)
    } == expected
    assert len(expected) == 5


def test_a_move_and_the_last_views_are_stored_so_that_the_orm_reads_them():
    company = Company()
    row = company.start().row
    draft = company.play_to_the_last_move()
    company.commit(draft)
    stored = Move.objects.get(round=row, seq=draft.move.seq, at=draft.move.at)
    assert model_to_dict(stored, exclude=["id"]) == model_to_dict(draft.move, exclude=["id"])

    row.refresh_from_db()
    hands = [seat.last_view["hand"] for seat in row.seats.order_by("position")]
    assert [len(hand) for hand in hands] == [seat["cards"] for seat in row.record["seats"]]

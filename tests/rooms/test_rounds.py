import pytest
from django.db import IntegrityError, OperationalError, transaction

from game.bluff import Bluff
from game.contract import Step
from rooms import clock
from rooms.models import Cause, LedgerEntry, Move, Pause, Round, Status
from rooms.people import presence
from rooms.play import endings, loading, moves, pausing
from rooms.play.live_round import Draft
from rooms.play.snapshots import Snapshots
from rooms.records.leaderboard import totals
from rooms.records.roster import Roster
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


def test_the_first_opener_is_chosen_by_chance():
    assert {Company().start().row.opener for _ in range(45)} == {0, 1, 2}


def test_each_later_round_is_opened_by_the_next_member():
    company = Company()
    first, *later = (company.play_round().opener for _ in range(4))
    assert later == [(first + 1) % 3, (first + 2) % 3, first]


def test_a_crowded_room_takes_turns_sitting_out():
    company = Company(10)

    def left_out():
        seated = set(company.play_round().seats.values_list("member", flat=True))
        return [index for index, member in enumerate(company.members) if member.pk not in seated]

    assert [left_out(), left_out(), left_out()] == [[8, 9], [6, 7], [4, 5]]


def test_of_two_moves_for_one_seq_only_the_first_is_stored():
    racing, calm = Company(), Company()
    contested = racing.start()
    batch = [moves.Pending(it, calm.next_draft(it)) for it in (contested, calm.start(), contested)]
    first, other, second = moves.commit(batch)
    assert (first, other, type(second)) == (None, None, moves.Overtaken)
    assert (racing.live.seq, calm.live.seq) == (1, 1)


def test_a_move_is_stored_as_the_orm_would_store_it():
    company = Company()
    draft = company.next_draft(live := company.start())
    draft.move.action |= {"note": "चाय \"'%s"}
    company.commit(draft, live)
    draft.move.seq += 1
    draft.move.save()
    columns = [it.attname for it in Move._meta.fields if it.name not in ("id", "seq")]
    by_hand, by_orm = live.row.moves.values(*columns)
    assert by_hand == by_orm


def test_a_last_view_is_stored_as_the_orm_would_store_it():
    company = Company()
    company.start()
    draft, live = company.play_to_the_last_move(), company.live
    (change,) = moves.commit([moves.Pending(live, draft)])
    by_hand = list(live.row.seats.values_list("last_view", flat=True))
    for member, view in change.round.last_views.items():
        live.row.seats.filter(member=member).update(last_view=view)
    assert by_hand == list(live.row.seats.values_list("last_view", flat=True))
    assert sum(len(view["hand"]) for view in by_hand) == 2


def test_a_batch_too_large_for_one_statement_is_stored_whole(time_passes):
    live, now = Company().start(), clock.now()
    row = live.row
    batch = [
        Move(round=row, seq=seq, seat=0, action={"n": seq}, cause=Cause.PLAYER, at=now)
        for seq in range(1, 401)
    ]
    drafts = [Draft(move, Step(live.state, []), ends_round=False) for move in batch]
    assert not any(moves.commit([moves.Pending(live, draft) for draft in drafts]))
    assert [(it.action, it.at) for it in row.moves.all()] == [(it.action, now) for it in batch]


@pytest.mark.parametrize("rivals", [0, 1])
def test_a_move_that_waited_to_be_stored_starts_the_next_clock_in_full(time_passes, rivals):
    company = Company()
    live = company.start()
    draft, *losing = (company.next_draft(live) for _ in range(1 + rivals))
    time_passes(seconds=30)
    assert moves.commit([moves.Pending(live, each) for each in (draft, *losing)])[0] is None
    live.advance(draft.move, draft.step)
    for copy in (live, company.live):
        assert Snapshots(copy, clock.now()).for_viewer(None, 0)["ms_left"] == 25_000


def test_a_move_that_waited_to_wake_a_round_starts_the_next_clock_in_full(time_passes):
    company = Company()
    live = company.start()
    live.row.set_pause(Pause.IDLE, clock.now())
    draft = company.next_draft(live)
    time_passes(seconds=30)
    company.commit(draft)
    shown = Snapshots(company.live, clock.now()).for_viewer(None, 0)
    assert (shown["paused"], shown["ms_left"]) == (None, 25_000)


def test_a_last_move_that_is_committed_twice_scores_once():
    company = Company()
    company.start()
    last = company.play_to_the_last_move()
    known = company.live
    company.commit(last, known)
    with pytest.raises(moves.Overtaken):
        company.commit(last, known)
    assert [row["points"] for row in totals(company.room.pk, Roster(company.room.pk))] == [
        20,
        10,
        10,
    ]
    assert [row["place"] for row in totals(company.room.pk, Roster(company.room.pk))] == [1, 2, 2]


def test_a_last_move_and_its_points_are_stored_together_or_not_at_all(monkeypatch):
    def fail(*_):
        raise OperationalError

    company = Company()
    company.start()
    last = company.play_to_the_last_move()
    monkeypatch.setattr(endings, "_freeze", fail)
    with pytest.raises(OperationalError):
        company.commit(last)
    assert company.live.seq == last.move.seq - 1
    assert not LedgerEntry.objects.exists()


def test_the_database_refuses_a_second_ledger_row_or_live_round():
    company = Company()
    entry = company.play_round().ledger.first()
    second = company.start().row
    entry.pk, second.pk, second.number = None, None, 3
    for row in (entry, second):
        with pytest.raises(IntegrityError), transaction.atomic():
            row.save()


def test_a_finished_round_is_shown_without_running_the_rules(monkeypatch):
    company = Company()
    row = company.play_round()
    monkeypatch.delattr(Bluff, "start")
    shown = Snapshots(loading.load_ended(row), clock.now()).for_viewer(company.host.pk, 0)
    assert (shown["over"], shown["you"], sorted(shown["points"])) == (True, 0, [10, 10, 20])
    assert len(shown["hand"]) == shown["seats"][0]["cards"]


def test_a_silent_processs_members_go_offline_and_their_round_pauses(time_passes):
    company = Company()
    company.start()
    time_passes(seconds=9)
    survivor = Company()
    presence.expire_silent(clock.now())
    assert company.room.members.online().count() == 3
    time_passes(seconds=2)
    presence.expire_silent(clock.now())
    assert company.room.members.online().count() == 0
    assert company.live.row.pause == Pause.EMPTY
    assert survivor.room.members.online().count() == 3


def test_a_process_that_wakes_with_an_old_date_expires_nobody_who_went_on_beating(time_passes):
    company = Company()
    company.start()
    read_before_freezing = clock.now()
    time_passes(minutes=1)
    presence.beat(company.process)
    presence.expire_silent(read_before_freezing)
    assert company.live.row.pause == ""
    assert company.room.members.online().count() == 3


def test_a_round_is_closed_only_after_a_whole_day_without_a_move(time_passes):
    company = Company()
    live = company.start()
    time_passes(hours=23)
    company.commit(company.next_draft(live))
    time_passes(hours=23)
    pausing.close_abandoned_rounds()
    late = company.next_draft(live := company.live)
    time_passes(hours=1)
    pausing.close_abandoned_rounds()
    assert Round.objects.get().status == Status.CLOSED
    with pytest.raises(moves.Overtaken):
        company.commit(late, live)
    assert not LedgerEntry.objects.exists()


def test_one_rounds_failure_leaves_the_rest_of_its_batch_committed(monkeypatch):
    def fail(*_):
        raise ValueError

    calm, racing, broken = companies = [Company() for _ in range(3)]
    for company in companies:
        company.start()
    broken.play_to_the_last_move()
    batch = [moves.Pending(it.live, it.next_draft(it.live)) for it in (*companies, racing)]
    monkeypatch.setattr(endings, "finish", fail)
    outcomes = [type(each) for each in moves.commit(batch)]
    assert outcomes == [type(None), type(None), ValueError, moves.Overtaken]
    assert (calm.live.seq, racing.live.seq, broken.live.seq) == (1, 1, batch[2].live.seq)

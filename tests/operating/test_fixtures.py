"""Every released version's database still migrates, and opens whole."""

import gzip
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from rooms import clock
from rooms.evenings import plans
from rooms.models import Room, Status
from rooms.operating import simulation
from rooms.people import identity, personal_keys
from rooms.play import loading
from tests.operating.commands import run
from tests.operating.contents import arrangements_of, what_it_holds
from tests.support.servers import ROOT

NOTES = sorted((ROOT / "tests" / "fixtures").glob("*.json"))


def test_there_is_a_fixture():
    assert NOTES


@pytest.mark.parametrize("path", NOTES, ids=lambda path: path.stem)
def test_it_migrates_and_opens_whole(transactional_db, client, django_user_model, path):
    note = json.loads(path.read_text("utf-8"))
    run("restore", path.with_suffix(".sqlite3.gz"), "--no-input")
    room = Room.objects.get(code=note["code"])
    assert what_it_holds(room) == note["holds"]
    assert "every total equals" in run("check_totals")
    limit = room.options.get("game-of-bluffs", {}).get("most_drinks")
    assert limit == (None if path.stem >= "0.3" else "unlimited")

    client.cookies[identity.COOKIE] = note["secret"]
    client.force_login(django_user_model.objects.create_superuser("operator"))
    records = ("leaderboard/", "history/", "evenings/1/", "hall-of-fame/", "room.json")
    for page in ("", "calendar.ics", *records):
        assert client.get(f"/r/{room.code}/{page}").status_code == 200
    for row in room.rounds.all():
        assert client.get(f"/admin/rooms/round/{row.pk}/change/").status_code == 200
        if row.status != Status.LIVE:
            assert client.get(f"/r/{room.code}/rounds/{row.number}/").status_code == 200
            assert client.post(f"/admin/rooms/round/{row.pk}/audit/").status_code == 200

    live = loading.load_live(loading.live_row(room.pk))
    assert simulation.play(live, Random(0)).status == Status.FINISHED
    assert "every total equals" in run("check_totals")


@pytest.mark.parametrize("path", NOTES[1:], ids=lambda path: path.stem)
def test_a_stored_night_goes_on(transactional_db, time_passes, path):
    note = json.loads(path.read_text("utf-8"))["night"]
    run("restore", path.with_suffix(".sqlite3.gz"), "--no-input")
    room = Room.objects.get(code=note["code"])
    assert (what_it_holds(room), arrangements_of(room)) == (note["holds"], note["arrangements"])
    assert personal_keys.find_key(note["key"]).member == room.host

    second = simulation.play(loading.load_live(loading.live_row(room.pk)), Random(0))
    # Back to that evening, because a long break ends a night.
    time_passes(seconds=(second.ended_at - clock.now()).total_seconds())
    everyone = room.members.values_list("pk", flat=True)
    third = simulation.deal(room, room.game, everyone, clock.now())
    assert (third.deal.night.deal, len(third.members_playing)) == (3, 4)
    assert "every total equals" in run("check_totals")


def test_evenings_plans_and_answers_of_0_2_are_as_they_showed(transactional_db, tmp_path):
    old = tmp_path / "old.sqlite3"
    old.write_bytes(gzip.decompress((ROOT / "tests/fixtures/0.2.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(old)) as database:
        database.executescript("""
            UPDATE rooms_round SET status = 'closed' WHERE room_id = 1 AND status = 'live';
            UPDATE rooms_room SET play_to_rounds = 1, plan_revision = 2, time_zone = 'UTC'
                WHERE id = 1;
            UPDATE rooms_room SET planned_date = '2027-10-31', planned_time = '01:30:00.000001',
                time_zone = 'Europe/London', last_round = 2 WHERE id = 2;
            UPDATE rooms_member SET reply = 'yes', reply_for = '2027-10-31 01:30:00'
                WHERE room_id = 2 AND name = 'Dev';
        """)
    run("restore", old, "--no-input")
    first, second = Room.objects.order_by("pk")
    assert [row.evening for row in first.rounds.order_by("number")] == [1, 1, 1, 2, 2]
    assert [each.ended_by for each in first.evenings.all()] == ["lapse", "target"]
    assert (first.plan.revision, bool(first.plan.called_off)) == (3, True)
    assert [(each.is_open, each.last_round) for each in second.evenings.all()] == [(True, True)]
    start = plans.next_evening(second, second.created_at)
    assert start.isoformat() == "2027-10-31T01:30:00+00:00"
    assert plans.answers(second, start) == {second.members.get(name="Dev").pk: "yes"}

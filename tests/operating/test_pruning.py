import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.management import CommandError

from rooms import clock
from rooms.evenings import plans
from rooms.models import Room
from rooms.operating import pruning
from rooms.people import hosting
from rooms.play import corrections
from tests.operating.commands import run
from tests.rooms.making import Company, set_present
from tests.support.players import Party
from tests.support.servers import HTTP, Server
from tests.support.waiting import eventually


def go_home(company):
    set_present(company.process, company.room.pk, set())


def is_there(company):
    return Room.objects.filter(pk=company.room.pk).exists()


def cancel_a_round(company):
    company.start()
    hosting.cancel_round(company.room.pk, company.host.pk)


def plan(company, days, weekly=False):
    day = clock.now().date() + timedelta(days=days)
    plans.plan(company.room.pk, company.host.pk, f"{day}T20:30", "Asia/Kolkata", weekly)


def call_off(company):
    plan(company, 60, weekly=True)
    plans.plan(company.room.pk, company.host.pk, None, "", False)


def practise(company):
    company.play_round()
    Room.objects.filter(pk=company.room.pk).update(practice=True)


HISTORIES = {
    "nothing": (lambda company: None, False),
    "a cancelled round": (cancel_a_round, False),
    "an abandoned round": (Company.start, False),
    "practice, with points": (practise, False),
    "a plan that came to nothing": (lambda company: plan(company, 2), False),
    "an evening called off": (call_off, False),
    "points": (Company.play_round, True),
    "a voided round": (lambda it: corrections.void(it.play_round(), "a joke", "nani"), True),
    "a plan that has only just passed": (lambda company: plan(company, 30), True),
    "a future plan": (lambda company: plan(company, 60), True),
    "a weekly plan": (lambda company: plan(company, 2, weekly=True), True),
}


@pytest.mark.parametrize("history", HISTORIES)
def test_a_forgotten_room_goes_unless_it_has_something_to_keep(db, time_passes, history):
    make, is_kept = HISTORIES[history]
    make(company := Company())
    go_home(company)
    assert (company.room.spoken_code in run("prune", "--days", 0, "--dry-run")) == (
        not is_kept and "plan" not in history
    )
    time_passes(days=29, hours=23)
    assert "Deleted 0 rooms" in run("prune")
    time_passes(days=5)
    assert f"Deleted {int(not is_kept)} room" in run("prune")
    assert is_there(company) == is_kept


def test_a_connection_or_a_visit_keeps_a_room(db, time_passes):
    forgotten, connected, visited = Company(), Company(), Company()
    go_home(forgotten)
    time_passes(days=31)
    go_home(visited)
    run("prune")
    assert [is_there(each) for each in (forgotten, connected, visited)] == [False, True, True]


def test_a_long_history_goes_in_steps_which_stop_if_someone_comes_back(
    db, time_passes, monkeypatch
):
    monkeypatch.setattr(pruning, "ROUNDS_A_STEP", 2)
    company = Company()
    for _ in range(5):
        cancel_a_round(company)
    go_home(company)
    time_passes(days=31)
    with monkeypatch.context() as during_a_rest:
        during_a_rest.setattr(pruning.time, "sleep", lambda _: company.add("Late"))
        assert "Deleted 0 rooms" in run("prune")
    assert sorted(company.room.rounds.values_list("number", flat=True)) == [3, 4, 5]
    go_home(company)
    assert "Deleted 1 room " in run("prune", "--days", 0)


def test_a_browser_whose_room_went_is_told_why_and_can_practise_again(db, client, time_passes):
    practice = client.post("/", {"practice": "bluff"}).url
    room = client.post("/", {"name": "Asha", "room_name": "Forgotten cousins"}).url
    assert "Forgotten cousins" in client.get("/").text
    time_passes(days=31)
    assert "Deleted 2 rooms" in run("prune")
    stated = f"{pruning.KEPT_FOR.days} days"
    for gone in (practice, room):
        page = client.get(gone)
        assert (page.status_code, f"deleted after {stated}" in page.text) == (404, True)
    home = client.get("/").text
    assert ("Forgotten cousins" in home, home.count(stated)) == (False, 2)
    assert client.post("/", {"practice": "bluff"}, follow=True).status_code == 200


def test_a_server_prunes_with_nobody_connected(tmp_path):
    with Server(tmp_path, MANDLI_RATE_LIMITS="off") as server:
        with Party(server) as played, Party(server) as forgotten:
            played.start().finish()
            forgotten.start().move()
        pages = [f"{server.url}/r/{party.code}/" for party in (played, forgotten)]
        server.stop()
        with closing(sqlite3.connect(server.data / "mandli.sqlite3")) as database, database:
            database.execute("DELETE FROM rooms_presence")
            database.execute("UPDATE rooms_member SET seen_at = datetime('now', '-31 days')")
            database.execute("UPDATE rooms_room SET created_at = datetime('now', '-31 days')")
        server.start()
        eventually(lambda: HTTP.get(pages[1]).status_code == 404)
        assert HTTP.get(pages[0]).status_code == 200


@pytest.mark.parametrize("days", ["-1", "soon", "1.5", "9" * 30])
def test_an_age_that_makes_no_sense_is_refused(days):
    with pytest.raises(CommandError, match="whole number"):
        run("prune", f"--days={days}")

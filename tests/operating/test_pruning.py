from datetime import timedelta

import pytest
from django.core.management import CommandError

from rooms import clock
from rooms.changes import membership, presence
from rooms.models import Room
from rooms.operating import pruning
from tests.operating.commands import run
from tests.rooms.making import Company


def go_home(company):
    presence.set_present(company.process, company.room.pk, set())


def test_only_rooms_that_never_played_and_lie_forgotten_are_pruned(db, time_passes):
    forgotten, played, playing, _connected, visited = companies = [Company() for _ in range(5)]
    played.play_round()
    playing.start()
    for company in (forgotten, played, playing):
        go_home(company)
    time_passes(days=31)
    go_home(visited)
    membership.create_room(membership.Newcomer(None, "New"))

    assert "Would delete 0 rooms" in run("prune", "--dry-run", "--days", 40)
    assert forgotten.room.spoken_code in run("prune", "--dry-run")
    assert Room.objects.count() == 6
    assert "Deleted 1 room " in run("prune")
    gone = [each for each in companies if not Room.objects.filter(pk=each.room.pk).exists()]
    assert gone == [forgotten]


def test_a_room_is_spared_if_someone_joins_after_it_was_listed(db, time_passes):
    go_home(company := Company())
    time_passes(days=31)
    quiet_since = clock.now() - timedelta(days=30)
    assert list(pruning.unplayed(quiet_since)) == [company.room]
    membership.join(company.room.pk, membership.Newcomer("secret", "Late"))
    assert not pruning.prune(company.room.pk, quiet_since)


@pytest.mark.parametrize("days", ["-1", "soon", "1.5", "9" * 30])
def test_an_age_that_makes_no_sense_is_refused(days):
    with pytest.raises(CommandError, match="whole number"):
        run("prune", f"--days={days}")

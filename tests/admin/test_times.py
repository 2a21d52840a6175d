from datetime import UTC, datetime

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from rooms.models import LedgerEntry, Member, Move, Room, Round
from rooms.play import corrections
from rooms.web.admin_times import COOKIE
from tests.admin.pages import listed, page_of, words

THEN = datetime(2026, 7, 4, 19, tzinfo=UTC)


@pytest.fixture
def row(company):
    row = company.play_round()
    corrections.correct(row, company.host.pk, 1, "Miscounted", "operator")
    Room.objects.update(created_at=THEN)
    Member.objects.update(joined_at=THEN, seen_at=THEN)
    Round.objects.update(started_at=THEN, ended_at=THEN)
    for model in (LedgerEntry, Move):
        model.objects.update(at=THEN)
    return row


@pytest.mark.parametrize(
    ("readers", "rooms", "shown"),
    [
        ("Asia/Calcutta", "America/Toronto", "5 Jul 2026, 00:30 IST"),
        ("UTC", "America/Toronto", "4 Jul 2026, 19:00 UTC"),
        ("", "America/Toronto", "4 Jul 2026, 15:00 EDT"),
        ("../nowhere", "", "4 Jul 2026, 19:00 UTC"),
    ],
)
def test_times_are_in_the_readers_zone_or_else_the_rooms(admin_client, row, readers, rooms, shown):
    Room.objects.update(time_zone=rooms)
    admin_client.cookies[COOKIE] = readers
    pages = ["/admin/"]
    for each in (row, row.room, row.room.host, row.ledger.first()):
        pages += [page_of(each), f"/admin/rooms/{each._meta.model_name}/"]
    for page in pages:
        text = words(admin_client.get(page))
        assert text.count(shown) == text.count("Jul 2026,") > 0, page
        assert "July 4, 2026," not in text
    hour, zone = shown.split()[-2:]
    assert f"{hour}:00 {zone}" in words(admin_client.post(page_of(row, "audit")))


def test_days_and_djangos_own_pages_follow_the_reader(admin_client, row):
    admin_client.post(page_of(row, "audit"))
    LogEntry.objects.update(action_time=THEN)
    admin_client.cookies[COOKIE] = "Asia/Kolkata"
    day = {"started_at__year": 2026, "started_at__month": 7, "started_at__day": 5}
    assert listed(admin_client, "round", **day) == [row]
    history = words(admin_client.get(page_of(row, "history")))
    assert "July 5, 2026, 12:30 a.m." in history
    assert "your time zone, Asia/Kolkata" in history
    assert timezone.get_current_timezone_name() == "UTC"

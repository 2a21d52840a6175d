import json
import zlib
import zoneinfo
from datetime import UTC, datetime

import pytest
from asgiref.sync import async_to_sync
from django.db import connection

from rooms.people import ownership
from rooms.play import corrections
from rooms.records import export, recap_picture
from rooms.text import time_zones
from rooms.web import streaming
from tests.rooms.making import Company, exported


@pytest.fixture
def company(db, monkeypatch):
    """With a history that takes several pieces."""
    monkeypatch.setattr(export, "ROUNDS_A_PIECE", 2)
    monkeypatch.setattr(export, "ENTRIES_A_PIECE", 4)
    company = Company(names=["Asha", 'चित्रा "C"', "Dev"])
    first, second, _ = (company.play_round() for _ in range(3))
    corrections.void(first, "मज़ाक", "nani")
    corrections.correct(second, company.host.pk, -3, "peeked", "nani")
    company.start()
    company.room.refresh_from_db()
    return company


@async_to_sync
async def read(response):
    return [piece async for piece in response]


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_long_export_is_streamed_whole(client, company, encoding):
    headers = company.headers() | {"Accept-Encoding": encoding}
    response = client.get(f"/r/{company.room.code}/room.json", headers=headers)
    assert response.is_async
    assert response.get("Content-Encoding", "identity") == encoding
    body = b"".join(read(response))
    if encoding == "gzip":
        # Like Chromium, this stops at the end of the first gzip stream.
        body = zlib.decompressobj(31).decompress(body)
    whole = json.loads(body)
    assert [each["number"] for each in whole["rounds"]] == [1, 2, 3]
    assert len(whole["ledger"]) == company.room.ledger.count() == 13
    assert whole == exported(company.room)


def test_an_export_is_of_the_moment_when_it_began(company):
    before = exported(company.room)
    pieces = iter(export.RoomExport(company.room.pk))
    start = next(pieces)
    corrections.void(company.room.rounds.get(number=3), "later", "nani")
    company.commit(company.play_to_the_last_move())
    assert json.loads(start + b"".join(pieces)) == before != exported(company.room)


def test_the_export_of_a_room_that_is_deleted_meanwhile_does_not_end_as_if_whole(company):
    pieces = iter(export.RoomExport(company.room.pk))
    next(pieces)
    ownership.delete_room(company.room.pk)
    with pytest.raises(export.RoomGone):
        list(pieces)


def test_no_connection_or_lock_waits_for_the_reader(transactional_db, rf, monkeypatch):
    # Tests' SQLite is in memory, and so ignores being closed.
    steps = []
    monkeypatch.setattr(connection, "close", lambda: steps.append("closed"))

    def pieces():
        for _ in range(2):
            steps.append("queried")
            yield b"piece"

    @async_to_sync
    async def states_between_pieces(response):
        return [(steps[-1], streaming._one_piece_at_a_time.locked()) async for _ in response]

    response = streaming.streamed(rf.get("/"), pieces(), "text/plain")
    assert states_between_pieces(response) == [("closed", False)] * 2


@pytest.fixture
def host_without_zones():
    def use(paths):
        zoneinfo.reset_tzpath(paths)
        zoneinfo.ZoneInfo.clear_cache()
        time_zones._names.cache_clear()

    use([])
    yield
    use(None)


def test_a_recap_is_drawn_once_for_each_change(db, client, monkeypatch):
    drawn = []
    monkeypatch.setattr(recap_picture, "draw", lambda *shown: drawn.append(shown) or b"")
    company = Company()
    url = f"/r/{company.room.code}/evenings/1/recap.png"
    for rounds in (1, 2):
        company.play_round()
        for index in range(3):
            assert client.get(url, headers=company.headers(index)).status_code == 200
        assert len(drawn) == rounds


def test_a_recap_has_the_date_where_the_player_is(db, client, monkeypatch, host_without_zones):
    monkeypatch.setattr(recap_picture, "draw", lambda title, subtitle, awards: subtitle)
    company = Company()
    company.play_round()
    company.room.rounds.update(started_at=datetime(2030, 1, 5, 20, tzinfo=UTC))
    url = f"/r/{company.room.code}/evenings/1/recap.png"
    days = {"Asia/Calcutta": 6, "asia/kolkata": 6, "a/" * 400: 5, "Asia": 5, "\0": 5, "": 5}
    for zone, day in days.items():
        subtitle = client.get(url, {"zone": zone}, headers=company.headers()).text
        assert subtitle.startswith(f"{day} January 2030"), zone

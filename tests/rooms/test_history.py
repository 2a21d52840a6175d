import io
import json
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from rooms import clock
from rooms.models import Room
from rooms.operating.bulk import fill_room
from rooms.people import hosting, identity, membership
from rooms.play import corrections, pausing
from rooms.records import recap_picture
from tests.rooms.making import Company, set_present
from tests.rooms.scorebook import Scorebook
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db

CARD = re.compile(r"""(?:"|&quot;|')((?:10|[2-9AJQK])[SHDC])(?:"|&quot;|')""")


def pages(room, member_id):
    return [
        f"/r/{room.code}/{path}"
        for path in (
            *("", "screen/", "me/", "leaderboard/", "leaderboard/?period=tonight", "history/"),
            *(
                "evenings/1/",
                "rounds/1/",
                f"players/{member_id}/",
                "hall-of-fame/",
                "leaderboard.csv",
            ),
        )
    ]


def test_no_page_or_export_shows_a_card_that_was_not_called(client):
    company = Company()
    live = company.start()
    first = company.next_draft(live)
    company.commit(first)
    live = company.live
    (prompt,) = live.prompts
    call = live.draft_answer(live.members[prompt.seat], "1.1", {"action": "call"}, clock.now())
    company.commit(call)
    company.commit(company.play_to_the_last_move())
    company.start()
    company.play_to_the_last_move()

    code = company.room.code
    urls = [
        *pages(company.room, company.host.pk),
        f"/r/{code}/room.json",
        f"/api/rooms/{code}/rounds/1",
    ]
    responses = [client.get(url, headers=company.headers()) for url in urls]
    assert {response.status_code for response in responses} == {200}
    seen = {card for response in responses for card in CARD.findall(response.text)}
    assert seen == set(first.move.action["cards"])
    assert client.get(f"/r/{code}/rounds/2/", headers=company.headers()).status_code == 404


def test_the_link_alone_opens_the_records_until_the_room_is_locked(client):
    company = Company()
    company.play_round()
    join, _, profile, *records, sheet = pages(company.room, company.host.pk)
    downloads = [sheet, f"{join}evenings/1/recap.png", f"{join}room.json"]
    for url in (join, *records):
        page = client.get(url)
        assert "Asha" in words(page)
        assert not [each for each in (profile, *downloads) if each in page.text]
    assert "Winner (so far)" in words(client.get(f"{join}evenings/1/"))
    assert [row["place"] for row in client.get(join).context["leaders"]][:1] == [1]
    assert client.get(profile).url == join
    assert {client.get(url).status_code for url in downloads} == {401}

    assert all(profile in client.get(url, headers=company.headers()).text for url in records)
    assert profile in client.get(join, headers=company.headers()).text

    Room.objects.update(locked=True)
    assert {client.get(url).url for url in records} == {join}
    assert client.get(join).context["leaders"] == []
    assert {client.get(url, headers=company.headers(1)).status_code for url in records} == {200}


def test_search_engines_are_kept_out_of_a_room_and_not_the_home_page(client):
    room = Company().room
    for url in (*pages(room, room.host_id)[:6], f"/r/{room.code}/qr.png"):
        assert "noindex" in client.get(url)["X-Robots-Tag"]
    assert "X-Robots-Tag" not in client.get("/")


def test_another_rooms_player_is_not_found(client):
    company, other = Company(), Company()
    url = f"/r/{company.room.code}/players/{other.host.pk}/"
    assert client.get(url, headers=company.headers()).status_code == 404


def test_a_correction_is_shown_to_the_room_with_its_reason_and_author(client):
    company = Company()
    corrections.correct(company.play_round(), company.host.pk, -3, "<i>peeked</i>", "nani")
    for path in ("leaderboard/", "evenings/1/", "rounds/1/"):
        page = client.get(f"/r/{company.room.code}/{path}", headers=company.headers(1)).text
        assert '&lt;i&gt;peeked&lt;/i&gt;</bdi> (<bdi translate="no">nani</bdi>)' in page


def test_corrections_follow_the_leaderboards_filters_and_go_on_over_pages():
    book = Scorebook()
    corrections.correct(book.record(5, 0, 0, with_bots=True), book.host.pk, 1, "old", "nani")
    later = book.record(5, 0, 0, evening=2)
    for index in range(10):
        corrections.correct(later, book.host.pk, 1, f"new {index}", "nani")
    asha = Browser(book, 0)

    def reasons(query):
        listed = asha.get(f"{asha.base}leaderboard/{query}").context["amendments"]
        return [each["entry"].reason for each in listed]

    assert reasons("?evening=1") == reasons("?bots=1") == reasons("?page=2") == ["old"]
    assert reasons("?period=tonight") == [f"new {index}" for index in range(9, -1, -1)]
    assert reasons("?game=game-of-bluffs") == []
    assert (
        'href="?by=wins&amp;page=2#corrections"'
        in asha.get(f"{asha.base}leaderboard/?by=wins").text
    )


def test_a_cancelled_round_is_listed_with_who_cancelled_it_and_counts_for_nothing():
    company = Company(names=["<i>Asha", "Bilal", "Chitra"])
    company.play_round()
    company.start()
    hosting.cancel_round(company.room.pk, company.host.pk)
    bilal = Browser(company, 1)
    assert "1 round · 1 more without points" in words(bilal.get(f"{bilal.base}history/"))
    for path in ("evenings/1/", "rounds/2/"):
        page = words(bilal.get(bilal.base + path))
        assert "Closed without points &lt;i&gt;Asha cancelled the round." in page


@pytest.mark.parametrize(
    ("cause", "told"),
    [
        ("left", "It ended early, because Chitra left."),
        ("removed", "It ended early, because the host removed Chitra."),
        ("abandoned", "Nobody came back to it for a day."),
    ],
)
def test_a_round_that_was_cut_short_says_why(cause, told):
    company = Company()
    room, chitra = company.room.pk, company.members[2].pk
    company.start()
    if cause == "left":
        membership.leave(room, chitra)
    elif cause == "removed":
        membership.remove(room, company.host.pk, chitra)
    else:
        set_present(company.process, room, set())
        pausing.close_abandoned_rounds(clock.now() + timedelta(days=2))
    asha = Browser(company, 0)
    assert told in words(asha.get(f"{asha.base}rounds/1/"))
    # An evening in which no round was finished leaves no trace.
    assert (told in words(asha.get(f"{asha.base}evenings/1/"))) is (cause != "abandoned")


def test_the_pages_and_the_recap_are_titled_without_the_code(monkeypatch):
    monkeypatch.setattr(recap_picture, "draw", lambda title, subtitle, awards: title)
    book = Scorebook()
    book.record(5, 0, 0)
    asha = Browser(book, 0)
    assert asha.get(f"{asha.base}evenings/1/recap.png").text == "Asha’s mandli"
    page = words(asha.get(f"{asha.base}history/"))
    assert page.startswith("History · Asha’s mandli")
    assert book.room.spoken_code not in page


def test_a_longer_history_takes_no_more_queries(client):
    def queries(rounds):
        room, secret = fill_room(rounds, played=2), identity.new_secret()
        room.host.credentials.create(digest=identity.digest(secret))
        with CaptureQueriesContext(connection) as made:
            for url in pages(room, room.host_id):
                assert (
                    client.get(url, headers={"Authorization": f"Bearer {secret}"}).status_code
                    == 200
                )
        return len(made)

    assert queries(6) == queries(250)


def test_the_export_is_the_founders_and_holds_no_secret(client):
    company = Company()
    company.play_round()
    url = f"/r/{company.room.code}/room.json"
    assert client.get(url, headers=company.headers(1)).status_code == 403
    text = client.get(url, headers=company.headers()).text
    exported = json.loads(text)
    assert [len(exported[part]) for part in ("members", "rounds", "ledger")] == [3, 1, 3]
    assert identity.digest(company.secrets[0]) not in text


@pytest.mark.parametrize("zone", ["Asia/Kolkata", "../nowhere", ""])
def test_the_recap_is_a_picture_whatever_the_names(client, zone):
    company = Company(names=["श्रीमती लक्ष्मी 🎉", "முருகன் عائشہ", "王 W" * 8])
    company.play_round()
    url = f"/r/{company.room.code}/evenings/1/recap.png"
    picture = Image.open(
        io.BytesIO(client.get(url, {"zone": zone}, headers=company.headers()).content)
    )
    assert (picture.format, picture.width) == ("PNG", 1080)

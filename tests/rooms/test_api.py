import csv
import io
import re

import pytest
import zxingcpp
from PIL import Image

from rooms.models import Credential, Member, Room
from rooms.play.options import Choices
from rooms.play.settings import change_settings
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db

CARD = re.compile(r'"(?:10|[2-9AJQK])[SHDC]"')


def post(client, path, body):
    return client.post(path, body, content_type="application/json")


def error(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def test_a_room_is_made_with_only_a_name(client):
    response = post(client, "/api/rooms", {"name": "Asha"})
    made = response.json()
    assert response.status_code == 201
    assert made["url"] == f"http://testserver/r/{made['code']}/"
    assert Room.objects.get().host_id == made["member"]
    assert made["token"] not in Credential.objects.get().digest
    assert not response.cookies


@pytest.mark.parametrize("body", ["name=Asha&mode=Door", '{"name": "Asha", "mode": "door"}'])
def test_what_curl_sends_by_default_works(client, body):
    client.post("/api/rooms", body, content_type="application/x-www-form-urlencoded")
    assert Room.objects.get().mode == "door"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, (400, "name_missing")),
        ({"name": 7}, (400, "bad_message")),
        ({"name": "x" * 25}, (400, "name_too_long")),
        ({"name": "Asha", "colour": "plaid"}, (400, "bad_colour")),
        ({"name": "Asha", "game": "chess"}, (400, "bad_game")),
        ({"name": "Asha", "mode": "far"}, (400, "bad_mode")),
        ("[]", (400, "bad_message")),
        ("{", (400, "bad_message")),
        (b'{"name": "\xff"}', (400, "bad_message")),
        ({"name": "x" * 20_000}, (413, "too_large")),
    ],
)
def test_a_bad_request_makes_no_room(client, body, expected):
    assert error(post(client, "/api/rooms", body)) == expected
    assert not Room.objects.exists()


def test_wrong_routes_and_methods_answer_in_json(client):
    assert error(client.get("/api/rooms")) == (405, "bad_method")
    assert error(client.get("/api/nothing")) == (404, "not_found")
    assert error(post(client, "/api/rooms/AAAAAAAAAA/members", {})) == (404, "no_such_room")


def test_a_taken_name_is_refused_and_a_taken_colour_is_swapped(client):
    path = f"/api/rooms/{str(Company().room).lower()}/members"
    assert error(post(client, path, {"name": " a SHA "})) == (409, "name_taken")
    joined = post(client, path, {"name": "Asha R", "colour": "Orange"}).json()
    assert Member.objects.get(pk=joined["member"]).colour == "green"


def test_a_full_room_says_how_many_it_holds(client, settings):
    settings.MANDLI_LIMITS = settings.MANDLI_LIMITS | {"members": 3}
    response = post(client, f"/api/rooms/{Company().room.code}/members", {"name": "Dev"})
    assert error(response) == (409, "room_full")
    assert "3" in response.json()["message"]


@pytest.mark.parametrize("path", ["leaderboard", "rounds/1", "me"])
def test_reading_a_room_takes_one_of_its_own_credentials(client, path):
    company, strangers = Company(), Company()
    company.play_round()
    url = f"/api/rooms/{company.room.code}/{path}"
    assert client.get(url, headers=company.headers()).status_code == 200
    assert error(client.get(url)) == (401, "not_a_member")
    assert error(client.get(url, headers=strangers.headers())) == (401, "not_a_member")


def test_a_rounds_record_comes_only_once_it_is_over_and_holds_no_card(client):
    company = Company()
    company.play_round()
    company.start()

    def record(number):
        return client.get(
            f"/api/rooms/{company.room.code}/rounds/{number}", headers=company.headers()
        )

    assert sorted(record(1).json()["points"]) == [10, 10, 20]
    assert len(record(1).json()["events"]) == 14
    assert not CARD.search(record(1).text)
    assert error(record(2)) == (409, "round_in_progress")
    assert error(record(3)) == (404, "no_such_round")


def test_the_qr_code_holds_the_public_link(client, settings):
    settings.MANDLI_PUBLIC_URL = "https://cards.example.org"
    code = Company().room.code
    picture = Image.open(io.BytesIO(client.get(f"/r/{code}/qr.png").content))
    assert zxingcpp.read_barcode(picture).text == f"https://cards.example.org/r/{code}/"


def test_a_locked_room_turns_strangers_away_everywhere(client):
    company = Company()
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    code = company.room.code
    assert error(post(client, f"/api/rooms/{code}/members", {"name": "Dev"})) == (
        403,
        "room_locked",
    )
    for path in (f"/r/{code}/", f"/r/{code}/screen/", f"/r/{code}/qr.png"):
        assert client.get(path).status_code == 403
        assert "Asha" not in client.get(path).text
        assert client.get(path, headers=company.headers()).status_code == 200


def test_names_stay_text_in_a_spreadsheet(client):
    company = Company(names=["=1+1", "आशा", 'Rao, "R"'])
    sheet = client.get(f"/r/{company.room.code}/leaderboard.csv", headers=company.headers()).content
    assert sheet.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    assert [row["name"] for row in rows] == ["'=1+1", "आशा", 'Rao, "R"']

import pytest

from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


@pytest.fixture
def tight(settings):
    settings.MANDLI_LIMITS = settings.MANDLI_LIMITS | {"rooms": 2, "joins": 2, "wrong_codes": 2}


def make_room(client, address="192.0.2.1"):
    return client.post("/api/rooms", {"name": "Asha"}, REMOTE_ADDR=address).status_code


def test_twenty_people_on_one_wifi_meet_no_limit(client):
    code = Company().room.code
    for person in range(20):
        for _ in range(3):
            assert client.get("/join/?code=AAAAAAAAAA").status_code == 404
            assert client.post("/api/rooms", {"name": "Asha"}).status_code == 201
        assert (
            client.post(f"/api/rooms/{code}/members", {"name": f"Guest {person}"}).status_code
            == 201
        )


def test_an_address_gets_so_many_rooms_an_hour(client, tight, time_passes):
    assert [make_room(client) for _ in range(3)] == [201, 201, 429]
    assert client.post("/", {"name": "Asha"}, REMOTE_ADDR="192.0.2.1").status_code == 429
    assert make_room(client, "192.0.2.2") == 201
    time_passes(hours=1)
    assert make_room(client) == 201


def test_an_ipv6_subscriber_counts_as_one_address(client, tight):
    assert [make_room(client, f"2001:db8::{host}") for host in (1, 2, 3)] == [201, 201, 429]
    assert make_room(client, "2001:db8:0:1::1") == 201


def test_joins_are_limited(client, tight):
    url = f"/api/rooms/{Company().room.code}/members"
    answers = [client.post(url, {"name": name}) for name in "XYZ"]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[-1].json()["code"] == "rate_limited"


def test_a_guesser_cannot_tell_a_right_code_and_members_still_get_in(client, tight):
    company = Company()
    assert [client.get("/r/AAAAAAAAAA/").status_code for _ in range(3)] == [404, 404, 429]
    assert client.get(company.room.get_absolute_url()).status_code == 429
    assert client.get(company.room.get_absolute_url(), headers=company.headers()).status_code == 200


def test_limits_can_be_turned_off(client, tight, settings):
    settings.MANDLI_RATE_LIMITS = False
    assert {make_room(client) for _ in range(4)} == {201}

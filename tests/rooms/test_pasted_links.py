import re
from urllib.parse import quote

import pytest

from tests.rooms.making import Company

pytestmark = pytest.mark.django_db

STUCK_ON = [")", ",", ".", "...", ").", "!", "*", ">", "”", "।", "،", "。", "🎉", ",aao", " aao"]


@pytest.fixture
def company():
    company = Company()
    company.play_round()
    return company


def test_every_shared_link_survives_a_chat(client, company):
    room = company.room.get_absolute_url()
    pages = ["", "screen/", "claim/", "leaderboard/", "history/", "evenings/1/", "rounds/1/"]
    for link in ["/", "/how-to-play/bluff/", *(room + page for page in pages)]:
        view = client.get(link, headers=company.headers()).resolver_match.url_name
        endings = [*STUCK_ON, "_"] if link == room else [").", ",aao"]
        for start in {link, link[:-1] or "/"}:
            for pasted in (start + quote(ending) for ending in endings):
                response = client.get(pasted, follow=True, headers=company.headers())
                assert response.status_code == 200, pasted
                assert response.resolver_match.url_name == view, pasted


def test_so_do_a_file_and_a_filter(client, company):
    room = company.room.get_absolute_url()
    assert client.get(f"{room}room.json).").url == f"{room}room.json"
    assert client.get(f"{room}leaderboard/?period=all).").url == f"{room}leaderboard/?period=all"


@pytest.mark.parametrize("word", ["aao", "aao/", "Aao!", "jaldi-aao.", "aao%20na", "आओ"])
@pytest.mark.parametrize("page", ["", "screen/", "leaderboard/", "rounds/1/"])
def test_a_word_typed_straight_after_a_link_is_dropped(client, company, page, word):
    link = company.room.get_absolute_url() + page
    assert client.get(link + word).url == link


@pytest.mark.parametrize(
    "path", ["/nowhere", "//elsewhere.test/)", "/r/AAAAAAAAAA/", "/r/{}/rounds/9/", "/R/{}/x"]
)
def test_every_page_that_is_not_found_has_the_code_box(client, company, path):
    client.cookies["mandli_device"] = company.secrets[0]
    response = client.get("", PATH_INFO=path.format(company.room.code))
    assert response.status_code == 404
    (offered,) = re.findall(r'name="code" value="([^"]*)"', response.text)
    assert (offered == company.room.spoken_code) == ("{}" in path)


def test_a_message_pasted_into_the_code_box_finds_the_room(client, company):
    message = f"Room code {company.room.spoken_code} aao"
    assert client.post("/join/", {"code": message}).url == company.room.get_absolute_url()


def test_a_program_is_not_redirected(client, company):
    assert client.get(f"/api/rooms/{company.room.code}/leaderboard)").status_code == 404

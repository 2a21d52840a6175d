import gzip
import re
import signal
import sqlite3
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from mandli_site.desk import guard
from mandli_site.server.banner import banner
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


@pytest.fixture
def laptop():
    return Client(enforce_csrf_checks=True, headers={"Host": "localhost:8000"})


def press(laptop, label, **headers):
    page = laptop.get(guard.address())
    name, action = re.search(
        rf'(name="here" )?formaction="([^"]+)">(?:<bdi[^>]*>)?{label}<', page.text
    ).groups()
    form = {"csrfmiddlewaretoken": str(page.context["csrf_token"])} | ({"here": ""} if name else {})
    return laptop.post(action, form, headers=headers)


def test_serve_prints_a_link_that_lists_the_rooms(laptop):
    company = Company()
    path = re.search(r"http://localhost:8123(/desk/\?token=\w+)", banner("0.0.0.0", 8123))[1]
    assert company.room.spoken_code in laptop.get(path).text


def test_it_leads_the_founder_in_and_makes_a_link_for_anyone(laptop):
    company = Company()
    assert press(laptop, "Open as the founder").url == f"/r/{company.room.code}/"
    assert laptop.get(f"/api/rooms/{company.room.code}/me").json()["name"] == "Asha"
    shown = press(laptop, "Bilal")
    assert shown.context["member"] == company.members[1]
    assert "localhost" not in shown.context["link"]


@pytest.mark.parametrize(
    "request_",
    [
        {"data": {}},
        {"data": {"token": "0" * 32}},
        {"REMOTE_ADDR": "192.0.2.1"},
        {"headers": {"Host": "rebound.test"}},
        {"headers": {"X-Forwarded-For": "127.0.0.1"}},
        {"headers": {"CF-Connecting-IP": "192.0.2.1"}},
    ],
    ids=str,
)
def test_it_opens_only_on_this_computer_and_with_its_token(laptop, request_):
    code = Company().room.spoken_code
    refused = laptop.get("/desk/", **({"data": {"token": guard.token()}} | request_))
    assert refused.status_code == 403
    assert code not in refused.text
    assert guard.token() not in refused.text


def test_it_refuses_another_sites_form(laptop):
    Company()
    assert press(laptop, "Bilal", Origin="http://elsewhere.test").status_code == 403


def send(laptop, view, **form):
    token = str(laptop.get(guard.address()).context["csrf_token"])
    return laptop.post(guard.address(view), form | {"csrfmiddlewaretoken": token})


@pytest.mark.parametrize("view", ["reach", "backup-folder", "download", "restore", "stop"])
def test_each_of_its_actions_needs_the_token(view):
    browser = Client(headers={"Host": "localhost"})
    assert (browser.get if view == "download" else browser.post)(
        f"/desk/{view}/"
    ).status_code == 403


def test_a_backup_folder_is_taken_once_a_backup_is_in_it(
    transactional_db, laptop, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    Company()
    chosen = tmp_path / "My Drive"
    assert send(laptop, "desk-backup-folder", folder=f' "{chosen}" ').status_code == 302
    (made,) = chosen.iterdir()
    for wrong in ("Documents", tmp_path / "unplugged" / "backups", "/a\0"):
        refused = send(laptop, "desk-backup-folder", folder=wrong)
        assert (refused.status_code, str(made) in refused.text) == (400, True)


def test_a_wrong_or_newer_file_changes_nothing(transactional_db, laptop, tmp_path):
    code = Company().room.spoken_code
    (tmp_path / "newer").write_bytes(
        gzip.decompress(laptop.get(guard.address("desk-download")).content)
    )
    with closing(sqlite3.connect(tmp_path / "newer")) as newer, newer:
        newer.execute("INSERT INTO django_migrations VALUES (999, 'rooms', '9999_later', '')")
    files = {
        "not a Mandli backup": b"\xff\xd8" * 20_000,
        "made by a newer Mandli": (tmp_path / "newer").read_bytes(),
    }
    for why, content in files.items():
        refused = send(laptop, "desk-restore", file=SimpleUploadedFile("photo.jpg", content))
        assert refused.status_code == 400
        assert re.search(f"photo.jpg (is|was) {why}", refused.text)
        assert code in refused.text


def test_stop_asks_first_while_a_round_is_live(laptop, monkeypatch):
    signals = []
    monkeypatch.setattr(signal, "raise_signal", signals.append)
    Company().start()
    assert "still being played" in send(laptop, "desk-stop").text
    assert signals == []
    assert "has stopped" in send(laptop, "desk-stop", sure="").text
    assert signals == [signal.SIGTERM]

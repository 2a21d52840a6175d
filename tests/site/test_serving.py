import asyncio
import logging
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import httpx
import pytest
from django.conf import settings
from django.contrib.staticfiles import finders

from mandli_site.config.logs import DiscreetFormatter
from mandli_site.web.static_files import StaticFiles
from tests.support.players import Party
from tests.support.servers import HTTP, ROOT


def manage(*arguments, tmp_path, **environment):
    command = [sys.executable, "manage.py", *arguments, "--data", tmp_path]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


async def fetch_static(name):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(StaticFiles(None))) as client:
        return await client.get(f"http://testserver{settings.STATIC_URL}{name}")


def test_a_large_static_file_comes_as_one_gzip_stream(server):
    url = f"{server.url}{settings.STATIC_URL}admin/css/base.css"
    whole = Path(finders.find("admin/css/base.css")).read_bytes()
    for _ in ("as its copy is made", "from that copy"):
        with HTTP.stream("GET", url, headers={"Accept-Encoding": "gzip"}) as response:
            unpacked = zlib.decompressobj(31).decompress(b"".join(response.iter_raw()))
            assert unpacked == whole
            assert "max-age=31536000" in response.headers["Cache-Control"]
            assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_a_static_file_suits_each_request(server):
    whole = (ROOT / "static/worker/offline.js").read_bytes()
    url = f"{server.url}{settings.STATIC_URL}worker/offline.js"
    plain = {"Accept-Encoding": "identity"}
    assert HTTP.get(url, headers=plain | {"Range": "bytes=0-9"}).content in (whole[:10], whole)
    assert HTTP.get(url).headers["Content-Encoding"] == "br"
    unpacked = HTTP.get(url, headers=plain)
    assert (unpacked.content, unpacked.headers.get("Content-Encoding")) == (whole, None)
    photograph = HTTP.get(f"{server.url}{settings.STATIC_URL}img/invitation.jpg").raise_for_status()
    assert "Content-Encoding" not in photograph.headers
    assert HTTP.get(f"{url}x").status_code == 404


def test_a_static_file_outlives_its_compressed_copy(daphne):
    url = f"{daphne.url}{settings.STATIC_URL}bundles/css/pages/table.css"
    whole = HTTP.get(url).content
    shutil.rmtree(daphne.data / "static")
    again = HTTP.get(url)
    assert (again.content, again.headers["Content-Encoding"]) == (whole, "br")


def test_with_nowhere_to_put_a_copy_a_static_file_is_sent_as_it_is(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "static").write_text("in the way")
    response = asyncio.run(fetch_static("js/lib/dom.js"))
    assert response.content == (ROOT / "static/js/lib/dom.js").read_bytes()
    assert "Content-Encoding" not in response.headers


def test_the_copies_of_an_earlier_release_are_deleted(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for name in ("0123456789", "not-ours"):
        (tmp_path / "static" / name).mkdir(parents=True)
    asyncio.run(fetch_static("js/lib/dom.js"))
    left = {each.name for each in (tmp_path / "static").iterdir()}
    assert left == {settings.STATIC_VERSION, "not-ours"}


def test_the_deployment_check_is_clean_on_https(tmp_path):
    arguments = ("check", "--deploy", "--fail-level", "WARNING")
    run = manage(*arguments, tmp_path=tmp_path, MANDLI_PUBLIC_URL="https://cards.example.org")
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://db/mandli"),
        ("DATABASE_URL", "postgres://db:port/mandli"),
        ("REDIS_URL", "localhost:6379"),
        ("MANDLI_RATE_LIMITS", "maybe"),
        ("MANDLI_JOINS_AN_HOUR", "0"),
        ("MANDLI_TRUSTED_PROXIES", "caddy"),
    ],
)
def test_a_wrong_setting_stops_start_up_and_is_named(tmp_path, name, value):
    run = manage("serve", "--host", "127.0.0.1", "--port", "0", tmp_path=tmp_path, **{name: value})
    assert run.returncode == 1
    assert run.stderr.startswith(f"mandli: {name} ")


def test_metrics_count_play_and_name_nothing(daphne):
    def moves():
        text = HTTP.get(f"{daphne.url}/metrics").text
        return float(re.search(r"^mandli_moves_total (.+)", text, re.MULTILINE)[1]), text

    with Party(daphne) as party:
        before, _ = moves()
        party.start().move()
        after, text = moves()
    assert after == before + 1
    assert not any(secret in text for secret in (party.code, party.host.token, "Asha"))
    assert (
        HTTP.get(f"{daphne.url}/metrics", headers={"X-Forwarded-For": "203.0.113.9"}).status_code
        == 404
    )


def test_with_a_token_set_metrics_need_it(client, settings):
    settings.MANDLI_METRICS_TOKEN = "sesame"
    assert client.get("/metrics").status_code == 404
    assert client.get("/metrics", headers={"Authorization": "Bearer sesame"}).status_code == 200


def test_the_log_keeps_an_errors_place_but_not_its_cards_or_links():
    failure = KeyError("10H")
    try:
        raise failure
    except KeyError:
        arguments = ("/r/K7MX2P9QRT/move/sesame/", failure)
        record = logging.LogRecord("x", logging.ERROR, "", 0, "%s %s", arguments, sys.exc_info())
    line = DiscreetFormatter().format(record)
    assert "KeyError" in line
    assert "test_serving.py" in line
    assert not any(secret in line for secret in ("10H", "K7MX2P9QRT", "sesame"))

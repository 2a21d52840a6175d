"""Whatever a client sends, the answer is a refusal and never a 500."""

import pytest
from django.contrib.contenttypes.models import ContentType
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from rooms.models import Process
from tests.support.servers import HTTP

UNREADABLE = "text/plain; a*=bad''%ff"
CHARSETS = ("hex", "idna", "undefined", "utf-7", "unicode_escape")


def test_headers_that_django_cannot_read_are_refused(server):
    types = [UNREADABLE, *(f"a; charset={name}" for name in CHARSETS)]
    asked = [
        *(("/join/?code=%ff", {"Content-Type": each}) for each in types),
        ("/", {"Host": "[:::]"}),
        ("/admin/", {"Cookie": 'mandli_operator="\\000aaaaaaaa"'}),
        ("/admin/rooms/room/?game=%00", {}),
    ]
    for path, headers in asked:
        answer = HTTP.get(server.url + path, headers=headers)
        assert (answer.status_code, answer.json()["code"]) == (400, "bad_request"), headers
    with pytest.raises(InvalidStatus, match="403"):
        connect(
            f"ws://127.0.0.1:{server.port}/ws/rooms/X/",
            additional_headers={"Content-Type": UNREADABLE},
            proxy=None,
        )


@pytest.mark.parametrize("charset", ["UTF-8", "iso-8859-1", "unheard-of"])
def test_an_ordinary_charset_is_served(daphne, charset):
    headers = {"Content-Type": f"application/json; charset={charset}"}
    assert HTTP.post(f"{daphne.url}/api/rooms", json={"name": "Asha"}, headers=headers).is_success


def test_a_parameter_that_only_newer_pythons_can_read_is_no_server_error(daphne, client, db):
    both_ways = "name*0=a; name*=b"
    assert HTTP.get(daphne.url, headers={"Content-Type": f"a; {both_ways}"}).status_code < 500
    body = f"--b\r\nContent-Disposition: form-data; {both_ways}\r\n\r\nAsha\r\n--b--\r\n"
    assert client.generic("POST", "/", body, "multipart/form-data; boundary=b").status_code < 500


def test_the_admins_link_to_the_site_takes_any_id(admin_client):
    kind = ContentType.objects.get_for_model(Process)
    assert admin_client.get(f"/admin/r/{kind.pk}/-1/").status_code == 404

"""Whatever a client sends, the answer is a refusal and never a 500."""

from email import message_from_string

import pytest
from django.contrib.contenttypes.models import ContentType
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from rooms.models import Process
from tests.support.servers import HTTP

UNREADABLE = "text/plain; a*=bad''%ff"
SPLIT_TWO_WAYS = "b*0=x; b*=y"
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


def python_can_read(parameters):
    try:
        return bool(message_from_string(f"Content-Type: a; {parameters}").get_params())
    except TypeError:
        return False


def test_a_header_is_refused_if_this_python_cannot_read_it(server):
    answer = HTTP.get(server.url, headers={"Content-Type": f"a; {SPLIT_TWO_WAYS}"})
    if python_can_read(SPLIT_TWO_WAYS):
        assert answer.status_code == 200
    else:
        assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")


def test_a_form_with_an_unreadable_part_is_refused(client, db):
    """A Python that can read the part finds no name in it."""
    body = f"--b\r\nContent-Disposition: form-data; {SPLIT_TWO_WAYS}\r\n\r\nAsha\r\n--b--\r\n"
    assert client.generic("POST", "/", body, "multipart/form-data; boundary=b").status_code == 400


def test_the_admins_link_to_the_site_takes_any_id(admin_client):
    kind = ContentType.objects.get_for_model(Process)
    assert admin_client.get(f"/admin/r/{kind.pk}/-1/").status_code == 404

import re

import pytest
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
    assert press(laptop, "Open as the founder").url.startswith("/")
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

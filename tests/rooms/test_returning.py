"""Asking the host to be let back in."""

import re

import pytest

from rooms.live.room_state import RoomState, read_room
from rooms.models import ReturnRequest, Room
from rooms.people import membership, returning
from rooms.play import pausing
from rooms.play.options import Choices
from rooms.play.settings import change_settings
from tests.rooms.making import Company, set_present
from tests.rooms.visiting import Browser, answer, refusal_of, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def company():
    return Company()


def test_a_known_name_is_asked_about_and_adds_a_browser(company):
    new = Browser(company)
    asked = new.post(new.base, {"name": " BILAL "})
    assert (asked.status_code, "Is that you?" in asked.text) == (409, True)
    waiting = new.post(f"{new.base}claim/", {"name": " BILAL "}, follow=True)
    assert ReturnRequest.objects.get().pin in words(waiting)
    assert "mandli link" not in waiting.text
    answer(company)
    assert (new.name, Browser(company, 1).name) == ("Bilal", "Bilal")


def test_a_locked_room_answers_every_name_alike_and_tells_only_its_host(company):
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))

    def seen(name):
        new = Browser(company)
        url = f"{new.base}claim/"
        pages = [new.post(each, {"name": name}, follow=True) for each in (new.base, url, url)]
        pages.append(new.get(f"{url}?poll"))
        assert not any("Asha" in page.text for page in pages)
        return [(it.status_code, re.sub(rf"{name}|\d{{4}}", "", words(it))) for it in pages]

    assert seen("bilal") == seen("nobody")
    shown = read_room(Room.objects.get(), None, RoomState()).requests
    assert [(it.name, it.member) for it in shown] == [
        ("bilal", company.members[1].pk),
        ("nobody", None),
    ]
    assert words(Browser(company, 0).get("/")).count("Nobody here has that name.") == 1
    assert refusal_of(answer, company) == "no_such_member"
    assert Browser(company).ask_to_be(company.members[1]).status_code == 403


def test_a_request_says_whether_it_was_refused_or_expired(company, time_passes):
    ignored, refused = Browser(company), Browser(company)
    for each in (ignored, refused):
        each.ask_to_be(company.members[1])
    answer(company, approve=False)
    assert refused.get(f"{refused.base}claim/?poll").json() == {"waiting": False}
    assert "did not approve" in words(refused.get(f"{refused.base}claim/?unanswered"))
    time_passes(minutes=15)
    assert "expired" in words(ignored.get(f"{ignored.base}claim/?unanswered"))
    assert (ignored.name, refused.name) == (None, None)


def test_asking_twice_keeps_the_number_and_says_when_no_host_is_there(company):
    new = Browser(company)
    new.ask_to_be(company.members[1])
    first = ReturnRequest.objects.values_list("pk", "pin").get()
    new.ask_to_be(company.members[1])
    assert ReturnRequest.objects.values_list("pk", "pin").get() == first
    assert new.get(f"{new.base}claim/?poll").json() == {"waiting": True}
    set_present(company.process, company.room.pk, [])
    assert new.get(f"{new.base}claim/?poll").json() == {"waiting": True, "unheard": True}


def test_a_group_is_let_in_at_once_but_no_request_in_doubt():
    company = Company(5)
    set_present(company.process, company.room.pk, [company.members[4].pk])
    phones = [Browser(company) for _ in range(5)]
    for phone, index in zip(phones, (1, 2, 3, 3, 4), strict=True):
        phone.ask_to_be(company.members[index])
    host, guest = Browser(company, 0), Browser(company, 4)
    assert "Someone says" not in guest.get("/").text + guest.get("/requests/").text
    everyone = [each.pk for each in ReturnRequest.objects.waiting()]
    returning.approve_all(company.room.pk, company.host.pk, host.id, everyone)
    assert [phone.name for phone in phones] == ["Bilal", "Chitra", None, None, None]
    assert host.get("/requests/").text.count("Someone says") == 3
    for each, status in ((guest, 403), (host, 302)):
        assert each.post(f"{host.base}requests/", {"approve": everyone[2]}).status_code == status
    assert phones[2].name == company.members[3].name


def test_in_mid_round_only_a_player_who_is_away_is_let_in_and_the_table_is_told(company):
    asha, bilal, chitra = company.members
    company.start()
    Browser(company).ask_to_be(chitra)
    assert (company.live.row.pause, refusal_of(answer, company)) == ("", "in_a_live_hand")
    set_present(company.process, company.room.pk, [asha.pk, chitra.pk])
    (new := Browser(company)).ask_to_be(bilal)
    set_present(company.process, company.room.pk, [asha.pk, chitra.pk], arrived=chitra.pk)
    assert company.live.row.pause == "request"
    assert refusal_of(pausing.resume, company.room.pk, chitra.pk) == "not_host"
    answer(company)
    live = company.live
    assert (new.name, live.row.pause, live.row.let_in) == ("Bilal", "", [live.seat_of(bilal.pk)])


@pytest.mark.parametrize("ending", ["refused", "resumed", "back"])
def test_the_pause_for_a_request_ends(company, ending):
    asha, bilal, _ = company.members
    company.start()
    set_present(company.process, company.room.pk, [asha.pk])
    (new := Browser(company)).ask_to_be(bilal)
    if ending == "refused":
        answer(company, approve=False)
    elif ending == "resumed":
        pausing.resume(company.room.pk, asha.pk)
        new.ask_to_be(bilal)
    else:
        set_present(company.process, company.room.pk, [asha.pk, bilal.pk], arrived=bilal.pk)
    assert company.live.row.pause == ""


def test_a_removed_member_gets_back_by_neither_way(company):
    removed = Browser(company, 1)
    own_link = removed.make_link()
    membership.remove(company.room.pk, company.host.pk, company.members[1].pk)
    assert Browser(company).use_key(own_link).status_code == 403
    assert removed.use_key(Browser(company, 2).make_link(), switch="on").status_code == 403
    assert removed.ask_to_be(company.members[2]).status_code == 403

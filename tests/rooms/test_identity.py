"""Still me next week, with no login."""

import re

import pytest

from rooms.models import Claim, LedgerEntry, Member, MovingLink, Room
from rooms.people import devices, hosting, membership
from rooms.play.options import Choices
from rooms.play.settings import change_settings
from tests.rooms.making import Company, set_present
from tests.rooms.visiting import Browser, refusal_of, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def company():
    company = Company()
    company.play_round()
    return company


def test_a_new_name_and_colour_keep_the_points(company):
    bilal = Browser(company, 1)
    points = bilal.totals["Bilal"]
    assert bilal.do("restyle", name="chitra").status_code == 409
    bilal.do("restyle", name="Billu", colour="teal")
    assert bilal.totals["Billu"] == points
    assert Member.objects.get(name="Billu").colour == "teal"


def test_a_link_moves_a_member_once_even_into_a_locked_room(company):
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    old, new, late = Browser(company, 1), Browser(company), Browser(company)
    link = old.moving_link()
    assert link.split("/")[-2] not in MovingLink.objects.get().digest
    assert "Carry on here as Bilal?" in words(late.get(link))
    new.post(link)
    assert late.post(link).status_code == 410
    assert (old.name, new.name, late.name) == (None, "Bilal", None)


def test_a_link_expires_and_a_new_one_cancels_the_last(company, time_passes):
    old = Browser(company, 1)
    first, second = old.moving_link(), old.moving_link()
    assert Browser(company).post(first).status_code == 410
    time_passes(minutes=15)
    assert Browser(company).post(second).status_code == 410
    assert old.name == "Bilal"


def test_a_removed_member_gets_back_by_neither_link_nor_claim(company):
    removed = Browser(company, 1)
    own_link = removed.moving_link()
    membership.remove(company.room.pk, company.host.pk, company.members[1].pk)
    assert Browser(company).post(own_link).status_code == 410
    assert removed.post(Browser(company, 2).moving_link()).status_code == 403
    assert removed.claim(company.members[2]).status_code == 403


def test_a_claim_waits_for_the_host_and_never_opens_a_live_hand(company):
    new = Browser(company)
    new.claim(company.members[1])
    asked = (Claim.objects.get().pk, True)
    room, (host, _, guest) = company.room.pk, company.members
    assert refusal_of(devices.answer_claim, room, guest.pk, *asked) == "not_host"
    company.start()
    assert refusal_of(devices.answer_claim, room, host.pk, *asked) == "in_a_live_hand"
    assert new.name is None
    membership.leave(room, guest.pk)
    devices.answer_claim(room, host.pk, *asked)
    assert (new.name, Browser(company, 1).name) == ("Bilal", None)


def test_a_refused_claim_gives_nothing(company):
    new = Browser(company)
    new.claim(company.members[1])
    devices.answer_claim(company.room.pk, company.host.pk, Claim.objects.get().pk, False)
    assert new.get(f"{new.base}claim/?poll").json() == {"waiting": False}
    assert (new.name, Browser(company, 1).name) == (None, "Bilal")


def test_a_locked_room_takes_no_claim_by_number_and_lists_no_names(company):
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    stranger = Browser(company)
    assert stranger.claim(company.members[1]).status_code == 403
    assert "Bilal" not in stranger.get(f"{stranger.base}claim/").text


def test_nobody_is_merged_into_a_live_hand(company):
    company.start()
    twin = membership.join(company.room.pk, membership.Newcomer("secret", "Billu"))
    host = Browser(company, 0)
    assert host.do("merge", duplicate=twin.pk, kept=company.members[1].pk).status_code == 409
    assert Browser(company, 1).name == "Bilal"


def test_a_hand_over_lasts_the_evening_and_then_the_founder_hosts_again(company, time_passes):
    room, everyone = company.room.pk, {member.pk for member in company.members}

    def host_after_being_away(seconds):
        set_present(company.process, room, everyone - {company.host.pk})
        time_passes(seconds=seconds)
        set_present(company.process, room, everyone, arrived=company.host.pk)
        return Room.objects.get().host.name

    hosting.hand_over(room, company.host.pk, company.members[1].pk)
    assert (
        refusal_of(membership.remove, room, company.members[1].pk, company.host.pk)
        == "cannot_remove_founder"
    )
    assert [host_after_being_away(2), host_after_being_away(60)] == ["Bilal", "Bilal"]
    assert host_after_being_away(4 * 3600) == "Asha"


def test_erasing_oneself_leaves_the_rounds_and_no_name(company):
    asha, bilal = Browser(company, 0), Browser(company, 1)
    points = asha.totals["Asha"]
    assert asha.do("erase", sure="").status_code == 400
    company.start()
    asha.do("erase")
    assert (asha.name, bilal.totals["Anonymous"]) == (None, points)
    export = bilal.get(f"{bilal.base}room.json")
    assert (export.status_code, "Asha" in export.text) == (200, False)
    assert asha.get(asha.base).status_code == 200


def test_the_room_goes_with_its_last_person():
    Browser(Company(1), 0).do("erase")
    assert not Room.objects.exists()


def test_only_the_founder_deletes_the_room(company):
    assert Browser(company, 1).do("delete").status_code == 403
    Browser(company, 0).do("delete")
    assert [model.objects.count() for model in (Room, Member, LedgerEntry)] == [0, 0, 0]


def test_practice_reuses_this_browsers_table_of_bots(client):
    first, second = (client.post("/", {"practice": "bluff"}).url for _ in range(2))
    assert first == second
    assert Room.objects.get().members.exclude(bot="").count() == 3


def test_a_removed_member_can_erase_their_name_and_stays_out(company):
    membership.remove(company.room.pk, company.host.pk, company.members[1].pk)
    removed = Browser(company, 1)
    assert f'action="{removed.base}erase/"' in removed.get(removed.base).text
    removed.post(f"{removed.base}erase/", {"sure": "on"})
    assert Browser(company, 0).totals.keys() == {"Asha", "Anonymous", "Chitra"}
    assert removed.get(removed.base).status_code == 403


def test_removing_everyone_and_erasing_oneself_leaves_a_room_that_can_be_hosted(company):
    for member in company.members[1:]:
        membership.remove(company.room.pk, company.host.pk, member.pk)
    Browser(company, 0).do("erase")
    newcomer = membership.join(company.room.pk, membership.Newcomer("secret", "Dev"))
    set_present(company.process, company.room.pk, {newcomer.pk})
    hosting.replace_absent_host(company.room.pk)
    assert Room.objects.get().host == newcomer


@pytest.mark.parametrize("locked", [False, True])
def test_a_known_name_is_asked_about_and_claimed(company, locked):
    change_settings(company.room.pk, company.host.pk, Choices(locked=locked))
    new = Browser(company)
    asked = new.post(new.base, {"name": " BILAL "})
    assert (asked.status_code, "Is that you?" in asked.text) == (409, True)
    assert "initial" not in words(asked)
    waiting = new.post(f"{new.base}claim/", {"name": " BILAL "}, follow=True)
    assert Claim.objects.get().pin in words(waiting)
    if locked:
        shown = (asked, waiting, new.get(new.base), new.post(new.base, {"name": "Dev"}))
        assert not any(name in page.text for page in shown for name in ("Asha", "Chitra"))
        assert [page.status_code for page in shown[2:]] == [403, 403]
    devices.answer_claim(company.room.pk, company.host.pk, Claim.objects.get().pk, True)
    assert new.name == "Bilal"


def test_a_bots_name_is_only_taken_and_a_program_gets_the_released_code(company):
    membership.add_bot(company.room.pk, company.host.pk, None)
    new = Browser(company)
    assert "already has that name" in new.post(new.base, {"name": "Jalebi"}).text
    assert new.post(f"{new.base}claim/", {"name": "Jalebi"}).status_code == 400
    assert (
        new.post(f"/api/rooms/{new.code}/members", {"name": "Bilal"}).json()["code"] == "name_taken"
    )


def test_asking_twice_keeps_the_number_and_says_when_no_host_is_there(company):
    new = Browser(company)
    new.claim(company.members[1])
    first = Claim.objects.values_list("pk", "pin").get()
    new.claim(company.members[1])
    assert Claim.objects.values_list("pk", "pin").get() == first
    assert new.get(f"{new.base}claim/?poll").json() == {"waiting": True}
    set_present(company.process, company.room.pk, [])
    assert new.get(f"{new.base}claim/?poll").json() == {"waiting": True, "unheard": True}


def test_the_host_lets_a_group_in_from_home_but_not_claims_in_doubt():
    company = Company(5)
    set_present(company.process, company.room.pk, [company.members[4].pk])
    phones = [Browser(company) for _ in range(5)]
    for phone, index in zip(phones, (1, 2, 3, 3, 4), strict=True):
        phone.claim(company.members[index])
    host, guest = Browser(company, 0), Browser(company, 4)
    assert "Someone says" not in guest.get("/").text + guest.get("/claims/").text
    everyone = re.search(r'name="approve_all" value="([^"]+)"', host.get("/").text)[1]
    assert guest.post(f"{host.base}claims/", {"approve_all": everyone}).status_code == 403
    host.post(f"{host.base}claims/", {"approve_all": everyone})
    assert [phone.name for phone in phones] == ["Bilal", "Chitra", None, None, None]
    assert host.get("/claims/").text.count("Someone says") == 3


def test_a_signed_out_browser_is_told_why_until_it_is_back(company):
    old, new = Browser(company, 1), Browser(company)
    new.post(old.moving_link())
    for path in (old.base, "/"):
        assert "Bilal moved to another browser with a private link" in words(old.get(path))
    assert old.post(f"{old.base}take-back/").status_code == 400
    old.post(new.moving_link())
    assert "signed out" not in words(old.get("/"))

"""Still me next week, with no login."""

import pytest

from rooms.models import LedgerEntry, Member, Room
from rooms.people import hosting, membership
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


def test_a_bots_name_is_only_taken_and_a_program_gets_the_released_code(company):
    membership.add_bot(company.room.pk, company.host.pk, None)
    new = Browser(company)
    assert "already has that name" in new.post(new.base, {"name": "Jalebi"}).text
    assert new.post(f"{new.base}claim/", {"name": "Jalebi"}).status_code == 400
    assert (
        new.post(f"/api/rooms/{new.code}/members", {"name": "Bilal"}).json()["code"] == "name_taken"
    )


def test_erasing_finds_earlier_names_but_not_one_that_is_now_somebody_elses(company):
    bilal = Browser(company, 1)
    for name in ("Dev", "Billu"):
        bilal.do("restyle", name=name)
    Browser(company).join("Dev")
    Browser(company, 0).do("name", room_name="Bilal, Dev and Billu")
    assert "You are erased" in words(bilal.get(bilal.do("erase").url))
    assert Room.objects.get().name == "Anonymous, Dev and Anonymous"
    assert "Bilal" not in str(list(Member.objects.values()))

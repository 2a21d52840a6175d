"""Still me next week, with no login."""

import re

import pytest
from django.test import Client

from game.refusal import Refusal
from rooms import identity
from rooms.changes import devices, hosting, membership, presence
from rooms.changes.settings import Choices, change_settings
from rooms.models import Claim, LedgerEntry, Member, MovingLink, Room
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


class Browser(Client):
    def __init__(self, company, index=None):
        super().__init__()
        self.base = company.room.get_absolute_url()
        self.code = company.room.code
        self.cookies[identity.COOKIE] = (
            identity.new_secret() if index is None else company.secrets[index]
        )

    @property
    def name(self):
        return self.get(f"/api/rooms/{self.code}/me").json().get("name")

    @property
    def totals(self):
        rows = self.get(f"/api/rooms/{self.code}/leaderboard").json()["rows"]
        return {row["name"]: row["points"] for row in rows}

    def do(self, action, **fields):
        return self.post(f"{self.base}me/", {"action": action, "sure": "on", **fields})

    def moving_link(self):
        return re.search(r'value="http://testserver(/r/\w+/move/[^"]+)"', self.do("move").text)[1]

    def claim(self, member):
        return self.post(f"{self.base}claim/", {"member": member.pk})


@pytest.fixture
def company():
    company = Company()
    company.play_round()
    return company


def refusal_of(change, *arguments):
    with pytest.raises(Refusal) as refusal:
        change(*arguments)
    return refusal.value.code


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
    assert "Carry on here as Bilal?" in late.get(link).text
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


def test_a_locked_room_takes_no_claim_and_lists_no_names(company):
    change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    stranger = Browser(company)
    assert stranger.claim(company.members[1]).status_code == 403
    assert "Bilal" not in stranger.get(f"{stranger.base}claim/").text


def test_a_merge_leaves_one_browser_the_one_that_was_here_last(company):
    _, bilal, chitra = company.members
    presence.set_present(company.process, company.room.pk, {company.host.pk, chitra.pk})
    assert Browser(company, 1).do("merge", duplicate=chitra.pk, kept=bilal.pk).status_code == 403
    Browser(company, 0).do("merge", duplicate=chitra.pk, kept=bilal.pk)
    assert (Browser(company, 1).name, Browser(company, 2).name) == (None, "Bilal")


def test_nobody_is_merged_into_a_live_hand(company):
    company.start()
    host = Browser(company, 0)
    assert (
        host.do("merge", duplicate=company.host.pk, kept=company.members[1].pk).status_code == 409
    )
    assert host.name == "Asha"


def test_a_hand_over_lasts_the_evening_and_then_the_founder_hosts_again(company, time_passes):
    room, everyone = company.room.pk, {member.pk for member in company.members}

    def host_after_being_away(seconds):
        presence.set_present(company.process, room, everyone - {company.host.pk})
        time_passes(seconds=seconds)
        presence.set_present(company.process, room, everyone, arrived=company.host.pk)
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
    first, second = (client.post("/", {"practice": ""}).url for _ in range(2))
    assert first == second
    assert Room.objects.get().members.exclude(bot="").count() == 3


def test_a_host_who_merges_into_the_founder_gets_neither_their_last_hand_nor_the_room(
    company, time_passes
):
    asha, bilal, _ = company.members
    hosting.hand_over(company.room.pk, asha.pk, bilal.pk)
    presence.set_present(company.process, company.room.pk, {bilal.pk})
    impostor = Browser(company, 1)
    impostor.do("merge", duplicate=bilal.pk, kept=asha.pk)
    assert (impostor.name, asha.seats.get().last_view) == ("Asha", {"you": 0, "hand": []})
    assert impostor.do("delete").status_code == 403
    time_passes(days=7)
    assert impostor.do("delete").status_code == 302


def test_a_host_who_merges_everyone_and_erases_themselves_leaves_the_rounds(company):
    asha, bilal, chitra = company.members
    hosting.hand_over(company.room.pk, asha.pk, bilal.pk)
    presence.set_present(company.process, company.room.pk, {bilal.pk})
    impostor = Browser(company, 1)
    for other in (asha, chitra):
        impostor.do("merge", duplicate=other.pk, kept=bilal.pk)
    impostor.do("erase")
    assert not company.room.members.filter(erased=False)
    assert Room.objects.get().rounds.count() == 1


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
    presence.set_present(company.process, company.room.pk, {newcomer.pk})
    hosting.replace_absent_host(company.room.pk)
    assert Room.objects.get().host == newcomer

"""A player's count of drinks for the evening reaches her, and nobody else."""

import re
from random import Random

import pytest

from rooms import clock
from rooms.models import Member
from rooms.operating import simulation
from rooms.people import hosting
from rooms.play import loading
from rooms.play.ended_round import EndedRound
from rooms.play.snapshots import Snapshots
from tests.admin.pages import page_of
from tests.rooms.making import Company
from tests.rooms.visiting import Browser

SLUG = "game-of-bluffs"
COUNT = 7_654_000
MARK = re.compile(rb"\b7,?654,?\d{3}\b")


def test_only_her_own_view_has_it(admin_client):
    company = Company(4)
    room, (own, other, *_) = company.room, company.members
    memory = {"evening": 1, "had": {"drinks": COUNT, "alcoholic": COUNT}}
    Member.objects.filter(pk=own.pk).update(memories={SLUG: memory})
    present = [member.pk for member in company.members]
    live = simulation.deal(room, SLUG, present, clock.now())
    row = simulation.play(live, Random(0))

    for shown in (live, EndedRound.of(row, loading.seats_of(row.pk))):
        snapshots = Snapshots(shown, clock.now())
        assert snapshots.for_viewer(own.pk, 0)["had"]["drinks"] > COUNT
        assert snapshots.for_viewer(other.pk, 0)["had"]["drinks"] < 200
        assert snapshots.for_viewer(None, 0)["had"] is None

    host = Browser(company, 0)
    records = ("room.json", "rounds/1/", "history/", "evenings/1/", f"players/{own.pk}/")
    pages = [
        *(host.get(host.base + page) for page in records),
        Browser(company, 1).get(f"/api/rooms/{room.code}/rounds/1"),
        *(admin_client.get(page_of(each)) for each in (room, own, row)),
        admin_client.post(page_of(row, "audit")),
    ]
    assert {page.status_code for page in pages} == {200}
    assert not [page.request["PATH_INFO"] for page in pages if MARK.search(page.getvalue())]


@pytest.mark.parametrize(("hours", "drinks"), [(1, 2), (7 * 24, 0)])
def test_a_cancelled_first_deal_counts_only_that_evening(db, time_passes, hours, drinks):
    company = Company(4)
    room, present = company.room, [member.pk for member in company.members]
    room.members.update(memories={SLUG: {"evening": 1, "had": {"drinks": 2, "alcoholic": 2}}})
    simulation.deal(room, SLUG, present, clock.now())
    hosting.cancel_round(room.pk, company.host.pk)
    time_passes(hours=hours)
    live = simulation.deal(room, SLUG, present, clock.now())
    assert Snapshots(live, clock.now()).for_viewer(present[0], 0)["had"]["drinks"] == drinks

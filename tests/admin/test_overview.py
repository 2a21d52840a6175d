"""The front page, and what the other pages say of evenings and endings."""

import re
from datetime import date, time, timedelta

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from rooms import clock
from rooms.evenings import plans
from rooms.models import Member, Plan, Room
from rooms.people import hosting, membership
from rooms.play import corrections, pausing
from tests.admin.pages import listed, page_of, words
from tests.rooms.making import Company
from tests.rooms.visiting import Browser


def plan_saturdays(**fields):
    Room.objects.update(time_zone="Asia/Kolkata", **fields)
    for room in Room.objects.filter(plan=None):
        Plan.objects.create(room=room, day=date(2026, 1, 3), time=time(20), weekly=True)


def front(client):
    return words(client.get("/admin/"))


def test_a_new_server_has_nothing_to_report_and_one_link_called_rooms(admin_client):
    for sentence in ("Nothing needs attention", "no rounds are live", "No room has played"):
        assert sentence in front(admin_client)
    for page in ("/admin/", "/admin/rooms/"):
        assert len(re.findall(r">\s*Rooms\s*</a>", admin_client.get(page).text)) == 1


def test_it_shows_what_is_live_played_and_planned(admin_client, company, time_passes):
    plan_saturdays(name="Adda")
    practice = Company(names=["Dev", "Esha", "Farid"])
    first = company.play_round()
    corrections.correct(first, company.members[2].pk, 500, "Samosas", "operator")
    points = Browser(company, 0).totals["Chitra"]
    time_passes(days=1)
    corrections.void(company.play_round(), "Misdeal", "operator")
    company.start()
    practice.start()
    Room.objects.filter(pk=practice.room.pk).update(name="Nets", practice=True)

    page = front(admin_client)
    assert "6 people are connected, and 2 rounds are live" in page
    assert "Round 3 in Adda Asha , Bilal , Chitra . Dealt" in page
    assert "Round 1 in Nets practice" in page
    assert "Evening 1 in Nets" not in page
    assert listed(admin_client, "room", practice__exact=1) == [practice.room]
    assert re.search(
        rf"Evening 2 in Adda [^.]+\. 0 rounds counted\. Evening 1 in Adda [^.]+\. "
        rf"1 round counted\. Top: Chitra , with {points} points",
        page,
    )
    assert re.search(r"Planned evenings Adda weekly [^.]+?, 20:00 IST", page)
    assert listed(admin_client, "round", room=company.room.pk, evening=1) == [first]


def test_it_says_what_needs_attention_to_those_who_may_see_it(
    admin_client, staff, company, time_passes
):
    plan_saturdays(name="Adda")
    company.start()
    pausing.pause(company.room.pk, company.host.pk)
    assert "Nothing needs attention" in front(admin_client)
    time_passes(minutes=61)
    Browser(company).ask_to_be(company.members[1])
    Client().post("/admin/login/", {"username": "admin", "password": "forgotten"})
    page = front(admin_client)
    for matter in ("1 round paused for over an hour", "Bilal in Adda", "1 failed login"):
        assert matter in page
    assert "Nothing needs attention" not in page
    assert not re.search("Adda|Bilal|failed login", front(staff("view_logentry")))


def test_it_makes_no_query_for_each_room(admin_client, db, time_passes):
    def queries_with_another_room():
        company = Company()
        company.play_round()
        company.start()
        pausing.pause(company.room.pk, company.host.pk)
        plan_saturdays()
        time_passes(hours=2)
        for member in Member.objects.filter(room=company.room)[: Room.objects.count()]:
            Browser(company).ask_to_be(member)
        with CaptureQueriesContext(connection) as made:
            admin_client.get("/admin/")
        return len(made)

    assert queries_with_another_room() == queries_with_another_room()


def test_a_rooms_page_shows_how_it_arranges_its_evenings(admin_client, company):
    asha, bilal, chitra = company.members
    order = [chitra.pk, 0, asha.pk]
    plan_saturdays(seating="arranged", seat_order=order, play_to_points=100)
    start = plans.next_evening(Room.objects.get(), clock.now())
    for member, evening in ((bilal, start), (chitra, start - timedelta(weeks=1))):
        member.replies.create(plan=Plan.objects.get(), answer="yes", starts_at=evening)
    page = words(admin_client.get(page_of(company.room)))
    assert "Every Saturday at 20:00 in Asia/Kolkata. Replies: 1 yes, 0 maybe, 0 no." in page
    assert "Play to: 100 points Seats: In the host's order: Chitra, Asha" in page
    assert "Kind: A group's room" in page
    assert "Replied yes" in words(admin_client.get(page_of(bilal)))
    assert "No reply" in words(admin_client.get(page_of(chitra)))


def test_a_rooms_totals_count_rounds_with_bots(admin_client, db):
    company = Company(2)
    membership.add_bot(company.room.pk, company.host.pk, None)
    row = company.play_round()
    shown = admin_client.get(page_of(company.room)).context["totals"]
    assert {line["member"]: line["points"] for line in shown} == dict(
        row.ledger.values_list("member", "points")
    )


def test_a_round_says_why_it_ended_early(admin_client, company, time_passes):
    room, (asha, bilal, chitra) = company.room.pk, company.members

    def abandon():
        pausing.pause(room, asha.pk)
        time_passes(days=2)
        pausing.close_abandoned_rounds()

    for cause, end, sentence in (
        ("cancelled", lambda: hosting.cancel_round(room, asha.pk), "Asha cancelled this round"),
        ("abandoned", abandon, "stood still for a day"),
        ("left", lambda: membership.leave(room, bilal.pk), "because Bilal left it"),
        ("removed", lambda: membership.remove(room, asha.pk, chitra.pk), "host removed Chitra"),
    ):
        membership.sit(room, bilal.pk)
        row = company.start().row
        end()
        assert sentence in words(admin_client.get(page_of(row)))
        assert listed(admin_client, "round", ending=cause) == [row]
    assert "Closed without points: cancelled" in words(admin_client.get("/admin/rooms/round/"))

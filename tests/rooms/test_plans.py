"""The next evening: when it is, who is coming, and its calendar file."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar

from rooms import clock
from rooms.evenings import plans
from rooms.models import Room
from rooms.people import hosting
from rooms.play import settings
from rooms.play.options import Choices
from tests.rooms.making import Company
from tests.rooms.visiting import Browser, refusal_of, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def it_is(monkeypatch):
    def set_clock(moment):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(moment).astimezone(UTC))

    set_clock("2027-03-01T12:00Z")
    return set_clock


@pytest.fixture
def company(it_is):
    return Company()


def plan(company, starts="2027-03-20T20:00", zone="Europe/London", *, weekly=True):
    plans.plan(company.room.pk, company.host.pk, starts, zone, weekly)


def next_evening(company):
    start = plans.next_evening(Room.objects.get(pk=company.room.pk), clock.now())
    return start and start.isoformat()


def calendar(company):
    response = Browser(company).get(f"/r/{company.room.code}/calendar.ics")
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content)


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2027-03-20T23:59Z", "2027-03-20T20:00:00+00:00"),
        ("2027-03-21T00:00Z", "2027-03-27T20:00:00+00:00"),
        ("2027-03-29T00:00Z", "2027-04-03T20:00:00+01:00"),
        ("2027-10-30T22:59Z", "2027-10-30T20:00:00+01:00"),
        ("2027-10-30T23:00Z", "2027-11-06T20:00:00+00:00"),
    ],
)
def test_daylight_saving_does_not_move_a_weekly_evening(company, it_is, now, expected):
    plan(company)
    it_is(now)
    assert next_evening(company) == expected


def test_a_single_evening_is_gone_once_it_is_past_or_called_off(company, it_is):
    plan(company, weekly=False)
    assert next_evening(company) == "2027-03-20T20:00:00+00:00"
    plan(company, None)
    assert next_evening(company) is None
    plan(company, weekly=False)
    it_is("2027-03-21T00:00Z")
    assert next_evening(company) is None


def answers(company):
    room = Room.objects.get(pk=company.room.pk)
    return list(plans.answers(room, plans.next_evening(room, clock.now())).values())


@pytest.mark.parametrize(("finished", "day"), [("17:59", "03-20"), ("18:00", "03-27")])
def test_a_round_finished_shortly_before_an_evening_uses_it_up(company, it_is, finished, day):
    plan(company)
    it_is("2027-03-20T17:30Z")
    company.start()
    it_is(f"2027-03-20T{finished}Z")
    company.commit(company.play_to_the_last_move())
    assert next_evening(company) == f"2027-{day}T20:00:00+00:00"


def test_a_deal_that_is_cancelled_leaves_the_plan_and_its_answers(company, it_is):
    plan(company, weekly=False)
    plans.reply(company.room.pk, company.host.pk, "yes")
    it_is("2027-03-20T18:30Z")
    company.start()
    hosting.cancel_round(company.room.pk, company.host.pk)
    assert (next_evening(company), answers(company)) == ("2027-03-20T20:00:00+00:00", ["yes"])


@pytest.mark.parametrize(
    ("between", "left"), [("2027-03-21T20:00", []), (None, []), ("2027-03-20T20:00", ["yes"])]
)
def test_answers_that_were_cleared_do_not_return_with_the_time(company, between, left):
    plan(company)
    plans.reply(company.room.pk, company.host.pk, "yes")
    plan(company, between, weekly=False)
    plan(company)
    assert answers(company) == left


@pytest.mark.parametrize("weekly", [False, True])
def test_calling_off_cancels_the_calendars_event_and_shows_at_home(company, it_is, weekly):
    plan(company, weekly=weekly)
    (before,) = calendar(company).events
    plan(company, None)
    assert "called off" in words(Browser(company, 1).get("/"))
    it_is("2027-05-01T00:00Z")
    assert "called off" not in words(Browser(company, 1).get("/"))
    (after,) = calendar(company).events
    assert (after["uid"], after.start, after["status"]) == (
        before["uid"],
        before.start,
        "CANCELLED",
    )
    assert (after["sequence"], after.subcomponents) == (before["sequence"] + 1, [])
    plan(company, "2027-05-02T20:00")
    assert "status" not in calendar(company).events[0]


def test_the_calendar_is_never_empty(company, it_is):
    assert calendar(company).subcomponents
    plan(company, weekly=False)
    it_is("2027-05-01T00:00Z")
    assert len(calendar(company).events) == 1


@pytest.mark.parametrize(
    ("starts", "zone", "expected"),
    [
        (" 2027-03-20 20:00 ", " asia/kolkata ", "2027-03-20T20:00:00+05:30"),
        ("2027-03-20T20:00", "Asia/Calcutta", "2027-03-20T20:00:00+05:30"),
        ("2027-03-20T20:00:59Z", "America/New York", "2027-03-20T16:00:00-04:00"),
    ],
)
def test_times_and_zones_are_read_as_people_write_them(company, starts, zone, expected):
    plan(company, starts, zone)
    assert next_evening(company) == expected


@pytest.mark.parametrize(
    ("starts", "zone", "code"),
    [
        ("Saturday", "UTC", "bad_time"),
        ("2027-02-28T20:00", "UTC", "bad_time"),
        ("2029-01-01T20:00", "UTC", "bad_time"),
        ("0001-01-01T00:00+14:00", "UTC", "bad_time"),
        ("2027-03-21T20:00", "Mars/Olympus", "bad_time_zone"),
        ("2027-03-21T20:00", "../etc/passwd", "bad_time_zone"),
        ("2027-03-21T20:00", "Asia", "bad_time_zone"),
    ],
)
def test_a_bad_plan_is_refused_and_the_old_one_stays(company, starts, zone, code):
    plan(company)
    assert refusal_of(plan, company, starts, zone) == code
    assert next_evening(company) == "2027-03-20T20:00:00+00:00"


def test_only_the_host_plans(company):
    guest = company.members[1].pk
    assert refusal_of(plans.plan, company.room.pk, guest, None, "UTC", False) == "not_host"


def test_a_reply_is_to_one_evening_and_shows_on_the_home_page(company, it_is):
    room, guest, browser = company.room.pk, company.members[1].pk, Browser(company, 1)
    assert refusal_of(plans.reply, room, guest, "yes") == "nothing_planned"
    plan(company)
    assert refusal_of(plans.reply, room, guest, "perhaps") == "bad_reply"
    plans.reply(room, guest, " Maybe ")
    assert "Saturday 20 March, 20:00 GMT · You said maybe." in words(browser.get("/"))
    it_is("2027-03-29T00:00Z")
    assert "Saturday 3 April, 20:00 BST · Are you coming?" in words(browser.get("/"))


def test_a_reply_holds_for_an_hour_that_the_clocks_repeat(company):
    plan(company, "2027-10-31T01:30")
    plans.reply(company.room.pk, company.host.pk, "yes")
    start = plans.next_evening(Room.objects.get(), clock.now())
    assert plans.answers(company.room, start) == {company.host.pk: "yes"}


def test_the_calendar_repeats_by_the_wall_clock_and_carries_its_zone(company):
    plan(company)
    read = calendar(company)
    (event,), (zone,) = read.events, read.timezones
    # By the file's own rules for the zone, as a calendar with no database of zones reads it.
    first = event.start.replace(tzinfo=zone.to_tz(lookup_tzid=False))
    starts = rrulestr(event["rrule"].to_ical().decode(), dtstart=first)[:3]
    assert [each.astimezone(UTC).hour for each in starts] == [20, 20, 19]
    assert event["url"] == f"http://testserver/r/{company.room.code}/"
    assert event.subcomponents[0]["trigger"].dt == timedelta(minutes=-30)


def test_the_calendars_zone_is_two_yearly_rules(company):
    plan(company)
    (zone,) = calendar(company).timezones
    assert [
        (part.name, part["dtstart"].to_ical(), part["rrule"].to_ical(), "rdate" in part)
        for part in zone.subcomponents
    ] == [
        ("DAYLIGHT", b"20260329T010000", b"FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3", False),
        ("STANDARD", b"20261025T020000", b"FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10", False),
    ]


@pytest.mark.parametrize(
    "name",
    [
        *("America/New_York", "Australia/Sydney", "Australia/Lord_Howe", "Europe/Dublin"),
        *("America/Santiago", "Africa/Cairo", "Asia/Jerusalem", "America/Nuuk"),
        *("Asia/Kolkata", "Africa/Casablanca"),
    ],
)
def test_the_calendars_zone_agrees_with_the_real_one_for_years(company, name):
    plan(company, zone=name)
    (described,) = calendar(company).timezones
    assert b"RDATE" not in described.to_ical() or name == "Africa/Casablanca"
    read, real = described.to_tz(lookup_tzid=False), ZoneInfo(name)
    first = datetime(2027, 1, 1, 20, tzinfo=real)
    days = (first + timedelta(days=count) for count in range(6 * 365))
    assert [day for day in days if day.replace(tzinfo=read).utcoffset() != day.utcoffset()] == []


@pytest.mark.parametrize("weekly", [False, True])
def test_the_second_half_past_one_of_an_autumn_night_stays_the_second(company, it_is, weekly):
    plan(company, "2027-10-31T01:30Z", weekly=weekly)
    assert next_evening(company) == "2027-10-31T01:30:00+00:00"
    # The host's form sends it back with no offset.
    plan(company, "2027-10-31T01:30", weekly=weekly)
    assert next_evening(company) == "2027-10-31T01:30:00+00:00"
    assert "Sunday 31 October, 01:30 GMT" in words(Browser(company, 1).get("/"))
    *series, first = calendar(company).events
    assert first["dtstart"].to_ical() == b"20271031T013000Z"
    assert [each["dtstart"].to_ical() for each in series] == [b"20271031T013000"] * weekly
    assert ("recurrence-id" in first) is weekly
    it_is("2027-11-01T00:00Z")
    assert next_evening(company) == ("2027-11-07T01:30:00+00:00" if weekly else None)


@pytest.mark.parametrize(("now", "offset"), [("00:15", "+01:00"), ("00:45", "+00:00")])
def test_a_repeated_time_means_the_next_one_to_come(company, it_is, now, offset):
    it_is(f"2027-10-31T{now}Z")
    plan(company, "2027-10-31T01:30")
    assert next_evening(company) == f"2027-10-31T01:30:00{offset}"


def test_a_new_time_replaces_the_event_that_a_calendar_has(company):
    assert calendar(company).events == []
    plan(company)
    (before,) = calendar(company).events
    plan(company, "2027-03-21T19:00", weekly=False)
    (after,) = calendar(company).events
    assert (after["uid"], after["sequence"]) == (before["uid"], before["sequence"] + 1)
    assert "rrule" not in after


def test_a_rooms_name_stays_text_in_the_calendar(company):
    name = "चाय; a,b \\ END:VEVENT"
    settings.change_settings(company.room.pk, company.host.pk, Choices(name=name))
    plan(company)
    assert [each["summary"] for each in calendar(company).events] == [f"{name} · Bluff"]


def test_a_locked_rooms_calendar_is_for_its_members(company):
    settings.change_settings(company.room.pk, company.host.pk, Choices(locked=True))
    path = f"/r/{company.room.code}/calendar.ics"
    assert [Browser(company, who).get(path).status_code for who in (None, 1)] == [403, 200]

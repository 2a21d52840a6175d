"""A group plans, plays and ends two evenings and a season. Every screen agrees with the ledger."""

import csv
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from urllib.parse import unquote
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.operating.commands import mandli
from tests.support.audit import audit, check_layout
from tests.support.browsers import SMALL_PHONE, TELEVISION
from tests.support.players import play_on
from tests.support.servers import Server
from tests.support.waiting import eventually

ROWS = """(rows) => Object.fromEntries(rows.map((row) => [
  row.querySelector(".name").textContent, Number(row.querySelector(".points").textContent)]))"""


class Group:
    """Asha hosts from India, Bilal reads Hindi in Dubai, and a television looks on."""

    def __init__(self, phone, server):
        self.server = server
        self.asha = phone(origin=server.url, timezone_id="Asia/Kolkata")
        self.bilal = phone(SMALL_PHONE, "hi", origin=server.url, timezone_id="Asia/Dubai")
        self.chitra = phone(origin=server.url)
        self.code = self.asha.create_room("Asha", room_name="Cousins")
        self.base = f"/r/{self.code}/"
        self.television = phone(TELEVISION, origin=server.url)
        self.bilal.join(self.code, "Bilal")
        self.now = datetime.now(UTC)

    def meet_at(self, start):
        self.disperse()
        self.server.time_passes((start - self.now).total_seconds())
        self.now = start
        for each in (self.asha, self.bilal):
            each.visit(self.base).wait_for_room()
        self.television.visit(f"{self.base}screen/").wait_for_room()

    def disperse(self):
        for each in (self.asha, self.bilal, self.chitra, self.television):
            each.page.goto("about:blank")

    def play(self, button, *phones):
        """The host deals by tapping. The turns go over sockets, because other tests tap those."""
        people = [each.as_program(self.server, self.code) for each in phones]
        people[0].do("settings", turn_seconds=120, bot_seconds=0)
        self.asha.deal(button)
        play_on(*(each.until(lambda it: it.round and not it.round["over"]) for each in people))
        for each in people:
            each.close()

    def ledger(self, where="1"):
        query = f"""SELECT name, SUM(points) FROM rooms_ledgerentry AS entry
            JOIN rooms_member AS member ON member.id = member_id
            JOIN rooms_round AS round ON round.id = round_id WHERE {where} GROUP BY name"""
        with closing(sqlite3.connect(self.server.data / "mandli.sqlite3")) as database:
            return dict(database.execute(query))


@pytest.fixture
def group(phone, tmp_path):
    with Server(tmp_path) as server:
        made = Group(phone, server)
        yield made
        made.disperse()


def shows(phone, selector, points):
    rows = phone.page.locator(f"{selector} li")
    eventually(lambda: rows.evaluate_all(ROWS) == points, f"{selector} to show {points}")


def best_people(points):
    people = {name: points[name] for name in ("Asha", "Bilal", "Chitra") if name in points}
    return {name for name in people if people[name] == max(people.values())}


def names_in(place):
    return set(place.locator("bdi").all_text_contents())


def plan_weekly(group):
    start = datetime.now(ZoneInfo("Asia/Kolkata")).replace(hour=20, minute=0) + timedelta(days=2)
    page = group.asha.open_settings()
    group.asha.tap("Plan the next evening")
    page.locator("#days button").nth(2).tap()
    for typed, place, zone in (("dubai", "Dubai", "Gulf"), ("India", "Kolkata", "India")):
        page.get_by_label("Time zone").fill(typed)
        expect(page.locator("#zones button").first).to_contain_text(place)
        page.locator("#zones button").first.tap()
        expect(page.get_by_label("Time zone")).to_have_value(f"{zone} Standard Time")
    today = start.date() - timedelta(days=2)
    expect(page.get_by_label("Day", exact=True)).to_have_attribute("min", today.isoformat())
    page.get_by_label("Every week").tap()
    audit(page, "planning")
    group.asha.tap("Save")
    expect(page.locator("#plan-time")).to_contain_text("8:00 pm")
    expect(group.bilal.page.locator("#plan-time")).to_contain_text("6:30")
    expect(group.bilal.page.locator("#plan-note")).to_contain_text("IST")
    expect(page.locator("#plan-note")).to_have_text("Every week.")
    group.bilal.tap("हाँ")
    expect(page.locator("#replies")).to_have_text("Yes: Bilal")
    check_layout(group.bilal.page, "the plan")

    reminder = unquote(page.locator("#remind").get_attribute("href"))
    assert "Cousins plays Bluff on" in reminder
    assert reminder.endswith(page.locator("#link").input_value())
    with page.expect_download() as download:
        page.get_by_role("link", name="Add to calendar").tap()
    (event,) = Calendar.from_ical(download.value.path().read_bytes()).events
    assert event.start == start.replace(second=0, microsecond=0)
    expect(group.bilal.visit("/").page.locator(".next")).to_contain_text("6:30")
    return event.start


def check_podium(group, evening):
    tonight = group.ledger(f"round.evening = {evening}")
    for each in (group.asha, group.bilal, group.television):
        expect(each.page.locator("#podium")).to_be_visible()
        assert names_in(each.page.locator("#podium-title")) == best_people(tonight)
        shows(each, "#totals", tonight)
    expect(group.television.page.locator("#podium-next")).to_be_in_viewport(ratio=1)
    audit(group.bilal.page, "the podium")


def check_records(group):
    asha, everything = group.asha, group.ledger()
    shows(
        asha.visit(f"{group.base}evenings/1/"),
        "ol.linked:has(.place)",
        group.ledger("round.evening = 1"),
    )
    shows(asha.visit(f"{group.base}leaderboard/"), "#standings", everything)
    with asha.page.expect_download() as download:
        asha.page.get_by_role("link", name="Download for Excel").tap()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {row["name"]: int(row["points"]) for row in rows} == everything
    with asha.page.expect_navigation():
        asha.page.get_by_label("Rounds to count").select_option(label="People only")
    shows(asha, "#standings", group.ledger("NOT round.with_bots"))
    expect(asha.visit("/").page.locator(".my-rooms")).to_contain_text(f"{everything['Asha']} point")


def test_two_planned_evenings_and_a_seasons_end(group):
    asha, bilal, chitra = group.asha, group.bilal, group.chitra
    expect(asha.page.locator("#toast")).to_have_text("Bilal is here.")
    start = plan_weekly(group)

    group.meet_at(start)
    assert "We’re starting!" in unquote(asha.page.locator("#starting").get_attribute("href"))
    asha.open_settings().get_by_label("The evening ends").select_option(label="After 3 rounds")
    asha.tap("Easy bot")
    group.play("Deal", asha, bilal)
    shows(bilal, "#totals", group.ledger())
    asha.tap("End the evening")
    asha.tap("Show the podium")
    check_podium(group, 1)

    group.meet_at(start + timedelta(weeks=1))
    expect(asha.page.locator("#podium")).to_be_hidden()
    expect(asha.page.locator("#replies")).to_be_empty()
    expect(asha.page.locator("#tonight h2")).to_have_text("Season 1")
    group.play("Deal", asha, bilal)
    chitra.join(group.code, "Chitra")
    expect(asha.page.locator("#people .name")).to_have_text(["Chitra"])
    bot = asha.open_settings().locator("#managed li", has_text="Easy bot")
    bot.get_by_role("button", name="Remove").tap()
    for _ in range(2):
        group.play("Next round", asha, bilal, chitra)
    check_podium(group, 2)
    asha.open_settings()
    for button in ("Change the time", "Call it off", "Yes, call it off"):
        asha.tap(button)
    expect(bilal.page.locator("#called-off-time")).to_contain_text("6:30")
    group.television.page.locator("#show-season").tap()
    shows(group.television, "#totals", group.ledger())
    check_records(group)

    asha.visit(f"{group.base}manage/").page.get_by_text("Seasons", exact=True).tap()
    asha.page.locator("form:has([value=season]) [name=sure]").check()
    asha.tap("Start a new season")
    expect(asha.page.locator("#champion")).to_contain_text("Champion of season 1")
    assert names_in(asha.page.locator("#champion")) == best_people(group.ledger())
    expect(group.television.page.locator("#show-season")).to_have_text("Season 2")
    assert names_in(group.television.page.locator("#champion")) == best_people(group.ledger())
    shows(group.television, "#totals", {})


def test_a_television_shows_all_eight_places_and_outlasts_the_lock(phone, gather):
    party = gather(8)
    party.start().finish()
    television = phone(TELEVISION).visit(f"/r/{party.code}/screen/").wait_for_room()
    member = phone().become(party[1])
    for last in ("#totals li", "#scores li", ".qr"):
        expect(television.page.locator(last).last).to_be_in_viewport(ratio=1)
    party.host.do("settings", locked=True)
    expect(television.page.get_by_text("chat shows only on members")).to_be_in_viewport(ratio=1)
    expect(member.page.locator("#terms")).to_contain_text("Locked")
    television.page.reload()
    expect(television.page.locator("#totals li")).to_have_count(8)

    late = phone(TELEVISION).visit(f"/r/{party.code}/screen/")
    expect(late.page.get_by_role("heading", name="This room is locked")).to_be_visible()
    party.host.do("settings", locked=False)
    expect(late.page.locator("#totals li")).to_have_count(8)
    late.forgive("403")


def test_the_host_arranges_seats_cancels_a_round_and_is_warned_before_ending_one(
    phone, gather, daphne
):
    party = gather()
    host, guest = phone().become(party.host), phone().become(party[1])
    host.open_settings().get_by_label("Seats").select_option("arranged")
    host.tap("Seat Chitra earlier")
    party.host.until(lambda it: it.room["seat_order"])
    seats = [seat["member"] for seat in party.start().host.round["seats"]]
    assert seats == [party[index].member for index in (0, 2, 1)]

    expect(host.page.locator("#play")).to_be_visible()
    for button in ("Menu", "Cancel the round", "Yes, cancel it"):
        host.tap(button)
    expect(guest.page.locator("#result-title")).to_have_text("Asha cancelled the round.")

    party.start()
    expect(guest.page.locator("#play")).to_be_visible()
    guest.tap("Menu")
    guest.tap("Leave the round")
    expect(guest.page.locator("#question")).to_contain_text("This ends the round for everyone")
    guest.tap("Leave")
    expect(host.page.locator("#result-cause")).to_have_text("It ended early, because Bilal left.")

    void = (
        "from rooms.play.corrections import Round, void;"
        f"void(Round.objects.get(room__code='{party.code}', number=2), '<b>A misdeal', 'meera')"
    )
    mandli(daphne.data, "shell", "-c", void)
    expect(host.page.locator("#result-title")).to_have_text("This round does not count.")
    expect(host.page.locator("#result-cause")).to_contain_text("Round 2 voided: <b>A misdeal")
    expect(host.page.locator("#scores li")).to_have_count(0)

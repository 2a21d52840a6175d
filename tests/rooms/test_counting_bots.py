"""Rounds with bots count on every page, and the bots themselves win nothing."""

import csv
import html
import io
import re

import pytest

from rooms.models import Call
from rooms.people import ownership
from rooms.play import corrections
from rooms.records import recap_picture
from tests.rooms.scorebook import Scorebook
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def book():
    """Asha leads among people, Bilal in all, and a bot has more than either."""
    book = Scorebook()
    book.bot = book.add_bot()
    book.record(20, 10, 0, None)
    for _ in range(2):
        book.record(0, 10, None, 20, with_bots=True)
    return book


@pytest.fixture
def visit(book):
    asha = Browser(book, 0)
    return lambda path: asha.get(path if path.startswith("/") else asha.base + path)


@pytest.mark.parametrize(
    ("query", "rounds", "winner", "points"),
    [("", "3 rounds", "Bilal", 30), ("?bots=0", "1 round", "Asha", 20)],
)
def test_an_evenings_count_and_winner_come_from_the_same_rounds(
    visit, monkeypatch, query, rounds, winner, points
):
    assert f"{rounds} Winner: {winner} (so far) {points}" in words(visit(f"history/{query}"))
    evening = visit(f"evenings/1/{query}").text
    assert f"Winner (so far): {winner}, {points} points." in evening
    monkeypatch.setattr(recap_picture, "draw", lambda _, line, won: f"{line} {won[0].names}")
    picture = html.unescape(re.search(r'data-src="([^"]+)"', evening)[1])
    assert re.search(f"· {rounds} .*{winner}$", visit(picture).text)


def test_a_voided_round_is_not_among_an_evenings_rounds(book, visit):
    corrections.void(book.room.rounds.get(number=1), "Misdeal", "nani")
    assert "2 rounds · 1 more without points Winner: Bilal (so far) 20" in words(visit("history/"))


def test_each_award_passes_over_a_bot_to_the_best_person(book, visit):
    asha, bilal, _, bot = book.members
    row = book.room.rounds.get(number=2)
    row.ledger.filter(member=bot).update(right_calls=5, caught=5)
    row.ledger.filter(member=asha).update(right_calls=1)
    for caller, accused, right, pile in [
        (asha, bot, 1, 30),
        (bot, asha, 0, 20),
        (bot, bilal, 1, 4),
    ]:
        Call.objects.create(round=row, caller=caller, accused=accused, right=right, pile=pile)
    assert [(each.title, each.names) for each in visit("evenings/1/").context["awards"]] == [
        ("Winner (so far)", "Bilal"),
        ("Sharpest caller", "Asha"),
        ("Biggest pile", "Bilal"),
    ]


def test_nobody_wins_an_evening_in_which_only_a_bot_scored(book, visit):
    book.record(0, 0, None, 20, evening=2, with_bots=True)
    assert visit("evenings/2/").context["awards"] == []


def test_a_bot_is_marked_wherever_it_is_named(book, visit):
    name = book.bot.name
    corrections.correct(book.room.rounds.get(number=2), book.bot.pk, 1, "Miscount", "nani")
    board = words(visit("leaderboard/"))
    assert f"{name}Bot · 2 rounds" in board
    assert f"{name} (Bot) +1" in board
    assert f"{name} (Bot)&nbsp;20" in words(visit("evenings/1/"))
    assert f"{name} Bot" in words(visit(f"players/{book.bot.pk}/"))


@pytest.mark.parametrize(
    ("query", "points"), [("", [40, 30, 20, 0]), ("?bots=0", [20, 10, 0]), ("?bots=1", [40, 20, 0])]
)
def test_the_pages_csv_link_counts_what_the_page_does(visit, query, points):
    page = visit(f"leaderboard/{query}")
    assert [row["points"] for row in page.context["rows"]] == points
    # Any more attributes could be `download`, which would hide a refusal.
    link = html.unescape(re.search(r'href="([^"]+\.csv[^"]*)">', page.text)[1])
    rows = list(csv.DictReader(io.StringIO(visit(link).text)))
    assert [int(row["points"]) for row in rows] == points
    assert bool(rows[0]["bot"]) == (query != "?bots=0")


@pytest.mark.parametrize(
    ("query", "period", "points"),
    [
        ("", "All time", 35),
        ("period=season", "This season", 5),
        ("season=1", "Season 1", 30),
        ("period=tonight", "Evening 2", 5),
        ("bots=0&game=bluff", "All time · Bluff · People only", 15),
    ],
)
def test_figures_name_their_period(book, visit, query, period, points):
    ownership.start_season(book.room.pk, book.host.pk)
    book.record(0, 5, 0, None, season=2, evening=2)
    for path in ("leaderboard/", f"players/{book.members[1].pk}/"):
        page = visit(f"{path}?{query}").text
        label = re.search(r'class="period">(.*?)</small>', page, re.DOTALL)[1]
        assert " ".join(label.split()).startswith(period)
    assert f"<dt>Points</dt><dd>{points}</dd>" in page

import csv
import io
import re

import pytest

from game.refusal import Refusal
from rooms.models import Call, LedgerEntry, Status
from rooms.people import merging, ownership
from rooms.play import corrections
from rooms.records import evenings, standings
from rooms.records.chart import chart
from rooms.records.leaderboard import leaderboard
from rooms.records.rivals import points_by_round, rivalries
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from tests.rooms.making import Company
from tests.rooms.scorebook import Scorebook
from tests.rooms.visiting import Browser, merge_as_in_0_1

pytestmark = pytest.mark.django_db


def test_ties_share_a_place_and_skip_the_next():
    book = Scorebook()
    book.record(10, 10, 5)
    assert book.table("place") == [("Asha", 1), ("Bilal", 1), ("Chitra", 3)]


def test_points_a_round_lets_a_rare_visitor_lead():
    book = Scorebook()
    book.record(10, 5, 20)
    book.record(10, 5, None)
    book.record(5, 0, None)
    assert book.table("points")[0] == ("Asha", 25)
    assert book.table("points_a_round", by="points_a_round")[:2] == [("Chitra", 20), ("Asha", 8.3)]


def test_a_streak_runs_over_the_rounds_that_one_played():
    book = Scorebook()
    for result in [(20, 0, 0), (20, 0, 0), (None, 20, 0), (20, 0, 0), (0, 20, 0), (0, 20, 0)]:
        book.record(*result)
    assert book.table("streak", "best_streak") == [
        ("Asha", 0, 3),
        ("Bilal", 2, 2),
        ("Chitra", 0, 0),
    ]


def test_a_voided_round_counts_for_nothing_and_breaks_no_streak():
    book = Scorebook()
    book.record(20, 0, 0)
    voided = book.record(0, 20, 0)
    book.record(20, 0, 0)
    corrections.correct(voided, book.members[1].pk, 7, "miscounted", "operator")
    corrections.void(voided, "a phone was visible", "operator")
    assert book.table("points", "rounds", "best_streak")[:2] == [
        ("Asha", 40, 2, 2),
        ("Bilal", 0, 2, 0),
    ]


@pytest.mark.parametrize(
    ("query", "points"),
    [
        ("", 15),
        ("period=tonight", 12),
        ("period=Season", 14),
        ("period=season&season=1", 1),
        ("game=bluff", 11),
        ("bots=1", 8),
        ("bots=0", 7),
        ("bots=all", 15),
        ("bots=0&period=tonight", 4),
    ],
)
def test_each_filter_counts_its_own_rounds(client, query, points):
    book = Scorebook()
    book.record(1, 0, 0)
    ownership.start_season(book.room.pk, book.host.pk)
    book.record(2, 0, 0, season=2, evening=2)
    book.record(4, 0, 0, season=2, evening=3, game="another")
    book.record(8, 0, 0, season=2, evening=3, with_bots=True)
    code, headers = book.room.code, book.headers()
    rows = client.get(f"/api/rooms/{code}/leaderboard?{query}", headers=headers).json()["rows"]
    sheet = client.get(f"/r/{code}/leaderboard.csv?{query}", headers=headers).text
    assert rows[0]["points"] == int(next(csv.DictReader(io.StringIO(sheet)))["points"]) == points


@pytest.mark.parametrize("query", ["period=week", "game=chess", "season=-1", "by=luck", "bots=2"])
def test_a_bad_filter_is_refused(client, query):
    company = Company()
    url = f"/api/rooms/{company.room.code}/leaderboard?{query}"
    assert client.get(url, headers=company.headers()).json()["code"] == "bad_filter"


def test_an_evening_outlasts_midnight_and_ends_at_a_long_gap(time_passes):
    company = Company()
    numbers = []
    for hours in (3.9, 3.9, 3.9, 3.9, 3.9, 3.9, 3.9, 4, 0):
        numbers.append(company.play_round().evening)
        time_passes(hours=hours)
    assert numbers == [1] * 8 + [2]


def test_a_season_starts_only_between_rounds_and_after_some_play():
    company = Company()
    for code in ("season_empty", "round_in_progress"):
        with pytest.raises(Refusal) as refusal:
            ownership.start_season(company.room.pk, company.host.pk)
        assert refusal.value.code == code
        company.live or company.start()


def test_a_merge_adds_up_and_leaves_the_ledger_as_it_was():
    book = Scorebook()
    book.record(5, 20, None)
    book.record(5, None, 20)
    before = list(LedgerEntry.objects.values())
    merging.merge(book.room.pk, book.host.pk, book.members[2].pk, book.members[1].pk)
    assert book.table("points", "best_streak") == [("Bilal", 40, 2), ("Asha", 10, 0)]
    assert list(LedgerEntry.objects.values()) == before


def test_a_win_shared_by_two_who_are_then_merged_is_one_step_of_a_streak():
    book = Scorebook()
    book.record(5, 20, 20)
    merge_as_in_0_1(book.members[2].pk, book.members[1].pk)
    assert book.table("best_streak") == [("Bilal", 1), ("Asha", 0)]


def test_calls_make_the_head_to_head_and_the_recap():
    book = Scorebook()
    asha, bilal, chitra = book.members
    row = book.record(20, 20, 0)
    for caller, accused, right, pile in [
        (asha, bilal, 1, 4),
        (asha, bilal, 0, 9),
        (bilal, asha, 1, 2),
    ]:
        Call.objects.create(round=row, caller=caller, accused=accused, right=right, pile=pile)
    roster = Roster(book.room.pk)
    points = points_by_round(book.room.pk, roster, Scope())
    _, rivalry = sorted(rivalries(asha, roster, Scope(), points), key=lambda each: each.made)
    assert (rivalry.other, rivalry.made_right, rivalry.made, rivalry.faced_right) == (
        bilal,
        1,
        2,
        1,
    )
    assert {(it.below, it.made) for it in rivalries(chitra, roster, Scope(), points)} == {(1, 0)}
    recap = evenings.recap(
        book.room.pk, roster, Scope(1), leaderboard(book.room.pk, roster, Scope(1))
    )
    assert recap.winner == evenings.Honour([asha, bilal], 20)
    assert {it.key: to for it, to in recap.awards.items()}["biggest_pile"] == evenings.Honour(
        [asha], 9
    )


def test_who_finished_above_whom_follows_corrections_voids_and_merges():
    book = Scorebook()
    asha, bilal, chitra = book.members
    corrected, voided = book.record(10, 5, None), book.record(0, 20, None)
    book.record(10, None, 20)
    book.record(5, 5, None)
    corrections.correct(corrected, bilal.pk, 6, "Miscounted", "nani")
    corrections.void(voided, "Misdeal", "nani")
    merging.merge(book.room.pk, asha.pk, chitra.pk, bilal.pk)
    roster = Roster(book.room.pk)
    (rivalry,) = rivalries(asha, roster, Scope(), points_by_round(book.room.pk, roster, Scope()))
    assert (rivalry.other, rivalry.shared, rivalry.above, rivalry.below) == (bilal, 3, 0, 2)


def test_the_chart_rises_with_points_and_keeps_its_labels_apart():
    book = Scorebook()
    book.record(20, 0, 0)
    book.record(20, 0, 0)
    book.record(0, 0, 0)
    book.room.rounds.filter(number=3).update(status=Status.CLOSED)
    book.room.ledger.filter(number=3).delete()
    drawn = chart(book.room.pk, Roster(book.room.pk), Scope(), [each.pk for each in book.members])
    assert drawn.last_round == 2
    assert (drawn.highest, drawn.lines[0].points) == (40, "6,160 141,89 276,18")
    assert [line.label_y for line in drawn.lines] == [18, 143, 160]


def test_a_chart_of_many_evenings_has_few_steps_and_all_the_points():
    book = Scorebook()
    for number in range(100):
        book.record(20, 0, 0, evening=number // 2 + 1)
    drawn = chart(book.room.pk, Roster(book.room.pk), Scope(), [book.host.pk])
    assert (drawn.highest, drawn.first_round, drawn.last_round) == (2000, 1, 100)
    assert 30 < len(drawn.lines[0].points.split()) <= 41


def test_a_bot_takes_no_place_from_a_person_anywhere():
    book = Scorebook()
    book.add_bot()
    book.record(20, 10, 10, 30, with_bots=True)
    room, roster = book.room, Roster(book.room.pk)
    for rows in (
        standings.of_evening(room.pk, 1, roster),
        standings.of_season(room.pk, 1, roster),
        leaderboard(room.pk, roster, Scope(with_bots=None)),
    ):
        assert [(row["points"], row["place"]) for row in rows] == [
            (30, 1),
            (20, 1),
            (10, 2),
            (10, 2),
        ]
    for page in ("leaderboard", "evenings/1"):
        shown = Browser(book, 0).get(f"/r/{room.code}/{page}/").text
        assert re.findall(r'class="place">(.*?)<', shown) == ["\N{EN DASH}", "1", "2", "2"]

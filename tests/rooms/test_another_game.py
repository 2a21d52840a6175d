"""The room and its records, under a game that is not one of Mandli's own."""

import io
import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from game.arena import play_round
from game.registry import GAMES
from game.statistics import Statistic
from rooms import clock
from rooms.models import LedgerEntry, Room
from rooms.operating.checking import mismatches
from rooms.play import corrections
from tests.dare.rules import Dare
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "dare", Dare())


def company_of(size, game="dare"):
    company = Company(size)
    Room.objects.filter(pk=company.room.pk).update(game=game)
    return company


def play(company, *actions):
    live = company.start()
    for member, action in zip(live.members, actions, strict=True):
        prompt = live.prompt_id(live.prompts[0])
        draft = live.draft_answer(member, prompt, {"action": action}, clock.now())
        company.commit(draft, live)
        live.advance(draft.move, draft.step)
    return live.row


def get(client, company, page, under="/r"):
    response = client.get(f"{under}/{company.room.code}/{page}", headers=company.headers())
    assert response.status_code == 200
    return response


def board(client, company, *keys):
    rows = get(client, company, "leaderboard", "/api/rooms").json()["rows"]
    return [tuple(row[key] for key in keys) for row in rows]


@pytest.mark.parametrize(("ready", "seats"), [(2, 2), (3, 2), (4, 4), (5, 4)])
def test_the_largest_table_is_dealt_and_whoever_sat_out_plays_next(ready, seats):
    company = company_of(ready)
    first = play(company, *["fold"] * seats)
    seated = {*first.seats.values_list("member", flat=True), *company.start().members}
    assert seated == {member.pk for member in company.members}


def test_its_statistic_is_counted_shown_exported_and_voided(client, admin_client):
    company = company_of(2)
    row = play(company, "dare", "fold")
    play(company, "dare", "fold")
    assert board(client, company, "points", "dares", "caught") == [(6, 2, 0), (-2, 0, 0)]
    heading, asha, _ = get(client, company, "leaderboard.csv").text.splitlines()
    assert heading.endswith("right_calls,caught,best_streak,streak,dares,bot")
    assert asha.endswith(",0,0,2,2,2,")
    player = get(client, company, f"players/{company.host.pk}/").text
    assert "<dt>Dares taken</dt><dd>2</dd>" in player
    assert "Right calls" not in player
    exported = json.loads(get(client, company, "room.json").content)
    assert [entry["statistics"] for entry in exported["ledger"]] == [{"dares": 1}, {}] * 2
    entry = row.ledger.get(member=company.host)
    assert "Dares taken: 1" in admin_client.get(f"/admin/rooms/ledgerentry/{entry.pk}/change/").text
    story = admin_client.get(f"/admin/rooms/round/{row.pk}/change/").text
    assert all(words in story for words in ("Dares taken: 1", "-1 (folded)", "Asha: dare."))

    corrections.void(row, "Misdeal", "meera")
    assert board(client, company, "points", "dares", "streak") == [(3, 1, 1), (-1, 0, 0)]
    assert list(mismatches(company.room)) == []
    LedgerEntry.objects.filter(pk=entry.pk).update(statistics={"dares": 5})
    assert any("dares: 5 in the ledger, but 1" in each for each in mismatches(company.room))


def test_when_everyone_loses_points_someone_who_sat_out_is_not_ahead(client):
    company = company_of(3)
    corrections.correct(play(company, "fold", "fold"), company.host.pk, -1, "Peeked", "meera")
    assert board(client, company, "name", "place", "points") == [
        ("Bilal", 1, -1),
        ("Asha", 2, -2),
        ("Chitra", 3, 0),
    ]
    assert "Winner (so far): Bilal, -1 point." in get(client, company, "evenings/1/").text
    assert "Bilal" in get(client, company, "history/").text


def test_a_statistic_cannot_take_a_name_that_the_leaderboard_uses():
    with pytest.raises(ValueError, match="'points' cannot be"):
        Statistic("points", "Points")


@pytest.mark.parametrize("slug", [*GAMES, "dare"])
def test_the_arena_finishes_a_round_of_every_game(slug):
    game = GAMES[slug]
    bot = next(iter(game.bots.values()))
    assert game.points(play_round(game, [bot] * 4, {}, Random(1)).state)


def test_the_arena_command_takes_any_game_and_only_its_own_choices():
    printed = io.StringIO()
    call_command("arena", "--game", "dare", "--rounds", "3", stdout=printed)
    assert "| easy | easy | 4 | 0.0% |" in printed.getvalue()
    for wrong in ("easy easy --seats 3", "hard easy", "--rule anyone_may_call"):
        with pytest.raises(CommandError, match="has no such"):
            call_command("arena", "--game", "dare", *wrong.split())

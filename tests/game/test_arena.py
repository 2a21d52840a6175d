import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game import arena
from game.arena import Match, Result
from game.bluff import Bluff
from game.bluff.bots.targets import FIXTURES, STRATEGIES
from tests.support.servers import ROOT


def match(challenger, field, seats=4):
    return Match(Bluff(), STRATEGIES[challenger], STRATEGIES[field], seats, {})


def test_a_seed_gives_the_same_rounds_in_another_process(tmp_path):
    arguments = ["arena", "hard", "casual", "--rounds", "30", "--rule", "anyone_may_call"]
    here = StringIO()
    call_command(*arguments, stdout=here)
    there = subprocess.run(
        [sys.executable, "manage.py", *arguments],
        cwd=ROOT,
        env={"MANDLI_DATA": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout == here.getvalue()
    assert (tmp_path / "mandli.sqlite3").stat().st_size == 0, "the arena opened the database"


def test_another_seed_gives_other_rounds():
    casual = match("casual", "casual")
    assert list(casual.outcomes(30, seed=1)) != list(casual.outcomes(30, seed=2))


def test_the_challenger_takes_each_seat_in_turn():
    seats = []

    def noting(sight, rng):
        if not sight.own_moves:
            seats.append(sight.seat)
        return STRATEGIES["honest"](sight, rng)

    list(Match(Bluff(), noting, STRATEGIES["honest"], 3, {}).outcomes(6, seed=1))
    assert seats == [0, 1, 2, 0, 1, 2]


def test_a_round_that_is_stopped_is_reported_and_not_won(monkeypatch):
    monkeypatch.setattr(arena, "MOST_MOVES", 3)
    assert Result.of(match("hard", "honest").outcomes(4, seed=1)) == Result(4, 0, unfinished=4)


def test_no_wins_still_leave_an_interval():
    assert Result(20, 0, 0).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_every_target_is_judged_and_a_miss_is_called_one(monkeypatch):
    monkeypatch.setattr(arena, "MOST_MOVES", 3)
    printed = StringIO()
    call_command("arena", rounds=1, stdout=printed)
    assert printed.getvalue().count(": met") == sum(bool(each.at_most) for each in FIXTURES)
    assert "| hard | random | 4 | 0.0% | 0.0% to 79.3% | 1 | at least 40.0%: MISSED |" in (
        printed.getvalue()
    )


@pytest.mark.parametrize(
    "arguments", ["hard", "hard nobody", "--seats 5", "hard easy --seats 9", "--rounds 0"]
)
def test_bad_arguments_are_explained(arguments):
    with pytest.raises(CommandError):
        call_command("arena", *arguments.split())

import pytest
from django.core.management import CommandError
from django.db.models import F

from rooms.models import LedgerEntry, Round
from rooms.operating import checking
from rooms.play import corrections
from tests.operating.commands import run
from tests.rooms.making import Company
from tests.rooms.visiting import merge_as_in_0_1


@pytest.fixture
def company(db):
    company = Company(4)
    corrections.correct(company.play_round(), company.host.pk, -7, "Peeked", "operator")
    corrections.void(company.play_round(), "Misdeal", "operator")
    return company


def test_corrections_voids_merges_and_live_rounds_all_add_up(company):
    merge_as_in_0_1(company.members[3].pk, company.members[2].pk)
    company.start()
    assert run("check_totals") == "Checked 3 rounds in 1 room: every total equals the results.\n"


def results():
    return LedgerEntry.objects.filter(kind="result", number=1)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda: results().update(points=F("points") + 1), "in the ledger, but"),
        (lambda: results().update(wins=3), "in the leaderboard, but"),
        (lambda: results().update(right_calls=9), "right_calls: 9 in the ledger"),
        (lambda: results().first().delete(), "rounds: 0 in the ledger, but 1"),
        (lambda: results().update(season=5), "wrong season"),
        (lambda: results().update(with_bots=True), "in the leaderboard with bots"),
        (lambda: LedgerEntry.objects.filter(kind="void").delete(), "0 by a voided round"),
        (lambda: Round.objects.update(voided=False), "0 by a round that counts"),
        (lambda: Round.objects.update(record=None), "has no result"),
    ],
)
def test_damage_is_named_and_fails_the_command(company, damage, complaint):
    damage()
    assert complaint in "\n".join(checking.mismatches(company.room))
    with pytest.raises(CommandError, match="difference"):
        run("check_totals")


def test_one_room_can_be_checked_by_its_spoken_code(company):
    results().delete()
    assert "0 rounds in 1 room" in run("check_totals", Company().room.spoken_code.lower())
    with pytest.raises(CommandError, match="No room"):
        run("check_totals", "nonsense")

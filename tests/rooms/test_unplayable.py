"""A stored round that the rules cannot replay, and rounds under older rules."""

from dataclasses import replace

import pytest

from game.bluff import Bluff
from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import LedgerEntry, Move, Round, Status
from rooms.operating.checking import mismatches
from rooms.people import identity, presence
from rooms.play import pausing
from rooms.play.live_round import Unplayable
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db

DAMAGE = {
    "a move": lambda row: Move.objects.filter(round=row).update(action={"action": "juggle"}),
    "the deck": lambda row: Round.objects.filter(pk=row.pk).update(deck=7),
    "the options": lambda row: Round.objects.filter(pk=row.pk).update(options={}),
    "newer rules": lambda row: Round.objects.filter(pk=row.pk).update(rules_version=99),
    "an unknown game": lambda row: Round.objects.filter(pk=row.pk).update(game="rummy"),
}


def damaged(damage):
    company = Company()
    live = company.start()
    company.commit(company.next_draft(live))
    DAMAGE[damage](live.row)
    return company


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_old_round_that_cannot_be_replayed_is_set_aside(damage, time_passes, caplog, client):
    bad, good = damaged(damage), Company()
    good.start()
    time_passes(days=2)
    presence.forget_earlier_runs()
    aside, closed = bad.room.rounds.get(), good.room.rounds.get()
    assert aside.status == closed.status == Status.CLOSED
    assert (aside.record["set_aside"], aside.record["points"]) == (True, [0, 0, 0])
    assert "set_aside" not in closed.record
    assert aside.moves.count() == 2
    assert not LedgerEntry.objects.exists()
    assert list(mismatches(bad.room)) == []
    assert f"Round 1 of room {bad.room.pk} cannot be replayed" in caplog.text
    for page in ("history/", "leaderboard/"):
        url = bad.room.get_absolute_url() + page
        assert client.get(url, headers=bad.headers()).status_code == 200
    client.cookies[identity.COOKIE] = bad.secrets[0]
    assert "could not read this round" in client.get(f"/r/{bad.room.code}/rounds/1/").text


def test_the_admin_shows_an_unplayable_round_before_and_after(admin_client):
    company = damaged("a move")
    page = f"/admin/rooms/round/{company.room.rounds.get().pk}/change/"
    assert admin_client.get(page).status_code == 200
    with pytest.raises(Unplayable) as unplayable:
        assert company.live
    pausing.set_aside_if_unplayable(unplayable.value)
    assert admin_client.get(page).status_code == 200
    assert company.play_round().number == 2


def test_a_round_under_newer_rules_is_left_to_another_process():
    company = damaged("newer rules")
    Company()
    with pytest.raises(Unplayable) as unplayable:
        assert company.live
    with pytest.raises(Refusal, match="busy"):
        pausing.set_aside_if_unplayable(unplayable.value)
    assert company.room.rounds.get().status == Status.LIVE


class SlowerBluff(Bluff):
    rules_version = 2

    @staticmethod
    def start(deal):
        seconds = 25 if deal.rules_version == 1 else 50
        return Bluff.start(replace(deal, options={**deal.options, "turn_seconds": seconds}))


def test_a_round_is_played_under_the_rules_that_it_was_dealt_under(monkeypatch):
    company = Company()
    company.start()
    monkeypatch.setitem(GAMES, Bluff.slug, SlowerBluff())
    assert company.live.prompts[0].seconds == 25
    company.commit(company.play_to_the_last_move())
    company.start()
    assert company.live.prompts[0].seconds == 50

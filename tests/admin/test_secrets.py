"""The operator is often a player."""

import json
import re
from random import Random

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from game.registry import GAMES
from rooms import clock
from rooms.models import Credential, Guess, Move, Round, Seat
from rooms.operating import simulation
from rooms.play import pausing
from tests.admin.pages import crawl, listed, page_of, words
from tests.rooms.making import Company

CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")


def make_a_move(company):
    company.commit(company.next_draft(company.live))


def test_no_page_depends_on_a_secret(admin_client, company):
    company.play_round()
    live = company.start().row
    make_a_move(company)
    before = crawl(admin_client)
    assert {page_of(live), page_of(company.room, "delete"), page_of(live, "history")} < set(before)
    assert "claims 4 × K" in before[page_of(live)]
    # Nobody has called, so no card at all is public.
    code = company.room.spoken_code
    assert not [each for each, page in before.items() if CARD.search(page.replace(code, ""))]

    # The same rounds to a watcher, with every card swapped for another.
    other = dict(zip(live.deck, live.deck[1:] + live.deck[:1], strict=True))
    for row in Round.objects.all():
        Round.objects.filter(pk=row.pk).update(deck=[other[card] for card in row.deck])
    for move in Move.objects.filter(action__action="play"):
        move.action["cards"] = [other[card] for card in move.action["cards"]]
        move.save()
    Seat.objects.update(last_view={"hand": ["AS"]})
    Credential.objects.update(digest="0" * 64)
    Guess.objects.create(round=live, member=company.host, event=0, lie=True)
    assert crawl(admin_client) == before


@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_hands_are_hidden_until_the_audit(admin_client, game):
    company = Company(GAMES[game].min_seats)
    present = [member.pk for member in company.members]
    live = simulation.deal(company.room, game, present, clock.now())
    held = set()
    while not held:
        simulation.play(live, Random(live.seq), most_moves=1)
        views = [live.game.view(live.state, seat) for seat in range(len(present))]
        held = {card for view in views for card in view["hand"] or ()}
    public = json.dumps([live.events, live.game.view(live.state, None)])
    hidden = {card for card in held if f'"{card}"' not in public}

    def seen(response):
        return {card for card in hidden if re.search(rf" {card}[ .,;]", words(response))}

    assert hidden
    assert seen(admin_client.get(page_of(live.row))) == set()
    simulation.play(live, Random(0))
    audit = admin_client.post(page_of(live.row, "audit"))
    assert seen(audit) == hidden
    assert hidden <= {card for _, dealt, _ in audit.context["hands"] for card in dealt.split()}


@pytest.mark.parametrize(
    ("model", "lookup"),
    [
        ("round", "deck__0"),
        ("round", "deck__icontains"),
        ("round", "deck__regex"),
        ("round", "moves__action__icontains"),
        ("round", "seats__last_view__icontains"),
        ("round", "guesses__lie"),
        ("round", "_to_field"),
        ("room", "rounds__deck__icontains"),
        ("member", "credentials__digest__startswith"),
        ("member", "memories__icontains"),
        ("ledgerentry", "round__deck__icontains"),
    ],
)
def test_a_secret_cannot_be_filtered_by(admin_client, model, lookup):
    assert admin_client.get(f"/admin/rooms/{model}/", {lookup: "deck"}).status_code == 400


def test_a_secret_cannot_be_searched_for(admin_client, company):
    company.play_round()
    for model in ("room", "member", "round", "ledgerentry"):
        assert listed(admin_client, model, q="Asha")
        for secret in ("10H", Credential.objects.first().digest):
            assert listed(admin_client, model, q=secret) == []


@pytest.mark.parametrize("model", ["move", "guess", "seat", "credential", "key", "returnrequest"])
def test_tables_of_secrets_have_no_pages(admin_client, model):
    assert admin_client.get(f"/admin/rooms/{model}/").status_code == 404


def test_not_even_a_superuser_can_audit_a_live_round(admin_client, company):
    row = company.start().row
    pausing.pause(company.room.pk, company.host.pk)
    response = admin_client.post(page_of(row, "audit"), follow=True)
    assert "Nobody can see the cards of a live round" in words(response)
    assert not CARD.search(response.text.replace(company.room.spoken_code, ""))
    assert not LogEntry.objects.exists()


def test_the_audit_has_its_own_permission(staff, company):
    row = company.play_round()
    viewer = staff("view_round", "change_round", "add_ledgerentry")
    assert page_of(row, "audit") not in viewer.get(page_of(row)).text
    assert viewer.post(page_of(row, "audit")).status_code == 403
    assert Client().post(page_of(row, "audit")).url.startswith("/admin/login/")
    assert not LogEntry.objects.exists()


def test_the_audit_shows_hands_and_uncalled_plays_and_logs_each_look(staff, company):
    dealt = company.start()
    company.commit(company.play_to_the_last_move())
    auditor = staff("view_round", "audit_round")
    for looks in (1, 2):
        response = auditor.post(page_of(dealt.row, "audit"))
        assert LogEntry.objects.filter(object_id=dealt.row.pk).count() == looks
    assert "no-store" in response["Cache-Control"]
    for seat, member in enumerate(company.members):
        hand = dealt.game.view(dealt.state, seat)["hand"]
        assert f"{member.name} {' '.join(hand)}" in words(response)
    played = " ".join(dealt.row.moves.first().action["cards"])
    assert re.search(rf"cards: {played}; rank: K \w+ claims 4 × K", words(response))
    assert "Saw the hidden cards" in words(auditor.get(page_of(dealt.row, "history")))


def test_a_closed_round_can_be_audited(admin_client, company, time_passes):
    row = company.start().row
    make_a_move(company)
    time_passes(days=2)
    pausing.close_abandoned_rounds()
    assert "Closed without points" in words(admin_client.get(page_of(row)))
    assert "The room" in words(admin_client.post(page_of(row, "audit")))


def test_a_round_of_older_rules_is_audited_as_stored(admin_client, company):
    row = company.play_round()
    Round.objects.update(rules_version=0)
    shown = words(admin_client.post(page_of(row, "audit")))
    assert "only what was stored" in shown
    assert " ".join(row.deck) in shown


def test_a_look_cannot_be_wiped_from_the_log(admin_client, staff, company):
    staff("view_round", "audit_round").post(page_of(company.play_round(), "audit"))
    look = LogEntry.objects.get()
    for page in (f"admin/logentry/{look.pk}", f"auth/user/{look.user_id}"):
        assert admin_client.post(f"/admin/{page}/delete/", {"post": "yes"}).status_code == 403
    assert LogEntry.objects.get() == look

"""A whole season is played, and what the pages tell of it is worked out again from its moves."""

import io
import re
from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest
from PIL import Image

from game.registry import GAMES
from rooms import clock
from rooms.evenings import lifecycle, seating
from rooms.operating import simulation
from rooms.operating.checking import mismatches
from rooms.play import dealing, loading, settings
from rooms.play.live_round import LiveRound
from rooms.play.options import Choices
from rooms.records import posters
from tests.rooms.making import Company
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db

BLUFF, TRICKS = "bluff", "game-of-bluffs"
EVENINGS = ([BLUFF, BLUFF, TRICKS], [BLUFF, TRICKS, BLUFF, BLUFF], [TRICKS, BLUFF, BLUFF])
VOIDED, VOIDED_AND_TAKEN_BACK = 4, 6


class Witness:
    """One round, from the rules and its stored moves. It reads no ledger, call or replay."""

    def __init__(self, row):
        live = LiveRound(row, loading.seats_of(row.pk), list(row.moves.all()))
        states = [*(each.state for each in live.history), live.state]
        told = [*(each.events_before for each in live.history), len(live.events)]
        names = [seat.member.name for seat in row.seats.all()]
        scores = live.game.points(live.state)
        self.number, self.evening, self.game = row.number, row.evening, row.game
        self.points = {name: score.points for name, score in zip(names, scores, strict=True)}
        self.winners = [name for name, score in zip(names, scores, strict=True) if score.won]
        self.calls, self.moments = [], []
        for seq in range(1, len(states)):
            for event in live.events[told[seq - 1] : told[seq]]:
                if event["kind"] == "showdown":
                    caller, accused, lied = event["caller"], event["claimant"], event["lied"]
                    self.note("pile", event["pile"], seq, names[accused if lied else caller])
                elif event["kind"] == "accusation":
                    caller, accused, lied = event["seat"], event["accused"], event["bluff"]
                else:
                    continue
                self.calls.append((names[caller], names[accused], lied))
                if lied and not states[seq - 1].seats[accused].hand:
                    self.note("last_cards", event.get("pile", 0), seq, names[caller])
        for name in self.winners:
            gaps = [self.gap(state.seats, names.index(name)) for state in states]
            if max(gaps) > 1:
                self.note("comeback", max(gaps), gaps.index(max(gaps)), name)

    def gap(self, seats, seat):
        lead = [-len(it.hand) if self.game == BLUFF else it.positives for it in seats]
        return max(lead) - lead[seat]

    def note(self, kind, amount, seq, name):
        self.moments.append((kind, -amount, self.number, seq, name))


def totals(rounds):
    points = Counter()
    for each in rounds:
        points.update(each.points)
    return points


def best(figures):
    return {name for name, figure in figures.items() if figure == max(figures.values())}


def places(rounds):
    points = totals(rounds)
    return {name: 1 + sum(it > own for it in points.values()) for name, own in points.items()}


def named(honour):
    return {each.name for each in honour.members}


def player_for(live, prompt):
    """By seat, because a member's id depends on the tests that ran before."""
    levels = list(live.game.bots.values())

    def play(sight, rng):
        # The bots keep true cards for the end. In the first round, all just throw theirs.
        hand = sight.view["hand"]
        is_rash = live.row.number == 1 and len(hand) <= 4
        if is_rash and "play" in sight.offer["actions"]:
            return {"action": "play", "cards": hand, "rank": sight.view["rank"] or "K"}
        return levels[prompt.seat % len(levels)](sight, rng)

    return play


@pytest.fixture
def season(time_passes, monkeypatch):
    """Three evenings. Esha comes to the second, and Farhan only to the last round but one."""
    rng = Random(6)
    for module in (dealing, seating):
        monkeypatch.setattr(module, "_chance", rng)
    monkeypatch.setattr(simulation, "_bot", player_for)
    company = Company(4, names=simulation.PEOPLE)
    room, host, founder = company.room, company.host.pk, Browser(company, 0)
    settings.change_settings(room.pk, host, Choices(season_evenings=3))
    rows = []
    for left, games in zip((3, 2, 1), EVENINGS, strict=True):
        time_passes(days=7)
        assert f"{left} evening" in words(founder.get(f"{founder.base}leaderboard/"))
        for game in games:
            if newcomer := {3: "Esha", 8: "Farhan"}.get(len(rows)):
                company.add(newcomer)
            present = [each.pk for each in company.members]
            rows.append(simulation.play(simulation.deal(room, game, present, clock.now()), rng))
            time_passes(minutes=30)
        lifecycle.end(room.pk, host)
    for number in (VOIDED, VOIDED_AND_TAKEN_BACK):
        founder.post(f"{founder.base}rounds/{number}/void/", {"reason": "Misdeal"})
    founder.post(f"{founder.base}rounds/{VOIDED_AND_TAKEN_BACK}/void/", {"restore": ""})
    return company, [Witness(row) for row in rows if row.number != VOIDED]


def test_every_title_rivalry_and_moment_agrees_with_the_rounds(season, monkeypatch):
    company, rounds = season
    reader = Browser(company, 1)

    def read(path):
        return reader.get(reader.base + path)

    assert not list(mismatches(company.room))
    check_titles(read, rounds)
    check_standings(read, rounds)
    for member in company.members:
        check_player(read(f"players/{member.pk}/?period=season"), member.name, rounds)
    kinds = set()
    for evening in (1, 2, 3):
        kinds |= check_moments(read, [it for it in rounds if it.evening == evening])
    assert kinds == {"pile", "last_cards", "comeback"}

    pictures = ("leaderboard.png?period=season", f"players/{company.host.pk}/card.png")
    for path in pictures:
        assert Image.open(io.BytesIO(read(path).content)).width == 1080
        assert Browser(company).get(reader.base + path).status_code == 401
    drawn = []
    monkeypatch.setattr(posters, "draw", lambda *parts: drawn.append(parts) or b"")
    for path in pictures:
        read(path)
    (_, _, won, lines, _), (_, _, card) = drawn
    now, before = places(rounds), places([it for it in rounds if it.evening < 3])
    assert set(won[0].holders) == best(totals(rounds))
    assert {it.name: (int(it.place), it.points, it.rise) for it in lines} == {
        name: (place, totals(rounds)[name], before.get(name, place) - place)
        for name, place in now.items()
    }
    assert (card[0].title, card[0].holders) == (f"Place {now['Asha']} of 6", ("Asha",))
    assert company.room.code not in repr(drawn)


def check_titles(read, rounds):
    played = Counter(name for each in rounds for name in each.points)
    form = {name: Fraction(it, played[name]) for name, it in totals(rounds).items()}
    regulars = {name: it for name, it in form.items() if played[name] * 3 >= len(rounds)}
    assert form.keys() - regulars.keys() == {"Farhan"}
    (in_the_hall,) = read("hall-of-fame/").context["champions"]
    for titles in (in_the_hall, read("leaderboard/").context["titles"]):
        assert named(titles.champion) == best(totals(rounds))
        assert named(titles.best_form) == best(regulars)
        assert titles.best_form.points_a_round == round(float(max(regulars.values())), 1)
        assert {each.slug: named(each.honour) for each in titles.games} == {
            slug: best(totals(it for it in rounds if it.game == slug)) for slug in (BLUFF, TRICKS)
        }


def check_standings(read, rounds):
    page = read("leaderboard/?period=season")
    assert "Champion of season 1" in words(page)
    for row in page.context["rows"]:
        own = [it for it in rounds if row["name"] in it.points]
        assert row["last_five"] == [
            {"round": it.number, "won": row["name"] in it.winners, "points": it.points[row["name"]]}
            for it in own[-5:]
        ]
    for slug in (BLUFF, TRICKS):
        link = f"?period=season&amp;game={slug}"
        assert f'href="{link}">{GAMES[slug].title}<' in page.text
        rows = read(f"leaderboard/?period=season&game={slug}").context["rows"]
        expected = totals(it for it in rounds if it.game == slug)
        assert {row["name"]: row["points"] for row in rows} == dict(expected)


def check_player(page, name, rounds):
    expected = defaultdict(Counter)
    for each in (it for it in rounds if name in it.points):
        for other in each.points.keys() - {name}:
            lead = each.points[name] - each.points[other]
            expected[other].update(shared=1, above=int(lead > 0), below=int(lead < 0))
        for caller, accused, right in each.calls:
            if caller == name:
                expected[accused].update(made=1, made_right=int(right))
            if accused == name:
                expected[caller].update(faced=1, faced_right=int(right))
    figures = ("shared", "above", "below", "made", "made_right", "faced", "faced_right")
    career = page.context["career"]
    assert {
        it.other.name: Counter({key: getattr(it, key) for key in figures})
        for it in career.rivalries
    } == expected
    assert career.row["place"] == places(rounds)[name]
    assert career.best_points == max(it.points[name] for it in rounds if name in it.points)
    threat = {
        other: (it["below"], it["faced_right"]) for other, it in expected.items() if it["below"]
    }
    told = set(re.findall(f"{name}’s nemesis is (.*?),", words(page)))
    assert len(told) == bool(threat)
    assert told <= best(threat)


def check_moments(read, rounds):
    """Gives the kinds that the evening had."""
    page = read(f"evenings/{rounds[0].evening}/")
    told = [(it.kind, -it.amount, it.round, it.seq, it.who.name) for it in page.context["moments"]]
    happened = [moment for each in rounds for moment in each.moments]
    kinds = {kind for kind, *_ in happened}
    assert len(set(told)) == 3
    assert {min(it for it in happened if it[0] == kind) for kind in kinds} <= set(told)
    assert set(told) <= set(happened)
    for _, _, number, seq, _ in told:
        assert f"/rounds/{number}/#move-{seq}" in page.text
        assert seq in [it["seq"] for it in read(f"rounds/{number}/").context["replay"]["frames"]]
    return kinds

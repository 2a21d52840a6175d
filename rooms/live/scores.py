"""The points that a `room` message carries, read again only when they can have changed."""

from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import structs

from rooms import clock
from rooms.evenings import lifecycle, nights
from rooms.live.outgoing import Amendment, AwardEntry, Champion, EveningEntry, NightEntry, Podium
from rooms.models import EntryKind, Evening, LedgerEntry, Room, Round
from rooms.play.ended_round import EndedRound
from rooms.records import amendments, evenings, standings, titles
from rooms.records.etag import Progress
from rooms.records.leaderboard import leaderboard, totals, totals_plus
from rooms.records.roster import Roster
from rooms.records.scope import Scope


@dataclass(frozen=True, slots=True)
class Scores:
    progress: Progress = Progress()  # noqa: RUF009 (it is immutable)
    etag: str = ""
    totals: list[Any] = field(default_factory=list)
    season: list[Any] = field(default_factory=list)
    evening: EveningEntry | None = None
    night: NightEntry | None = None


def read_scores(
    room: Room, evening: Evening | None, latest: Round | None, roster: Roster, known: Scores
) -> Scores:
    progress = Progress.read(room.pk) if latest else Progress()
    if (etag := progress.etag(room.season, roster)) != known.etag:
        season = standings.of_season(room.pk, room.season, roster) if latest else []
        known = Scores(progress, etag, totals(room.pk, roster), season)
    return with_evening(evening, latest, roster, known)


def with_results(known: Scores, room: Room, ended: EndedRound, roster: Roster) -> Scores:
    """For a round whose finish is the only change since. It needs no query."""
    assert known.evening is not None, "the round was dealt in it"
    progress = known.progress._replace(last_ended=ended.row.number)
    tonight: Any = known.evening.standings
    return Scores(
        progress,
        progress.etag(room.season, roster),
        totals_plus(known.totals, ended.results, roster),
        standings.plus(known.season, ended.results, roster),
        structs.replace(
            known.evening,
            rounds=known.evening.rounds + 1,
            standings=standings.plus(tonight, ended.results, roster),
        ),
        known.night,
    )


def with_evening(
    evening: Evening | None, latest: Round | None, roster: Roster, known: Scores
) -> Scores:
    """For a change that cannot have touched the ledger, such as a deal."""
    if evening is None:
        return replace(known, evening=None, night=None)
    room_id, number = evening.room_id, evening.number
    before = known.evening if known.evening and known.evening.number == number else None
    rows: Any = before.standings if before else standings.of_evening(room_id, number, roster)
    podium = None
    if evening.has_podium:
        podium = (before and before.podium) or _podium(evening)
    entry = EveningEntry(
        number=number,
        rounds=before.rounds if before else lifecycle.rounds_counted(evening),
        last_round=evening.last_round,
        extended=evening.extended,
        over=not evening.is_open,
        tonight=evening.is_tonight(clock.now()),
        standings=rows,
        amendments=before.amendments if before else _amendments(evening),
        podium=podium,
    )
    return replace(known, evening=entry, night=_night(evening, latest))


def _night(evening: Evening, latest: Round | None) -> NightEntry | None:
    night, goes_on = nights.last_of(evening, latest)
    if night is None:
        return None
    return NightEntry(night.deals, night.seated, night.standing, night.people_sat_down, not goes_on)


def _amendments(evening: Evening) -> list[Amendment]:
    """Those that stand. A void that was taken back adds up to nothing, and is left out."""
    entries = LedgerEntry.objects.filter(room=evening.room_id, evening=evening.number)
    made = list(amendments.among(entries).order_by("pk"))
    undone = {(it.number, it.repeat) for it in made if it.kind == EntryKind.RESTORE}
    return [
        Amendment(
            it.number, it.kind == EntryKind.VOID, it.member_id, it.points, it.reason, it.signature
        )
        for it in made
        if it.kind == EntryKind.CORRECTION or (it.number, it.repeat) not in undone
    ]


def _champion(evening: Evening, roster: Roster) -> Champion | None:
    season = evening.ends_season
    if not season or not (won := titles.of_season(evening.room_id, roster, season).champion):
        return None
    return Champion(season, [each.name for each in won.members], won.amount)


def _podium(evening: Evening) -> Podium:
    room_id = evening.room_id
    roster, scope = Roster(room_id), Scope(evening=evening.number)
    recap = evenings.recap(room_id, roster, scope, leaderboard(room_id, roster, scope))
    return Podium(
        winners=[each.pk for each in recap.winner.members] if recap.winner else [],
        awards=[
            AwardEntry(award.key, [each.name for each in honour.members], honour.amount)
            for award, honour in recap.awards.items()
            if honour
        ],
        champion=_champion(evening, roster),
    )

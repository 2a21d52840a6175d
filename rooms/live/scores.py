"""The points that a `room` message carries, read again only when they can have changed."""

from dataclasses import dataclass, field, replace
from typing import Any

from rooms.evenings import tonight
from rooms.live.outgoing import AwardEntry, EveningEntry, NightEntry, Podium
from rooms.models import Room, Round, Status
from rooms.records import evenings, standings
from rooms.records.etag import records_etag
from rooms.records.leaderboard import leaderboard, totals
from rooms.records.roster import Roster
from rooms.records.scope import Scope


@dataclass(frozen=True, slots=True)
class Scores:
    etag: str = ""
    totals: list[Any] = field(default_factory=list)
    season: list[Any] = field(default_factory=list)
    evening: EveningEntry | None = None
    night: NightEntry | None = None


def read_scores(room: Room, latest: Round | None, roster: Roster, known: Scores) -> Scores:
    etag = records_etag(room.pk, room.season, roster)
    if etag != known.etag:
        season = standings.of_season(room.pk, room.season, roster) if latest else []
        known = Scores(etag, totals(room.pk, roster), season)
    return with_evening(room, latest, roster, known)


def with_evening(room: Room, latest: Round | None, roster: Roster, known: Scores) -> Scores:
    """For a change that cannot have touched the ledger, such as a deal."""
    if latest is None:
        return known
    number = latest.evening
    before = known.evening if known.evening and known.evening.number == number else None
    rows: Any = before.standings if before else standings.of_evening(room.pk, number, roster)
    podium = None
    if tonight.has_ended(room, latest):
        podium = (before and before.podium) or _podium(room.pk, number)
    evening = EveningEntry(
        number=number,
        rounds=before.rounds if before else tonight.rounds_counted(room.pk, number),
        last_round=room.last_round >= latest.number,
        extended=room.extended_evening == number,
        standings=rows,
        podium=podium,
    )
    return replace(known, evening=evening, night=_night(room, latest))


def _night(room: Room, latest: Round) -> NightEntry | None:
    if (night := latest.night) is None or not (night.deals or latest.status == Status.LIVE):
        return None
    over = tonight.open_night(room, latest) is None
    return NightEntry(night.deals, night.seated, night.standing, night.people_sat_down, over)


def _podium(room_id: int, evening: int) -> Podium:
    roster, scope = Roster(room_id), Scope(evening=evening, with_bots=None)
    recap = evenings.recap(room_id, roster, scope, leaderboard(room_id, roster, scope))
    return Podium(
        winners=[each.pk for each in recap.winner.members] if recap.winner else [],
        awards=[
            AwardEntry(award.key, [each.name for each in honour.members], honour.amount)
            for award, honour in recap.awards.items()
            if honour
        ],
    )
